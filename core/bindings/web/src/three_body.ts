import {
    type AnimationMixer,
    Box3,
    Matrix3,
    Matrix4,
    type Object3D,
    Quaternion,
    Vector2,
    Vector3,
} from "three";

import type { Extent } from "./body.js";
import { Body } from "./feelsmith.js";
import { FsPose } from "./native.js";
import type { Vector } from "./options.js";
import type { ThreeObjectOptions, ThreeOptions } from "./three_options.js";

const point = new Vector3();
const size = new Vector3();
const turn = new Quaternion();
const matrix = new Matrix4();
const linear = new Matrix3();
/** A facing is rounded to this, so that a quarter turn is exact. */
const FACING_STEPS = 65536;

/** What the bodies of one world share. */
export class Ground {
    readonly front: Vector3;
    readonly pixels = new Vector2(1, 1);
    /** The last parent that was asked for, as neighbours mostly share one, and the scene that it is in. */
    parent: Object3D | null | undefined;
    root: Object3D | null = null;

    constructor(
        public scene: Object3D,
        readonly options: ThreeOptions,
    ) {
        const { x, y, z = 0 } = options.flat ? { x: 1, y: 0 } : (options.front ?? { x: 0, y: 0, z: 1 });
        this.front = new Vector3(x, y, z);
    }

    find(parent: Object3D | null): void {
        if (parent !== this.parent) {
            this.parent = this.root = parent;
            parent?.updateWorldMatrix(true, false);
            while (this.root?.parent && this.root !== this.scene) {
                this.root = this.root.parent;
            }
        }
    }

    /** The HUD scene's length of a pixel. */
    get pixelSize(): number {
        const camera = this.options.hud?.camera;
        return camera ? (camera.top - camera.bottom) / camera.zoom / this.pixels.y : 1;
    }
}

export class ThreeBody extends Body<Object3D> {
    /** Plays the clips that poses ask for, apart from any mixer of the game's. */
    mixer: AnimationMixer | undefined;
    readonly #ground: Ground;
    /** In 2D, −1 if it faces left. */
    #side = 1;

    constructor(
        object: Object3D,
        readonly options: ThreeObjectOptions,
        ground: Ground,
    ) {
        super(object);
        this.#ground = ground;
        ground.find(object.parent);
        this.hud = ground.root === ground.options.hud?.scene;
    }

    locate(place: Float32Array): boolean {
        const { object } = this;
        const ground = this.#ground;
        const hud = this.hud ? ground.options.hud : undefined;
        ground.find(object.parent);
        if (object.matrixAutoUpdate) {
            object.updateMatrix();
        }
        const inWorld = object.parent
            ? matrix.multiplyMatrices(object.parent.matrixWorld, object.matrix)
            : object.matrix;
        this.#write(place, inWorld);
        return ground.root === (hud?.scene ?? ground.scene) || object === ground.scene;
    }

    override recall(place: Float32Array): void {
        this.#write(place, this.object.matrixWorld);
    }

    #write(place: Float32Array, inWorld: Matrix4): void {
        const ground = this.#ground;
        const hud = this.hud ? ground.options.hud : undefined;
        point.setFromMatrixPosition(inWorld);
        if (hud) {
            point.project(hud.camera);
            point.set(((1 + point.x) * ground.pixels.x) / 2, ((1 - point.y) * ground.pixels.y) / 2, 0);
        }
        point.toArray(place, 0);
        (hud ? point.set(1, 0, 0) : point.copy(ground.front)).transformDirection(inWorld);
        point.y *= hud ? -1 : 1;
        point.multiplyScalar(FACING_STEPS).round().divideScalar(FACING_STEPS).toArray(place, 3);
        this.#side = point.x < 0 ? -1 : 1;
    }

    move(way: Required<Vector>): void {
        const { object } = this;
        this.#toParent(point.set(way.x, way.y, way.z));
        object.position.add(point);
        if (!object.matrixAutoUpdate) {
            object.matrix.setPosition(point.add(size.setFromMatrixPosition(object.matrix)));
        }
    }

    measure(): Extent {
        this.object.updateWorldMatrix(true, true);
        const box = new Box3().setFromObject(this.object);
        const { x, y, z } = box.getSize(size);
        if (this.hud || box.isEmpty()) {
            return { x: x / this.#ground.pixelSize, y: y / this.#ground.pixelSize };
        }
        const height = box.max.y - point.setFromMatrixPosition(this.object.matrixWorld).y;
        const corners = [...box.min.sub(point), ...box.max.sub(point)];
        return { x: Math.max(x, z), y: height, toMiddle: height - y / 2, corners };
    }

    children(): Object3D[] {
        return this.object.children;
    }

    isVisible(): boolean {
        let each: Object3D | null = this.object;
        while (each?.visible) {
            each = each.parent;
        }
        return !each;
    }

    /** Lays an FsPose over a matrix that is the object's own. The turn lies outside its own scale. */
    pose(own: Matrix4, f32: Float32Array, at: number): void {
        if (f32[at + FsPose.turn_w] !== 1) {
            turn.fromArray(f32, at + FsPose.turn);
            // In 2D a turn is given as the screen sees it, and the HUD's Y runs down.
            const side = this.hud ? -this.#side : this.#ground.options.flat ? this.#side : 1;
            matrix.makeRotationFromQuaternion(turn.set(turn.x * side, turn.y, turn.z * side, turn.w));
            size.setFromMatrixScale(own);
            own.scale(point.set(1 / (size.x || 1), 1 / (size.y || 1), 1 / (size.z || 1)));
            own.multiply(matrix).scale(size);
        }
        own.scale(size.fromArray(f32, at + FsPose.scale));
        this.shift(own, point.fromArray(f32, at + FsPose.offset));
    }

    /** Moves a matrix of the object's by a way in the world or on the HUD. */
    shift(own: Matrix4, way: Vector3): void {
        if (way.x || way.y || way.z) {
            this.#toParent(way);
            own.elements[12] += way.x;
            own.elements[13] += way.y;
            own.elements[14] += way.z;
        }
    }

    #toParent(way: Vector3): void {
        if (this.hud) {
            way.multiplyScalar(this.#ground.pixelSize).y *= -1;
        }
        if (this.object.parent) {
            way.applyMatrix3(linear.setFromMatrix4(this.object.parent.matrixWorld).invert());
        }
    }
}
