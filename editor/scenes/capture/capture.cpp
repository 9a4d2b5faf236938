#include "feelsmith/scenes/capture/capture.h"

#include "feelsmith/effects/clock.h"
#include "feelsmith/math/words.h"
#include "feelsmith/scenes/capture/cursor.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/schema/problem.h"

namespace feelsmith {
namespace {

using capture::Section;

constexpr std::size_t kMostFrames = 4'000'000;
constexpr std::size_t kMostNames = 10'000;

struct FileSection {
    Section kind = Section::End;
    std::size_t from = 0; ///< Of its content.
    std::string_view content;
    bool whole = false;
};

/// The last may be cut short.
std::vector<FileSection> sectionsIn(std::string_view file) {
    std::string end;
    capture::addSection(end, Section::End, {});
    std::vector<FileSection> sections;
    for (std::size_t at = capture::fileStart().size(); file.size() - at >= capture::kSectionHeadBytes;) {
        ByteReader head(file.substr(at, capture::kSectionHeadBytes));
        const auto kind = static_cast<Section>(head.bytes(1));
        const std::size_t size = head.bytes(4);
        at += capture::kSectionHeadBytes;
        const std::string_view content = file.substr(at, size);
        const bool whole = content.size() == size;
        // A section that runs over the file's own end is not cut, but has a wrong length.
        if (whole ? head.bytes(4) != capture::checksumOf(kind, content) : content.ends_with(end)) {
            refuseCapture("a checksum is wrong near byte " + std::to_string(at));
        }
        if (sections.size() > capture::kMostStretches + 16) {
            throw Refusal("", "the capture passes the limit of 4,096 stretches");
        }
        sections.push_back({kind, at, content, whole});
        at += content.size();
        if (kind == Section::End) {
            break;
        }
    }
    return sections;
}

void requireCapture(std::string_view bytes) {
    const std::string start = capture::fileStart();
    if (start.starts_with(bytes)) {
        throw Refusal("", "the capture is cut short before its first frame");
    }
    if (!bytes.starts_with(capture::kSignature)) {
        throw Refusal("",
                      startsLikeCapture(bytes)
                          ? "its line ends have been converted; have git and other tools treat it as binary"
                          : "this is no capture; a game saves one with saveCapture");
    }
    if (!bytes.starts_with(start)) {
        throw Refusal("", "the capture has format " +
                              std::to_string(static_cast<std::uint8_t>(bytes[start.size() - 1])) +
                              ", and this version reads format 1; update Feelsmith");
    }
}

void readSection(const FileSection& section, Capture& into) {
    ByteReader reader(section.content);
    if (section.kind == Section::Stretch) {
        into.stretches.push_back({section.from, section.from + section.content.size()});
    } else if (section.kind == Section::Head && section.whole) {
        into.seed = reader.number();
        const std::uint64_t capacity = reader.number();
        if (capacity > capture::kMostObjects) {
            throw Refusal("", "its world passes the limit of 100,000 objects");
        }
        into.capacity = static_cast<int>(capacity);
        reader.read(into.flat);
    } else if (section.kind == Section::Names && section.whole) {
        for (EntryKey key{}; !reader.atEnd() && into.names.size() < kMostNames;) {
            reader.read(key);
            into.names.emplace(key, reader.text());
        }
    } else if (section.kind == Section::Picture && section.whole) {
        reader.read(into.pictureFocus);
        reader.read(into.pictureHeight);
        const bool placed =
            length(into.pictureFocus) < 1e9F && into.pictureHeight > 0 && into.pictureHeight < 1e9F;
        into.picture = placed ? section.content.substr(reader.offset()) : "";
    }
}

/// Goes through every command once, so that no replay meets a fault.
class Survey {
public:
    explicit Survey(Capture& capture) : m_capture(capture) {}

    void run(bool lastIsCut) {
        CaptureCursor cursor(m_capture, 0);
        std::size_t begun = 0;
        std::size_t sound = 0; // The end of the last whole record.
        try {
            for (Captured each; cursor.next(each); sound = cursor.offset()) {
                for (; begun <= cursor.stretch(); ++begun) {
                    m_capture.stretches[begun].firstFrame = m_capture.frames.size();
                }
                if (!std::holds_alternative<command::Place>(each.command)) {
                    note(each, cursor.isRecounting(), cursor.stretch() == 0);
                }
            }
        } catch (const Refusal&) {
            if (!lastIsCut || cursor.stretch() + 1 < m_capture.stretches.size() || isTooLong()) {
                throw;
            }
            m_capture.stretches.back().to = std::max(sound, m_capture.stretches.back().from);
        }
        m_capture.stretches.resize(begun);
    }

private:
    bool isTooLong() const {
        return m_seconds > capture::kMostSeconds + 10 || m_capture.frames.size() > kMostFrames;
    }

    void note(const Captured& each, bool recounted, bool first) {
        const GameCommand& command = each.command;
        const auto* advance = std::get_if<command::Advance>(&command);
        if (advance != nullptr || std::holds_alternative<command::Step>(command)) {
            m_capture.frames.push_back(advance != nullptr ? advance->seconds : Capture::kOneTick);
            m_seconds += advance != nullptr ? advance->seconds : 0;
            if (isTooLong()) {
                throw Refusal("", "the capture passes the limit of an hour");
            }
        } else if (std::holds_alternative<command::Create>(command)) {
            m_capture.slotsUsed = std::max(m_capture.slotsUsed, each.slot + 1);
        } else if (recounted && !first) {
            return;
        } else if (const auto* play = std::get_if<command::Play>(&command)) {
            ++m_capture.asked[play->effect];
        } else if (const auto* described = std::get_if<command::Describe>(&command)) {
            ++m_capture.kinds[kindOfObject(described->name.view())];
        } else if (const auto* stop = std::get_if<command::Stop>(&command)) {
            m_capture.steered.emplace(stop->play.index, stop->play.generation);
        } else if (const auto* adjust = std::get_if<command::Adjust>(&command)) {
            m_capture.steered.emplace(adjust->play.index, adjust->play.generation);
        }
    }

    Capture& m_capture;
    double m_seconds = 0;
};

/// Returns how many ticks a frame runs.
int ticksIn(double frame, Ticker& ticker, int rate) {
    const double tickSeconds = 1.0 / rate;
    const int before = ticker.clock().tick;
    frame == Capture::kOneTick ? ticker.tick(tickSeconds, 1) : ticker.owe(frame);
    while (ticker.isDue(tickSeconds)) {
        ticker.tick(tickSeconds, 1);
    }
    return ticker.clock().tick - before;
}

} // namespace

std::vector<int> Capture::ticksAt(int rate) const {
    std::vector<int> ticks;
    Ticker ticker;
    int count = 0;
    for (std::size_t frame = 0; frame <= frames.size(); ++frame) {
        while (ticks.size() < stretches.size() && stretches[ticks.size()].firstFrame <= frame) {
            ticks.push_back(count);
        }
        count += frame < frames.size() ? ticksIn(frames[frame], ticker, rate) : 0;
    }
    ticks.push_back(count);
    return ticks;
}

std::string Capture::nameOf(EntryKey key) const {
    const auto found = names.find(key);
    return found != names.end() ? found->second : "the key " + hashText(static_cast<std::uint64_t>(key));
}

bool startsLikeCapture(std::string_view bytes) {
    return bytes.starts_with(capture::kSignature.substr(0, 8));
}

Capture readCapture(std::string bytes) {
    requireCapture(bytes);
    Capture read{.bytes = std::move(bytes)};
    const std::vector<FileSection> sections = sectionsIn(read.bytes);
    for (const FileSection& section : sections) {
        readSection(section, read);
    }
    read.cutShort = sections.empty() || sections.back().kind != Section::End;
    Survey(read).run(!sections.empty() && sections.back().kind == Section::Stretch && !sections.back().whole);
    if (read.frames.empty()) {
        throw Refusal("", read.cutShort ? "the capture is cut short before its first frame"
                                        : "the capture holds no frame; save it once the game has run");
    }
    return read;
}

std::string trimmedCapture(const Capture& capture, int rate, int fromTick, int toTick) {
    const std::vector<int> ticks = capture.ticksAt(rate);
    if (fromTick >= std::min(toTick, ticks.back())) {
        throw Refusal("",
                      "that leaves nothing of the capture's " + numberText(1.0 * ticks.back() / rate) + " s");
    }
    const auto stretchAt = [&](int tick) {
        return static_cast<std::size_t>(std::upper_bound(ticks.begin(), ticks.end() - 1, tick) -
                                        ticks.begin() - 1);
    };
    const std::size_t last = stretchAt(toTick - 1);
    CaptureCursor cursor(capture, last);
    std::size_t end = capture.stretches[last].from;
    Ticker ticker;
    int tick = ticks[last];
    for (Captured each; tick < toTick && cursor.next(each) && cursor.stretch() == last;
         end = cursor.offset()) {
        if (const auto* advance = std::get_if<command::Advance>(&each.command)) {
            tick += ticksIn(advance->seconds, ticker, rate);
        } else if (std::holds_alternative<command::Step>(each.command)) {
            ++tick;
        }
    }
    std::string file = capture::fileStart();
    const std::size_t start = capture.stretches[stretchAt(std::max(fromTick, 0))].from;
    for (const FileSection& section : sectionsIn(capture.bytes)) {
        if (section.kind == Section::Stretch && section.from >= start && section.from < end) {
            capture::addSection(file, section.kind, section.content.substr(0, end - section.from));
        } else if (section.kind != Section::Stretch && section.kind != Section::End && section.whole) {
            capture::addSection(file, section.kind, section.content);
        }
    }
    capture::addSection(file, Section::End, {});
    return file;
}

std::string kindOfObject(std::string_view name) {
    std::string kind = lowercase(name.substr(0, name.find("(Clone)")));
    kind.erase(kind.find_last_not_of("0123456789 _-.@#()") + 1);
    kind.erase(0, kind.find_first_not_of("@ "));
    std::ranges::replace_if(kind, [](char letter) { return letter == '.' || letter == '='; }, '_');
    return kind.empty() ? "object" : kind;
}

} // namespace feelsmith
