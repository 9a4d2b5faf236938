import {
    type Application,
    type Container,
    Matrix,
    RenderContainer,
    type RenderOptions,
    State,
    type SystemRunner,
    Ticker,
    UPDATE_PRIORITY,
    WebGLRenderer,
} from "pixi.js";

import type { Body } from "./body.js";
import { open, Painter, warn, World } from "./feelsmith.js";
import { FS_MAX_FACTOR, FS_UP_MINUS_Y, FsFrame, FsView } from "./native.js";
import type { Opened } from "./opening.js";
import type { Preset } from "./options.js";
import { Part } from "./parts.js";
import { Ground, PixiBody } from "./pixi_body.js";
import { Dresser, matrixToDraw } from "./pixi_dresser.js";
import type { PixiObjectOptions, PixiOptions } from "./pixi_options.js";

export { HudPoint } from "./feelsmith.js";
export type * from "./options.js";
export type * from "./pixi_options.js";

const UNDER_HUD = Part.InScene | Part.WorldOver | Part.HudBehind;

/** Has a view's right and up as its columns. */
function axesOf(f32: Float32Array, view: number, axes: Matrix): Matrix {
    return axes.set(
        f32[view + FsView.right_x],
        f32[view + FsView.right_y],
        f32[view + FsView.up_x],
        f32[view + FsView.up_y],
        0,
        0,
    );
}

/** Plays cues on a PixiJS application's containers. It runs on the application's ticker, and draws with it. */
export class PixiWorld<Cue extends string = string> extends World<Container, Cue, PixiObjectOptions> {
    readonly #app: Application;
    readonly #tickers: Ticker[];
    readonly #ground: Ground;
    readonly #dresser: Dresser;
    readonly #painter: Painter | undefined;
    readonly #blended = State.for2d();
    readonly #unblended = Object.assign(State.for2d(), { blend: false });
    /** From the scene to the screen, once effects have moved the camera. */
    readonly #shaken = new Matrix();
    readonly #scratch = new Matrix();
    readonly #axes = new Matrix();
    /** Where quads are drawn among the game's containers: behind its objects, and between scene and HUD. */
    #behind: RenderContainer | undefined;
    #between: RenderContainer | undefined;
    #dressed: RenderOptions | undefined;
    #undrawn = 0;

    static async create<Cue extends string>(
        app: Application,
        preset: Preset<Cue>,
        options: PixiOptions = {},
    ): Promise<PixiWorld<Cue>> {
        return new PixiWorld(
            await open(preset, { flat: true, up: FS_UP_MINUS_Y, unit: 32 }, options),
            app,
            options,
        );
    }

    private constructor(opened: Opened, app: Application, options: PixiOptions) {
        super(opened);
        const { renderer } = app;
        this.#app = app;
        this.#tickers = [...new Set([app.ticker, Ticker.shared])]; // An AnimatedSprite runs on the shared one.
        this.#ground = new Ground(app.stage, options.scene ?? app.stage, opened.capacity);
        this.#dresser = new Dresser(this.runtime, this.frame, this.bodies, this.contents);
        this.#dresser.animations = options.animations;
        if (this.running && renderer instanceof WebGLRenderer && renderer.context.webGLVersion === 2) {
            this.#painter = new Painter(renderer.gl, this.runtime, this.frame, this.contents);
        } else if (this.running) {
            warn("text, particles, flashes and screen effects need WebGL 2, and are left out");
            this.#dresser.flashes = false;
        }
        for (const ticker of this.#tickers) {
            ticker.add(this.#slow, undefined, UPDATE_PRIORITY.INTERACTION + 1);
        }
        Ticker.shared.add(this.#restoreSpeeds, undefined, UPDATE_PRIORITY.HIGH - 1);
        app.ticker.add(this.#tick, undefined, UPDATE_PRIORITY.LOW + 1);
        for (const runner of this.#runners()) {
            runner.add(this.#hooks);
        }
    }

    /** What the camera shakes and zooms. All that lies outside it is the HUD. */
    get scene(): Container {
        return this.#ground.scene;
    }

    set scene(scene: Container) {
        this.#ground.scene = scene;
    }

    override update(seconds: number): void {
        super.update(seconds);
        if (this.running) {
            this.#dresser.prepare(this.#app.renderer);
        }
    }

    /** @internal */
    protected embody(object: Container, options: PixiObjectOptions): Body<Container> {
        return new PixiBody(object, options, this.#ground);
    }

    /** @internal */
    protected survey(): void {
        this.#ground.parent = undefined;
    }

    /** @internal */
    protected look(f32: Float32Array, view: number): boolean {
        const { width, height } = this.#app.screen;
        const seen = this.#toScreen(this.scene, this.#scratch).invert();
        const across = Math.sqrt(seen.a * seen.a + seen.b * seen.b);
        const down = Math.sqrt(seen.c * seen.c + seen.d * seen.d);
        f32.fill(0, view, view + FsView.WORDS);
        f32[view + FsView.focus_x] = (seen.a * width + seen.c * height) / 2 + seen.tx;
        f32[view + FsView.focus_y] = (seen.b * width + seen.d * height) / 2 + seen.ty;
        f32[view + FsView.right_x] = seen.a / across;
        f32[view + FsView.right_y] = seen.b / across;
        f32[view + FsView.up_x] = -seen.c / down;
        f32[view + FsView.up_y] = -seen.d / down;
        f32[view + FsView.height] = down * height;
        f32[view + FsView.pixels_x] = width;
        f32[view + FsView.pixels_y] = height;
        return down * height > 0;
    }

    /** @internal */
    protected engineSpeed(): number {
        return Math.max(0, Math.min(this.#app.ticker.speed, FS_MAX_FACTOR));
    }

    /** @internal */
    protected isOurs(object: object): boolean {
        return object === this.#between;
    }

    /** @internal */
    protected redraw(): HTMLCanvasElement {
        this.#app.render();
        return this.#app.canvas;
    }

    /** @internal */
    protected detach(): void {
        this.#undress();
        // Later, as one of them may be calling us, and would lose its place in its list.
        const lists = this.#runners();
        queueMicrotask(() => {
            for (const runner of lists.filter((each) => each.items as unknown)) {
                runner.remove(this.#hooks);
            }
        });
        // An application that is being destroyed has let go of its ticker, which then has nothing to remove.
        for (const ticker of this.#tickers.filter((each) => each.count > 0)) {
            ticker.remove(this.#slow).remove(this.#tick).remove(this.#restoreSpeeds);
        }
        this.#dresser.destroy();
        this.#painter?.destroy();
        this.#behind?.destroy();
        this.#between?.destroy();
    }

    readonly #hooks = {
        prerender: (options: RenderOptions): void => {
            const { stage, renderer } = this.#app;
            if (
                this.running &&
                options.container === stage &&
                options.target === renderer.view.renderTarget
            ) {
                this.#undress(); // In case the last drawing threw.
                this.#dressed = options;
                this.#dress();
            }
        },
        postrender: (options: RenderOptions): void => {
            if (options === this.#dressed) {
                this.#draw(this.#undrawn);
                if (this.#painter?.hasScreenPass()) {
                    (this.#app.renderer as WebGLRenderer).state.set(this.#unblended);
                    this.#painter.passOverScreen();
                }
                this.#undress();
            }
        },
        destroy: (): void => {
            this.destroy();
        },
    };

    /** The ticker works its deltas out anew each frame, so its `speed` stays the game's own. */
    readonly #slow = (ticker: Ticker): void => {
        ticker.deltaTime *= this.speed;
        ticker.deltaMS *= this.speed;
        if (ticker === Ticker.shared) {
            this.#dresser.slowAnimations();
        }
    };

    readonly #restoreSpeeds = (): void => {
        this.#dresser.restoreAnimations();
    };

    readonly #tick = (ticker: Ticker): void => {
        this.update(ticker.elapsedMS / 1000);
    };

    #runners(): SystemRunner[] {
        const { prerender, postrender, destroy } = this.#app.renderer.runners;
        return [prerender, postrender, destroy];
    }

    #toScreen(container: Container, matrix: Matrix): Matrix {
        matrix.identity();
        for (let each: Container | null = container; each && !each.destroyed; each = each.parent) {
            each.updateLocalTransform();
            matrix.prepend(each.localTransform);
        }
        return matrix;
    }

    #dress(): void {
        const { scene } = this;
        this.#undrawn = this.#painter?.parts() ?? 0;
        if (this.#undrawn & Part.WorldBehind) {
            this.#behind ??= this.#layer(Part.WorldBehind);
            this.#insert(this.#behind, this.#lowestObject(scene), 0);
        }
        if (scene.parent && this.#painter) {
            if (!this.#between || this.#between.destroyed) {
                this.#between = this.#layer(UNDER_HUD);
            }
            this.#insert(this.#between, scene, 1);
        }
        this.#dresser.dress();
        if (!scene.destroyed) {
            this.#shake(scene);
        }
        this.#toScreen(scene, this.#shaken);
    }

    #undress(): void {
        if (this.#dressed) {
            this.#dressed = undefined;
            this.#dresser.undress();
            this.#behind?.removeFromParent();
            if (this.#isShaken()) {
                this.scene._onUpdate();
            }
        }
    }

    #isShaken(): boolean {
        const { f32 } = this.runtime;
        const at = this.frame + FsFrame.screen_camera_offset;
        const turn = this.frame + FsFrame.screen_camera_rotation;
        const moves = f32[at] || f32[at + 1] || f32[turn] || f32[turn + 1] || f32[turn + 2];
        return (
            (moves !== 0 || f32[this.frame + FsFrame.screen_zoom] !== 1) &&
            f32[this.frame + FsFrame.view_height] > 0
        );
    }

    /** Moves the scene so that what the frame's view sees lies where the game's own view did. */
    #shake(scene: Container): void {
        if (!this.#isShaken()) {
            return;
        }
        const { f32 } = this.runtime;
        const calm = this.view;
        const moved = this.frame + FsFrame.view;
        const zoom = f32[calm + FsView.height] / f32[moved + FsView.height];
        const shift = axesOf(f32, calm, this.#scratch).scale(zoom, zoom);
        const seen = axesOf(f32, moved, this.#axes);
        shift.append(seen.set(seen.a, seen.c, seen.b, seen.d, 0, 0));
        const x = f32[moved + FsView.focus_x];
        const y = f32[moved + FsView.focus_y];
        shift.tx = f32[calm + FsView.focus_x] - shift.a * x - shift.c * y;
        shift.ty = f32[calm + FsView.focus_y] - shift.b * x - shift.d * y;
        matrixToDraw(scene).append(shift);
    }

    #layer(parts: number): RenderContainer {
        const render = (): void => {
            this.#draw(this.#dressed ? parts : 0);
        };
        const layer = new RenderContainer({ render, label: "Feelsmith", eventMode: "none" });
        layer.measurable = false;
        return layer;
    }

    /** Keeps a layer just before a container or, with a `side` of 1, just after it. */
    #insert(layer: Container, beside: Container | undefined, side: number): void {
        const parent = beside?.parent;
        if (!beside || !parent) {
            return;
        }
        layer.zIndex = beside.zIndex;
        if (parent.children[parent.children.indexOf(beside) + 2 * side - 1] !== layer) {
            layer.removeFromParent();
            parent.addChildAt(layer, parent.children.indexOf(beside) + side);
        }
    }

    /** What is drawn before the first object that effects know counts as scenery. */
    #lowestObject(container: Container): Container | undefined {
        for (const child of container.children) {
            const found = this.bodies.find(child) ? child : this.#lowestObject(child);
            if (found) {
                return found;
            }
        }
        return undefined;
    }

    #draw(parts: number): void {
        const due = parts & this.#undrawn;
        this.#undrawn &= ~due;
        this.#drawThrough(due & ~(Part.HudBehind | Part.HudOver), this.#shaken);
        this.#drawThrough(due & (Part.HudBehind | Part.HudOver), Matrix.IDENTITY);
    }

    #drawThrough(parts: number, toScreen: Matrix): void {
        if (!parts || !this.#painter) {
            return;
        }
        const renderer = this.#app.renderer as WebGLRenderer;
        const { offset } = renderer.globalUniforms.globalUniformData; // Within one of the game's filters.
        const { a, b, c, d, tx, ty } = this.#scratch
            .copyFrom(toScreen)
            .translate(-offset.x, -offset.y)
            .prepend(renderer.renderTarget.projectionMatrix);
        const { toClip } = this.#painter;
        toClip[0] = a;
        toClip[1] = b;
        toClip[4] = c;
        toClip[5] = d;
        toClip[12] = tx;
        toClip[13] = ty;
        toClip[15] = 1;
        renderer.state.set(this.#blended);
        this.#painter.draw(parts);
    }
}
