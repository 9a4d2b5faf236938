import type { Capture } from "./capture.js";
import { FS_FULL, FsFrame, FsGauge, FsPose, FsVec3 } from "./native.js";
import type { ObjectOptions, Reading, Vector } from "./options.js";
import { PLACE } from "./parts.js";
import type { HudPoint } from "./point.js";
import type { Runtime } from "./runtime.js";

const AXES: number = FsVec3.WORDS;

/** A width, and a height: in the world, the part above the origin. */
export interface Extent extends Vector {
    /** Along Y, from the origin to the middle of the art. On the HUD there is none. */
    toMiddle?: number;
    /** Two opposite corners of the art, from the origin. Without them it lies about the origin. */
    corners?: number[];
}

/** One of the game's objects, as the runtime knows it. */
export abstract class Body<Thing = unknown> {
    handle = 0n;
    /** The low and the high half of the handle. */
    index = 0;
    generation = 0;
    hud = false;
    /** The runtime has it where it was last located. */
    sent = false;
    /** It has been in the scene, so when it is out of it, it has gone. */
    arrived = false;
    /** The update in which the game last named it, and the last play that it had a part in. */
    named = 0;
    play = 0n;
    collects = false;
    gauge = 0n;
    gaugeShown = false;
    reading: Reading | number = 0;
    extent: Vector | undefined;
    /** Of its first `measure`. */
    toMiddle: number | undefined;
    adopted: Body[] | undefined;

    constructor(readonly object: Thing) {}

    /** Writes a PLACE, and returns whether the object is in the scene. */
    abstract locate(place: Float32Array): boolean;
    /** Takes a way in the world or on the HUD. */
    abstract move(way: Required<Vector>): void;
    abstract measure(): Extent;
    abstract children(): readonly Thing[];
    abstract isVisible(): boolean;
    /** Takes off whatever stays on the object between frames. */
    release?(): void;
}

export class PointBody extends Body<HudPoint> {
    override hud = true;

    locate(place: Float32Array): boolean {
        place.fill(0);
        place[0] = this.object.x;
        place[1] = this.object.y;
        place[3] = 1;
        return true;
    }
    move(way: Vector): void {
        this.object.x += way.x;
        this.object.y += way.y;
    }
    measure(): Vector {
        return { x: 0, y: 0 };
    }
    children(): [] {
        return [];
    }
    isVisible(): boolean {
        return true;
    }
}

/** What an adapter needs to read a frame. */
export interface Register {
    readonly places: Float32Array;
    at(i32: Int32Array, word: number): Body | undefined;
}

/** Keeps the runtime's objects in step with the game's. */
export class Bodies<Thing extends object> {
    readonly all: Body<Thing>[] = [];
    /** The last PLACE that each was given, by its index. */
    readonly places: Float32Array;
    readonly options = new WeakMap<Thing, ObjectOptions>();
    capture: Capture | undefined;
    readonly #runtime: Runtime;
    readonly #world: bigint;
    readonly #frame: number;
    readonly #embody: (object: Thing) => Body<Thing>;
    readonly #byObject = new Map<Thing, Body<Thing>>();
    readonly #byIndex: (Body<Thing> | undefined)[] = [];
    readonly #place = new Float32Array(PLACE);
    // Lists for fs_place_objects, of `#queued` items.
    readonly #handles: number;
    readonly #positions: number;
    readonly #facings: number;
    readonly #gauge: number;
    #queued = 0;
    #turned = false;
    #updates = 1;

    constructor(
        runtime: Runtime,
        world: bigint,
        frame: number,
        capacity: number,
        embody: (object: Thing) => Body<Thing>,
    ) {
        this.#runtime = runtime;
        this.#world = world;
        this.#frame = frame;
        this.#embody = embody;
        this.places = new Float32Array(capacity * PLACE);
        this.#handles = runtime.reserve(capacity * 2);
        this.#positions = runtime.reserve(capacity * FsVec3.WORDS);
        this.#facings = runtime.reserve(capacity * FsVec3.WORDS);
        this.#gauge = runtime.reserve(FsGauge.WORDS);
    }

    find(object: Thing): Body<Thing> | undefined {
        return this.#byObject.get(object);
    }

    /** Of the handle at a place in memory. */
    at(i32: Int32Array, word: number): Body<Thing> | undefined {
        const body = this.#byIndex[i32[word]];
        return body?.generation === i32[word + 1] ? body : undefined;
    }

    /** Adds the object if it is new, and tells the runtime where it is now. */
    take(object: Thing): Body<Thing> {
        const body = this.#byObject.get(object) ?? this.#add(object);
        body.named = this.#updates;
        const present = body.locate(this.#place);
        // One that has just left the scene stays where it was last seen.
        if (present || !body.arrived) {
            body.arrived = present;
            this.#queue(body);
            this.#send();
        }
        return body;
    }

    update(): void {
        const all = this.all;
        for (let i = all.length - 1; i >= 0; i--) {
            const body = all[i];
            if (body.locate(this.#place)) {
                body.arrived = true;
                this.#queue(body);
                if (body.gauge !== 0n && body.gaugeShown !== body.isVisible()) {
                    this.show(body, body.gauge, body.reading);
                }
            } else if (body.arrived) {
                this.#forgetAt(i);
            }
        }
        this.#send();
        this.#updates++;
    }

    /** Takes in where it is now, for afterimages to be drawn from; the next update tells the runtime. */
    note(body: Body): void {
        if (body.locate(this.#place)) {
            for (let axis = 0; axis < AXES; axis++) {
                this.places[body.index * PLACE + axis] = this.#place[axis];
            }
        }
    }

    /** Where the preview starts particles. False where that is the origin. */
    writeMiddle(body: Body, word: number): boolean {
        const toMiddle = (body.toMiddle ??= body.measure().toMiddle ?? 0);
        const from = body.index * PLACE;
        for (let axis = 0; axis < AXES; axis++) {
            this.#runtime.f32[word + axis] = this.places[from + axis] + (axis === 1 ? toMiddle : 0);
        }
        return Math.abs(toMiddle) > 0 && Number.isFinite(this.places[from] + toMiddle);
    }

    show(body: Body, key: bigint, reading: Reading | number): void {
        const runtime = this.#runtime;
        const at = this.#gauge;
        const plain = typeof reading === "number";
        const caption = plain || reading.caption === undefined ? 0 : runtime.pointerTo(reading.caption);
        const size = (plain ? undefined : reading.size) ?? (body.extent ??= body.measure());
        const shown = body.isVisible();
        const { i32, f32, f64, u64 } = runtime;
        u64[(at + FsGauge.object) / 2] = body.handle;
        u64[(at + FsGauge.key) / 2] = shown ? key : 0n;
        f64[(at + FsGauge.amount) / 2] = plain ? reading : (reading.amount ?? 0);
        f32[at + FsGauge.ratio] = plain ? Math.max(0, Math.min(reading, 1)) : (reading.ratio ?? 1);
        i32[at + FsGauge.caption] = caption;
        f32[at + FsGauge.size_x] = size.x;
        f32[at + FsGauge.size_y] = size.y;
        runtime.check(runtime.call.fs_show(this.#world, at * 4, 1));
        body.gauge = key;
        body.gaugeShown = shown;
        body.reading = reading;
    }

    /** Makes the object's children those of its body, in their order, and returns all generations. */
    adoptChildren(parent: Body<Thing>, depth: number, excluded: (object: Thing) => boolean): Body[] {
        const { call } = this.#runtime;
        for (const child of parent.adopted ?? []) {
            call.fs_adopt_object(this.#world, child.handle, 0n);
        }
        const children = parent.children().filter((child) => !excluded(child));
        const adopted = children.map((child) => this.take(child));
        parent.adopted = adopted;
        return adopted.flatMap((child) => {
            call.fs_adopt_object(this.#world, child.handle, parent.handle);
            return depth > 1 ? [child, ...this.adoptChildren(child, depth - 1, excluded)] : child;
        });
    }

    forget(object: Thing): void {
        const body = this.#byObject.get(object);
        if (body) {
            this.#forgetAt(this.all.indexOf(body));
        }
    }

    clear(): void {
        while (this.all.length > 0) {
            this.#forgetAt(this.all.length - 1);
        }
    }

    #add(object: Thing): Body<Thing> {
        const runtime = this.#runtime;
        const { call } = runtime;
        const body = this.#embody(object);
        body.locate(this.#place);
        const add = (): number => {
            for (let axis = 0; axis < AXES; axis++) {
                runtime.f32[this.#positions + axis] = this.#place[axis] || 0;
            }
            return (body.hud ? call.fs_add_hud_object : call.fs_add_object)(
                this.#world,
                this.#positions * 4,
                this.#handles * 4,
            );
        };
        const status = add();
        if (status === FS_FULL) {
            this.#forgetIdle();
        }
        runtime.check(status === FS_FULL ? add() : status);
        body.handle = runtime.u64[this.#handles / 2];
        body.index = runtime.i32[this.#handles];
        body.generation = runtime.i32[this.#handles + 1];
        this.places.fill(NaN, body.index * PLACE, (body.index + 1) * PLACE);
        this.all.push(body);
        this.#byObject.set(object, body);
        this.#byIndex[body.index] = body;
        runtime.check(call.fs_resize_object(this.#world, body.handle, this.options.get(object)?.size ?? 1));
        this.capture?.describe(body);
        return body;
    }

    /** Makes room by forgetting those that nothing plays on. */
    #forgetIdle(): void {
        const { call, i32 } = this.#runtime;
        const posed = new Set<Body | undefined>();
        for (let i = 0; i < i32[this.#frame + FsFrame.pose_count]; i++) {
            posed.add(this.at(i32, i32[this.#frame + FsFrame.poses] / 4 + i * FsPose.WORDS + FsPose.object));
        }
        for (let i = this.all.length - 1; i >= 0; i--) {
            const body = this.all[i];
            const used =
                body.named === this.#updates || body.collects || body.gauge !== 0n || posed.has(body);
            if (!used && call.fs_is_playing(this.#world, body.play) === 0) {
                this.#forgetAt(i);
            }
        }
    }

    #forgetAt(position: number): void {
        const body = this.all[position];
        this.#runtime.call.fs_remove_object(this.#world, body.handle);
        this.#byObject.delete(body.object);
        this.#byIndex[body.index] = undefined;
        this.all[position] = this.all[this.all.length - 1];
        this.all.pop();
        body.release?.();
    }

    /** Takes `#place`. Most objects stand still, and those are not sent; the HUD's depend on the view too. */
    #queue(body: Body): void {
        const now = this.#place;
        const last = this.places;
        const at = body.index * PLACE;
        const turned = now[3] !== last[at + 3] || now[4] !== last[at + 4] || now[5] !== last[at + 5];
        if (
            body.sent &&
            !turned &&
            now[0] === last[at] &&
            now[1] === last[at + 1] &&
            now[2] === last[at + 2]
        ) {
            return;
        }
        // A place that is not a number must not cost the others theirs.
        if (!(Math.abs(now[0]) + Math.abs(now[1]) + Math.abs(now[2]) + now[3] + now[4] + now[5] < 1e9)) {
            return;
        }
        const { i32, f32 } = this.#runtime;
        const item = this.#queued++;
        this.#turned ||= turned;
        // Under another preset it may be pushed in any frame, so a capture needs all its places.
        body.sent = !body.hud && !this.capture;
        i32[this.#handles + 2 * item] = body.index;
        i32[this.#handles + 2 * item + 1] = body.generation;
        for (let axis = 0; axis < AXES; axis++) {
            f32[this.#positions + FsVec3.WORDS * item + axis] = last[at + axis] = now[axis];
            f32[this.#facings + FsVec3.WORDS * item + axis] = last[at + 3 + axis] = now[3 + axis];
        }
    }

    #send(): void {
        const count = this.#queued;
        const facings = this.#turned ? this.#facings * 4 : 0;
        this.#queued = 0;
        this.#turned = false;
        if (count > 0) {
            const runtime = this.#runtime;
            runtime.check(
                runtime.call.fs_place_objects(
                    this.#world,
                    this.#handles * 4,
                    this.#positions * 4,
                    facings,
                    count,
                ),
            );
        }
    }
}
