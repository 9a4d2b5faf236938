import {
    type AnimationAction,
    type AnimationClip,
    AnimationMixer,
    type Material,
    Matrix3,
    Matrix4,
    type Mesh,
    type Object3D,
    Vector3,
} from "three";

import type { Register } from "./bodies.js";
import type { Contents } from "./contents.js";
import { FsAfterimage, FsFrame, FsPose } from "./native.js";
import { PLACE } from "./parts.js";
import type { Runtime } from "./runtime.js";
import { ThreeBody } from "./three_body.js";
import { coats } from "./three_coats.js";

const NO_CLIPS: AnimationClip[] = [];
const way = new Vector3();
const now = new Vector3();
const past = new Matrix4();
const inverse = new Matrix4();

/** A list that keeps its items from frame to frame, to be filled in again. */
class Pool<Item> {
    readonly items: Item[] = [];
    count = 0;

    constructor(readonly make: () => Item) {}

    next(): Item {
        return (this.items[this.count++] ??= this.make());
    }
}

function isDrawn(object: Object3D): object is Mesh {
    return "material" in object;
}

/** Draws all that a mesh does, its skin and morphs too, with a matrix and materials of its own. */
function makeGhost(mesh: Mesh): Mesh {
    const own = {
        children: [],
        matrixWorld: new Matrix4(),
        modelViewMatrix: new Matrix4(),
        normalMatrix: new Matrix3(),
        material: mesh.material,
        visible: true,
        castShadow: false,
        updateMatrixWorld: () => undefined,
        updateWorldMatrix: () => undefined,
    };
    return Object.create(mesh, Object.getOwnPropertyDescriptors(own)) as Mesh;
}

/** Puts poses and afterimages into the scene just before it is drawn, and takes them out just after. */
export class Dresser {
    animations: readonly AnimationClip[] | undefined;
    readonly #runtime: Runtime;
    readonly #frame: number;
    readonly #bodies: Register;
    readonly #contents: Contents;
    readonly #ghosts = new WeakMap<Mesh, { drawing: number; pool: Pool<Mesh> }>();
    // What to put back.
    readonly #posed = new Pool(() => ({
        object: null as Object3D | null,
        matrix: new Matrix4(),
        automatic: true,
        visible: true,
    }));
    readonly #coated = new Pool(() => ({ mesh: null as Mesh | null, material: [] as Material | Material[] }));
    readonly #lists = new Pool<Material[]>(() => []);
    readonly #actions: AnimationAction[] = [];
    readonly #haunted: Object3D[] = [];
    #drawing = 0;

    constructor(runtime: Runtime, frame: number, bodies: Register, contents: Contents) {
        this.#runtime = runtime;
        this.#frame = frame;
        this.#bodies = bodies;
        this.#contents = contents;
    }

    dress(): void {
        const { i32, f32 } = this.#runtime;
        const frame = this.#frame;
        this.#drawing++;
        coats.begin();
        for (let i = 0; i < i32[frame + FsFrame.afterimage_count]; i++) {
            this.#echo(i32[frame + FsFrame.afterimages] / 4 + i * FsAfterimage.WORDS + FsAfterimage.past);
        }
        const first = i32[frame + FsFrame.poses] / 4;
        const end = first + i32[frame + FsFrame.pose_count] * FsPose.WORDS;
        for (let at = first; at < end; at += FsPose.WORDS) {
            const body = this.#bodies.at(i32, at + FsPose.object);
            if (!(body instanceof ThreeBody)) {
                continue;
            }
            const { object } = body;
            if (i32[at + FsPose.animation] >= 0) {
                this.#animate(body, at);
            }
            if (object.matrixAutoUpdate) {
                object.updateMatrix();
            }
            const kept = this.#posed.next();
            kept.object = object;
            kept.matrix.copy(object.matrix);
            kept.automatic = object.matrixAutoUpdate;
            kept.visible = object.visible;
            body.pose(object.matrix, f32, at);
            object.matrixAutoUpdate = false;
            object.matrixWorldNeedsUpdate = true;
            object.visible &&= i32[at + FsPose.visible] !== 0;
            const tint =
                f32[at + FsPose.tint_r] *
                f32[at + FsPose.tint_g] *
                f32[at + FsPose.tint_b] *
                f32[at + FsPose.tint_a];
            if (tint !== 1 || f32[at + FsPose.flash_a] > 0) {
                this.#coat(object, at);
            }
        }
    }

    undress(): void {
        while (this.#coated.count > 0) {
            const kept = this.#coated.items[--this.#coated.count];
            if (kept.mesh) {
                kept.mesh.material = kept.material;
            }
            kept.mesh = null;
        }
        while (this.#posed.count > 0) {
            const kept = this.#posed.items[--this.#posed.count];
            const { object } = kept;
            if (object) {
                object.matrix.copy(kept.matrix);
                object.matrixAutoUpdate = kept.automatic;
                object.matrixWorldNeedsUpdate = true;
                object.visible = kept.visible;
            }
            kept.object = null;
        }
        // An action that stops puts back what it found.
        while (this.#actions.length > 0) {
            this.#actions.pop()?.stop();
        }
        while (this.#haunted.length > 0) {
            this.#haunted.pop()?.children.pop();
        }
        this.#lists.count = 0;
        coats.end();
    }

    #animate(body: ThreeBody, at: number): void {
        const { i32, f32 } = this.#runtime;
        const name = this.#contents.names[i32[at + FsPose.animation]];
        const clip =
            clipNamed(body.options.animations ?? body.object.animations, name) ??
            clipNamed(this.animations ?? NO_CLIPS, name);
        if (clip) {
            const mixer = (body.mixer ??= new AnimationMixer(body.object));
            const action = mixer.clipAction(clip).play();
            action.time = clip.duration > 0 ? f32[at + FsPose.animation_time] % clip.duration : 0;
            mixer.update(0);
            this.#actions.push(action);
        }
    }

    #coat(object: Object3D, at: number): void {
        if (isDrawn(object)) {
            const kept = this.#coated.next();
            kept.mesh = object;
            kept.material = object.material;
            object.material = this.#coatsOver(object.material, at);
        }
        for (const child of object.children) {
            this.#coat(child, at);
        }
    }

    #coatsOver(material: Material | Material[], at: number): Material | Material[] {
        const { f32 } = this.#runtime;
        if (!Array.isArray(material)) {
            return coats.over(material, f32, at);
        }
        const list = this.#lists.next();
        list.length = material.length;
        for (let i = 0; i < list.length; i++) {
            list[i] = coats.over(material[i], f32, at);
        }
        return list;
    }

    #echo(at: number): void {
        const { i32, f32 } = this.#runtime;
        const body = this.#bodies.at(i32, at + FsPose.object);
        const parent = body instanceof ThreeBody && body.object.parent;
        if (!parent || !body.isVisible()) {
            return;
        }
        const { object } = body;
        object.updateWorldMatrix(true, true);
        body.pose(past.copy(object.matrix), f32, at);
        now.fromArray(this.#bodies.places, body.index * PLACE);
        body.shift(past, way.fromArray(f32, at + FsPose.position).sub(now));
        past.premultiply(parent.matrixWorld).multiply(inverse.copy(object.matrixWorld).invert());
        let root = parent;
        while (root.parent) {
            root = root.parent;
        }
        this.#haunt(root, object, at);
    }

    /** Takes `past` as the way from where the object is to where it was. */
    #haunt(root: Object3D, object: Object3D, at: number): void {
        if (!object.visible) {
            return;
        }
        if (isDrawn(object)) {
            const ghost = this.#ghostOf(object);
            ghost.matrixWorld.multiplyMatrices(past, object.matrixWorld);
            ghost.material = this.#coatsOver(object.material, at);
            root.children.push(ghost); // `add` would tell the game of it.
            this.#haunted.push(root);
        }
        for (const child of object.children) {
            this.#haunt(root, child, at);
        }
    }

    #ghostOf(mesh: Mesh): Mesh {
        const ghosts = this.#ghosts.get(mesh) ?? this.#firstGhosts(mesh);
        if (ghosts.drawing !== this.#drawing) {
            ghosts.drawing = this.#drawing;
            ghosts.pool.count = 0;
        }
        return ghosts.pool.next();
    }

    #firstGhosts(mesh: Mesh): { drawing: number; pool: Pool<Mesh> } {
        const ghosts = { drawing: 0, pool: new Pool(() => makeGhost(mesh)) };
        this.#ghosts.set(mesh, ghosts);
        return ghosts;
    }
}

function clipNamed(clips: readonly AnimationClip[], name: string): AnimationClip | undefined {
    for (const clip of clips) {
        if (clip.name === name) {
            return clip;
        }
    }
    return undefined;
}
