#include "commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace feelsmith;
    const QCoreApplication application(argc, argv);
    const std::vector<CommandEntry> commands{
        {"get", "Print a value as JSON", declareGet},
        {"set", "Change values in a preset", declareSet},
        {"format", "Rewrite a preset in canonical form", declareFormat},
        {"revert", "Stop stating values, so that they are inherited or default", declareRevert},
        {"extend", "Rewrite a preset as what differs from another", declareExtend},
        {"flatten", "Rewrite a variant so that it stands alone", declareFlatten},
        {"bake", "Make the file that games load", declareBake},
        {"reference", "Print every parameter with its default, limits and meaning", declareReference},
        {"sim", "Play a scene, a cue or a capture, and print its hash and measures", declareSim},
        {"trim", "Keep a part of a game's capture", declareTrim},
        {"font", "Describe a bitmap font, list its problems, or draw with it", declareFont},
        {"import", "Add the curves of a Unity or Godot file to a preset", declareImport},
        {"library", "List the finished cues, or add one to a preset", declareLibrary},
        {"export", "Write a preset and its assets for C++, Unity, Godot or the web", declareExport},
        {"diff", "Compare two presets, or folders of them, by their values and by how they play",
         declareDiff},
        {"merge", "Join two sets of edits to a preset", declareMerge},
        {"check", "Find faults that raise no error, and hold presets to their budgets", declareCheck},
        {"sweep", "Measure a scene or a cue over a range of one parameter", declareSweep},
        {"solve", "Find round values that give measures the results you want", declareSolve},
        {"git-setup", "Make git diff and git merge use Feelsmith in this repository", declareGitSetup},
        {"git-diff", "The diff driver that git-setup registers", declareGitDiff},
    };
    return static_cast<int>(runProgram(QCoreApplication::arguments(), commands));
}
