#pragma once

#include <feelsmith/schema/entry.h>

#include <filesystem>

/// Pictures and clips from files. One that cannot be read is named on standard error, and is blank.
namespace example {

/// Straight-alpha RGBA, row by row from the top.
struct Image {
    int width = 1;
    int height = 1;
    std::vector<std::uint8_t> bytes{0, 0, 0, 0};
};

struct Clip {
    int rate = 1;               ///< Hz.
    std::vector<float> samples; ///< Left and right in turn.
    std::size_t loopStart = 0;  ///< In frames. A loop plays up to its end, and then repeats from its start.
    std::size_t loopEnd = 0;
};

/// A tuning's file names are UTF-8.
std::filesystem::path inFolder(const std::filesystem::path& folder, std::string_view file);

/// PNG, JPEG, BMP or TGA.
Image loadImage(const std::filesystem::path& file);
Image builtInImage(feelsmith::BuiltInTexture texture);
/// WAV or Ogg Vorbis.
Clip loadClip(const std::filesystem::path& file);

} // namespace example
