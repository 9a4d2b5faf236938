#include "bench.h"
#include "feelsmith/scenes/playthrough.h"
#include "support/tunings.h"

#include <box2d/b2_dynamic_tree.h>
#include <chipmunk/chipmunk.h>

#include <utility>

using namespace feelsmith;

namespace {

/// One tick's question: the first body on each path.
struct Tick {
    std::vector<Vec3> positions;
    std::vector<float> radii;
    std::vector<Path> paths;
};

using Answers = std::vector<int>;

/// The narrow phase, which all sides share.
struct Nearest {
    const Tick& tick;
    const Path& path;
    Contact contact;

    void test(int body) {
        const float touch = firstTouch(path, ground(tick.positions[body]), tick.radii[body]);
        if (touch <= 1 && tick.radii[body] > 0 &&
            std::pair(touch, body) < std::pair(contact.fraction, contact.body)) {
            contact = {body, touch};
        }
    }
    Rect box() const {
        const Vec2 reach{path.radius, path.radius};
        return cover({path.from - reach, path.from + reach}, {path.to - reach, path.to + reach});
    }
};

class BoxTree {
public:
    explicit BoxTree(const Tick& first) : m_last(first.positions) {
        for (std::size_t body = 0; body < first.radii.size(); ++body) {
            m_proxies.push_back(m_tree.CreateProxy(boxOf(first, body), &m_last[body]));
        }
    }

    void answer(const Tick& tick, Answers& answers) {
        for (std::size_t body = 0; body < m_proxies.size(); ++body) {
            const Vec3 moved = tick.positions[body] - std::exchange(m_last[body], tick.positions[body]);
            m_tree.MoveProxy(m_proxies[body], boxOf(tick, body), {moved.x, moved.z});
        }
        for (const Path& path : tick.paths) {
            Nearest nearest{tick, path};
            const Rect box = nearest.box();
            m_nearest = &nearest;
            m_tree.Query(this, {{box.min.x, box.min.y}, {box.max.x, box.max.y}});
            answers.push_back(nearest.contact.body);
        }
        m_nearest = nullptr;
    }

    bool QueryCallback(int32 proxy) {
        m_nearest->test(static_cast<int>(static_cast<Vec3*>(m_tree.GetUserData(proxy)) - m_last.data()));
        return true;
    }

private:
    static b2AABB boxOf(const Tick& tick, std::size_t body) {
        const Vec3 at = tick.positions[body];
        const float radius = tick.radii[body];
        return {{at.x - radius, at.z - radius}, {at.x + radius, at.z + radius}};
    }

    b2DynamicTree m_tree;
    std::vector<int32> m_proxies;
    std::vector<Vec3> m_last;
    Nearest* m_nearest = nullptr;
};

class ChipmunkHash {
public:
    explicit ChipmunkHash(const Tick& first)
        : m_tick(&first), m_index(cpSpaceHashNew(3, static_cast<int>(first.radii.size()) * 4, boxOf, nullptr),
                                  cpSpatialIndexFree) {
        m_bodies.reserve(first.radii.size());
        for (int body = 0; std::cmp_less(body, first.radii.size()); ++body) {
            cpSpatialIndexInsert(m_index.get(), &m_bodies.emplace_back(Body{this, body}), body);
        }
    }

    void answer(const Tick& tick, Answers& answers) {
        m_tick = &tick;
        cpSpatialIndexReindex(m_index.get());
        for (const Path& path : tick.paths) {
            Nearest nearest{tick, path};
            const Rect box = nearest.box();
            cpSpatialIndexQuery(
                m_index.get(), &nearest, {box.min.x, box.min.y, box.max.x, box.max.y},
                [](void* asker, void* body, cpCollisionID id, void* /*data*/) {
                    static_cast<Nearest*>(asker)->test(static_cast<Body*>(body)->index);
                    return id;
                },
                nullptr);
            answers.push_back(nearest.contact.body);
        }
    }

private:
    struct Body {
        const ChipmunkHash* owner;
        int index;
    };

    static cpBB boxOf(void* object) {
        const auto [owner, body] = *static_cast<Body*>(object);
        const Vec3 at = owner->m_tick->positions[body];
        return cpBBNewForCircle({at.x, at.z}, owner->m_tick->radii[body]);
    }

    const Tick* m_tick;
    std::vector<Body> m_bodies;
    std::unique_ptr<cpSpatialIndex, void (*)(cpSpatialIndex*)> m_index;
};

/// Targets at the horde's density and pace, walking out and back so that the ticks can repeat.
std::vector<Tick> wander(int targets, int bullets, bool clustered) {
    constexpr int kTicks = 60;
    Random random(3, 3);
    const float half = std::sqrt(12.0F * static_cast<float>(targets)) / 2;
    std::vector<Vec3> centres(12);
    std::ranges::generate(centres, [&] { return Vec3{random.plusMinus(half), 0, random.plusMinus(half)}; });
    const auto place = [&] {
        const auto bell = [&] { return (random.plusMinus(1) + random.plusMinus(1)) * half / 7; };
        return clustered ? centres[random.below(12)] + Vec3{bell(), 0, bell()}
                         : Vec3{random.plusMinus(half), 0, random.plusMinus(half)};
    };
    const auto heading = [&] { return direction({random.plusMinus(1), 0, random.plusMinus(1)}); };
    std::vector<Tick> ticks(kTicks, {.radii = std::vector<float>(targets, 1)});
    for (int target = 0; target < targets; ++target) {
        const Vec3 start = place();
        const Vec3 stride = heading() * (1.5F / 60);
        for (int tick = 0; tick < kTicks; ++tick) {
            ticks[tick].positions.push_back(start +
                                            stride * static_cast<float>(std::min(tick, kTicks - tick)));
        }
    }
    for (Tick& tick : ticks) {
        for (int bullet = 0; bullet < bullets; ++bullet) {
            const Vec3 from = place();
            tick.paths.push_back({ground(from), ground(from + heading() * 0.5F), 0.2F});
        }
    }
    return ticks;
}

template <class Peer>
std::function<void()> answerAll(Peer& peer, const std::vector<Tick>& ticks, Answers& answers) {
    return [&] {
        answers.clear();
        for (const Tick& tick : ticks) {
            peer.answer(tick, answers);
        }
    };
}

struct OurSweeper {
    Sweeper sweeper;
    std::vector<Contact> contacts;

    void answer(const Tick& tick, Answers& answers) {
        sweeper.setRoom(tick.paths.size());
        contacts.resize(tick.paths.size());
        sweeper.sweep(tick.paths, {tick.positions, tick.radii, 1}, contacts, [](int, int) { return true; });
        std::ranges::transform(contacts, std::back_inserter(answers), &Contact::body);
    }
};

void raceCollision(Report& report, int targets, int bullets, bool clustered) {
    const std::vector<Tick> ticks = wander(targets, bullets, clustered);
    OurSweeper ours;
    BoxTree tree(ticks.front());
    ChipmunkHash hash(ticks.front());
    std::array<Answers, 3> answers;
    const auto best = bestSeconds(targets > 10'000 ? 5 : 20,
                                  {answerAll(ours, ticks, answers[0]), answerAll(tree, ticks, answers[1]),
                                   answerAll(hash, ticks, answers[2])});
    Report::require(answers[0] == answers[1] && answers[0] == answers[2], "the first hits differ");
    const double scale = 1e6 / static_cast<double>(ticks.size());
    report.race("collision",
                std::to_string(targets) + " x " + std::to_string(bullets) +
                    (clustered ? " clustered" : " even") + (best[1] < best[2] ? ", Box2D" : ", Chipmunk"),
                best[0] * scale, std::min(best[1], best[2]) * scale, "us/tick", 8);
}

/// The peer gets the positions and paths of the very ticks that the horde goes through.
void raceHorde(Report& report) {
    constexpr int kTicks = 300;
    Playthrough start({shippedTuning("shooter"), "horde"});
    start.stepTo(120);
    std::vector<Tick> ticks;
    for (Playthrough playthrough = start; std::cmp_less(ticks.size(), kTicks);) {
        playthrough.step();
        const World& world = playthrough.world();
        const Bodies bodies = world.shootout.targets.bodies(world);
        Tick& tick = ticks.emplace_back(Tick{{bodies.positions.begin(), bodies.positions.end()},
                                             {bodies.radii.begin(), bodies.radii.end()}});
        for (const Bullet& bullet : world.shootout.bullets.items()) {
            if (bullet.state == Bullet::State::Flying) {
                tick.paths.push_back({ground(bullet.previous), ground(bullet.position),
                                      world.tuning().guns[bullet.gun].radius});
            }
        }
    }
    OurSweeper check;
    std::array<Answers, 2> answers;
    answerAll(check, ticks, answers[0])();
    double ours = HUGE_VAL;
    double peer = HUGE_VAL;
    for (int round = 0; round < 15; ++round) {
        Playthrough playthrough = start;
        BoxTree tree(ticks.front());
        ours = std::min(ours, secondsOf([&] { playthrough.stepTo(start.tick() + kTicks); }));
        peer = std::min(peer, secondsOf(answerAll(tree, ticks, answers[1])));
    }
    Report::require(answers[0] == answers[1], "the horde's first hits differ");
    report.race("horde_tick", "whole tick against Box2D's tree", ours * 1e6 / kTicks, peer * 1e6 / kTicks,
                "us/tick", 8);

    Frame frame;
    double drawing = HUGE_VAL;
    for (int round = 0; round < 15; ++round) {
        double seconds = 0;
        for (Playthrough playthrough = start; playthrough.tick() < start.tick() + kTicks;) {
            playthrough.step();
            seconds += secondsOf([&] { playthrough.world().effects.draw(frame); });
        }
        drawing = std::min(drawing, seconds);
    }
    Report::require(frame.quads.quadCount() > 0, "the horde's frame is empty");
    report.figure("horde_frame", drawing * 1e6 / kTicks, "us/frame");
}

const Benchmark kCollision("collision", [](Report& report) {
    for (const int targets : {2'000, 20'000}) {
        for (const int bullets : {27, 2'000}) {
            raceCollision(report, targets, bullets, false);
            raceCollision(report, targets, bullets, true);
        }
    }
});
const Benchmark kHorde("horde_tick", raceHorde);

} // namespace
