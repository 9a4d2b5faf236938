/* The same game over the C interface: game_in_c BAKED.json */

#include <feelsmith.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static int32_t check(int32_t status) {
    if (status < 0) {
        fprintf(stderr, "%s\n", fs_error());
        exit(2);
    }
    return status;
}

int main(int argc, char** argv) {
    static char baked[1 << 22];
    FILE* file = argc > 1 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        return 2;
    }
    const int32_t size = (int32_t)fread(baked, 1, sizeof baked, file);
    fclose(file);

    FsWorld world = 0;
    FsObject slime = 0;
    check(fs_create(baked, size, 1, 16, &world));
    check(fs_add_object(world, &(FsVec3){4, 0, 0}, &slime));
    const FsTrigger hit = {.object = slime, .amount = 3120, .strength = 1, .share = 0.25F};

    uint64_t hash = 0;
    float widest = 0;
    int sounds = 0;
    for (int tick = 0; tick < 120; ++tick) {
        if (tick % 30 == 0) {
            check(fs_play(world, "hit", &hit));
            check(fs_play(world, "squash", &hit));
        }
        check(fs_step(world));

        FsPose pose;
        check(fs_pose(world, slime, &pose));
        widest = pose.scale.x > widest ? pose.scale.x : widest;
        FsEvent events[64];
        const int32_t count = check(fs_events(world, events, 64));
        for (int32_t i = 0; i < count && i < 64; ++i) {
            sounds += events[i].kind == FS_EVENT_SOUND && !events[i].dropped;
        }
        uint64_t tickHash = 0;
        check(fs_tick_hash(world, &tickHash));
        hash = hash * 31 + tickHash;
    }
    printf("hash %016" PRIx64 " widest %.3f sounds %d\n", hash, widest, sounds);
    return check(fs_destroy(world));
}
