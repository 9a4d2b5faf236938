#ifndef FEELSMITH_H
#define FEELSMITH_H

/* Feelsmith's effects for any language: plain structs, numbers for handles, and no callbacks. Add an object
 * for each thing of your own and play cues on them; then, once a frame, fs_advance and fs_draw.
 *
 * A call that fails returns a negative FsStatus and changes nothing; fs_error then says why. Text is UTF-8.
 * Start each struct that you pass from zeros. An int32_t that is a switch is on when it is not 0. Places and
 * directions are in the game's own space. Any thread may call, and no world waits for another.
 *
 * Other languages' views are generated from this file, so it keeps to typedefs of integers, enums, structs
 * without arrays, and functions. */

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
#define FS_ABI_VERSION 2
/* Worlds at once, clones included. */
#define FS_MAX_WORLDS 1024
/* Of a strength, a speed, a size and a time scale. */
#define FS_MAX_FACTOR 100
/* How many vec4s the screen shader reads. */
#define FS_SCREEN_VECTORS 76
/* In one fs_move. */
#define FS_MAX_FEATS 6

/* A handle goes stale when what it names has ended, and stays safe to pass. 0 is none. */
typedef uint64_t FsWorld;
/* Its low 32 bits are an index for your arrays: below the world's capacity, and unique among the living. */
typedef uint64_t FsObject;
typedef uint64_t FsPlay;
/* An entry's path as a number, which means the same after a reload and in every world. */
typedef uint64_t FsKey;

typedef enum FsStatus {
    FS_OK = 0,
    FS_BAD_INPUT = -1,
    FS_STALE_HANDLE = -2,
    FS_NOT_FOUND = -3,
    FS_FULL = -4
} FsStatus;

typedef enum FsUp { FS_UP_Y, FS_UP_Z, FS_UP_MINUS_Y } FsUp;

typedef enum FsEnding {
    FS_END_LOOPS = 1, /* What would go on for ever lets go. */
    FS_END_GENTLY, /* Nothing more starts, and motions let go; labels, particles and short sounds run out. */
    FS_END_AT_ONCE
} FsEnding;

typedef enum FsSetting {
    FS_SET_PAUSED,     /* Stops the game clock. What keeps real time, such as the HUD, goes on. */
    FS_SET_TIME_SCALE, /* The game's own. Never pass it what the frame asks for. */
    FS_SET_STAGE,      /* Transitions are refused before their `min_stage`. At first it is past them all. */
    FS_SET_SOUNDS_MUTED,
    FS_SET_MUSIC_MUTED,
    FS_SET_CAMERA_PRESENT, /* With no camera, no floating text spawns. */
    FS_SET_SHAKE,          /* A player's comfort, as are the next two: from 0 for none to 1 for as tuned. */
    FS_SET_FLASHES,
    FS_SET_DISTORTION,
    FS_SET_RECORDING /* Turning it on starts a new list of commands, for fs_replay. */
} FsSetting;

typedef enum FsEventKind {
    FS_EVENT_CUE,
    FS_EVENT_EFFECT,
    FS_EVENT_TEXT,
    FS_EVENT_SOUND, /* Start `clip` as `voice`, at volume `amount`, with `pitch` and `pan`, on `bus`. */
    FS_EVENT_MUSIC, /* Start `clip`, looping, at volume `amount`, on `bus`. */
    FS_EVENT_MUSIC_VOLUME, /* Change the music's volume to `amount`. */
    FS_EVENT_HAPTIC,
    FS_EVENT_ARRIVAL, /* A pickup reached its target; `amount` is its part of the whole. */
    FS_EVENT_TRANSITION_ENDED,
    FS_EVENT_SOUND_CHANGE, /* Change `voice` to volume `amount` and `pan`. */
    FS_EVENT_SOUND_STOP,
    FS_EVENT_BUS,     /* The volume of `bus` is now `amount`, and its muffling `muffle`. */
    FS_EVENT_SIGNAL,  /* For the game to act on; `amount` is its value. */
    FS_EVENT_EVICTED, /* A full pool gave up something of the entry's before its time. */
    FS_EVENT_FOCUS,   /* This and the rest are a game's own, for fs_report. */
    FS_EVENT_ACTIVATE,
    FS_EVENT_SHOT,
    FS_EVENT_HIT,
    FS_EVENT_CRIT,
    FS_EVENT_KILL,
    FS_EVENT_BLAST,
    FS_EVENT_SPAWN,
    FS_EVENT_JUMP,
    FS_EVENT_LAND,
    FS_EVENT_HERO_HIT,
    FS_EVENT_HERO_DIED,
    FS_EVENT_STATE
} FsEventKind;

typedef enum FsFeatKind {
    FS_FEAT_JUMP,
    FS_FEAT_AIR_JUMP,
    FS_FEAT_APEX,
    FS_FEAT_LAND,
    FS_FEAT_TURN,
    FS_FEAT_STRIDE
} FsFeatKind;

typedef struct FsVec2 {
    float x, y;
} FsVec2;

typedef struct FsVec3 {
    float x, y, z;
} FsVec3;

typedef struct FsQuaternion {
    float x, y, z, w;
} FsQuaternion;

/* sRGB with straight alpha. */
typedef struct FsColour {
    float r, g, b, a;
} FsColour;

/* A game's own coordinates. All zeros is a preset's: 3D, left-handed, with Y up. */
typedef struct FsSpace {
    int32_t flat;          /* 2D, with X to the right, and Y up or down. */
    int32_t right_handed;  /* In 3D. */
    int32_t up;            /* An FsUp. */
    float unit;            /* The game's length of one unit of the preset, such as 32 pixels; 0 for 1. */
    FsVec3 front;          /* In 3D, which of a model's own axes is its front; zeros for +X. */
    int32_t hud_in_pixels; /* From the view's top left. Otherwise the HUD is 40 by 22.5, about its middle. */
} FsSpace;

/* What a camera sees. */
typedef struct FsView {
    FsVec3 focus;       /* The point in the middle of the picture. */
    FsVec3 right, up;   /* Zeros for a camera that is not turned. */
    FsVec3 forward;     /* Worked out from those two. */
    float height;       /* From the bottom of the picture to its top, at the focus. */
    float distance;     /* From the eye to the focus; 0 for an orthographic camera. */
    FsVec2 pixels;      /* The picture's size. */
    int32_t hud_at_top; /* In a tall picture the HUD keeps to the top, in place of the middle. */
} FsView;

/* What a cue is played with. */
typedef struct FsTrigger {
    FsObject object;
    double amount;     /* What floating text shows. */
    float strength;    /* 1 is as tuned. */
    float share;       /* Damage over maximum health, which scales knockback. */
    FsVec3 direction;  /* Of the blow. If zero, from the source to the object, or else +X. */
    FsVec3 point;      /* Where particles start, with `has_point`. */
    FsObject source;   /* Who caused it. */
    uint64_t weapon;   /* Any number. Impacts are throttled separately for each. */
    const char* words; /* What floating text shows in place of the amount: up to 47 bytes, or null. */
    int32_t has_point;
    int32_t held; /* Its presses stay down until it is stopped. */
    int32_t hide_impacts;
} FsTrigger;

/* A bar, a pattern or a counter on an object. */
typedef struct FsGauge {
    FsObject object;
    FsKey key;           /* Such as that of `bars.health`; 0 hides it. */
    double amount;       /* A counter's number. */
    const char* caption; /* Of a HUD bar: up to 47 bytes, or null. */
    FsVec2 size;         /* Of the object: a world bar stands on its height, and a pattern fills it. */
    float ratio;         /* How full a bar is. */
} FsGauge;

/* What effects lay over an object's own transform and look. Scale, then turn, about the object's own origin
 * and on its own axes; then move by `offset`. */
typedef struct FsPose {
    FsObject object;
    FsVec3 position; /* Where it was placed, and knockback has since pushed it. */
    FsVec3 offset;   /* Along the world's axes. */
    FsVec3 scale;
    FsVec3 rotation;   /* Degrees. In 2D only Z counts. */
    FsColour flash;    /* To mix over its colour, by its alpha. */
    FsColour tint;     /* Multiplies its colour, before the flash. The alpha is its opacity. */
    FsQuaternion turn; /* The same as `rotation`. */
    float time_scale;  /* How fast its own movement and animation should run. */
    int32_t visible;
    int32_t animation;    /* For fs_name; -1 leaves it to the game. */
    float animation_time; /* Seconds into it. */
} FsPose;

/* The channels that belong to no object. A frame's view and screen uniforms already hold what can be seen. */
typedef struct FsScreen {
    float shake_right, shake_up; /* The camera's offset, along its own axes. */
    float roll;                  /* Degrees. */
    float zoom;
    FsColour flash;   /* Each colour's alpha is how much of it shows. */
    FsColour veil;    /* A transition's cover. */
    float rumble;     /* The stronger of the motors. */
    float time_scale; /* How fast gameplay should run: 0 in a hit-stop or a transition. */
    float tick_rate;  /* Ticks a second. */
    int32_t in_transition;
    FsVec3 camera_offset;   /* Along the world's axes. */
    FsVec3 camera_rotation; /* Degrees about its own axes. */
    FsVec2 motors;          /* The low and the high one, each from 0 to 1. */
    FsColour tint, vignette;
    float aberration, lens, blur;
    FsVec2 blur_centre;
    float saturation, contrast, letterbox;
} FsScreen;

/* What effects add to a value that the game names, such as a light's energy. */
typedef struct FsNamedValue {
    FsObject object;
    int32_t name; /* For fs_name. */
    float value;
} FsNamedValue;

typedef struct FsBusLevel {
    int32_t bus; /* An entry. */
    float volume;
    float muffle; /* For fs_cutoff. */
} FsBusLevel;

/* A corner lies at `position + offset.x * the camera's right + offset.y * its up`. In 2D and on the HUD the
 * offset is zero. */
typedef struct FsVertex {
    FsVec3 position;
    FsVec2 offset;
    uint8_t r, g, b, a; /* sRGB with straight alpha; it multiplies the texture. */
    FsVec2 uv;          /* From the texture's top left. */
} FsVertex;

/* What a quad shows. */
typedef struct FsQuadSource {
    int32_t entry;
    uint32_t glyph; /* A code point, or 0 for a picture. */
} FsQuadSource;

/* What one draw call takes. */
typedef struct FsBatch {
    const FsVertex* vertices;    /* Four to a quad: bottom left, bottom right, top right, top left. */
    const FsQuadSource* sources; /* One to a quad. */
    int32_t quad_count;
    int32_t texture; /* For fs_texture. */
    int32_t on_hud;
    int32_t layer;   /* From the back. The game's own things lie at 0. */
    int32_t order;   /* Within the layer. */
    int32_t nearest; /* No smoothing and no mipmaps. */
    int32_t repeats; /* Otherwise the texture is clamped. */
    int32_t additive;
    int32_t in_scene; /* Hidden by what stands before it, in place of lying over the scene. */
} FsBatch;

/* An object, to be drawn once more as it stood a moment ago. */
typedef struct FsAfterimage {
    FsPose past;
    FsVec3 facing;
    int32_t entry;
} FsAfterimage;

typedef struct FsEvent {
    FsObject object;
    double amount;
    int32_t kind;    /* An FsEventKind. */
    int32_t dropped; /* Not 0 if it was refused: then do nothing. fs_reason says why. */
    int32_t entry;   /* For fs_entry_path; -1 for none. */
    float pitch;
    FsVec3 position;
    float pan;     /* From -1 on the left to 1 on the right. */
    float muffle;  /* For fs_cutoff. */
    int32_t voice; /* Numbers each sound that starts, from 1. */
    int32_t clip;  /* For fs_clip_file; -1 for none. */
    int32_t bus;   /* An entry; -1 for none. */
    int32_t loops; /* The sound repeats until it is stopped. */
    int32_t tick;
} FsEvent;

/* How far knockback or a move took an object in one tick. Send it through the game's own collision. */
typedef struct FsPush {
    FsObject object;
    FsVec3 way;
    float so_far; /* The distance that this effect has covered in all. */
    int32_t entry;
    int32_t padding;
} FsPush;

/* All that leaves the runtime. Its arrays are the world's own, and last until its next fs_draw or its end. */
typedef struct FsFrame {
    const FsPose* poses;        /* Of the objects that an effect is running on; the rest are at rest. */
    const FsNamedValue* values; /* Those that are left out are 0. */
    const FsBusLevel* buses;
    const FsBatch* batches;          /* In the order to draw them. */
    const FsAfterimage* afterimages; /* Oldest first. */
    const FsEvent* events; /* Of the ticks that the last fs_advance or fs_step ran, as are the pushes. */
    const FsPush* pushes;
    const float*
        screen_uniforms; /* FS_SCREEN_VECTORS vec4s; null where the screen pass would change nothing. */
    int32_t pose_count, value_count, bus_count, batch_count, afterimage_count, event_count, push_count;
    FsView view; /* The one that it was drawn for, shaken and zoomed. */
    FsScreen screen;
    FsVec2 hud_scale;  /* A place on the HUD times this, plus `hud_origin`, runs from -1 to 1 across the
                          picture */
    FsVec2 hud_origin; /* and from its bottom to its top. */
} FsFrame;

typedef struct FsLabel {
    FsObject object;
    double amount;
    const char* text; /* With no terminator. It lasts until the world next changes. */
    int32_t size;     /* In bytes. */
    int32_t entry;    /* The text style. */
} FsLabel;

/* Times are seconds. The first tick is number 0, at time 0. */
typedef struct FsClock {
    double real;
    double game;      /* Pause, time scale, hit-stop and slow motion act on it. */
    double next_step; /* How far the next fs_step will take the game clock. */
    int32_t tick;
} FsClock;

/* How many of each the tuning numbers, from 0. The numbers change at a reload. */
typedef struct FsContents {
    int32_t entries, textures, clips, names;
} FsContents;

typedef struct FsTexture {
    const uint8_t*
        pixels; /* Of one that the runtime supplies: straight-alpha RGBA, from the top. Else null. */
    int32_t width, height; /* Of those pixels. */
    int32_t channel;       /* Of a font's page, as BMFont numbers them. After an export it is 15, for all. */
} FsTexture;

/* One of the game's own values. */
typedef struct FsCustom {
    double number; /* A switch is 0 or 1. */
    FsColour colour;
    int32_t is_colour;
} FsCustom;

/* What fs_move keeps from one call to the next. Zero it to start afresh, as after a teleport. */
typedef struct FsMoverMemory {
    uint64_t a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;
} FsMoverMemory;

/* A body that runs and jumps as the preset's hero does. Keep one for each. */
typedef struct FsMover {
    FsVec3 run;           /* What the player asks for, along the ground; a length of 1 is full speed. */
    int32_t jump_held;    /* It counts as a press when it begins. */
    int32_t jump_pressed; /* For a press that may be over already. */
    int32_t grounded;     /* This and the next two are as the game's collision left them. */
    FsVec3 position;
    FsVec3 velocity; /* fs_move replaces it with the one to move by, and fills in the rest. */
    FsVec3 focus;    /* Where the camera looks, with the dead zone, the look-ahead and `camera.follow`. */
    float nudge;     /* How far sideways the body may slip if its head is about to clip a corner. */
    FsMoverMemory memory;
} FsMover;

/* Something that a mover did, and what to play on it for that. */
typedef struct FsFeat {
    FsKey cue;     /* For fs_start_many; 0 where the preset has none. */
    int32_t entry; /* The same cue, for fs_entry_path; -1 for none. */
    int32_t kind;  /* An FsFeatKind. */
    float strength;
    FsVec3 direction;
} FsFeat;

/* NOLINTEND(modernize-use-using) */

FS_API int32_t fs_abi_version(void);
/* Why this thread's last failed call failed. */
FS_API const char* fs_error(void);

/* Worlds. */

/* Makes a world with room for `capacity` objects, up to 100,000, from the text of a baked file. */
FS_API int32_t fs_create(const char* baked, int32_t size, uint64_t seed, int32_t capacity, FsWorld* world);
FS_API int32_t fs_create_in(const FsSpace* space, const char* baked, int32_t size, uint64_t seed,
                            int32_t capacity, FsWorld* world);
/* A snapshot: a world that goes on as this one would, and takes the same handles. */
FS_API int32_t fs_clone(FsWorld world, FsWorld* copy);
FS_API int32_t fs_destroy(FsWorld world);
/* Swaps the tuning between ticks. Text that is refused leaves the old tuning in place. */
FS_API int32_t fs_reload(FsWorld world, const char* baked, int32_t size);
/* Takes the tuning from a baked file if that has changed since the last call: 1 if so, and else 0. It fails
 * for as long as the file is refused. A few times a second is enough. */
FS_API int32_t fs_follow(FsWorld world, const char* path);
/* Runs the commands that another world has recorded, up to 1,000,000, from number `first` on. Returns the
 * number to go on from. This world may have any preset, and must start with the same objects. */
FS_API int32_t fs_replay(FsWorld world, FsWorld recorded, int32_t first);

/* From here on, keeps the last `seconds` of play, up to 3,600, in so many megabytes, up to 128; 0 of those
 * is 32. 0 seconds stops it. Call it before the first object is added, and the editor replays to the very
 * hashes. */
FS_API int32_t fs_keep_capture(FsWorld world, double seconds, int32_t megabytes);
/* Names an object for the capture, and gives two opposite corners of its box, from its place. */
FS_API int32_t fs_describe_object(FsWorld world, FsObject object, const char* name, const FsVec3* corner,
                                  const FsVec3* opposite);
/* Writes a `.feelcap` file. The picture is a screenshot as PNG or JPEG, or has a size of 0. */
FS_API int32_t fs_save_capture(FsWorld world, const char* path, const char* picture, int32_t size);
/* The same in memory: returns the size of `bytes`, which hold until this or fs_keep_capture is called again.
 */
FS_API int32_t fs_capture(FsWorld world, const char* picture, int32_t size, const char** bytes);

/* Objects. Places are rounded to 1/1024 of the preset's unit. */

FS_API int32_t fs_add_object(FsWorld world, const FsVec3* position, FsObject* object);
/* An object on the HUD keeps real time. */
FS_API int32_t fs_add_hud_object(FsWorld world, const FsVec3* position, FsObject* object);
FS_API int32_t fs_remove_object(FsWorld world, FsObject object);
/* `facing` is the direction of its front; null leaves it as it is. */
FS_API int32_t fs_place_object(FsWorld world, FsObject object, const FsVec3* position, const FsVec3* facing);
FS_API int32_t fs_place_objects(FsWorld world, const FsObject* objects, const FsVec3* positions,
                                const FsVec3* facings, int32_t count);
/* Scales the lengths of what plays on it; 1 is the size that the preset was tuned for. */
FS_API int32_t fs_resize_object(FsWorld world, FsObject object, float size);
/* Makes it the last child of `parent`, or with 0 of none, for steps that play on children. */
FS_API int32_t fs_adopt_object(FsWorld world, FsObject child, FsObject parent);
/* Ends its motions and loops, and the steps that wait for it, as when it is taken from a pool. */
FS_API int32_t fs_rest_object(FsWorld world, FsObject object);
/* Each shows until its object is given another. */
FS_API int32_t fs_show(FsWorld world, const FsGauge* gauges, int32_t count);
/* Pickups fly to the target that was enabled last. */
FS_API int32_t fs_set_pickup_target(FsWorld world, FsObject object, int32_t enabled);

/* Plays. Each begins in the next tick. One that a gate refuses is no failure: an event gives the reason. */

/* Takes the name of a cue, such as `hit`. */
FS_API int32_t fs_play(FsWorld world, const char* cue, const FsTrigger* trigger);
/* The same, giving a handle. */
FS_API int32_t fs_start(FsWorld world, const char* cue, const FsTrigger* trigger, FsPlay* play);
/* Takes a whole path, such as `cues.hit` or `bars.health`. */
FS_API int32_t fs_key(FsWorld world, const char* path, FsKey* key);
/* Plays a cue, or any single effect, once for each trigger. `plays` may be null. */
FS_API int32_t fs_start_many(FsWorld world, FsKey effect, const FsTrigger* triggers, int32_t count,
                             FsPlay* plays);
/* Takes an FsEnding. This and the next do nothing to a play that has ended. */
FS_API int32_t fs_stop(FsWorld world, FsPlay play, int32_t ending);
/* Multiplies the strength that it was played with, and its speed; 0 holds it still. */
FS_API int32_t fs_adjust(FsWorld world, FsPlay play, float strength, float speed);
/* 1 or 0. */
FS_API int32_t fs_is_playing(FsWorld world, FsPlay play);
/* A value for cues to follow; there is room for 256. */
FS_API int32_t fs_set_value(FsWorld world, const char* name, float value);
/* Adds one of the game's own events to the next tick's: its kind, entry, object, position and amount. */
FS_API int32_t fs_report(FsWorld world, const FsEvent* event);

/* The hero. */

/* Gives a mover its velocity for the game's next `seconds`, a quarter of one at most. It follows the editor's
 * path at any rate. Returns how many feats there are, and writes no more than `room` of them. */
FS_API int32_t fs_move(FsWorld world, FsMover* mover, double seconds, FsFeat* feats, int32_t room);

/* The camera, the player and time. */

/* The game's own camera, before effects move it. */
FS_API int32_t fs_look(FsWorld world, const FsView* view);
/* In its place, the preset's camera, which follows a subject. */
FS_API int32_t fs_look_at(FsWorld world, const FsVec3* subject);
/* The camera that either gave. */
FS_API int32_t fs_view(FsWorld world, FsView* view);
/* Takes an FsSetting. */
FS_API int32_t fs_set(FsWorld world, int32_t setting, double value);
/* Lets real time pass, a quarter of a second at most, and returns how many ticks that ran. */
FS_API int32_t fs_advance(FsWorld world, double seconds);
/* Exactly one tick. */
FS_API int32_t fs_step(FsWorld world);
FS_API int32_t fs_clock(FsWorld world, FsClock* clock);

/* What comes out. */

/* The frame for the very moment that fs_advance has reached, even between ticks. A null view is fs_view's. */
FS_API int32_t fs_draw(FsWorld world, const FsView* view, FsFrame* frame);
/* Parts of a frame, for a game that draws none. The player's comfort is not in them. */
FS_API int32_t fs_pose(FsWorld world, FsObject object, FsPose* pose);
FS_API int32_t fs_screen(FsWorld world, FsScreen* screen);
/* Each returns how many there are, and writes no more than `room` of them. */
FS_API int32_t fs_events(FsWorld world, FsEvent* events, int32_t room);
FS_API int32_t fs_labels(FsWorld world, FsLabel* labels, int32_t room);
/* Of the last tick's whole frame; the same on every platform. */
FS_API int32_t fs_tick_hash(FsWorld world, uint64_t* hash);

/* The body of the screen pass, in GLSL. Its first lines say how to call it. */
FS_API const char* fs_screen_shader(void);
/* A word for an event's `dropped`, such as `too_soon`. */
FS_API const char* fs_reason(int32_t dropped);
/* The cut-off, in Hz, of the low-pass filter that muffles a bus. */
FS_API float fs_cutoff(float muffle);

/* What the preset holds. */

FS_API int32_t fs_contents(FsWorld world, FsContents* contents);
FS_API int32_t fs_texture(FsWorld world, int32_t number, FsTexture* texture);
/* Each returns the text's size in bytes, and writes no more than `room` of them, with no terminator. Files
 * are relative to the baked file. */
FS_API int32_t fs_entry_path(FsWorld world, int32_t entry, char* text, int32_t room);
/* The own clip of a sound or of music, or one page of a text style's font. */
FS_API int32_t fs_entry_asset(FsWorld world, int32_t entry, int32_t page, char* text, int32_t room);
/* Empty for one that the runtime supplies. */
FS_API int32_t fs_texture_file(FsWorld world, int32_t texture, char* text, int32_t room);
FS_API int32_t fs_clip_file(FsWorld world, int32_t clip, char* text, int32_t room);
/* A clip that loops plays up to `end`, and then repeats from `start`. They are seconds into its file, and
 * both 0 where all of it repeats. */
FS_API int32_t fs_clip_loop(FsWorld world, int32_t clip, double* start, double* end);
/* Of an animation, or of a named value. */
FS_API int32_t fs_name(FsWorld world, int32_t name, char* text, int32_t room);

/* How many generations of children a cue's steps reach, so that a game need not adopt any for most cues. */
FS_API int32_t fs_child_depth(FsWorld world, const char* cue);

/* These take the name of an entry of `custom`, and of `curves`. */
FS_API int32_t fs_custom(FsWorld world, const char* name, FsCustom* value);
FS_API int32_t fs_curve(FsWorld world, const char* name, const double* times, float* values, int32_t count);
/* The times of its first and last key. */
FS_API int32_t fs_curve_range(FsWorld world, const char* name, double* start, double* end);

#ifdef __cplusplus
}
#endif

#endif
