#include "feelsmith/files/writes.h"

#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

#include <array>

namespace feelsmith {
namespace {

struct Likeness {
    const char* name;
    const char* pattern; ///< Found in the start of every such file.
};

/// In the order of FileKind.
constexpr std::array<Likeness, 11> kLikenesses{{
    {"a preset", nullptr},
    {"a baked file", R"(^\s*\{.*"baked_format"\s*:\s*\d)"},
    {"a recording", R"(^\s*\{.*"recording_format"\s*:\s*\d)"},
    {"a font in BMFont text", R"(^\s*(info|common)\s+\w+\s*=)"},
    {"a PNG picture", R"(^.PNG\r\n)"},
    {"a GIF", "^GIF8"},
    {"a WAV file", "^RIFF.{1,4}WAVE"},
    {"a report of Feelsmith's", "<title>Feelsmith comparison</title>"},
    {"a JUnit report", R"(^\s*<.*testsuite)"},
    {"a CSV file", nullptr},
    {"a capture", "^.FEELCAP"},
}};

bool startsLike(const QString& path, FileKind kind) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
    QStringDecoder decode(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8));
    return QString(decode(head))
        .contains(QRegularExpression(kLikenesses[static_cast<std::size_t>(kind)].pattern,
                                     QRegularExpression::DotMatchesEverythingOption));
}

} // namespace

bool isFileOfKind(const QString& path, FileKind kind) {
    if (kind == FileKind::Csv) {
        return path.endsWith(".csv", Qt::CaseInsensitive);
    }
    if (kind != FileKind::Preset) {
        return startsLike(path, kind);
    }
    if (path.endsWith(".feel.json",
                      Qt::CaseInsensitive)) { // Also one that is broken, as a failed merge leaves it.
        return true;
    }
    try {
        // A variant's base need not be within reach, as it is not from git's copies.
        const Json json = parseJson(readText(path, kMaxPresetBytes));
        if (json.find("format") == nullptr || baseLinkIn(json).empty()) {
            readPreset(json, basesOf(path));
        }
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

void Writes::put(const QString& path, std::string bytes, Turn turn) {
    QFileInfo place(path);
    if (place.exists() && !place.isFile()) {
        refuseFile(path, "is not a regular file; name a file to write");
    }
    while (!place.exists() && place.absolutePath() != place.absoluteFilePath()) {
        place.setFile(place.absolutePath());
        if (place.isFile()) {
            refuseFile(path,
                       "cannot be written: " + place.filePath().toStdString() + " is a file, not a folder");
        }
    }
    m_steps.push_back({path, std::move(bytes), turn});
}

void Writes::putOutput(const QString& path, std::string bytes, FileKind kind) {
    if (const QFileInfo file(path);
        file.isFile() && file.size() > 0 && !fileHolds(path, bytes) && !isFileOfKind(path, kind)) {
        object(path, QString(isFileOfKind(path, FileKind::Preset) ? "is a preset, not %1" : "is not %1")
                         .arg(kLikenesses[static_cast<std::size_t>(kind)].name));
    }
    put(path, std::move(bytes));
}

void Writes::remove(const QString& path, Turn turn) {
    m_steps.push_back({path, {}, turn});
}

void Writes::object(const QString& path, const QString& reason) {
    if (m_objected.insert(path).second) {
        m_obstacles.push_back({path, reason});
    }
}

void Writes::overrule() {
    m_obstacles.clear();
    m_objected.clear();
}

void Writes::append(Writes other) {
    std::ranges::move(other.m_steps, std::back_inserter(m_steps));
    for (const auto& [path, reason] : other.m_obstacles) {
        object(path, reason);
    }
}

void Writes::protect(const QStringList& inputs) const {
    QSet<QString> real;
    for (const QString& input : inputs) {
        real.insert(QFileInfo(input).canonicalFilePath());
    }
    real.remove({});
    for (const Step& step : m_steps) {
        if (real.contains(QFileInfo(step.path).canonicalFilePath()) &&
            !(step.bytes && fileHolds(step.path, *step.bytes))) {
            refuseFile(step.path, "is also the input, or one of its files; write somewhere else");
        }
    }
}

void Writes::commit(const Progress& progress) const {
    if (!m_obstacles.empty()) {
        std::vector<Problem> problems;
        problems.reserve(m_obstacles.size() + 1);
        for (const auto& [path, reason] : m_obstacles) {
            problems.push_back({path.toStdString(), reason.toStdString()});
        }
        problems.push_back(
            {"", "Nothing was written. Write somewhere else, or give --force to go on anyway."});
        throw Refusal(std::move(problems));
    }
    std::vector<std::reference_wrapper<const Step>> ordered(m_steps.begin(), m_steps.end());
    std::ranges::stable_sort(ordered, {}, &Step::turn);
    for (std::size_t done = 0; const Step& step : ordered) {
        progress.tell(done++, m_steps.size());
        if (step.bytes) {
            writeFile(step.path, *step.bytes);
        } else if (!QFile::remove(step.path) && QFile::exists(step.path)) {
            refuseFile(step.path, "cannot be deleted");
        }
    }
}

} // namespace feelsmith
