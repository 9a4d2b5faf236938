#include "progress_line.h"

#include "feelsmith/work/job.h"

#include <cstdio>
#include <future>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace feelsmith {
namespace {

using namespace std::chrono_literals;

struct Line {
    Job job{""};
    std::promise<void> ended;
    std::future<void> drawing;
};

Line& line() {
    static Line only;
    return only;
}

void drawUntil(const std::future<void>& ended) {
    int width = 0;
    for (auto wait = 1000ms; ended.wait_for(wait) == std::future_status::timeout; wait = 100ms) {
        width = std::fprintf(stderr, "\r%3.0f%% done; Ctrl+C stops", 100 * line().job.share());
    }
    if (width > 0) {
        std::fprintf(stderr, "\r%*s\r", width, "");
    }
}

} // namespace

void showProgressLine() {
    if (isatty(fileno(stderr)) != 0) {
        line().drawing = std::async(std::launch::async, drawUntil, line().ended.get_future());
    }
}

void hideProgressLine() {
    if (line().drawing.valid()) {
        line().ended.set_value();
        line().drawing.get();
    }
}

Progress lineProgress() {
    return line().job.progress();
}

} // namespace feelsmith
