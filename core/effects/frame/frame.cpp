#include "feelsmith/effects/frame/frame.h"

#include <bit>

namespace feelsmith {
namespace {

void hashPose(const PosedObject& posed, const Directory& directory, Hasher& hash) {
    const Pose& pose = posed.pose;
    hash(posed.object.index, posed.position, pose.offset, pose.scale, pose.rotation, pose.flash, pose.tint,
         pose.timeScale, pose.visible);
    if (pose.animation >= 0) {
        hash(std::string_view(directory.names[pose.animation]), pose.animationTime);
    }
}

void hashScreen(const Screen& screen, Hasher& hash) {
    hash(screen.flash, screen.veil, screen.tint, screen.vignette, screen.aberration, screen.lens, screen.blur,
         screen.blurCentre, screen.saturation, screen.contrast, screen.letterbox);
    for (const Shockwave& wave : std::span(screen.shockwaves).first(screen.shockwaveCount)) {
        hash(wave.centre, wave.radius, wave.width, wave.amount);
    }
    for (const TearBand& band : std::span(screen.bands).first(screen.bandCount)) {
        hash(band.top, band.shift, band.stretch);
    }
}

/// A sum, so that it does not matter which entries share a texture, and with it a batch. A glyph counts by
/// its character, since an export may lay a font's pages out anew.
std::uint64_t sumOf(const QuadBatch& batch, const Directory& directory) {
    const Material& material = batch.material;
    const Hasher start = Hasher()(material.onHud, material.layer, material.order, material.nearest,
                                  material.additive, material.inScene);
    std::uint64_t sum = 0;
    const QuadVertex* vertex = batch.vertices.data();
    for (const QuadSource& source : batch.sources) {
        Hasher quad = start;
        quad(directory.key(source.entry), source.glyph);
        for (int corner = 0; corner < 4; ++corner, ++vertex) {
            const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(*vertex);
            quad(words[0] * 0xd1b54a32d192ed03U + std::rotl(words[1], 17) * 0xaef17502108ef2d9U +
                 std::rotl(words[2], 37) * 0xf1357aea2e62a9c5U + (source.glyph == 0 ? words[3] : 0));
        }
        sum += quad.value();
    }
    return sum;
}

void visitOffRest(const ChannelVisitor& visit, std::string_view name, float value, float rest = 0) {
    if (value != rest) {
        visit(name, value);
    }
}

void visitAxes(const ChannelVisitor& visit, const std::string& name, Vec3 value, float rest = 0) {
    visitOffRest(visit, name + ".x", value.x, rest);
    visitOffRest(visit, name + ".y", value.y, rest);
    visitOffRest(visit, name + ".z", value.z, rest);
}

} // namespace

void hashPicture(const Frame& frame, const Directory& directory, Hasher& hash) {
    const Channels& channels = frame.channels;
    hash(frame.view.focus, frame.view.axes.right, frame.view.axes.up, frame.view.height, channels.motors,
         channels.timeScale, channels.halted);
    hashScreen(channels.screen, hash);
    for (const PosedObject& posed : frame.poses) {
        hashPose(posed, directory, hash);
    }
    for (const Afterimage& image : frame.afterimages) {
        hashPose(image.past, directory, hash(image.facing));
    }
    for (const NamedValue& named : frame.values) {
        hash(named.object.index, std::string_view(directory.names[named.name]), named.value);
    }
    std::uint64_t quads = 0;
    for (const QuadBatch& batch : frame.quads.batches()) {
        quads += sumOf(batch, directory);
    }
    hash(quads);
}

void hashEvents(std::span<const Event> events, const Directory& directory, Hasher& hash) {
    for (const Event& event : events) {
        hash(event.kind, event.reason, directory.key(event.entry), event.object.index, event.position,
             event.amount, event.pitch, event.pan, event.muffle, event.loops, directory.key(event.bus));
    }
}

void forEachChannel(const Pose& pose, const ChannelVisitor& visit) {
    visitAxes(visit, "position", pose.offset);
    visitAxes(visit, "rotation", pose.rotation);
    visitAxes(visit, "scale", pose.scale, 1);
    visitOffRest(visit, "opacity", pose.tint.a, 1);
    visitOffRest(visit, "tint", 1 - std::min({pose.tint.r, pose.tint.g, pose.tint.b}));
    visitOffRest(visit, "flash", pose.flash.a);
    visitOffRest(visit, "visible", static_cast<float>(pose.visible), 1);
    visitOffRest(visit, "time.scale", pose.timeScale, 1);
    if (pose.animation >= 0) {
        visit("animation", pose.animationTime);
    }
}

void forEachChannel(const Channels& channels, const ChannelVisitor& visit) {
    const Screen& screen = channels.screen;
    visitAxes(visit, "camera.position", channels.camera.offset);
    visitAxes(visit, "camera.rotation", channels.camera.rotation);
    visitOffRest(visit, "camera.zoom", channels.camera.zoom, 1);
    float shockwave = 0;
    for (const Shockwave& wave : std::span(screen.shockwaves).first(screen.shockwaveCount)) {
        shockwave = std::max(shockwave, std::abs(wave.amount));
    }
    for (const auto& [name, value] : {std::pair("screen.flash", screen.flash.a),
                                      {"screen.veil", screen.veil.a},
                                      {"screen.tint", screen.tint.a},
                                      {"screen.vignette", screen.vignette.a},
                                      {"screen.aberration", screen.aberration},
                                      {"screen.lens", screen.lens},
                                      {"screen.blur", screen.blur},
                                      {"screen.saturation", screen.saturation},
                                      {"screen.contrast", screen.contrast},
                                      {"screen.letterbox", screen.letterbox},
                                      {"screen.shockwave", shockwave},
                                      {"screen.tear", screen.tear},
                                      {"motor.low", channels.motors.x},
                                      {"motor.high", channels.motors.y}}) {
        visitOffRest(visit, name, value);
    }
    visitOffRest(visit, "time.scale", channels.halted ? 0 : channels.timeScale, 1);
}

} // namespace feelsmith
