#include "calls.h"
#include "feelsmith/effects/movement/mover.h"

#include <cstring>

using namespace feelsmith;
using namespace feelsmith::c;

static_assert(sizeof(Mover) <= sizeof(FsMoverMemory) && std::is_trivially_copyable_v<Mover>);
static_assert(static_cast<int>(Feat::Kind::Stride) == FS_FEAT_STRIDE && FS_FEAT_STRIDE + 1 == FS_MAX_FEATS);

int32_t fs_move(FsWorld world, FsMover* mover, double seconds, FsFeat* feats, int32_t room) {
    return guarded(world, [&](const Game& game) {
        FsMover& given = required(mover);
        requireWithin(seconds, 0, 1e9, "a time");
        Mover own;
        std::memcpy(static_cast<void*>(&own), &given.memory, sizeof own);
        const Stride stride =
            own.step(game.effects, {vectorOf(given.run), given.jump_held != 0, given.jump_pressed != 0},
                     {vectorOf(given.position), vectorOf(given.velocity), given.grounded != 0}, seconds);
        const std::size_t count = copyOut(stride.feats.items(), feats, room, [&](const Feat& feat) {
            return FsFeat{static_cast<FsKey>(game.effects.tuning().directory.key(feat.cue)), feat.cue.id,
                          static_cast<std::int32_t>(feat.kind), feat.strength,
                          std::bit_cast<FsVec3>(feat.direction)};
        });
        std::memcpy(&given.memory, &own, sizeof own);
        given.velocity = std::bit_cast<FsVec3>(stride.velocity);
        given.focus = std::bit_cast<FsVec3>(stride.focus);
        given.nudge = stride.nudge;
        return count;
    });
}
