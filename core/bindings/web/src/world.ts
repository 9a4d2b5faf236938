import { Bodies } from "./bodies.js";
import { type Body, PointBody } from "./body.js";
import type { Contents } from "./contents.js";
import { Listeners } from "./listeners.js";
import * as fs from "./native.js";
import { FsCustom, FsEvent, FsFrame, FsNamedValue, FsPose, FsPush, FsTrigger, FsView } from "./native.js";
import type { Opened } from "./opening.js";
import type {
    Colour,
    Happening,
    HappeningKind,
    ObjectOptions,
    Reading,
    Settings,
    Trigger,
    Vector,
} from "./options.js";
import { PLACE } from "./parts.js";
import { Play } from "./play.js";
import { HudPoint } from "./point.js";
import { Rumble } from "./rumble.js";
import type { Runtime } from "./runtime.js";
import type { Speaker } from "./speaker.js";
import { writeTrigger } from "./trigger.js";

const SETTINGS = {
    shake: fs.FS_SET_SHAKE,
    flashes: fs.FS_SET_FLASHES,
    distortion: fs.FS_SET_DISTORTION,
    soundsMuted: fs.FS_SET_SOUNDS_MUTED,
    musicMuted: fs.FS_SET_MUSIC_MUTED,
    stage: fs.FS_SET_STAGE,
};
const PLAIN = {};
const NOBODY: Body[] = [];

/** Plays a preset's cues on a game's objects. `PixiWorld` and `ThreeWorld` make one. */
export abstract class World<Thing extends object, Cue extends string, Options extends ObjectOptions> {
    /** Stops the game clock. The HUD and sounds keep real time. */
    paused = false;
    /** The game's own, from 0 to 100. */
    timeScale = 1;
    /**
     * Takes knockback in place of the world, which would add it to the object's position. `way` is in the
     * scene's coordinates, and is used again for the next push.
     */
    onPush: ((object: Thing | HudPoint, way: Required<Vector>) => void) | undefined;
    /** Called after a live edit has arrived. */
    onReload: (() => void) | undefined;

    /** @internal */ protected readonly runtime: Runtime;
    /** @internal */ protected readonly contents: Contents;
    /** @internal */ protected readonly bodies: Bodies<Thing | HudPoint>;
    /** @internal Where the last FsFrame lies, and the FsView that it was drawn for. */
    protected readonly frame: number;
    /** @internal */ protected readonly view: number;
    readonly #handle: bigint;
    readonly #speaker: Speaker | undefined;
    readonly #rumble = new Rumble();
    readonly #listeners = new Listeners<Thing | HudPoint>();
    readonly #way = { x: 0.5, y: 0.5, z: 0.5 };
    readonly #trigger: number;
    /** Room for what any call gives back. */
    readonly #result: number;
    #asked = 1;
    #destroyed = false;

    /** @internal */
    protected constructor({ runtime, handle, capacity, contents, speaker, capture, followed }: Opened) {
        this.runtime = runtime;
        this.contents = contents;
        this.#handle = handle;
        this.#speaker = speaker;
        // Without the runtime every place is 0, and nothing may be written over the empty frame.
        this.frame = runtime.running ? runtime.reserve(FsFrame.WORDS) : 64;
        this.view = runtime.reserve(FsView.WORDS);
        this.#trigger = runtime.reserve(FsTrigger.WORDS);
        this.#result = runtime.reserve(FsPose.WORDS);
        this.bodies = new Bodies<Thing | HudPoint>(runtime, handle, this.frame, capacity, (object) =>
            object instanceof HudPoint
                ? new PointBody(object)
                : this.embody(object, (this.bodies.options.get(object) ?? {}) as Partial<Options>),
        );
        this.bodies.capture = capture;
        if (followed) {
            void contents.follow(followed, () => {
                // The last frame's numbers were the old tuning's.
                runtime.call.fs_draw(handle, 0, this.frame * 4);
                this.onReload?.();
            });
        }
    }

    /** False if the WebAssembly did not load, or after `destroy`. Calls then do nothing. */
    get running(): boolean {
        return this.runtime.running && !this.#destroyed;
    }

    /** How fast gameplay should run: `timeScale` with slow motion, and 0 in a pause, hit-stop or transition. */
    get speed(): number {
        return this.paused ? 0 : this.timeScale * this.#asked;
    }

    /** All sound passes through this, so its gain is the master volume. */
    get audio(): GainNode | undefined {
        return this.#speaker?.output;
    }

    /**
     * Plays a cue, or a single effect by its path, from the next tick. A number stands for the amount. An
     * unknown name throws, with the nearest one.
     */
    play(
        cue: Cue | `${string}.${string}`,
        object?: Thing | HudPoint,
        trigger?: Trigger<Thing | HudPoint> | number,
    ): Play {
        const { runtime, bodies, contents } = this;
        if (!this.running) {
            return new Play(runtime, this.#handle, 0n);
        }
        const given: Trigger<Thing | HudPoint> = typeof trigger === "object" ? trigger : PLAIN;
        const { key, depth } = contents.known.get(cue) ?? bodies.capture?.lacking(cue) ?? contents.entry(cue);
        const body = object && this.#take(object);
        const source = given.source && this.#take(given.source);
        const family = body && depth > 0 ? bodies.adoptChildren(body, depth, this.#isOurs) : NOBODY;
        const { u64 } = runtime;
        const at = this.#trigger;
        u64[(at + FsTrigger.object) / 2] = body?.handle ?? 0n;
        u64[(at + FsTrigger.source) / 2] = source?.handle ?? 0n;
        writeTrigger(runtime, at, given, typeof trigger === "number" ? trigger : (given.amount ?? 0));
        const hasPoint = !!given.point || (!!body && bodies.writeMiddle(body, at + FsTrigger.point));
        runtime.i32[at + FsTrigger.has_point] = Number(hasPoint);
        if (!key) {
            bodies.capture?.askFor(cue, at * 4);
        }
        runtime.check(runtime.call.fs_start_many(this.#handle, key, at * 4, 1, this.#result * 4));
        const play = runtime.u64[this.#result / 2];
        if (body) {
            bodies.cast(body, play);
        }
        if (source) {
            bodies.cast(source, play);
        }
        for (const child of family) {
            bodies.cast(child, play);
        }
        return new Play(runtime, this.#handle, play);
    }

    /** Shows a bar, a counter or a pattern, such as `bars.health`. A number is the ratio, or the count. */
    show(path: string, object: Thing | HudPoint, reading: Reading | number = 1): void {
        if (this.running) {
            this.bodies.show(this.#take(object), this.contents.entry(path).key, reading);
        }
    }

    hide(object: Thing | HudPoint): void {
        const body = this.bodies.find(object);
        if (body) {
            this.bodies.show(body, 0n, 0);
        }
    }

    /** Pickups fly to the object that was given last. */
    collect(object: Thing | HudPoint, enabled = true): void {
        if (this.running) {
            const body = this.#take(object);
            body.collects = enabled;
            this.runtime.call.fs_set_pickup_target(this.#handle, body.handle, Number(enabled));
        }
    }

    /** Says what cannot be told from the object itself, and resets it. The options outlast pooling. */
    describe(object: Thing, options: Options): void {
        this.bodies.options.set(object, options);
        this.reset(object);
        if (this.running) {
            this.#take(object);
        }
    }

    /** Ends its motions, loops and bar. That happens by itself when it is destroyed or leaves the scene. */
    reset(object: Thing | HudPoint): void {
        this.bodies.forget(object);
    }

    /** Returns a function that stops listening. */
    on(kind: HappeningKind, listener: (happening: Happening<Thing | HudPoint>) => void): () => void {
        return this.#listeners.add(kind, listener);
    }

    set(settings: Settings): void {
        this.#rumble.strength = settings.vibration ?? this.#rumble.strength;
        for (const [name, setting] of Object.entries(SETTINGS)) {
            const value = settings[name as keyof Settings];
            if (value !== undefined && this.running) {
                this.runtime.check(this.runtime.call.fs_set(this.#handle, setting, Number(value)));
            }
        }
    }

    /** A value for cues to follow, such as `danger`. */
    setValue(name: string, value: number): void {
        if (this.running) {
            this.runtime.check(
                this.runtime.call.fs_set_value(this.#handle, this.runtime.pointerTo(name), value),
            );
        }
    }

    /** What effects now add to a value that the game names, on an object or on none. */
    value(name: string, object?: Thing | HudPoint): number {
        const { i32, f32 } = this.runtime;
        const number = this.contents.names.indexOf(name);
        const body = object && this.bodies.find(object);
        const first = i32[this.frame + FsFrame.values] / 4;
        const end = object && !body ? 0 : first + i32[this.frame + FsFrame.value_count] * FsNamedValue.WORDS;
        for (let at = first; at < end; at += FsNamedValue.WORDS) {
            if (
                i32[at + FsNamedValue.name] === number &&
                this.bodies.at(i32, at + FsNamedValue.object) === body
            ) {
                return f32[at + FsNamedValue.value];
            }
        }
        return 0;
    }

    /** `speed`, with what slows or freezes this object alone. */
    speedOf(object: Thing | HudPoint): number {
        const body = this.bodies.find(object);
        const posed = body && this.runtime.call.fs_pose(this.#handle, body.handle, this.#result * 4) === 0;
        return this.speed * (posed ? this.runtime.f32[this.#result + FsPose.time_scale] : 1);
    }

    /** An entry of the preset's `custom`; a switch is 0 or 1. Undefined unless the world is running. */
    custom(name: string): number | Colour | undefined {
        const { runtime } = this;
        if (!this.running) {
            return undefined;
        }
        runtime.check(runtime.call.fs_custom(this.#handle, runtime.pointerTo(name), this.#result * 4));
        const [r, g, b, a] = runtime.f32.subarray(this.#result + FsCustom.colour);
        const isColour = runtime.i32[this.#result + FsCustom.is_colour] !== 0;
        return isColour ? { r, g, b, a } : runtime.f64[(this.#result + FsCustom.number) / 2];
    }

    /** An entry of the preset's `curves` at a time. Undefined unless the world is running. */
    curve(name: string, time: number): number | undefined {
        const { runtime } = this;
        if (!this.running) {
            return undefined;
        }
        const at = this.#result;
        runtime.f64[at / 2] = time;
        runtime.check(runtime.call.fs_curve(this.#handle, runtime.pointerTo(name), at * 4, (at + 2) * 4, 1));
        return runtime.f32[at + 2];
    }

    /** Lets real seconds pass, a quarter of one at most. Call it after the game has moved its objects. */
    update(seconds: number): void {
        if (!this.running) {
            return;
        }
        const { runtime } = this;
        const { call } = runtime;
        this.survey();
        this.#look();
        this.bodies.update();
        call.fs_set(this.#handle, fs.FS_SET_PAUSED, this.paused ? 1 : 0);
        runtime.check(call.fs_set(this.#handle, fs.FS_SET_TIME_SCALE, this.timeScale * this.engineSpeed()));
        runtime.check(call.fs_advance(this.#handle, Math.max(seconds, 0)));
        call.fs_draw(this.#handle, 0, this.frame * 4);
        const { f32 } = runtime;
        this.#asked = f32[this.frame + FsFrame.screen_time_scale];
        const low = f32[this.frame + FsFrame.screen_motors_x];
        const high = f32[this.frame + FsFrame.screen_motors_y];
        if (low + high > 0 || !this.#rumble.still) {
            this.#rumble.set(low, high);
        }
        this.#push();
        this.#tell();
    }

    /** Of the last tick's whole frame, in hex. It is the same in the editor and in every engine. */
    hash(): string {
        this.runtime.call.fs_tick_hash(this.#handle, this.#result * 4);
        return this.runtime.u64[this.#result / 2].toString(16).padStart(16, "0");
    }

    /**
     * The latest play and a picture of the canvas, as the bytes of a `.feelcap` file. Given a file's name, the
     * browser downloads it too. Throws unless the world is running with the option `capture`.
     */
    saveCapture(file?: string): Uint8Array<ArrayBuffer> {
        if (!this.running || !this.bodies.capture) {
            throw new Error("Feelsmith: this needs a running world with the option `capture`");
        }
        return this.bodies.capture.save(this.redraw(), file);
    }

    /** Ends every effect and lets go of the engine. */
    destroy(): void {
        if (!this.#destroyed) {
            this.#destroyed = true;
            this.#asked = 1;
            this.contents.close();
            this.bodies.clear();
            this.#speaker?.close();
            this.#rumble.set(0, 0);
            this.runtime.i32.fill(0, this.frame, this.frame + FsFrame.WORDS);
            this.runtime.call.fs_destroy(this.#handle);
            this.detach();
        }
    }

    /** @internal For a Mover, which is a file of its own. */
    lend(): [Runtime, bigint, Contents] {
        return [this.runtime, this.#handle, this.contents];
    }

    /** @internal In the scene's coordinates. */
    originOf(object: Thing): Vector {
        const at = this.#take(object).index * PLACE;
        const [x, y, z] = this.bodies.places.subarray(at);
        return { x, y, z };
    }

    /** @internal */
    protected abstract embody(object: Thing, options: Partial<Options>): Body<Thing>;
    /** @internal The game may have moved anything since the last call. */
    protected abstract survey(): void;
    /** @internal Writes the game's camera into `view`; false if that sees nothing. */
    protected abstract look(f32: Float32Array, view: number): boolean;
    /** @internal The engine's own time scale. */
    protected abstract engineSpeed(): number;
    /** @internal Whether the adapter has put this into the scene. */
    protected abstract isOurs(object: object): boolean;
    /** @internal */
    protected abstract redraw(): HTMLCanvasElement;
    /** @internal */
    protected abstract detach(): void;

    readonly #isOurs = (object: object): boolean => this.isOurs(object);

    #look(): void {
        if (this.look(this.runtime.f32, this.view)) {
            this.runtime.call.fs_look(this.#handle, this.view * 4); // One that is refused leaves the last.
        }
    }

    #take(object: Thing | HudPoint): Body<Thing | HudPoint> {
        this.survey();
        if (!this.bodies.find(object)) {
            this.#look(); // A place on the HUD needs the picture's size.
        }
        return this.bodies.take(object);
    }

    // In these two the game's code runs, which may grow the memory or destroy the world.

    #push(): void {
        const { runtime, frame } = this;
        const way = this.#way;
        for (let i = 0; i < runtime.i32[frame + FsFrame.push_count]; i++) {
            const { i32, f32 } = runtime;
            const at = i32[frame + FsFrame.pushes] / 4 + i * FsPush.WORDS;
            const body = this.bodies.at(i32, at + FsPush.object);
            if (body) {
                way.x = f32[at + FsPush.way_x];
                way.y = f32[at + FsPush.way_y];
                way.z = f32[at + FsPush.way_z];
                body.sent = false; // The runtime has moved it, and the game may not follow.
                if (this.onPush) {
                    this.onPush(body.object, way);
                } else {
                    body.move(way);
                }
                this.survey();
                this.bodies.note(body);
            }
        }
    }

    #tell(): void {
        const { runtime, frame, contents } = this;
        const buses = runtime.i32[frame + FsFrame.buses] / 4;
        this.#speaker?.setBuses(runtime, buses, runtime.i32[frame + FsFrame.bus_count], contents);
        for (let i = 0; i < runtime.i32[frame + FsFrame.event_count]; i++) {
            const { i32 } = runtime;
            const at = i32[frame + FsFrame.events] / 4 + i * FsEvent.WORDS;
            if (i32[at + FsEvent.dropped] !== 0) {
                continue;
            }
            this.#speaker?.hear(runtime, at, contents);
            this.#listeners.tell(runtime, at, contents, this.bodies);
        }
    }
}
