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
    FsVec3 position = {4, 0, 0};
    check(fs_create(baked, size, 1, 16, &world));
    check(fs_add_object(world, &position, &slime));
    const FsTrigger hit = {.object = slime, .amount = 3120, .strength = 1, .share = 0.25F};

    uint64_t hash = 0;
    float widest = 0;
    int sounds = 0;
    int quads = 0;
    for (int number = 0; number < 120; ++number) {
        check(fs_place_objects(world, &slime, &position, NULL, 1));
        if (number % 30 == 0) {
            check(fs_play(world, "hit", &hit));
            check(fs_play(world, "squash", &hit));
        }
        FsFrame frame;
        check(fs_advance(world, 1.0 / 60));
        check(fs_draw(world, NULL, &frame));
        for (int i = 0; i < frame.batch_count; ++i) {
            quads += frame.batches[i].quad_count; /* Draw frame.batches[i].vertices. */
        }

        for (int i = 0; i < frame.push_count; ++i) {
            position.x += frame.pushes[i].way.x;
        }
        for (int i = 0; i < frame.pose_count; ++i) {
            widest = frame.poses[i].scale.x > widest ? frame.poses[i].scale.x : widest;
        }
        for (int i = 0; i < frame.event_count; ++i) {
            sounds += frame.events[i].kind == FS_EVENT_SOUND && !frame.events[i].dropped;
        }
        uint64_t tickHash = 0;
        check(fs_tick_hash(world, &tickHash));
        hash = hash * 31 + tickHash;
    }
    printf("hash %016" PRIx64 " widest %.3f sounds %d quads %d\n", hash, widest, sounds, quads);
    return check(fs_destroy(world));
}
