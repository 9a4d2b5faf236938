import type { Body } from "./body.js";
import type { Capture } from "./capture.js";
import { FS_FULL, FsFrame, FsGauge, FsPose, FsVec3 } from "./native.js";
import type { ObjectOptions, Reading } from "./options.js";
import { PLACE } from "./parts.js";
import type { Runtime } from "./runtime.js";

const AXES: number = FsVec3.WORDS;

/** Updates between two looks for bodies that may sleep. */
const BEDTIME = 32;
/** How many sleepers an update looks at, to find those that have left the scene. */
const ROUND = 16;

/** What an adapter needs to read a frame. */
export interface Register {
    readonly places: Float32Array;
    at(i32: Int32Array, word: number): Body | undefined;
}

/** Keeps the runtime's objects in step with the game's. */
export class Bodies<Thing extends object> {
    readonly awake: Body<Thing>[] = [];
    /** The last PLACE that each was given, by its index. */
    readonly places: Float32Array;
    readonly options = new WeakMap<Thing, ObjectOptions>();
    capture: Capture | undefined;
    readonly #runtime: Runtime;
    readonly #world: bigint;
    readonly #frame: number;
    readonly #embody: (object: Thing) => Body<Thing>;
    readonly #asleep: Body<Thing>[] = [];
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
    #nextSleeper = 0;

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
        const known = this.#byObject.get(object);
        const body = (known?.asleep ? this.#wake(known) : known) ?? this.#add(object);
        body.used = this.#updates;
        if (body.sent && body.isStill()) {
            body.arrived = true;
            return body;
        }
        const present = body.locate(this.#place);
        // One that has just left the scene stays where it was last seen.
        if (present || !body.arrived) {
            body.arrived = present;
            this.#queue(body);
            this.#send();
        }
        return body;
    }

    /** Keeps it awake for as long as the play lasts. */
    cast(body: Body, play: bigint): void {
        if (body.plays.length >= body.playRoom) {
            body.playRoom = 2 * this.#countPlays(body) + 2;
        }
        body.plays.push(play);
    }

    update(): void {
        const { awake } = this;
        for (let i = awake.length - 1; i >= 0; i--) {
            const body = awake[i];
            const still = body.sent && body.isStill();
            if (!still && !body.locate(this.#place)) {
                if (body.arrived) {
                    this.#remove(body);
                }
                continue;
            }
            body.arrived = true;
            if (!still) {
                this.#queue(body);
            }
            if (body.gauge && body.gaugeShown !== body.isVisible()) {
                this.show(body, body.gauge, body.reading);
            }
        }
        this.#send();
        this.#visitSleepers();
        // A capture needs every place, since another preset may play on any object.
        if (this.#updates % BEDTIME === 0 && !this.capture) {
            this.#putToSleep(this.#updates - BEDTIME);
        }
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
            this.#remove(body);
        }
    }

    clear(): void {
        for (const body of this.#byObject.values()) {
            this.#remove(body);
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
            this.#putToSleep(this.#updates - 1);
            while (this.#asleep.length > 0) {
                this.#remove(this.#asleep[0]);
            }
        }
        runtime.check(status === FS_FULL ? add() : status);
        body.handle = runtime.u64[this.#handles / 2];
        body.index = runtime.i32[this.#handles];
        body.generation = runtime.i32[this.#handles + 1];
        this.places.fill(NaN, body.index * PLACE, (body.index + 1) * PLACE);
        body.slot = this.awake.push(body) - 1;
        this.#byObject.set(object, body);
        this.#byIndex[body.index] = body;
        runtime.check(call.fs_resize_object(this.#world, body.handle, this.options.get(object)?.size ?? 1));
        this.capture?.describe(body);
        return body;
    }

    /** Forgets those that have ended. */
    #countPlays({ plays }: Body): number {
        for (let i = plays.length - 1; i >= 0; i--) {
            if (this.#runtime.call.fs_is_playing(this.#world, plays[i]) === 0) {
                plays[i] = plays[plays.length - 1];
                plays.pop();
            }
        }
        return plays.length;
    }

    /** Those that nothing plays on, and that have not been used after that update. */
    #putToSleep(since: number): void {
        const { i32 } = this.#runtime;
        for (let i = 0; i < i32[this.#frame + FsFrame.pose_count]; i++) {
            const posed = this.at(
                i32,
                i32[this.#frame + FsFrame.poses] / 4 + i * FsPose.WORDS + FsPose.object,
            );
            if (posed) {
                posed.used = Math.max(posed.used, since + 1);
            }
        }
        for (let i = this.awake.length - 1; i >= 0; i--) {
            const body = this.awake[i];
            if (body.used <= since && !body.collects && !body.gauge && this.#countPlays(body) === 0) {
                this.#setAsleep(body, true);
                body.doze?.();
            }
        }
    }

    #visitSleepers(): void {
        const asleep = this.#asleep;
        for (let left = Math.min(asleep.length, ROUND); left > 0; left--) {
            this.#nextSleeper = (this.#nextSleeper || asleep.length) - 1;
            const body = asleep[Math.min(this.#nextSleeper, asleep.length - 1)];
            if (body.locate(this.#place)) {
                body.arrived = true;
                body.doze?.();
            } else if (body.arrived) {
                this.#remove(body);
            }
        }
    }

    /** Gives nothing for one that has gone from the world to the HUD or back, which must be added anew. */
    #wake(body: Body<Thing>): Body<Thing> | undefined {
        this.#setAsleep(body, false);
        body.sent = false;
        if (body.arrived && !body.locate(this.#place)) {
            if (this.#embody(body.object).locate(this.#place)) {
                this.#remove(body);
                return undefined;
            }
            body.recall?.(this.#place);
            this.#queue(body);
            this.#send();
        }
        return body;
    }

    #setAsleep(body: Body<Thing>, asleep: boolean): void {
        this.#unlist(body);
        body.asleep = asleep;
        body.slot = (asleep ? this.#asleep : this.awake).push(body) - 1;
    }

    #unlist(body: Body<Thing>): void {
        const list = body.asleep ? this.#asleep : this.awake;
        const last = list[list.length - 1];
        list[(last.slot = body.slot)] = last;
        list.pop();
    }

    #remove(body: Body<Thing>): void {
        this.#runtime.call.fs_remove_object(this.#world, body.handle);
        this.#byObject.delete(body.object);
        this.#byIndex[body.index] = undefined;
        this.#unlist(body);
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
