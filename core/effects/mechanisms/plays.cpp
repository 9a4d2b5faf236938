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
    m_requests.setRoom(room);
    m_running.setRoom(room);
    m_free.setRoom(room);
}

int Plays::add(int parent, EntryKey follows) {
    if (m_free.empty()) {
        if (m_plays.full()) {
            return -1;
        }
        m_free.add(static_cast<int>(m_plays.size()));
        m_plays.add({});
        m_requests.add({});
    }
    const int index = m_free.takeLast();
    m_plays[index] = {std::max(m_plays[index].generation + 1, 1U), m_tick, parent};
    PlayRequest& request = m_requests[index];
    request.follows = follows;
    request.gain = request.speed = 1;
    if (parent >= 0 || follows != EntryKey::None) {
        resolve(index);
        keep(parent);
    }
    m_running.add(index);
    return index;
}

void Plays::stop(int index, Ending ending) {
    m_plays[index].ending = std::max(m_plays[index].ending, ending);
    m_changed = true;
}

void Plays::adjust(int index, float gain, float speed) {
    m_requests[index].gain = gain;
    m_requests[index].speed = speed;
    m_changed = true;
}

bool Plays::setValue(EntryKey name, float value) {
    m_changed = m_changed || m_values.get(name) != value;
    return m_values.set(name, value);
}

void Plays::beginTick(int tick, const Objects& objects) {
    const int last = std::exchange(m_tick, tick);
    m_running.update([this, last](int index) {
        const bool kept = m_plays[index].seen == last;
        if (!kept) {
            m_free.add(index);
        }
        return kept;
    });
    if (!std::exchange(m_changed, false)) {
        return;
    }
    for (const int index : m_running) {
        const PlayRequest& request = m_requests[index];
        if (const Handle object = request.trigger.object;
            object && objects.lives[object.index] != request.life) {
            m_plays[index].ending = std::max(m_plays[index].ending, Ending::Loops);
        }
        resolve(index);
    }
}

void Plays::resolve(int index) {
    const PlayRequest& request = m_requests[index];
    PlayState& play = m_plays[index];
    play.gain = request.gain * (request.follows != EntryKey::None ? m_values.get(request.follows) : 1);
    play.speed = request.speed;
    if (play.parent >= 0) {
        const PlayState& parent = m_plays[play.parent];
        play.gain *= parent.gain;
        play.speed *= parent.speed;
        play.ending = std::max(play.ending, parent.ending);
    }
    play.gain = std::clamp(play.gain, 0.0F, kMaxStrength);
}

} // namespace feelsmith
