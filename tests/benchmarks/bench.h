#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

/// Collects what the benchmarks find.
class Report {
public:
    /// Our time and a peer's for the same work. Of several cases under one name, the lowest ratio counts.
    void race(const std::string& name, const std::string& variant, double ours, double peer, const char* unit,
              double target);
    /// A figure with no peer.
    void figure(const std::string& name, double value, const char* unit);
    /// Ends the run with an error unless both sides gave the same answers.
    static void require(bool agreed, const char* what);

    std::vector<std::pair<std::string, double>> results;
};

/// Declare one at file scope to add a benchmark.
struct Benchmark {
    Benchmark(const char* name, void (*run)(Report&));
};

inline double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The best time of each piece of work. They take turns, so that a busy machine slows all of them alike.
std::vector<double> bestSeconds(int rounds, const std::vector<std::function<void()>>& works);
