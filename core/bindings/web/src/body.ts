import type { Reading, Vector } from "./options.js";
import type { HudPoint } from "./point.js";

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
    /** The low and the high half of the handle; −1 until it has one. */
    index = -1;
    generation = 0;
    hud = false;
    /** The runtime has it where it was last located. */
    sent = false;
    /** It has been in the scene, so when it is out of it, it has gone. */
    arrived = false;
    /** Nothing plays on it, so updates do not follow it. */
    asleep = false;
    /** Its place among those that are awake, or among those that sleep. */
    slot = 0;
    /** The last update in which the game named it, or it was seen to have a pose. */
    used = 0;
    /** The plays that it has a part in. Those that have ended are cleared out when there are `playRoom`. */
    readonly plays: bigint[] = [];
    playRoom = 0;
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
    /** Whether it is sure, at little cost, that `locate` would find what it last did. */
    isStill(): boolean {
        return false;
    }
    /** Writes the PLACE where it was last drawn, for one that left the scene in its sleep. */
    recall?(place: Float32Array): void;
    /** Notes what `recall` will need. */
    doze?(): void;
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
