#pragma once

#include "feelsmith/effects/clock.h"
#include "feelsmith/effects/commands.h"
#include "feelsmith/effects/mechanisms/objects.h"

namespace feelsmith {

/// The numbers that the game sets by name, for cues to follow.
class GameValues {
public:
    static constexpr std::size_t kRoom = 256;

    /// False when there is no room for another name.
    bool set(EntryKey name, float value);
    /// 1 until it is set.
    float get(EntryKey name) const;
    std::span<const std::pair<EntryKey, float>> items() const { return m_values.items(); }

private:
    FixedList<std::pair<EntryKey, float>> m_values{kRoom};
};

/// What one play of a cue was asked for. A cue within a cue is a play of its own, which follows its parent.
struct PlayRequest {
    Trigger trigger;
    EntryKey effect{};
    EntryKey follows{};
    float gain = 1;
    float speed = 1;
    std::uint32_t life = 0; ///< Its object's, when it began.
    Timing timing{};        ///< For the steps that ask for no clock of their own.
};

/// The little of a play that its effects read in every tick.
struct PlayState {
    std::uint32_t generation = 0;
    int seen = 0; ///< The last tick in which something of it was left.
    int parent = -1;
    float gain = 1; ///< With its parent's, and the value that it follows.
    float speed = 1;
    Ending ending{};
};

/// The plays that are under way. Whatever belongs to one says so each tick with `keep`; the rest are freed.
class Plays {
public:
    void setRoom(std::size_t room);

    /// −1 when there is no room. The caller fills in the rest of its request.
    int add(int parent, EntryKey follows);
    void stop(int index, Ending ending);
    void adjust(int index, float gain, float speed);
    /// False when there is no room for another name.
    bool setValue(EntryKey name, float value);
    const GameValues& values() const { return m_values; }
    /// An object has gone, or has been put to rest.
    void noteLifeEnded() { m_changed = true; }
    /// Frees those that nothing kept in the last tick, and brings the rest up to date.
    void beginTick(int tick, const Objects& objects);

    void keep(int index) {
        for (; index >= 0 && m_plays[index].seen != m_tick; index = m_plays[index].parent) {
            m_plays[index].seen = m_tick;
        }
    }
    /// Keeps a play, unless it has been stopped at once.
    bool keeps(int index) {
        keep(index);
        return !isCut(index);
    }
    bool isCut(int index) const { return m_plays[index].ending == Ending::AtOnce; }
    /// How far a stretch of time moves something of a play.
    double stepOf(int index, bool real, Elapsed elapsed) const {
        return (real ? elapsed.real : elapsed.game) * m_plays[index].speed;
    }

    bool isUnderWay(PlayHandle play) const {
        return static_cast<std::size_t>(play.index) < m_plays.size() &&
               m_plays[play.index].generation == play.generation && m_plays[play.index].seen == m_tick;
    }
    bool isIdle() const {
        return std::ranges::none_of(m_running, [this](int index) { return m_plays[index].seen == m_tick; });
    }
    /// Oldest first; some may have ended in the last tick.
    std::span<const int> running() const { return m_running.items(); }
    PlayHandle handleAt(int index) const { return {index, m_plays[index].generation}; }
    const PlayState& operator[](int index) const { return m_plays[index]; }
    PlayRequest& request(int index) { return m_requests[index]; }
    const PlayRequest& request(int index) const { return m_requests[index]; }

private:
    void resolve(int index);

    GameValues m_values;
    FixedList<PlayState> m_plays;
    FixedList<PlayRequest> m_requests;
    FixedList<int> m_running; ///< Oldest first, so parents come before their children.
    FixedList<int> m_free;
    int m_tick = -1;
    bool m_changed = false; ///< A gain, a speed or an ending may differ from the last tick's.
};

} // namespace feelsmith
