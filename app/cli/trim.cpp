#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/scenes/capture/capture.h"
#include "feelsmith/scenes/recording.h"
#include "output.h"

namespace feelsmith {

void declareTrim(Command& command) {
    const QString& file = command.file("CAPTURE", "A .feelcap file that a game has saved");
    const auto& from =
        command.number("--from", "Seconds; up to two more are kept before it, to lead in", 0, kMaxSeconds);
    const auto& to = command.number("--to", "Seconds; the end if left out", 0, kMaxSeconds);
    const QString& output = command.requiredOption("-o,--output", "FILE", "Where to write that part");
    const bool& force = forceFlag(command);
    command.run = [&] {
        constexpr int kRate =
            60; // Only for a game that steps by ticks does it matter, and that is the usual one.
        std::string bytes = readFile(file);
        std::string part = inFile(file, [&] {
            return trimmedCapture(readCapture(std::move(bytes)), kRate, qRound(from.value_or(0) * kRate),
                                  qRound(to.value_or(kMaxSeconds + 10) * kRate));
        });
        writeOutput(output, std::move(part), FileKind::Capture, force, {file});
        return Exit::Fine;
    };
}

} // namespace feelsmith
