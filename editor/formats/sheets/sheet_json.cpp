#include "feelsmith/formats/sheets/sheet_json.h"

#include "feelsmith/formats/picture.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/json.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace feelsmith {
namespace {

constexpr std::size_t kMostPictures = 256;
constexpr std::size_t kMostSteps = 1'000'000; // Of all animations together.
constexpr double kUsualSeconds = 0.1;         // Aseprite's, for a frame that lacks the time that others have.

const Json& partOf(const Json& json, std::string_view key) {
    static const Json none;
    const Json* found = json.find(key);
    return found != nullptr ? *found : none;
}

template <class List>
const List& listOf(const Json& json) {
    static const List none;
    return json.as<List>() != nullptr ? *json.as<List>() : none;
}

/// Some tools write numbers as text.
std::optional<double> numberOf(const Json& json) {
    if (const auto* text = json.as<std::string>()) {
        return parseNumber(trim(*text));
    }
    return json.as<double>() != nullptr ? std::optional(*json.as<double>()) : std::nullopt;
}

double required(const Json& json, const char* key, const std::string& place, double least = -kMaxPictureSide,
                double most = kMaxPictureSide) {
    const std::optional<double> number = numberOf(partOf(json, key));
    if (!number || *number < least || *number > most) {
        throw Refusal("", place + " needs a number from " + numberText(least) + " to " + numberText(most) +
                              " as its \"" + key + '"');
    }
    return *number;
}

QPointF pointOf(const Json& json, const std::string& place) {
    return {required(json, "x", place), required(json, "y", place)};
}

QSize sizeOf(const Json& json, const std::string& place) {
    return QSizeF(required(json, "w", place, 0), required(json, "h", place, 0)).toSize();
}

class SheetReader {
public:
    explicit SheetReader(const SheetParts& parts) : m_parts(parts) {}

    SpriteSheet read(const Json& json) && {
        std::vector<Json> packs; // Pixi's further pictures each have a JSON of their own.
        const Json& meta = partOf(json, "meta");
        addFrames(json);
        for (const Json& name : listOf<Json::Array>(partOf(meta, "related_multi_packs"))) {
            if (name.as<std::string>() != nullptr) {
                addFrames(packs.emplace_back(parseJson(m_parts.text(*name.as<std::string>()))));
            }
        }
        if (m_sheet.frames.empty()) {
            throw Refusal("", "it lists no frames");
        }
        const bool timed =
            std::ranges::any_of(m_sheet.frames, [](const Frame& each) { return each.seconds > 0; });
        for (Frame& frame : m_sheet.frames) {
            frame.seconds = timed && frame.seconds == 0 ? kUsualSeconds : frame.seconds;
        }
        for (const Json& tag : listOf<Json::Array>(partOf(meta, "frameTags"))) {
            addTag(tag);
        }
        addListed(partOf(json, "animations"));
        for (const Json& pack : packs) {
            addListed(partOf(pack, "animations"));
        }
        addPivots(listOf<Json::Array>(partOf(meta, "slices")));
        if (m_sheet.animations.empty()) {
            addNumbered();
        }
        return std::move(m_sheet);
    }

private:
    using Frame = SpriteSheet::Frame;

    void addFrames(const Json& json) {
        if (const auto* textures = partOf(json, "textures").as<Json::Array>()) { // Phaser's.
            for (const Json& texture : *textures) {
                addPicture(partOf(texture, "frames"), texture.textOf("image"));
            }
        } else {
            addPicture(partOf(json, "frames"), partOf(json, "meta").textOf("image"));
        }
    }

    void addPicture(const Json& frames, const std::string& name) {
        if (frames.as<Json::Object>() == nullptr && frames.as<Json::Array>() == nullptr) {
            throw Refusal(
                "",
                "it has no \"frames\", so it is not a sprite sheet's JSON from Aseprite or TexturePacker");
        }
        if (m_sheet.pictures.size() == kMostPictures) {
            throw Refusal("", "it has more than the limit of 256 pictures");
        }
        requireFrameCount(static_cast<double>(m_sheet.frames.size() + listOf<Json::Object>(frames).size() +
                                              listOf<Json::Array>(frames).size()));
        m_sheet.pictures.push_back(m_parts.picture(name));
        for (const auto& [key, frame] : listOf<Json::Object>(frames)) {
            addFrame(frame, key);
        }
        for (const Json& frame : listOf<Json::Array>(frames)) {
            addFrame(frame, frame.textOf("filename"));
        }
    }

    void addFrame(const Json& json, const std::string& name) {
        const bool* turned = partOf(json, "rotated").as<bool>();
        Frame frame{.name = name.empty() ? "frame " + std::to_string(m_sheet.frames.size() + 1) : name,
                    .picture = static_cast<int>(m_sheet.pictures.size()) - 1,
                    .turned = turned != nullptr && *turned};
        const std::string place = "the frame " + quote(frame.name);
        // The sides are those of the upright frame, however it lies.
        const QSize kept = sizeOf(partOf(json, "frame"), place);
        frame.box = {pointOf(partOf(json, "frame"), place).toPoint(),
                     frame.turned ? kept.transposed() : kept};
        const QImage& picture = m_sheet.pictures.back();
        if (kept.isEmpty()) {
            frame.box = {-1, -1, 1, 1}; // Outside a picture, all is clear.
        } else if (!picture.rect().contains(frame.box)) {
            throw Refusal("", place + " lies outside its picture of " + std::to_string(picture.width()) +
                                  " × " + std::to_string(picture.height()) +
                                  " px; export the two together again");
        }
        if (const Json* within = json.find("spriteSourceSize")) {
            // Aseprite's inner padding makes the box larger than what was kept.
            const QSize padding = (within->find("w") != nullptr ? kept - sizeOf(*within, place) : QSize(0, 0))
                                      .expandedTo({0, 0});
            frame.offset =
                pointOf(*within, place).toPoint() - QPoint(padding.width() / 2, padding.height() / 2);
        }
        frame.size = json.find("sourceSize") != nullptr ? sizeOf(*json.find("sourceSize"), place) : QSize();
        frame.size = frame.size.isEmpty() ? frame.kept().size() : frame.size;
        if (json.find("duration") != nullptr) {
            frame.seconds = std::round(required(json, "duration", place, 0, 3'600'000) * 1000) / 1e6;
        }
        for (const char* key : {"pivot", "anchor"}) {
            if (partOf(json, key).as<Json::Object>() != nullptr) {
                const QPointF share = pointOf(partOf(json, key), place);
                frame.pivot = QPointF(share.x() * frame.size.width(), share.y() * frame.size.height());
            }
        }
        m_byName.try_emplace(frame.name, static_cast<int>(m_sheet.frames.size()));
        m_sheet.frames.push_back(std::move(frame));
    }

    void spend(std::size_t steps) {
        m_steps += steps;
        if (m_steps > kMostSteps) {
            throw Refusal("", "its animations together pass the limit of 1,000,000 frames");
        }
    }

    void add(SpriteSheet::Animation animation) {
        // Tags may share a name, and each must be one that can be chosen.
        const std::string wanted = trim(animation.name).empty() ? "animation" : animation.name;
        const int uses = ++m_uses[wanted];
        animation.name = uses > 1 ? wanted + ' ' + std::to_string(uses) : wanted;
        m_sheet.animations.push_back(std::move(animation));
    }

    void addTag(const Json& tag) {
        const std::string name = tag.textOf("name");
        const std::string place = "the tag " + quote(name);
        const int last = static_cast<int>(m_sheet.frames.size()) - 1;
        const auto from = static_cast<int>(required(tag, "from", place, -1e6, 1e6));
        const auto to = static_cast<int>(required(tag, "to", place, -1e6, 1e6));
        if (from < 0 || to > last || from > to) {
            m_sheet.omissions.push_back(place + " reaches past its frames");
        }
        if (std::max(from, 0) > std::min(to, last)) {
            return;
        }
        std::vector<int> pass(std::min(to, last) - std::max(from, 0) + 1);
        std::iota(pass.begin(), pass.end(), std::max(from, 0));
        const std::string direction = tag.textOf("direction");
        if (direction.ends_with("reverse")) {
            std::ranges::reverse(pass);
        }
        const bool bounces = direction.starts_with("ping") && pass.size() > 1;
        // Each way of a ping-pong counts as one of its repeats, and shows the frame that it turns on once.
        const auto repeats =
            static_cast<int>(std::clamp(numberOf(partOf(tag, "repeat")).value_or(0), 0.0, 1e6));
        SpriteSheet::Animation animation{.name = name, .ends = repeats > 0};
        for (int round = 0; round < (animation.ends ? repeats : (bounces ? 2 : 1)); ++round) {
            spend(pass.size());
            animation.frames.insert(animation.frames.end(), pass.begin() + (bounces && round > 0 ? 1 : 0),
                                    pass.end());
            if (bounces) {
                std::ranges::reverse(pass);
            }
        }
        if (bounces && !animation.ends) {
            animation.frames.pop_back();
        }
        add(std::move(animation));
    }

    void addListed(const Json& animations) {
        for (const auto& [name, frames] : listOf<Json::Object>(animations)) {
            SpriteSheet::Animation animation{name};
            const auto& names = listOf<Json::Array>(frames);
            spend(names.size());
            for (const Json& frame : names) {
                if (const auto found = m_byName.find(listOf<std::string>(frame)); found != m_byName.end()) {
                    animation.frames.push_back(found->second);
                }
            }
            if (animation.frames.size() < names.size()) {
                m_sheet.omissions.push_back("the animation " + quote(name) + " names frames that it lacks");
            }
            if (!animation.frames.empty() && !m_uses.contains(name)) {
                add(std::move(animation));
            }
        }
    }

    /// From the first slice that has a pivot, or one that is called so. A key holds until the next one.
    void addPivots(const Json::Array& slices) {
        const Json::Array* keys = nullptr;
        for (const Json& slice : slices) {
            const auto& own = listOf<Json::Array>(partOf(slice, "keys"));
            const std::string name = lowercase(slice.textOf("name"));
            if (!own.empty() && own.front().find("pivot") != nullptr &&
                (keys == nullptr || name == "pivot" || name == "origin")) {
                keys = &own;
            }
        }
        if (keys == nullptr) {
            return;
        }
        const std::string place = "a slice's key";
        std::map<int, QPointF> pivots;
        for (const Json& key : *keys) {
            if (key.find("pivot") != nullptr) {
                pivots[static_cast<int>(required(key, "frame", place, -1e6, 1e6))] =
                    pointOf(partOf(key, "bounds"), place) + pointOf(partOf(key, "pivot"), place);
            }
        }
        for (int index = 0; Frame& frame : m_sheet.frames) {
            const auto after = pivots.upper_bound(index++);
            frame.pivot = (after == pivots.begin() ? after : std::prev(after))->second;
        }
    }

    /// Packers keep the names of the files that they were given, so `walk_1` and `walk_2` are one animation.
    /// Frames that have times come from a timeline, and keep its order.
    void addNumbered() {
        static const QRegularExpression numbered(
            R"(^(.{0,256}?)[ _\-./(]{0,3}(\d{1,9})\)?(?:\.[a-zA-Z]\w*)?$)");
        std::map<std::string, std::set<std::pair<int, int>>> runs;
        for (int index = 0; const Frame& frame : m_sheet.frames) {
            if (const auto match = numbered.match(QString::fromStdString(frame.name)); match.hasMatch()) {
                runs[match.captured(1).toStdString()].emplace(
                    frame.seconds > 0 ? index : match.captured(2).toInt(), index);
            }
            ++index;
        }
        for (const auto& [name, run] : runs) {
            SpriteSheet::Animation animation{name};
            std::vector<Frame> ordered;
            for (const auto& [number, index] : run) {
                animation.frames.push_back(index);
                ordered.push_back(m_sheet.frames[index]);
            }
            if (run.size() == m_sheet.frames.size()) {
                m_sheet.frames = std::move(ordered);
                std::iota(animation.frames.begin(), animation.frames.end(), 0);
            }
            if (run.size() > 1) {
                add(std::move(animation));
            }
        }
    }

    const SheetParts& m_parts;
    SpriteSheet m_sheet;
    std::map<std::string, int> m_byName;
    std::map<std::string, int> m_uses; ///< Of the names of animations.
    std::size_t m_steps = 0;
};

Json boxToJson(QRect box) {
    return Json::Object{{"x", box.x()}, {"y", box.y()}, {"w", box.width()}, {"h", box.height()}};
}

Json sizeToJson(QSize size) {
    return Json::Object{{"w", size.width()}, {"h", size.height()}};
}

} // namespace

bool looksLikeSheetJson(const QString& path) {
    QFile file(path);
    if (!path.endsWith(".json", Qt::CaseInsensitive) || path.endsWith(".feel.json", Qt::CaseInsensitive) ||
        !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    QByteArray head = file.read(1 << 20);
    head.removeIf([](char each) { return each == '\0'; }); // It may be UTF-16.
    return head.contains("\"frames\"") && head.contains("\"frame\"") && !head.contains("\"baked_format\"");
}

SpriteSheet readSheetJson(std::string_view text, const SheetParts& parts) {
    return SheetReader(parts).read(parseJson(text));
}

std::string writeSheetJson(const SpriteSheet& sheet, const SheetPage& page, const std::string& pageFile) {
    Json::Object frames;
    std::set<std::string> taken;
    for (int index = 0; const SpriteSheet::Frame& frame : sheet.frames) {
        const SheetPage::Slot& slot = page.slotOf(index++);
        const QRect kept(frame.kept().topLeft() - slot.inset, slot.box.size());
        Json::Object record{{"frame", boxToJson(slot.box)},
                            {"rotated", false},
                            {"trimmed", kept.size() != frame.size},
                            {"spriteSourceSize", boxToJson(kept)},
                            {"sourceSize", sizeToJson(frame.size)}};
        if (frame.seconds > 0) {
            record.emplace_back("duration", std::round(frame.seconds * 1e6) / 1000);
        }
        if (frame.pivot) {
            record.emplace_back("anchor", Json::Object{{"x", frame.pivot->x() / frame.size.width()},
                                                       {"y", frame.pivot->y() / frame.size.height()}});
        }
        frames.emplace_back(taken.insert(frame.name).second ? frame.name
                                                            : frame.name + '#' + std::to_string(index),
                            std::move(record));
    }
    Json::Object animations;
    for (const SpriteSheet::Animation& animation : sheet.animations) {
        Json::Array names;
        for (const int frame : animation.frames) {
            names.emplace_back(frames[frame].first);
        }
        animations.emplace_back(animation.name, std::move(names));
    }
    Json::Object json;
    json.emplace_back("frames", std::move(frames));
    json.emplace_back("animations", std::move(animations));
    json.emplace_back("meta",
                      Json::Object{{"image", pageFile}, {"size", sizeToJson(page.size())}, {"scale", "1"}});
    return writeJson(std::move(json));
}

} // namespace feelsmith
