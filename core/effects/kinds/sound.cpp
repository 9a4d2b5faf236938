#include "feelsmith/effects/kinds/sound.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

namespace {

Quantity volume() {
    return {"gain", {0, 16}, {0, 1}};
}

} // namespace

void Sound::derive() {
    clips = {clip};
    for (const ClipVariant& variant : variants) {
        clips.push_back(variant.clip);
    }
    std::erase_if(clips, [](const ClipAsset& each) { return each.seconds <= 0; });
}

void Sound::start(Mechanisms& world, const Occasion& occasion) const {
    world.voices.start(*this, world, occasion);
}

double Sound::length(const EffectsTuning& /*tuning*/) const {
    if (clips.empty()) {
        return 0;
    }
    return loop ? HUGE_VAL : std::ranges::max_element(clips, {}, &ClipAsset::seconds)->seconds / pitch;
}

void Music::start(Mechanisms& world, const Occasion& /*occasion*/) const {
    world.voices.start(*this, world);
}

void declare(Fields<ClipVariant>& fields) {
    fields.asset(&ClipVariant::clip, "clip", AssetKind::Sound, "A WAV, Ogg, FLAC or MP3 file.");
}

void declare(Fields<Sound>& fields) {
    fields.asset(&Sound::clip, "clip", AssetKind::Sound, "A WAV, Ogg, FLAC or MP3 file.");
    fields.number(&Sound::volume, "volume", 0.5, volume(),
                  "Linear volume. Keep it lower for more frequent sounds.");
    fields.number(&Sound::pitch, "pitch", 1, {"×", {0.125, 8}, {0.5, 2}},
                  "Playback speed; 2 is an octave up.");
    fields.number(&Sound::pitchVariation, "pitch_variation", 0, {"of 1", {0, 0.9}, {0, 0.5}},
                  "Each play's pitch is off by up to this share, either way.");
    fields.number(&Sound::minInterval, "min_interval", 0.05, seconds(0, 0.5),
                  "It is dropped this soon, in real time, after it last played.");
    fields.since(3);
    fields.number(&Sound::volumeVariation, "volume_variation", 0, share(),
                  "Each play's volume is off by up to this share, either way.");
    fields.number(&Sound::pitchStep, "pitch_step", 0, {"×", {-8, 8}, {-0.2, 0.3}},
                  "Added to the pitch by each play of a combo.");
    fields
        .number(&Sound::comboWindow, "combo_window", 0.5, seconds(0, 2),
                "A play this soon after the last, in real time, goes on with its combo.")
        .when("pitch_step");
    fields
        .number(&Sound::comboLimit, "combo_limit", 100, count("steps", {1, 1000}, 16),
                "The pitch climbs no further than this many steps.")
        .when("pitch_step");
    fields.flag(&Sound::loop, "loop", false, "Repeat until its cue is stopped, or its object goes.");
    fields.number(&Sound::fadeIn, "fade_in", 0, seconds(0, 2), "Time that the loop takes to swell.")
        .when("loop");
    fields.number(&Sound::fadeOut, "fade_out", 0.1, seconds(0, 2), "Time that it takes to die away.")
        .when("loop");
    fields.reference(&Sound::bus, "bus", {"buses"}, "The bus that it plays on.");
    fields.number(&Sound::priority, "priority", 0, count("", {0, 100}, 10),
                  "At the voice limit it takes the place of the quietest sound of the lowest priority, if "
                  "that is below its own.");
    fields.number(&Sound::pan, "pan", 0, share(),
                  "How far it leans to the side of the screen where it happens.");
    fields.number(&Sound::range, "range", 0, distance(0, 100),
                  "It fades to nothing this far from the middle of the view; at 0 it is heard everywhere.");
    fields.collection(&Sound::variants, "variants",
                      "Other clips. Each play takes one at random, never the same twice running.");
}

void declare(Fields<Music>& fields) {
    fields.asset(&Music::clip, "clip", AssetKind::Sound,
                 "A WAV, Ogg, FLAC or MP3 file that loops, between its loop points if it has them.");
    fields.number(&Music::volume, "volume", 0.4, volume(), "Linear volume.");
    fields.since(3);
    fields.reference(&Music::bus, "bus", {"buses"}, "The bus that it plays on.");
}

void declare(Fields<Bus>& fields) {
    fields.number(&Bus::volume, "volume", 1, volume(), "Linear volume of all that plays on it.");
    fields.number(&Bus::muffle, "muffle", 0, share(), "How much of its treble is cut.");
    fields.reference(&Bus::duckedBy, "ducked_by", {"buses"}, "It gives way while a sound plays on this bus.");
    fields.number(&Bus::duckVolume, "duck_volume", 0.35, volume(), "What is left of its volume meanwhile.")
        .when("ducked_by");
    fields.number(&Bus::duckAttack, "duck_attack", 0.05, duration(0.01, 1), "Time that it takes to give way.")
        .when("ducked_by");
    fields
        .number(&Bus::duckRelease, "duck_release", 0.4, duration(0.01, 3), "Time that it takes to come back.")
        .when("ducked_by");
}

void declare(Fields<Audio>& fields) {
    fields.flag(&Audio::muted, "muted", false, "Drop every sound.");
    fields.flag(&Audio::musicMuted, "music_muted", false,
                "Play music at volume 0, so that it keeps its place.");
    fields.number(&Audio::voiceLimit, "voice_limit", 0, count("voices", {0, kMostVoices}, 32),
                  "Most sounds at once; 0 for no limit. Beyond it the least important is dropped.");
}

void enlist(KindPlace<Sound> place) {
    enlistAs(place, {"sound", "volume-2", Family::Sound}, "A clip, with its volume, pitch and throttle.");
}

void enlist(KindPlace<Music> place) {
    enlistAs(place, {"music track", "music", Family::Sound}, "A track that loops.");
}

void enlist(KindPlace<Bus> place) {
    enlistAs(place, {"bus", "headphones", Family::Sound}, "Sounds that are turned down or muffled together.")
        .runtime = 3;
}

} // namespace feelsmith
