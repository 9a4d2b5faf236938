import {
    type Camera,
    DoubleSide,
    LessDepth,
    LessEqualDepth,
    type Material,
    Matrix4,
    MeshBasicMaterial,
    type Object3D,
    Vector3,
    type WebGLRenderer,
} from "three";

import type { Body } from "./body.js";
import { open, Painter, World } from "./feelsmith.js";
import { FS_UP_Y, FsFrame, FsView } from "./native.js";
import type { Opened } from "./opening.js";
import type { Preset, Vector } from "./options.js";
import { Part, PLACE } from "./parts.js";
import { Ground, ThreeBody } from "./three_body.js";
import { Dresser } from "./three_dresser.js";
import type { ThreeObjectOptions, ThreeOptions } from "./three_options.js";

export { HudPoint } from "./feelsmith.js";
export type * from "./options.js";
export type * from "./three_options.js";

// Nothing is drawn with these. They tell the renderer which state to set, so that its record stays true.
const blended = new MeshBasicMaterial({
    side: DoubleSide,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
});
const replacing = new MeshBasicMaterial({ side: DoubleSide, depthTest: false });

const right = new Vector3();
const up = new Vector3();
const back = new Vector3();
const eye = new Vector3();
const point = new Vector3();
const matrix = new Matrix4();
const moved = new Matrix4();

/** A view's own frame, about its eye. */
function frameOf(f32: Float32Array, view: number, frame: Matrix4): Matrix4 {
    back.crossVectors(right.fromArray(f32, view + FsView.right), up.fromArray(f32, view + FsView.up));
    eye.fromArray(f32, view + FsView.focus).addScaledVector(back, f32[view + FsView.distance]);
    return frame.makeBasis(right, up, back).setPosition(eye);
}

/** Plays cues on a three.js scene's objects. Each frame, call `update` and then `render`. */
export class ThreeWorld<Cue extends string = string> extends World<Object3D, Cue, ThreeObjectOptions> {
    camera: Camera;
    /** What the camera looks at, for effects that fade with distance. By default, the objects with effects. */
    focus: Vector | undefined;
    readonly #renderer: WebGLRenderer;
    readonly #ground: Ground;
    readonly #dresser: Dresser;
    readonly #painter: Painter | undefined;
    readonly #calm = { matrix: new Matrix4(), projection: new Matrix4(), automatic: true };
    #depth = 10.5;
    #drawScene: (() => void) | undefined;

    static async create<Cue extends string>(
        renderer: WebGLRenderer,
        scene: Object3D,
        camera: Camera,
        preset: Preset<Cue>,
        options: ThreeOptions = {},
    ): Promise<ThreeWorld<Cue>> {
        if (!("isWebGLRenderer" in renderer)) {
            throw new TypeError("Feelsmith: the first argument must be a WebGLRenderer");
        }
        const ground = new Ground(scene, options);
        const space = { flat: options.flat ?? false, up: FS_UP_Y, unit: 1, front: ground.front };
        return new ThreeWorld(await open(preset, space, options), renderer, ground, camera);
    }

    private constructor(opened: Opened, renderer: WebGLRenderer, ground: Ground, camera: Camera) {
        super(opened);
        this.camera = camera;
        this.#renderer = renderer;
        this.#ground = ground;
        this.#dresser = new Dresser(this.runtime, this.frame, this.bodies, this.contents);
        this.#dresser.animations = ground.options.animations;
        if (this.running) {
            this.#painter = new Painter(
                renderer.getContext() as WebGL2RenderingContext,
                this.runtime,
                this.frame,
                this.contents,
            );
        }
    }

    get scene(): Object3D {
        return this.#ground.scene;
    }

    set scene(scene: Object3D) {
        this.#ground.scene = scene;
    }

    /**
     * In place of `renderer.render`. A game that draws its scene in another way, as with an EffectComposer,
     * passes that; the canvas then has no depth, so particles lie over the scene.
     */
    render(drawScene?: () => void): void {
        const renderer = this.#renderer;
        const { camera } = this;
        const { hud } = this.#ground.options;
        const { autoClear } = renderer;
        const shaken = this.#shake(camera);
        this.#drawScene = drawScene;
        try {
            this.#dresser.dress();
            if (drawScene) {
                drawScene();
            } else {
                renderer.render(this.scene, camera);
            }
            const parts = this.running ? (this.#painter?.parts() ?? 0) : 0;
            const { logarithmicDepthBuffer, reversedDepthBuffer } = renderer.capabilities;
            const deep = !drawScene && !logarithmicDepthBuffer && !reversedDepthBuffer;
            matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
            this.#draw(parts & Part.WorldBehind, deep);
            this.#draw(parts & Part.InScene, deep);
            this.#draw(parts & Part.WorldOver, false);
            this.#drawOnHud(parts & Part.HudBehind);
            if (hud) {
                renderer.autoClear = false;
                renderer.clearDepth();
                renderer.render(hud.scene, hud.camera);
            }
            this.#drawOnHud(parts & Part.HudOver);
            if (this.#painter?.hasScreenPass()) {
                this.#prepare(replacing);
                this.#painter.passOverScreen();
            }
        } finally {
            renderer.autoClear = autoClear;
            this.#dresser.undress();
            if (shaken) {
                this.#settle(camera);
            }
        }
    }

    /** @internal */
    protected embody(object: Object3D, options: ThreeObjectOptions): Body<Object3D> {
        return new ThreeBody(object, options, this.#ground);
    }

    /** @internal */
    protected survey(): void {
        this.#ground.parent = undefined;
    }

    /** @internal */
    protected look(f32: Float32Array, view: number): boolean {
        const { camera } = this;
        const pixels = this.#renderer.getSize(this.#ground.pixels);
        const lens = camera.projectionMatrix.elements;
        const perspective = lens[15] === 0;
        this.#ground.options.hud?.camera.updateMatrixWorld();
        camera.updateWorldMatrix(true, false);
        camera.matrixWorld.extractBasis(right, up, back);
        eye.setFromMatrixPosition(camera.matrixWorld);
        this.#findDepth(eye, back.normalize());
        const depth = this.#depth;
        eye.addScaledVector(back, -depth);
        right.normalize().toArray(f32, view + FsView.right);
        up.normalize().toArray(f32, view + FsView.up);
        if (!perspective) {
            eye.addScaledVector(right, -lens[12] / lens[0]).addScaledVector(up, -lens[13] / lens[5]);
        }
        eye.toArray(f32, view + FsView.focus);
        f32[view + FsView.height] = Math.abs((2 / lens[5]) * (perspective ? depth : 1));
        f32[view + FsView.distance] = perspective ? depth : 0;
        pixels.toArray(f32, view + FsView.pixels);
        return pixels.x * pixels.y > 0;
    }

    /** @internal */
    protected engineSpeed(): number {
        return 1;
    }

    /** @internal */
    protected isOurs(): boolean {
        return false;
    }

    /** @internal */
    protected redraw(): HTMLCanvasElement {
        this.render(this.#drawScene);
        return this.#renderer.domElement;
    }

    /** @internal */
    protected detach(): void {
        this.#painter?.destroy();
    }

    /** The mean depth of a few objects before the camera. With none, the last depth stays. */
    #findDepth(from: Vector3, behind: Vector3): void {
        const { awake, places } = this.bodies;
        let sum = 0;
        let count = 0;
        for (let i = 0; i < Math.min(awake.length, 32) && !this.focus; i++) {
            const depth = -point
                .fromArray(places, awake[i].index * PLACE)
                .sub(from)
                .dot(behind);
            if (!awake[i].hud && depth > 0) {
                sum += depth;
                count++;
            }
        }
        if (this.focus) {
            sum = -point
                .set(this.focus.x, this.focus.y, this.focus.z ?? 0)
                .sub(from)
                .dot(behind);
            count = 1;
        }
        this.#depth = sum > 1e-3 ? sum / count : this.#depth;
    }

    /** Moves the camera as the frame has moved the view. Returns whether there is anything to put back. */
    #shake(camera: Camera): boolean {
        const { f32 } = this.runtime;
        const shown = this.frame + FsFrame.view;
        const offset = point.fromArray(f32, this.frame + FsFrame.screen_camera_offset).manhattanLength();
        const turn = point.fromArray(f32, this.frame + FsFrame.screen_camera_rotation).manhattanLength();
        const zoom = f32[this.frame + FsFrame.screen_zoom];
        if (f32[shown + FsView.height] === 0 || (offset + turn === 0 && zoom === 1)) {
            return false;
        }
        const calm = this.#calm;
        camera.updateWorldMatrix(true, false);
        calm.matrix.copy(camera.matrix);
        calm.projection.copy(camera.projectionMatrix);
        calm.automatic = camera.matrixAutoUpdate;
        frameOf(f32, shown, moved)
            .multiply(frameOf(f32, this.view, matrix).invert())
            .multiply(camera.matrixWorld);
        camera.matrix.copy(
            camera.parent ? moved.premultiply(matrix.copy(camera.parent.matrixWorld).invert()) : moved,
        );
        camera.matrixAutoUpdate = false;
        camera.projectionMatrix.premultiply(matrix.makeScale(zoom, zoom, 1));
        this.#refresh(camera);
        return true;
    }

    #settle(camera: Camera): void {
        camera.matrix.copy(this.#calm.matrix);
        camera.projectionMatrix.copy(this.#calm.projection);
        camera.matrixAutoUpdate = this.#calm.automatic;
        this.#refresh(camera);
    }

    #refresh(camera: Camera): void {
        camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
        camera.updateMatrixWorld(true);
    }

    #prepare(like: Material): void {
        if (this.#renderer.getRenderTarget()) {
            this.#renderer.setRenderTarget(null);
        }
        this.#renderer.state.setMaterial(like, false, 0);
    }

    /** Takes `matrix` as the way to clip space. */
    #draw(parts: number, deep: boolean): void {
        if (parts && this.#painter) {
            blended.depthTest = deep;
            blended.depthFunc = parts & Part.WorldBehind ? LessDepth : LessEqualDepth;
            this.#prepare(blended);
            matrix.toArray(this.#painter.toClip);
            this.#painter.draw(parts);
            this.#renderer.state.buffers.depth.setMask(true); // Or the next frame could not clear it.
        }
    }

    #drawOnHud(parts: number): void {
        const { f32 } = this.runtime;
        matrix.makeScale(f32[this.frame + FsFrame.hud_scale_x], f32[this.frame + FsFrame.hud_scale_y], 0);
        matrix.setPosition(f32[this.frame + FsFrame.hud_origin_x], f32[this.frame + FsFrame.hud_origin_y], 0);
        this.#draw(parts, false);
    }
}
