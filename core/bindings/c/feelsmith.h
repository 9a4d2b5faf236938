#ifndef FEELSMITH_H
#define FEELSMITH_H

/* Feelsmith's effects for any language: plain structs, numbers for handles, and no callbacks.
 *
 * A call that fails returns a negative FsStatus and changes nothing; fs_error then says why. Text is UTF-8.
 * Any thread may call. Space is left-handed with Y up. */

#include <stdint.h>

#if defined(_WIN32) && defined(FEELSMITH_BUILDING)
#define FS_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define FS_API __attribute__((visibility("default")))
#else
#define FS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): this is C. */

/* Goes up when a struct or a signature below changes. */
#define FS_ABI_VERSION 1

typedef uint64_t FsWorld;
typedef uint64_t FsObject; /* 0 is none. */

typedef enum FsStatus {
    FS_OK = 0,
    FS_BAD_INPUT = -1,
    FS_STALE_HANDLE = -2,
    FS_NOT_FOUND = -3,
    FS_FULL = -4
} FsStatus;

typedef enum FsEventKind {
    FS_EVENT_CUE,
    FS_EVENT_EFFECT,
    FS_EVENT_TEXT,
    FS_EVENT_SOUND,        /* Play the entry's asset once, at volume `amount` and `pitch`. */
    FS_EVENT_MUSIC,        /* Start the entry's asset, looping, at volume `amount`. */
    FS_EVENT_MUSIC_VOLUME, /* Change the music's volume to `amount`. */
    FS_EVENT_HAPTIC,
    FS_EVENT_ARRIVAL,
    FS_EVENT_TRANSITION_ENDED
} FsEventKind;

typedef struct FsVec3 {
    float x, y, z;
} FsVec3;

typedef struct FsColour {
    float r, g, b, a;
} FsColour;

typedef struct FsTrigger {
    FsObject object;
    double amount; /* What floating text shows. */
    float strength;
    float share;      /* Damage over maximum health, which scales knockback. */
    FsVec3 direction; /* Where knockback pushes and sparks fly. */
} FsTrigger;

typedef struct FsPose {
    FsVec3 position; /* Where it was placed, and knockback has since pushed it. */
    FsVec3 offset;   /* The rest is on top of that, and returns to nothing. */
    FsVec3 scale;
    FsVec3 rotation; /* Degrees. */
    FsColour flash;  /* To mix over its colour, by its alpha. */
} FsPose;

typedef struct FsEvent {
    FsObject object;
    double amount;
    int32_t kind;    /* An FsEventKind. */
    int32_t dropped; /* Not 0 if a gate or a full pool refused it: then do nothing. */
    int32_t entry;   /* For fs_entry_path and fs_entry_asset. */
    float pitch;
    FsVec3 position;
} FsEvent;

/* A quad of floating text that faces the camera. */
typedef struct FsGlyph {
    FsVec3 anchor;
    float left, bottom, right, top; /* World units from the anchor, along the camera's right and up. */
    float u0, v0, u1, v1;           /* Fractions of the page, from its top left. */
    FsColour colour;
    int32_t entry; /* The text style. */
    int32_t page;
    int32_t nearest; /* Not 0 if the page should be sampled without smoothing. */
} FsGlyph;

typedef struct FsParticle {
    FsVec3 anchor;
    float right, up; /* World units from the anchor, along the camera's axes. */
    float size;
    FsColour colour;
    int32_t shape; /* 0 dot, 1 spark, 2 ring, 3 square. */
} FsParticle;

typedef struct FsScreen {
    float shake_right, shake_up;
    float roll; /* Degrees. */
    float zoom;
    FsColour flash;
    FsColour veil;    /* A transition's cover. */
    float rumble;     /* 0 to 1. */
    float time_scale; /* How fast gameplay should run in the next tick: 0 in a hit-stop. */
    float tick_rate;  /* How often to call fs_step, in Hz. */
} FsScreen;

/* NOLINTEND(modernize-use-using) */

FS_API int32_t fs_abi_version(void);
/* Why this thread's last failed call failed. */
FS_API const char* fs_error(void);

/* Makes a world with room for `capacity` objects from the text of a baked file. */
FS_API int32_t fs_create(const char* baked, int32_t size, uint64_t seed, int32_t capacity, FsWorld* world);
FS_API int32_t fs_destroy(FsWorld world);
/* Swaps the tuning between ticks; entry numbers change. Broken text leaves the old tuning in place. */
FS_API int32_t fs_reload(FsWorld world, const char* baked, int32_t size);
/* Takes the tuning from a baked file if that has changed since the last call: 1 if so, and else 0. */
FS_API int32_t fs_follow(FsWorld world, const char* path);

FS_API int32_t fs_add_object(FsWorld world, const FsVec3* position, FsObject* object);
FS_API int32_t fs_remove_object(FsWorld world, FsObject object);
/* `facing` is the direction of the object's own +X. */
FS_API int32_t fs_place_object(FsWorld world, FsObject object, const FsVec3* position, const FsVec3* facing);

/* Plays a cue in the next tick. */
FS_API int32_t fs_play(FsWorld world, const char* cue, const FsTrigger* trigger);
FS_API int32_t fs_step(FsWorld world);

FS_API int32_t fs_pose(FsWorld world, FsObject object, FsPose* pose);
FS_API int32_t fs_screen(FsWorld world, FsScreen* screen);
/* Of all that the last tick showed and reported; the same on every platform. */
FS_API int32_t fs_tick_hash(FsWorld world, uint64_t* hash);

/* Each returns how many the last tick has, and writes no more than `room` of them. */
FS_API int32_t fs_events(FsWorld world, FsEvent* events, int32_t room);
FS_API int32_t fs_glyphs(FsWorld world, FsGlyph* glyphs, int32_t room);
FS_API int32_t fs_particles(FsWorld world, FsParticle* particles, int32_t room);

/* Each returns the text's size in bytes, and writes no more than `room` of them, with no terminator. */
FS_API int32_t fs_entry_path(FsWorld world, int32_t entry, char* text, int32_t room);
/* A sound's or track's clip, or one page of a text style's font, relative to the baked file. */
FS_API int32_t fs_entry_asset(FsWorld world, int32_t entry, int32_t page, char* text, int32_t room);

#ifdef __cplusplus
}
#endif

#endif
