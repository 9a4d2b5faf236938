import { type Container, Matrix, Sprite, type Texture } from "pixi.js";

import type { Extent } from "./body.js";
import { Body } from "./feelsmith.js";
import { FsPose } from "./native.js";
import type { Vector } from "./options.js";
import type { PixiObjectOptions } from "./pixi_options.js";

/** An object at rest: its own matrix's first four, then its origin in its parent's coordinates and in its own. */
const enum Rest {
    A,
    B,
    C,
    D,
    X,
    Y,
    OriginX,
    OriginY,
    Size,
}

/** Finds what a container's children lie in. Neighbours mostly share a parent, so the last answer is kept. */
export class Ground {
    /** To the scene's coordinates or, outside the scene, to the screen's. */
    readonly matrix = new Matrix();
    hud = false;
    onStage = false;
    parent: Container | null | undefined;
    /** A spare Rest, then each body's. A container's own numbers lie far apart, and are slow to fetch. */
    readonly rests: Float64Array;

    constructor(
        readonly stage: Container,
        public scene: Container,
        capacity: number,
    ) {
        this.rests = new Float64Array((capacity + 1) * Rest.Size);
    }

    find(parent: Container | null): void {
        if (parent === this.parent) {
            return;
        }
        this.parent = parent;
        this.matrix.identity();
        let top = parent;
        let inScene = false;
        for (let each = parent; each; each = each.parent) {
            top = each;
            inScene ||= each === this.scene;
            if (!inScene) {
                each.updateLocalTransform();
                this.matrix.prepend(each.localTransform);
            }
        }
        this.onStage = top === this.stage;
        this.hud = this.onStage && !inScene;
    }
}

/** The count of changes for which a container has worked out its own matrix. */
interface Worked {
    _didLocalTransformChangeId: number;
}

/** Most objects lie straight in the scene, and share this, which nothing changes. */
const SAME = new Matrix();

export class PixiBody extends Body<Container> {
    /** The last drawing that showed an afterimage of it, and its picture for those if it is no sprite. */
    echoed = 0;
    snapshot: Texture | undefined;
    readonly #ground: Ground;
    /** From its pivot to the point that it scales and turns about, in its own coordinates. */
    #shiftX = 0;
    #shiftY = 0;
    /** From a way in the scene to one in its parent, and −1 where it is mirrored in the scene. */
    #toParent = SAME;
    #hand = 1;
    /** −1 if its art faces left. */
    readonly #side: number;
    /** The object's count of changes when it was last located, with our own since. */
    #changes = -1;
    /** Its matrix has a pose in it. */
    #worn = false;
    /** What it lay in, up to the scene, when it was last seen asleep. */
    #ancestors: Container[] | undefined;

    constructor(
        object: Container,
        readonly options: PixiObjectOptions,
        ground: Ground,
    ) {
        super(object);
        this.#ground = ground;
        this.#side = options.facesLeft ? -1 : 1;
        ground.find(object.parent);
        this.hud = ground.hud;
        if (object.destroyed) {
            return;
        }
        const { pivot, origin } = object;
        const bounds = object.getLocalBounds();
        // The top left is where PixiJS puts an anchor that nobody has chosen.
        const unchosen = bounds.minX === pivot.x + origin.x && bounds.minY === pivot.y + origin.y;
        const share = options.origin ?? (unchosen ? { x: 0.5, y: this.hud ? 0.5 : 1 } : undefined);
        this.#shiftX = share ? bounds.minX + share.x * bounds.width - pivot.x : origin.x;
        this.#shiftY = share ? bounds.minY + share.y * bounds.height - pivot.y : origin.y;
    }

    locate(place: Float32Array): boolean {
        const object = this.object;
        const ground = this.#ground;
        if (object.destroyed) {
            place.fill(NaN);
            this.arrived = true;
            return false;
        }
        const isScene = object === ground.scene;
        object.updateLocalTransform();
        const own = isScene ? SAME : object.localTransform;
        const { rests } = ground;
        const rest = this.#rest;
        this.#keep(own, rest);
        let x = rests[rest + Rest.X];
        let y = rests[rest + Rest.Y];
        let frontX = own.a;
        let frontY = own.b;
        let area = own.a * own.d - own.b * own.c;
        ground.find(isScene ? object : object.parent);
        if (ground.parent === ground.scene) {
            this.#toParent = SAME;
        } else {
            const { a, b, c, d, tx, ty } = ground.matrix;
            const ownX = x;
            x = a * ownX + c * y + tx;
            y = b * ownX + d * y + ty;
            frontX = a * own.a + c * own.b;
            frontY = b * own.a + d * own.b;
            const scale = a * d - b * c || 1;
            area *= scale;
            this.#toParent = this.#toParent === SAME ? new Matrix() : this.#toParent;
            this.#toParent.set(d / scale, -b / scale, -c / scale, a / scale, 0, 0);
        }
        const length = frontY === 0 ? Math.abs(frontX) : Math.sqrt(frontX * frontX + frontY * frontY);
        const share = length === 0 ? 0 : this.#side / length;
        place[0] = x;
        place[1] = y;
        place[3] = length === 0 ? 1 : frontX * share;
        place[4] = frontY * share;
        place[2] = place[5] = 0;
        this.#hand = area < 0 ? -1 : 1;
        this.#changes = isScene || this.#worn ? -1 : object._didContainerChangeTick;
        return ground.onStage && (ground.hud === this.hud || isScene);
    }

    override isStill(): boolean {
        const { object } = this;
        const ground = this.#ground;
        if (
            object._didContainerChangeTick !== this.#changes ||
            object.parent !== ground.scene ||
            this.#toParent !== SAME
        ) {
            return false;
        }
        ground.find(ground.scene);
        return ground.onStage;
    }

    /** Has the next drawing work out its matrix anew. That is no move of the game's. */
    touch(): void {
        const { object } = this;
        const still = object._didContainerChangeTick === this.#changes;
        object._onUpdate();
        this.#worn = false;
        this.#changes = still ? object._didContainerChangeTick : -1;
    }

    override doze(): void {
        let count = 0;
        for (let each = this.object.parent; each && each !== this.#ground.scene; each = each.parent) {
            (this.#ancestors ??= [])[count++] = each;
        }
        if (this.#ancestors) {
            this.#ancestors.length = count;
        }
    }

    override recall(place: Float32Array): void {
        const { rests } = this.#ground;
        const matrix = new Matrix();
        for (const each of [this.object, ...(this.#ancestors ?? [])]) {
            if (!each.destroyed) {
                each.updateLocalTransform();
            }
            matrix.prepend(each.localTransform); // It outlasts the container's other parts.
        }
        const { x, y } = matrix.apply({
            x: rests[this.#rest + Rest.OriginX],
            y: rests[this.#rest + Rest.OriginY],
        });
        const share = this.#side / (Math.hypot(matrix.a, matrix.b) || 1);
        place.set([x, y, 0, matrix.a * share, matrix.b * share, 0]);
    }

    move(way: Vector): void {
        const { a, b, c, d } = this.#toParent;
        if (!this.object.destroyed) {
            this.object.x += a * way.x + c * way.y;
            this.object.y += b * way.x + d * way.y;
        }
    }

    measure(): Extent {
        const { object } = this;
        if (object.destroyed) {
            return { x: 0, y: 0 };
        }
        const bounds = object.getLocalBounds();
        const { a, b, c, d } = this.#toParent;
        const left = bounds.minX - object.pivot.x - this.#shiftX;
        const top = bounds.minY - object.pivot.y - this.#shiftY;
        const height = this.hud ? bounds.height : -top;
        const widen = object.scale.x / Math.hypot(a, b);
        const stretch = object.scale.y / Math.hypot(c, d);
        return {
            x: Math.abs(bounds.width * widen),
            y: Math.abs(height * stretch),
            toMiddle: this.hud ? 0 : (bounds.height / 2 - height) * stretch,
            corners: [
                left * widen,
                top * stretch,
                0,
                (left + bounds.width) * widen,
                (top + bounds.height) * stretch,
                0,
            ],
        };
    }

    children(): Container[] {
        return this.object.children;
    }

    isVisible(): boolean {
        let each: Container | null = this.object;
        while (each?.visible) {
            each = each.parent;
        }
        return !each;
    }

    override release(): void {
        this.snapshot?.destroy(true);
        this.snapshot = undefined;
    }

    /** Has the next drawing show the object with an FsPose, though its properties stay as they are. */
    wear(f32: Float32Array, at: number): void {
        const { object } = this;
        if (!object.didChange) {
            this.touch();
        }
        const worked = object as unknown as Worked;
        this.#worn = true;
        if (
            object._didContainerChangeTick === this.#changes &&
            worked._didLocalTransformChangeId !== this.#changes
        ) {
            worked._didLocalTransformChangeId = this.#changes;
            this.#lay(this.#rest, object.localTransform, f32, at);
        } else {
            object.updateLocalTransform();
            this.pose(object.localTransform, f32, at);
        }
    }

    /** Lays an FsPose over a matrix that is the object's own. */
    pose(matrix: Matrix, f32: Float32Array, at: number): void {
        this.#keep(matrix, 0);
        this.#lay(0, matrix, f32, at);
    }

    get #rest(): number {
        return (this.index + 1) * Rest.Size;
    }

    #keep({ a, b, c, d, tx, ty }: Matrix, rest: number): void {
        const { rests } = this.#ground;
        const { pivot } = this.object;
        const x = (rests[rest + Rest.OriginX] = pivot.x + this.#shiftX);
        const y = (rests[rest + Rest.OriginY] = pivot.y + this.#shiftY);
        rests[rest + Rest.A] = a;
        rests[rest + Rest.B] = b;
        rests[rest + Rest.C] = c;
        rests[rest + Rest.D] = d;
        rests[rest + Rest.X] = a * x + c * y + tx;
        rests[rest + Rest.Y] = b * x + d * y + ty;
    }

    #lay(rest: number, matrix: Matrix, f32: Float32Array, at: number): void {
        const { rests } = this.#ground;
        const originX = rests[rest + Rest.OriginX];
        const originY = rests[rest + Rest.OriginY];
        const x = rests[rest + Rest.X];
        const y = rests[rest + Rest.Y];
        let a = rests[rest + Rest.A];
        let b = rests[rest + Rest.B];
        let c = rests[rest + Rest.C];
        let d = rests[rest + Rest.D];
        if (f32[at + FsPose.turn_w] !== 1) {
            // Flat art turns about X and Y as a card does. The turn lies outside its own scale and mirroring.
            const i = f32[at + FsPose.turn_x];
            const j = f32[at + FsPose.turn_y];
            const k = f32[at + FsPose.turn_z];
            const w = f32[at + FsPose.turn_w];
            const shape = this.#hand * (Math.sqrt((a * a + b * b) / (c * c + d * d || 1)) || 1);
            const xx = 1 - 2 * (j * j + k * k);
            const yy = 1 - 2 * (i * i + k * k);
            const xy = 2 * (i * j + k * w) * shape;
            const yx = (2 * (i * j - k * w)) / shape;
            a = a * xx + c * xy;
            b = b * xx + d * xy;
            c = rests[rest + Rest.A] * yx + c * yy;
            d = rests[rest + Rest.B] * yx + d * yy;
        }
        matrix.a = a *= f32[at + FsPose.scale_x];
        matrix.b = b *= f32[at + FsPose.scale_x];
        matrix.c = c *= f32[at + FsPose.scale_y];
        matrix.d = d *= f32[at + FsPose.scale_y];
        const toParent = this.#toParent;
        const wayX = f32[at + FsPose.offset_x];
        const wayY = f32[at + FsPose.offset_y];
        matrix.tx = x - a * originX - c * originY + toParent.a * wayX + toParent.c * wayY;
        matrix.ty = y - b * originX - d * originY + toParent.b * wayX + toParent.d * wayY;
    }

    /** Moves a matrix of the object's by a way in the scene. */
    shift(matrix: Matrix, x: number, y: number): void {
        const { a, b, c, d } = this.#toParent;
        matrix.translate(a * x + c * y, b * x + d * y);
    }

    get sprite(): Sprite | undefined {
        return this.object instanceof Sprite ? this.object : undefined;
    }
}
