#pragma once

#include "feelsmith/audio/pitched_clips.h"
#include "feelsmith/review/solve/solve.h"

#include <atomic>
#include <map>
#include <mutex>
#include <set>

/// The parts of the solver.
namespace feelsmith::solving {

/// The values that differ from the preset's, by the index of their dial.
using Point = std::map<int, double>;
using Dials = std::vector<int>;

/// A knob, and the scale on which its changes are weighed. A turn of 1 is about a factor of e; near zero the
/// scale is even, so that a value may leave zero or cross it.
struct Dial {
    Knob knob;
    double start = 0;
    Range limits;
    double grain = 1; ///< The size below which the scale is even.
    bool whole = false;
    bool isDefault = false;

    double turnOf(double value) const;
    /// Within the limits, and whole if it must be.
    double valueAt(double turn) const;
};

/// How the preset plays at one point.
struct Trial {
    Point point;
    bool valid = false;         ///< The preset takes these values.
    std::vector<double> values; ///< For each want.
    /// For each want: 0 if it is met, else about the logarithm of the measure's ratio to the nearest value
    /// that is wanted.
    std::vector<double> gaps;
    double miss = 0;   ///< The sum of the gaps' squares.
    double error = 0;  ///< How much of their tolerance the met wants use.
    double change = 0; ///< The sum of the turns' squares.
    std::uint64_t hash = 0;
    std::vector<Measure> all; ///< Every measure of the first want's take, by name.

    bool reached() const { return miss == 0; }
    /// Nearer, or as near with less change.
    bool beats(const Trial& other) const;
    bool isNearerThan(const Trial& other) const { return miss < other.miss * (1 - 1e-6); }
};

/// Plays the preset at any point, once each. Any thread may ask.
class Trials {
public:
    /// Throws a Refusal for a plan that cannot play as it stands.
    Trials(const Playable& subject, const SolvePlan& plan, const std::vector<Knob>& knobs,
           const Progress& progress);

    /// The same dials, under another plan.
    Trials(const Trials& other, const SolvePlan& plan);

    const Trial& at(const Point& point);
    /// On all cores.
    void prepare(std::span<const Point> points);
    const Trial& start() { return at({}); }
    /// All so far, in an order that does not depend on threads.
    const std::map<Point, Trial>& played() const { return m_played; }

    const Preset& preset() const { return m_subject.preset; }
    const SolvePlan& plan() const { return m_plan; }
    const std::string& unit(std::size_t want) const { return m_units[want]; }
    /// A value of a want's measure, on the scale of the gaps.
    double level(std::size_t want, double value) const;
    /// Whether an entry plays in the preset as it stands.
    bool plays(const std::string& entry) const { return m_playing.contains(entry); }
    /// Those of them that go on until they are stopped, but for sounds and cues.
    std::vector<std::string> endless() const;
    const Dial& dial(int index) const { return m_dials[index]; }

    double valueOf(const Point& point, int dial) const;
    double turnOf(const Point& point, int dial) const;
    Point with(Point point, int dial, double value) const;
    /// A whole number moves by at least one.
    Point turned(Point point, int dial, double turn) const;
    std::vector<Edit> editsAt(const Point& point) const;

private:
    Trial play(const Point& point);
    void listenTo(Take& take, const Progress& progress);
    void judge(Trial& trial) const;

    const Playable& m_subject;
    const SolvePlan& m_plan;
    const Progress& m_progress;
    std::vector<Dial> m_dials;
    std::vector<std::string> m_units;
    std::set<std::string> m_playing;
    double m_tick = 0;
    // A take that is longer, or has more sounds, is not played, since it would hold up the search.
    double m_longest = 60; ///< Seconds.
    std::ptrdiff_t m_mostVoices = 16;
    std::atomic<int> m_count = 0;
    bool m_hashes = true; ///< Only a search for what never happens needs to know that anything moved.
    PitchedClips m_pitched;
    std::mutex m_mutex;
    std::map<Point, Trial> m_played;
    std::map<std::uint64_t, std::vector<Measure>> m_heard; ///< By a hash of the events that make sound.
};

} // namespace feelsmith::solving
