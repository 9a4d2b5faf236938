#pragma once

#include "feelsmith/preset/preset.h"

#include <QString>

/// Reading and writing files. Everything here throws a Refusal that names the file.
namespace feelsmith {

/// The most that is read of a font, clip, picture or imported file.
constexpr std::size_t kMaxFileBytes = 256U << 20U;

[[noreturn]] void refuseFile(const QString& path, std::string message);

/// Runs `work`, and puts the file's name on any Refusal that it throws.
template <class Work>
auto inFile(const QString& path, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.problems(), path.toStdString());
    }
}

std::string readFile(const QString& path, std::size_t maxBytes = kMaxFileBytes);

/// A JSON file as UTF-8, also where it was saved as UTF-16.
std::string readText(const QString& path, std::size_t maxBytes = kMaxFileBytes);
/// Text with plain line feeds, which git may have turned into CRLF. What has a zero byte is no text, and
/// comes back as it is.
std::string withLineFeeds(std::string bytes);
/// Whether the file exists with this content, whatever its line ends.
bool isUpToDate(const QString& path, std::string_view bytes);
/// Whether the file exists with exactly this content.
bool fileHolds(const QString& path, std::string_view bytes);

/// Replaces the file in one step, so that a failure or a reader never meets half of it. Keeps permissions,
/// follows a symbolic link and makes missing folders. Leaves an unchanged file alone, and then returns false.
/// It asks nothing, so it is for our own files; a path that a user chose goes through Writes.
bool writeFile(const QString& path, std::string_view bytes);

Preset loadPreset(const QString& path);
bool savePreset(const QString& path, const Preset& preset);

/// The folder that holds a file, which the paths inside it are relative to.
QString folderOf(const QString& path);

/// The absolute path of a file that a preset in `folder` names.
QString absoluteIn(const QString& folder, std::string_view file);

/// `shooter` for `presets/shooter.feel.json`.
QString presetName(const QString& path);

/// The folder of the presets that come with the program, installed or in a checkout.
QString shippedPresetsFolder();

} // namespace feelsmith
