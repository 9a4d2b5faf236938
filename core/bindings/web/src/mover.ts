import { FS_MAX_FEATS, FsFeat, FsMover } from "./native.js";
import type { ObjectOptions, Vector } from "./options.js";
import type { Runtime } from "./runtime.js";
import type { World } from "./world.js";

/** In the order of FsFeatKind. */
const FEATS = ["jump", "airJump", "apex", "land", "turn", "stride"] as const;
/** Where each runtime has room for one FsMover and its feats. */
const rooms = new WeakMap<Runtime, number>();

export type Feat = (typeof FEATS)[number];

export interface Steering {
    /** From −1 to 1 along X; or in 3D a direction along the ground, whose length of 1 is full speed. */
    run: number | Vector;
    /** Whether the button is down. */
    jump: boolean;
    /** As the game's collision left it. */
    grounded: boolean;
}

function write(f32: Float32Array, at: number, { x, y, z = 0 }: Vector): void {
    f32[at] = x;
    f32[at + 1] = y;
    f32[at + 2] = z;
}

function read(f32: Float32Array, at: number, into: Required<Vector>): Required<Vector> {
    into.x = f32[at];
    into.y = f32[at + 1];
    into.z = f32[at + 2];
    return into;
}

/**
 * Runs and jumps as the preset's hero does, at any frame rate, and plays the hero's cues on the object. The
 * game moves the object, through its own collision.
 */
export class Mover<Thing extends { position: Vector }> {
    /** In the scene's units a second. Zero the part that a wall, a floor or a ceiling stops, or set it to launch. */
    readonly velocity = { x: 0, y: 0, z: 0 };
    /** Where the camera should look, with the dead zone, the look-ahead and the smoothing. */
    readonly focus = { x: 0, y: 0, z: 0 };
    /** How far sideways the object may slip if its head is about to clip a corner. */
    nudge = 0;
    onFeat: ((feat: Feat) => void) | undefined;

    readonly #world: World<Thing, string, ObjectOptions>;
    readonly #object: Thing;
    readonly #memory = new Int32Array(FsMover.WORDS - FsMover.memory);

    constructor(world: World<Thing, string, ObjectOptions>, object: NoInfer<Thing>) {
        this.#world = world;
        this.#object = object;
    }

    /** Sets `velocity` for the game's next seconds, and returns it. Unless the world is running, it stays. */
    steer({ run, jump, grounded }: Steering, seconds: number): Required<Vector> {
        if (!this.#world.running) {
            return this.velocity;
        }
        const [runtime, handle, contents] = this.#world.lend();
        const at = rooms.get(runtime) ?? runtime.reserve(FsMover.WORDS + FS_MAX_FEATS * FsFeat.WORDS);
        const first = at + FsMover.WORDS;
        rooms.set(runtime, at);
        const { i32, f32 } = runtime;
        write(f32, at + FsMover.run, typeof run === "number" ? { x: run, y: 0 } : run);
        write(f32, at + FsMover.position, this.#object.position);
        write(f32, at + FsMover.velocity, this.velocity);
        i32[at + FsMover.jump_held] = Number(jump);
        i32[at + FsMover.grounded] = Number(grounded);
        i32.set(this.#memory, at + FsMover.memory);
        const count = runtime.check(runtime.call.fs_move(handle, at * 4, seconds, first * 4, FS_MAX_FEATS));
        this.#memory.set(i32.subarray(at + FsMover.memory, first));
        read(f32, at + FsMover.velocity, this.velocity);
        read(f32, at + FsMover.focus, this.focus);
        this.nudge = f32[at + FsMover.nudge];

        // All are read first, since playing may grow the memory, and the game's code may steer another mover.
        const feats = Array.from({ length: count }, (_, index) => {
            const place = first + index * FsFeat.WORDS;
            return {
                kind: FEATS[i32[place + FsFeat.kind]],
                entry: i32[place + FsFeat.entry],
                strength: f32[place + FsFeat.strength],
                direction: read(f32, place + FsFeat.direction, { x: 0, y: 0, z: 0 }),
            };
        });
        for (const { entry, strength, direction } of feats) {
            if (entry >= 0) {
                const point = this.#world.originOf(this.#object);
                this.#world.play(contents.entries[entry], this.#object, { strength, direction, point });
            }
        }
        for (const { kind } of feats) {
            this.onFeat?.(kind);
        }
        return this.velocity;
    }

    /** Starts afresh and at rest, as after a teleport. */
    reset(): void {
        this.#memory.fill(0);
        this.velocity.x = this.velocity.y = this.velocity.z = 0;
    }
}
