#include "feelsmith/effects/mechanisms/plays.h"

namespace feelsmith {

bool GameValues::set(EntryKey name, float value) {
    const auto found = std::ranges::find(m_values, name, &std::pair<EntryKey, float>::first);
    if (found == m_values.end()) {
        return m_values.add({name, value}) != nullptr;
    }
    found->second = value;
    return true;
}

float GameValues::get(EntryKey name) const {
    const auto found = std::ranges::find(m_values, name, &std::pair<EntryKey, float>::first);
    return found != m_values.end() ? found->second : 1;
}

void Plays::setRoom(std::size_t room) {
    room = std::max(room, m_plays.size());
    m_plays.setRoom(room);
    m_running.setRoom(room);
    m_free.setRoom(room);
}

int Plays::add(const PlayState& play, const GameValues& values) {
    if (m_free.empty() && m_plays.add({}) == nullptr) {
        return -1;
    }
    const int index = m_free.empty() ? static_cast<int>(m_plays.size()) - 1 : m_free.takeLast();
    PlayState& added = m_plays[index];
    const std::uint32_t generation = std::max(added.generation + 1, 1U);
    added = play;
    added.generation = generation;
    added.seen = m_tick;
    resolve(added, values);
    keep(play.parent);
    return *m_running.add(index);
}

void Plays::beginTick(int tick, const Objects& objects, const GameValues& values) {
    m_running.update([&](int index) {
        PlayState& play = m_plays[index];
        if (play.seen != m_tick) {
            m_free.add(index);
            return false;
        }
        if (const Handle object = play.trigger.object; object && objects.lives[object.index] != play.life) {
            play.ending = std::max(play.ending, Ending::Loops);
        }
        resolve(play, values);
        return true;
    });
    m_tick = tick;
}

void Plays::resolve(PlayState& play, const GameValues& values) {
    play.gain = play.ownGain * (play.follows != EntryKey::None ? values.get(play.follows) : 1);
    play.speed = play.ownSpeed;
    if (play.parent >= 0) {
        const PlayState& parent = m_plays[play.parent];
        play.gain *= parent.gain;
        play.speed *= parent.speed;
        play.ending = std::max(play.ending, parent.ending);
    }
    play.gain = std::clamp(play.gain, 0.0F, kMaxStrength);
}

} // namespace feelsmith
