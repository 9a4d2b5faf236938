#include "calls.h"

#include "feelsmith/math/words.h"

namespace feelsmith::c {
namespace {

thread_local std::array<char, 2048> lastError{};

std::int32_t fail(FsStatus status, const char* message) noexcept {
    lastError[std::string_view(message).copy(lastError.data(), lastError.size() - 1)] = '\0';
    return status;
}

} // namespace

std::int32_t failWithCaught() noexcept {
    try {
        throw;
    } catch (const Failure& failure) {
        return fail(failure.status, failure.message.c_str());
    } catch (const std::exception& error) {
        return fail(FS_BAD_INPUT, error.what());
    }
}

void refuse(FsStatus status, std::string_view message) {
    throw Failure{status, std::string(message)};
}

void refuseRange(double least, double most, const char* what) {
    refuse(FS_BAD_INPUT,
           std::string(what) + " must be from " + numberText(least) + " to the limit of " + numberText(most));
}

View viewOf(const Game& game, const FsView& given) {
    requireWithin(given.height, 1e-6, kMaxCoordinate, "a view's height");
    requireWithin(given.distance, 0, kMaxCoordinate, "a view's distance");
    requireWithin(given.pixels.x, 1, 1e6, "a view's width in pixels");
    requireWithin(given.pixels.y, 1, 1e6, "a view's height in pixels");
    const Space& space = game.effects.space();
    View view{vectorOf(given.focus), {vectorOf(given.right), vectorOf(given.up)}, given.height,
              given.distance,        std::bit_cast<Vec2>(given.pixels),           given.hud_at_top != 0};
    const bool turned = view.axes.right != Vec3() || view.axes.up != Vec3();
    if (turned && cross(view.axes.right, view.axes.up) == Vec3()) {
        refuse(FS_BAD_INPUT, "a view's right and up must be at right angles, or both zero");
    }
    view.axes = space.outward(turned ? space.inward(view) : View()).axes;
    return view;
}

Ref entryNamed(const Game& game, std::string_view prefix, const char* name) {
    const Directory& directory = game.effects.tuning().directory;
    if (const Ref entry = directory.find(keyOf(prefix, &required(name)))) {
        return entry;
    }
    std::vector<std::string> known;
    for (const std::string& path : directory.paths) {
        if (path.starts_with(prefix) &&
            (prefix.empty() || path.find('.', prefix.size()) == std::string::npos)) {
            known.push_back(path.substr(prefix.size()));
        }
    }
    const std::string place(prefix.empty() ? "the preset" : prefix.substr(0, prefix.size() - 1));
    refuse(FS_NOT_FOUND, "there is no " + quote(name) + " in " + place + "; " + suggestion(name, known));
}

Ref entryNumbered(const Game& game, std::int32_t entry) {
    if (entry < 0 || std::cmp_greater_equal(entry, game.effects.tuning().directory.paths.size())) {
        refuse(FS_NOT_FOUND, "there is no such entry");
    }
    return {entry};
}

} // namespace feelsmith::c

int32_t fs_abi_version() {
    return FS_ABI_VERSION;
}

const char* fs_error() {
    return feelsmith::c::lastError.data();
}
