#include "commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace feelsmith;
    const QCoreApplication application(argc, argv);
    const std::vector<CommandEntry> commands{
        {"get", "Print a value as JSON", declareGet},
        {"set", "Change values in a preset", declareSet},
        {"format", "Rewrite a preset in canonical form", declareFormat},
        {"bake", "Make the file that games load", declareBake},
        {"sim", "Play a scene and print its hash and measures", declareSim},
        {"font", "Describe a bitmap font, list its problems, or draw with it", declareFont},
        {"import", "Add the curves of a Unity or Godot file to a preset", declareImport},
        {"export", "Write a preset and its assets for C++, Unity or Godot", declareExport},
    };
    return static_cast<int>(runProgram(QCoreApplication::arguments(), commands));
}
