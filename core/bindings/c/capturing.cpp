#include "calls.h"
#include "feelsmith/bindings/capture_file.h"

using namespace feelsmith;
using namespace feelsmith::c;

namespace {

std::string_view pictureOf(const char* picture, std::int32_t size) {
    requireWithin(size, 0, 64 << 20, "a picture's size");
    const std::span<const char> bytes = arrayOf(picture, size);
    return {bytes.data(), bytes.size()};
}

} // namespace

int32_t fs_keep_capture(FsWorld world, double seconds, int32_t megabytes) {
    return guarded(world, [&](Game& game) {
        requireWithin(seconds, 0, 3600, "a capture's seconds");
        requireWithin(megabytes, 0, 128, "a capture's megabytes");
        game.effects.dropCapture();
        game.captured = {};
        if (seconds > 0) {
            game.effects.keepCapture({seconds, megabytes > 0 ? static_cast<std::size_t>(megabytes) << 20U
                                                             : CaptureLimits().bytes});
        }
    });
}

int32_t fs_describe_object(FsWorld world, FsObject object, const char* name, const FsVec3* corner,
                           const FsVec3* opposite) {
    return guarded(world, [&](Game& game) {
        game.effects.describe(handleOf(game, object), &required(name), vectorOf(required(corner)),
                              vectorOf(required(opposite)));
    });
}

int32_t fs_capture(FsWorld world, const char* picture, int32_t size, const char** bytes) {
    return guarded(world, [&](Game& game) {
        const char*& given = required(bytes);
        game.captured = game.effects.capture(pictureOf(picture, size));
        given = game.captured.data();
        return game.captured.size();
    });
}

int32_t fs_save_capture(FsWorld world, const char* path, const char* picture, int32_t size) {
    return guarded(world, [&](const Game& game) {
        const std::string_view name(&required(path));
        saveCapture(game.effects, std::u8string(name.begin(), name.end()), pictureOf(picture, size));
    });
}
