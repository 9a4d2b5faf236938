#pragma once

#include "bench.h"
#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/scenes/picture/draw.h"

#include <QCoreApplication>

/// From a move of a parameter's slider to the exact picture's data at the playhead; the median. Drawing it is
/// left out.
inline double sliderSeconds(feelsmith::Workspace& workspace, const std::string& path, int moves) {
    feelsmith::Player& player = workspace.player();
    const feelsmith::PaintOptions options{
        .sheet = [&](const feelsmith::Look& look) { return workspace.library().factsOf(look); }};
    feelsmith::Picture picture;
    double value = workspace.preset().get<double>(path);
    std::vector<double> times;
    workspace.document().beginGesture();
    for (int move = 0; move < moves; ++move) {
        player.settle();
        times.push_back(secondsOf([&] {
            Report::require(workspace.set(path, value += 0.01), "the edit was refused");
            while (!player.isPlayheadSettled()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            draw(*player.playthrough(), options, picture);
        }));
        Report::require(player.playthrough()->setup().tuning == workspace.tuning(), "the edit does not show");
    }
    workspace.document().endGesture(false);
    std::ranges::sort(times);
    return times[times.size() / 2];
}
