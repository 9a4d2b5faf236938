#include "sounds.h"

#include <array>

namespace feelsmith {
namespace {

using enum Wave;

/// Chimes in a row. All tuned sounds are in C major, like the theme, so that they never clash.
Samples run(std::initializer_list<int> notes, double gap, double ring) {
    Samples sound;
    double start = 0;
    for (const int number : notes) {
        sound.chime(note(number), start, ring);
        start += gap;
    }
    return sound;
}

} // namespace

// A tone reads: wave, pitch from, pitch to, seconds, gain, start, attack, decay, vibrato.
std::map<QString, Samples> shippedSounds() {
    std::map<QString, Samples> all;
    all["shot"] =
        Samples{{Triangle, 760, 150, 0.12}, {Noise, 2800, 900, 0.05, 0.7}, {Sine, 170, 70, 0.1, 0.6}}
            .saturate(1.3);
    all["shotgun"] = Samples{{Noise, 2400, 260, 0.28, 1.6},
                             {Sine, 150, 45, 0.22},
                             {Noise, 1900, 1500, 0.03, 0.35, 0.24},
                             {Noise, 1200, 1000, 0.04, 0.4, 0.31}}
                         .saturate(1.8);
    all["laser"] = {{Saw, 1900, 280, 0.22, 0.6, 0, 0.003, 2.5},
                    {Sine, 1930, 290, 0.24, 0.7, 0, 0.003, 2.5, 0.03}};
    all["pierce"] = {{Noise, 1400, 5200, 0.15, 0.9, 0, 0.015, 3},
                     {Triangle, 1250, 620, 0.17, 0.7},
                     {Sine, 240, 120, 0.06, 0.6}};
    all["launch"] = {{Sine, 190, 80, 0.12},
                     {Noise, 280, 1700, 0.45, 1.1, 0.02, 0.07, 2.2},
                     {Triangle, 150, 420, 0.4, 0.25, 0.02, 0.06, 2}};
    all["sniper"] = Samples{{Noise, 5500, 1400, 0.07, 2},
                            {Saw, 980, 80, 0.16, 0.6},
                            {Sine, 120, 42, 0.3},
                            {Noise, 900, 250, 0.4, 0.4}}
                        .saturate(1.8)
                        .echo(0.11, 0.22);
    all["explosion"] = Samples{{Noise, 1500, 70, 0.8, 2, 0, 0.003, 3.6},
                               {Sine, 105, 32, 0.6, 1.2},
                               {Noise, 240, 60, 0.85, 1, 0.05, 0.04, 3}}
                           .saturate(1.6);
    all["hit"] = Samples{{Sine, 340, 120, 0.085}, {Noise, 1700, 700, 0.035, 0.7}}.saturate(1.4);
    all["crit"] = Samples{{Sine, 420, 90, 0.13}, {Noise, 3600, 1200, 0.06}}.saturate(1.8).chime(
        note(91), 0.012, 0.24, 0.45);
    all["death"] = {{Reed, 520, 95, 0.3, 0.55, 0.02, 0.004, 2.6, 0.07},
                    {Noise, 1300, 250, 0.2, 0.7},
                    {Sine, 220, 520, 0.045}};
    all["chop"] = Samples{{Noise, 1300, 650, 0.05, 1.2},
                          {Sine, 250, 205, 0.11, 0.9, 0, 0.001, 5},
                          {Sine, 610, 560, 0.06, 0.6}}
                      .saturate(1.3);
    all["clink"] = {{Sine, 1870, 1870, 0.26, 1, 0, 0.001, 5},
                    {Sine, 2790, 2790, 0.18, 0.55},
                    {Sine, 4430, 4430, 0.09, 0.3},
                    {Noise, 4200, 3000, 0.02, 0.7}};
    all["coin"] = {{Reed, note(83), note(83), 0.06, 0.8, 0, 0.002, 0.6},
                   {Reed, note(88), note(88), 0.24, 1, 0.055}};
    all["gem"] = run({88, 91, 96, 100}, 0.045, 0.28).echo(0.08, 0.2);
    all["heal"] = run({72, 76, 79}, 0.08, 0.4).add({Sine, note(60), note(72), 0.5, 0.6, 0, 0.1, 2, 0.006});
    all["merge"] = Samples{{Sine, 260, 620, 0.09, 1, 0, 0.006, 1}}
                       .chime(note(79), 0.08, 0.3, 0.7)
                       .chime(note(84), 0.13, 0.36, 0.8);
    all["button"] = {{Sine, 520, 760, 0.07}, {Noise, 2600, 2000, 0.012, 0.3}};
    all["focus"] = {{Triangle, note(84), note(84), 0.04, 1, 0, 0.002, 5}};
    all["denied"] = {{Reed, note(53), note(53), 0.1, 1, 0, 0.005, 1},
                     {Reed, note(48), note(47), 0.18, 1, 0.12, 0.005, 1.6}};
    all["rebirth"] = run({60, 64, 67, 72, 76, 79, 84, 88}, 0.075, 0.6)
                         .add({Noise, 300, 4200, 0.9, 0.7, 0, 0.5, 1.2})
                         .add({Triangle, note(48), note(48), 1.2, 1, 0, 0.3, 2})
                         .chime(note(96), 0.62, 0.7)
                         .echo(0.14, 0.25);
    all["jump"] = {{Reed, 250, 640, 0.16, 0.5, 0, 0.004, 2}, {Sine, 250, 640, 0.16, 0.8, 0, 0.004, 2}};
    all["land"] = {{Sine, 150, 62, 0.1}, {Noise, 650, 260, 0.07, 0.6}};
    all["stomp"] = Samples{{Sine, 230, 70, 0.08},
                           {Noise, 1100, 400, 0.05, 0.7},
                           {Triangle, 300, 880, 0.17, 0.7, 0.045, 0.005, 2.2}}
                       .saturate(1.3);
    all["stun"] = {{Sine, 190, 70, 0.12},
                   {Noise, 900, 300, 0.07, 0.7},
                   {Triangle, 1150, 760, 0.55, 0.45, 0.05, 0.02, 2, 0.09}};
    all["alert"] = {{Reed, note(79), note(79), 0.07, 1, 0, 0.003, 0.8},
                    {Reed, note(84), note(86), 0.15, 1, 0.085, 0.003, 1.8}};
    all["cannon"] =
        Samples{{Sine, 175, 44, 0.34, 1.3}, {Noise, 800, 130, 0.3, 1.1}, {Triangle, 330, 110, 0.07, 0.5}}
            .saturate(1.7);
    all["hurt"] =
        Samples{{Saw, 440, 130, 0.27, 0.7, 0, 0.003, 2.2, 0.12}, {Noise, 2000, 500, 0.09, 0.8}}.saturate(1.4);
    all["swish"] = {{Noise, 700, 3600, 0.16, 1.2, 0, 0.06, 2.5}, {Sine, 220, 420, 0.12, 0.15, 0, 0.05, 2}};
    for (const auto& [name, ring] :
         {std::pair("slash_a", 2350.0), {"slash_b", 1960.0}, {"slash_c", 2790.0}}) {
        all[name] = Samples{{Noise, 2 * ring, ring / 2, 0.08, 1.3},
                            {Sine, ring / 8, 70, 0.12},
                            {Sine, ring, ring * 0.97, 0.2, 0.22, 0, 0.001, 6}}
                        .saturate(1.6);
    }
    all["heartbeat"] = Samples{{Sine, 95, 48, 0.16, 1, 0, 0.008},
                               {Sine, 110, 55, 0.14, 0.7, 0.19, 0.008},
                               {Noise, 220, 120, 0.05, 0.15}}
                           .saturate(1.5);
    return all;
}

Clip theme() {
    constexpr double kBeat = 0.6;
    constexpr double kBar = 4 * kBeat;
    constexpr std::array<std::array<int, 3>, 8> kChords{{{60, 64, 67},
                                                         {57, 60, 64},
                                                         {53, 57, 60},
                                                         {55, 59, 62},
                                                         {60, 64, 67},
                                                         {52, 55, 59},
                                                         {53, 57, 60},
                                                         {55, 59, 62}}};
    constexpr std::array kPattern{0, 1, 2, 1, 0, 2, 1, 2};
    Samples sound;
    double bar = 0;
    for (const auto& chord : kChords) {
        for (const int number : chord) {
            sound.add({Triangle, note(number), note(number), kBar * 1.15, 0.2, bar, 0.5, 0.8});
        }
        const double bass = note(chord[0] - 12);
        for (const double beat : {0.0, 1.5, 2.5}) {
            sound.add({Triangle, bass, bass, kBeat * 1.3, 0.65, bar + beat * kBeat, 0.012, 2.4});
        }
        for (std::size_t step = 0; step < kPattern.size(); ++step) {
            const double start = bar + static_cast<double>(step) * kBeat / 2;
            sound.chime(note(chord[kPattern[step]] + 12), start, 0.55, step % 2 == 0 ? 0.28 : 0.18);
            sound.add({Noise, 5600, 5200, 0.04, step % 2 == 0 ? 0.03 : 0.07, start});
        }
        bar += kBar;
    }
    return sound.echo(kBeat * 0.75, 0.2).loop(bar).finished(0.3F);
}

} // namespace feelsmith
