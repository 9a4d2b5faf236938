#pragma once

#include "feelsmith/formats/picture.h"
#include "support/scratch.h"

/// A command line that goes just past one of the stated limits, and the words that its refusal must have.
struct Oversized {
    QString name;
    QStringList arguments;
    QByteArray limit;
};

/// Writes the files that the commands need.
inline std::vector<Oversized> oversizedInputs(const Scratch& folder) {
    const auto sparse = [&](const QString& name, const QByteArray& start, qint64 size) {
        QFile file(folder / name);
        return file.open(QIODevice::WriteOnly) && file.write(start) >= 0 && file.resize(size)
                   ? file.fileName()
                   : QString();
    };
    const auto repeated = [](const char* text, int times) {
        return QByteArray(text).repeated(times).toStdString();
    };
    const QString preset =
        folder.write("large.feel.json", "{\"format\": 1, \"x\": [" + repeated("0,", 8 << 20) + "0]}");
    const QString keys = folder.write("keys.feel.json", "{\"format\": 1, \"curves\": {\"a\": {\"keys\": [" +
                                                            repeated("{\"t\": 0, \"v\": 0},", 10'000) +
                                                            "{\"t\": 0, \"v\": 0}]}}}");
    const QString points =
        folder.write("keys.tres", "[gd_resource type=\"Curve\"]\n[resource]\n_data = [" +
                                      repeated("Vector2(0, 0), 0.0, 0.0, 0, 0, ", 10'001) + "]\n");
    QImage wide(16'385, 1, QImage::Format_Grayscale8);
    wide.fill(0);
    const QString page = folder.write("wide.png", feelsmith::encodePng(wide));
    const QString shooter = PRESETS_DIR "/shooter.feel.json";
    const QString out = folder / "out.feel.json";
    constexpr qint64 kTooLarge = (256 << 20) + 1;
    return {
        {"preset size", {"format", preset}, "16 MB"},
        {"preset size in sim", {"sim", preset, "--scene", "range"}, "16 MB"},
        {"preset depth", {"format", folder.write("deep.feel.json", repeated("[", 1'000'000))}, "64"},
        {"preset with its defaults",
         {"format", folder.write("terse.feel.json",
                                 [] {
                                     std::string text = "{\"format\": 1, \"texts\": {\"last\": {}";
                                     for (int entry = 0; entry < 500'000; ++entry) {
                                         text += ", \"" + std::to_string(entry) + "\": {}";
                                     }
                                     return text + "}}";
                                 }())},
         "4,000,000"},
        {"keys", {"format", keys}, "10,000"},
        {"imported keys", {"import", points, "-o", out}, "10,000"},
        {"imported depth",
         {"import",
          folder.write("deep.anim", "%YAML 1.1\n--- !u!74 &1\nm_Curve: " + repeated("[", 1'000'000)), "-o",
          out},
         "64"},
        {"targets", {"sim", shooter, "--scene", "horde", "--targets", "100001"}, "100000"},
        {"page", {"font", page, "--cell", "1x1", "--characters", "a"}, "16,384"},
        {"imported size", {"import", sparse("large.anim", "%YAML 1.1\n", kTooLarge), "-o", out}, "256 MB"},
        {"baked size",
         {"sim", sparse("large.baked.json", "{\"baked_format\": 1,", kTooLarge), "--scene", "range"},
         "256 MB"},
    };
}
