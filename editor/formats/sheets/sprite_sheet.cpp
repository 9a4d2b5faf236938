#include "feelsmith/formats/sheets/sprite_sheet.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/formats/sheets/numbered_run.h"
#include "feelsmith/formats/sheets/sheet_grid.h"
#include "feelsmith/formats/sheets/sheet_json.h"

#include <QDir>
#include <QImageReader>
#include <QTransform>

#include <algorithm>
#include <numeric>

namespace feelsmith {
namespace {

constexpr std::size_t kMostJsonBytes = 32U << 20U;
constexpr double kMostPixels = 1.0 * kMaxPictureSide * kMaxPictureSide;

/// Loads the pictures of one sheet, and names the one that fails.
class PictureLoader {
public:
    QImage operator()(const QString& path) {
        const std::string name = quote(QFileInfo(path).fileName().toStdString());
        if (!QFileInfo(path).isFile()) {
            throw Refusal("", "it needs " + name + ", and there is no such file");
        }
        QImage picture;
        try {
            picture = loadPicture(path);
        } catch (const Refusal& refusal) {
            throw Refusal("", name + " " + refusal.problems().front().message);
        }
        m_pixels += 1.0 * picture.width() * picture.height();
        if (m_pixels > kMostPixels) {
            throw Refusal("", "its pictures together pass the limit of 16,384 × 16,384 pixels");
        }
        return picture;
    }

private:
    double m_pixels = 0;
};

/// A tool may write a path of the artist's own disk, or no name at all; the picture then lies beside the
/// JSON.
QStringList placesOfPicture(const QString& json, const std::string& named) {
    const QFileInfo file(json);
    const QString given = QString::fromStdString(named).replace('\\', '/').section('?', 0, 0);
    if (given.isEmpty()) {
        return {file.dir().filePath(file.completeBaseName().remove(".png") + ".png")};
    }
    return {absoluteIn(folderOf(json), given.toStdString()), file.dir().filePath(given.section('/', -1))};
}

SpriteSheet loadJsonSheet(const QString& path, QStringList& sources) {
    PictureLoader load;
    const auto picture = [&](const std::string& named) {
        // Both files are often renamed together, with the old name left inside.
        const QStringList places = placesOfPicture(path, named) + placesOfPicture(path, "");
        for (const QString& place : places) {
            if (sources << place; QFileInfo(place).isFile()) {
                return load(place);
            }
        }
        return load(places.front());
    };
    const auto sibling = [&](const std::string& named) {
        sources << absoluteIn(folderOf(path), named);
        if (!QFileInfo(sources.back()).isFile()) {
            throw Refusal("", "it needs " + quote(named) + ", and there is no such file");
        }
        return readText(sources.back(), kMostJsonBytes);
    };
    return readSheetJson(readText(path, kMostJsonBytes), {picture, sibling});
}

SpriteSheet loadRun(const QString& pattern, QStringList& sources) {
    const QStringList files = filesOfRun(pattern);
    sources << files << nextOfRun(pattern, files);
    if (files.isEmpty()) {
        throw Refusal("", "no file has this name with a number for the #");
    }
    requireFrameCount(static_cast<double>(files.size()));
    SpriteSheet sheet;
    PictureLoader load;
    for (const QString& file : files) {
        const QImage& picture = sheet.pictures.emplace_back(load(file));
        sheet.frames.push_back({.name = QFileInfo(file).fileName().toStdString(),
                                .picture = static_cast<int>(sheet.frames.size()),
                                .box = picture.rect(),
                                .size = picture.size()});
    }
    return sheet;
}

/// The sheet's JSON that has a picture among its files; empty if none does.
QString jsonOf(const QString& picture, const QStringList& dropped) {
    const QFileInfo file(picture);
    const QString stem = file.dir().filePath(file.completeBaseName());
    for (const QString& json : dropped + QStringList{stem + ".json", picture + ".json"}) {
        QStringList sources;
        try {
            if (looksLikeSheetJson(json)) {
                loadSheet(json, sources);
            }
        } catch (const Refusal&) {
            // A broken one is still what the designer means, and the inspector says what is wrong with it.
            sources << (json == stem + ".json" ? picture : QString());
        }
        if (std::ranges::any_of(sources, [&](const QString& each) { return QFileInfo(each) == file; })) {
            return json;
        }
    }
    return {};
}

/// Files that are numbered by chance, such as `tree1` and `tree2`, are few, skip numbers, differ in size or
/// are sheets themselves.
bool isFrameOfRun(const QString& picture, const QString& pattern) {
    const QStringList run = filesOfRun(pattern).mid(0, 8);
    const QSize size = QImageReader(picture).size();
    for (qsizetype index = 0; index < run.size(); ++index) {
        if (QImageReader(run[index]).size() != size ||
            (index > 0 && nextOfRun(pattern, {run[index - 1]}) != run[index])) {
            return false;
        }
    }
    try {
        return run.size() > 4 || (run.size() > 2 && guessGrid(loadPicture(picture)).count() == 1);
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

std::optional<SpriteSheet::Animation> SpriteSheet::find(const std::string& name) const {
    const QString wanted = QString::fromStdString(name).trimmed();
    if (wanted.isEmpty()) {
        Animation all{.frames = std::vector<int>(frames.size())};
        std::iota(all.frames.begin(), all.frames.end(), 0);
        return all;
    }
    for (const Qt::CaseSensitivity letters : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto isIt = [&](const auto& each) {
            return QString::fromStdString(each.name).trimmed().compare(wanted, letters) == 0;
        };
        if (const auto found = std::ranges::find_if(animations, isIt); found != animations.end()) {
            return *found;
        }
        if (const auto found = std::ranges::find_if(frames, isIt); found != frames.end()) {
            return Animation{found->name, {static_cast<int>(found - frames.begin())}};
        }
    }
    return {};
}

double SpriteSheet::secondsOf(const Animation& animation) const {
    return std::accumulate(animation.frames.begin(), animation.frames.end(), 0.0,
                           [this](double sum, int frame) { return sum + frames[frame].seconds; });
}

QSize SpriteSheet::sizeOf(const Animation& animation) const {
    return std::accumulate(animation.frames.begin(), animation.frames.end(), QSize(1, 1),
                           [this](QSize size, int frame) { return size.expandedTo(frames[frame].size); });
}

bool SpriteSheet::hasPivots() const {
    return std::ranges::any_of(frames, [](const Frame& frame) { return frame.pivot.has_value(); });
}

QImage SpriteSheet::pixelsOf(const Frame& frame) const {
    const QImage pixels = pictures[frame.picture].copy(frame.box);
    return frame.turned ? pixels.transformed(QTransform().rotate(-90)) : pixels;
}

void requireFrameCount(double count) {
    if (count > kMaxSheetFrames) {
        throw Refusal("", "it has more than the limit of 65,536 frames");
    }
}

bool isSheetFile(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive) || isRunPattern(path);
}

SpriteSheet loadSheet(const QString& path, QStringList& sources) {
    return inFile(path,
                  [&] { return isRunPattern(path) ? loadRun(path, sources) : loadJsonSheet(path, sources); });
}

QStringList withSheetsWhole(const QStringList& files) {
    const QStringList jsons = files.filter(".json", Qt::CaseInsensitive);
    QStringList patterns;
    for (const QString& file : files) {
        patterns << (isPictureFile(file) ? patternOfRun(file) : QString());
    }
    QStringList meant;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString& file = files[index];
        const QString& pattern = patterns[index];
        const QString json = isPictureFile(file) ? jsonOf(file, jsons) : QString();
        const bool inRun =
            json.isEmpty() && !pattern.isEmpty() &&
            (meant.contains(pattern) || patterns.count(pattern) > 1 || isFrameOfRun(file, pattern));
        if (const QString& whole = inRun ? pattern : (json.isEmpty() ? file : json); !meant.contains(whole)) {
            meant << whole;
        }
    }
    return meant;
}

} // namespace feelsmith
