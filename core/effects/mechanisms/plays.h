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

/// One play of a cue. A cue within a cue is a play of its own, which follows its parent.
struct PlayState {
    std::uint32_t generation = 0;
    int seen = 0; ///< The last tick in which something of it was left.
    int parent = -1;
    float gain = 1; ///< With its parent's, and the value that it follows.
    float speed = 1;
    float ownGain = 1;
    float ownSpeed = 1;
    Ending ending{};
    Timing timing{};        ///< For the steps that ask for no clock of their own.
    std::uint32_t life = 0; ///< Its object's, when it began.
    EntryKey effect{};
    EntryKey follows{};
    Trigger trigger;
};

/// The plays that are under way. Whatever belongs to one says so each tick with `keep`; the rest are freed.
class Plays {
public:
    void setRoom(std::size_t room);

    /// −1 when there is no room.
    int add(const PlayState& play, const GameValues& values);
    /// Frees those that nothing kept in the last tick, and brings the rest up to date.
    void beginTick(int tick, const Objects& objects, const GameValues& values);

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
    PlayState& operator[](int index) { return m_plays[index]; }
    const PlayState& operator[](int index) const { return m_plays[index]; }

private:
    void resolve(PlayState& play, const GameValues& values);

    FixedList<PlayState> m_plays;
    FixedList<int> m_running; ///< Oldest first, so parents come before their children.
    FixedList<int> m_free;
    int m_tick = -1;
};

} // namespace feelsmith
