import {
    AnimatedSprite,
    type Container,
    defaultFilterVert,
    Filter,
    FilterEffect,
    GlProgram,
    type Matrix,
    type Renderer,
    Sprite,
    Texture,
} from "pixi.js";

import type { Register } from "./bodies.js";
import type { Contents } from "./contents.js";
import { FsAfterimage, FsFrame, FsPose } from "./native.js";
import { PLACE } from "./parts.js";
import type { Runtime } from "./runtime.js";
import { PixiBody } from "./pixi_body.js";
import type { Animations } from "./pixi_options.js";

/** Of a sprite that has no speed of its own: the editor's default for a sheet. */
const FRAMES_A_SECOND = 20;

const FLASH = `
in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
uniform vec4 uFlash;
void main() {
    vec4 texel = texture(uTexture, vTextureCoord);
    finalColor = vec4(mix(texel.rgb, uFlash.rgb * texel.a, uFlash.a), texel.a);
}`;

/** An effect beside the game's own filters, so that `filters` stays as the game set it. */
class Flash extends FilterEffect {
    readonly colour = new Float32Array(4);
    readonly filter = new Filter({
        glProgram: GlProgram.from({ vertex: defaultFilterVert, fragment: FLASH, name: "feelsmith-flash" }),
        resources: { flash: { uFlash: { value: this.colour, type: "vec4<f32>" } } },
        resolution: "inherit",
        antialias: "inherit",
    });
    override filters = [this.filter];
    override priority = -1;
    on: Container | undefined;

    moveTo(object: Container | undefined): void {
        if (object !== this.on) {
            if (this.on && !this.on.destroyed) {
                this.on.removeEffect(this);
            }
            object?.addEffect(this);
            this.on = object;
        }
    }
}

/** What an object had before a pose changed its look. */
interface Kept {
    object: Container;
    tint: number;
    alpha: number;
    texture: Texture | undefined;
    onRender: Container["onRender"];
}

/** The matrix that the next drawing will take as the object's own, though its properties stay as they are. */
export function matrixToDraw(object: Container): Matrix {
    if (!object.didChange) {
        object._onUpdate();
    }
    object.updateLocalTransform();
    return object.localTransform;
}

/** Puts poses and afterimages on the stage just before it is drawn, and takes them off just after. */
export class Dresser {
    animations: Animations | undefined;
    /** The renderer can run our filter. */
    flashes = true;
    /** Sprites whose own animation a pose slows. */
    readonly #slowed: { sprite: AnimatedSprite; scale: number; own: number }[] = [];
    #slowedCount = 0;
    readonly #runtime: Runtime;
    readonly #frame: number;
    readonly #bodies: Register;
    readonly #contents: Contents;
    // Each list keeps its storage, and has a count of the items in use.
    readonly #posed: (PixiBody | undefined)[] = [];
    readonly #kept: Kept[] = [];
    readonly #flashes: Flash[] = [];
    readonly #ghosts: Sprite[] = [];
    readonly #pictured: PixiBody[] = [];
    #posedCount = 0;
    #keptCount = 0;
    #flashCount = 0;
    #ghostCount = 0;
    #drawings = 0;

    constructor(runtime: Runtime, frame: number, bodies: Register, contents: Contents) {
        this.#runtime = runtime;
        this.#frame = frame;
        this.#bodies = bodies;
        this.#contents = contents;
    }

    /** Pictures whatever leaves afterimages and is not a sprite. That cannot be done within a drawing. */
    prepare(renderer: Renderer): void {
        const { i32 } = this.#runtime;
        const drawing = ++this.#drawings;
        for (let i = 0; i < i32[this.#frame + FsFrame.afterimage_count]; i++) {
            const body = this.#bodyAt(i32[this.#frame + FsFrame.afterimages] / 4 + i * FsAfterimage.WORDS);
            if (body && !body.sprite) {
                body.echoed = drawing;
                if (!body.snapshot) {
                    body.snapshot = renderer.generateTexture(body.object);
                    this.#pictured.push(body);
                }
            }
        }
        for (let i = this.#pictured.length - 1; i >= 0; i--) {
            if (this.#pictured[i].echoed !== drawing) {
                this.#pictured.splice(i, 1)[0].release();
            }
        }
    }

    dress(): void {
        const { i32, f32 } = this.#runtime;
        const frame = this.#frame;
        this.#flashCount = 0;
        this.#slowedCount = 0;
        for (let i = 0; i < i32[frame + FsFrame.afterimage_count]; i++) {
            this.#echo(i32[frame + FsFrame.afterimages] / 4 + i * FsAfterimage.WORDS + FsAfterimage.past);
        }
        const first = i32[frame + FsFrame.poses] / 4;
        const end = first + i32[frame + FsFrame.pose_count] * FsPose.WORDS;
        for (let at = first; at < end; at += FsPose.WORDS) {
            const body = this.#bodyAt(at);
            if (!body) {
                continue;
            }
            const { object } = body;
            const plain =
                f32[at + FsPose.tint_r] *
                    f32[at + FsPose.tint_g] *
                    f32[at + FsPose.tint_b] *
                    f32[at + FsPose.tint_a] ===
                    1 &&
                f32[at + FsPose.flash_a] <= 0 &&
                i32[at + FsPose.visible] !== 0 &&
                i32[at + FsPose.animation] < 0;
            if (!plain || object.onRender) {
                this.#keep(body, at);
                this.#paint(object, body, at);
            }
            if (f32[at + FsPose.time_scale] !== 1 && object instanceof AnimatedSprite) {
                const slowed = (this.#slowed[this.#slowedCount++] ??= { sprite: object, scale: 1, own: 1 });
                slowed.sprite = object;
                slowed.scale = f32[at + FsPose.time_scale];
            }
            this.#posed[this.#posedCount++] = body;
            body.wear(f32, at);
        }
        for (let i = this.#flashCount; i < this.#flashes.length; i++) {
            this.#flashes[i].moveTo(undefined);
        }
    }

    undress(): void {
        while (this.#ghostCount > 0) {
            const ghost = this.#ghosts[--this.#ghostCount];
            ghost.removeFromParent();
            ghost.texture = Texture.EMPTY;
        }
        while (this.#keptCount > 0) {
            const { object, tint, alpha, texture, onRender } = this.#kept[--this.#keptCount];
            if (!object.destroyed) {
                object.tint = tint;
                object.alpha = alpha;
                if (onRender && object.onRender) {
                    object.onRender = onRender;
                }
                if (texture && object instanceof Sprite) {
                    object.texture = texture;
                }
            }
        }
        const posed = this.#posed;
        for (let i = 0; i < this.#posedCount; i++) {
            posed[i]?.touch();
            posed[i] = undefined;
        }
        this.#posedCount = 0;
    }

    /** These two stand on either side of the sprites' own updates. */
    slowAnimations(): void {
        for (let i = 0; i < this.#slowedCount; i++) {
            const slowed = this.#slowed[i];
            slowed.own = slowed.sprite.animationSpeed;
            slowed.sprite.animationSpeed *= slowed.scale;
        }
    }

    restoreAnimations(): void {
        for (let i = 0; i < this.#slowedCount; i++) {
            const { sprite, scale, own } = this.#slowed[i];
            if (sprite.animationSpeed === own * scale) {
                sprite.animationSpeed = own;
            }
        }
    }

    destroy(): void {
        for (const flash of this.#flashes) {
            flash.moveTo(undefined);
            flash.destroy();
        }
        for (const ghost of this.#ghosts) {
            ghost.destroy();
        }
    }

    #bodyAt(pose: number): PixiBody | undefined {
        const body = this.#bodies.at(this.#runtime.i32, pose + FsPose.object);
        return body instanceof PixiBody && !body.object.destroyed ? body : undefined;
    }

    #keep(body: PixiBody, at: number): void {
        const { object } = body;
        const kept = (this.#kept[this.#keptCount++] ??= {} as Kept);
        kept.object = object;
        kept.tint = object.tint;
        kept.alpha = object.alpha;
        kept.texture = this.#runtime.i32[at + FsPose.animation] >= 0 ? body.sprite?.texture : undefined;
        kept.onRender = object.onRender;
        if (object.onRender) {
            this.#poseAfter(object.onRender, body, at);
        }
    }

    /** A script that runs within the drawing may move the object, which would wipe its pose. */
    #poseAfter(script: (renderer: Renderer) => void, body: PixiBody, at: number): void {
        body.object.onRender = (renderer) => {
            script.call(body.object, renderer);
            if (!body.object.destroyed) {
                body.object._onUpdate();
                body.wear(this.#runtime.f32, at);
            }
        };
    }

    /** Gives an object, or a ghost of it, all of a pose but its transform. */
    #paint(target: Container, body: PixiBody, at: number): void {
        const { i32, f32 } = this.#runtime;
        const own = target.tint;
        let tint = 0;
        for (let part = 0; part < 3; part++) {
            const level = ((own >> (16 - 8 * part)) & 255) * f32[at + FsPose.tint + part];
            tint = (tint << 8) | Math.max(0, Math.min(Math.round(level), 255));
        }
        target.tint = tint;
        target.alpha *= i32[at + FsPose.visible] ? f32[at + FsPose.tint_a] : 0;
        if (f32[at + FsPose.flash_a] > 0 && target.alpha > 0 && this.flashes) {
            const flash = (this.#flashes[this.#flashCount++] ??= new Flash());
            for (let part = 0; part < 4; part++) {
                flash.colour[part] = f32[at + FsPose.flash + part];
            }
            flash.filter.blendMode = body.object.groupBlendMode;
            flash.moveTo(target);
        }
        const { sprite } = body;
        if (sprite && i32[at + FsPose.animation] >= 0) {
            const name = this.#contents.names[i32[at + FsPose.animation]];
            const frames = body.options.animations?.[name] ?? this.animations?.[name];
            const rate =
                sprite instanceof AnimatedSprite ? 60 * Math.abs(sprite.animationSpeed) : FRAMES_A_SECOND;
            if (frames?.length && target instanceof Sprite) {
                const frame = Math.floor(f32[at + FsPose.animation_time] * rate + 1e-4);
                target.texture = frames[frame % frames.length];
            }
        }
    }

    #echo(at: number): void {
        const body = this.#bodyAt(at);
        const texture = body?.sprite?.texture ?? body?.snapshot;
        const parent = body?.object.parent;
        if (!body || !texture || !parent || !body.object.visible) {
            return;
        }
        const { f32 } = this.#runtime;
        const { object, sprite } = body;
        const ghost = (this.#ghosts[this.#ghostCount++] ??= new Sprite({ eventMode: "none" }));
        ghost.texture = texture;
        ghost.tint = sprite?.tint ?? 0xffffff;
        ghost.alpha = sprite?.alpha ?? 1;
        ghost.blendMode = object.blendMode;
        ghost.zIndex = object.zIndex;
        if (sprite) {
            ghost.anchor.copyFrom(sprite.anchor);
        } else {
            const bounds = object.getLocalBounds();
            ghost.anchor.set(-bounds.minX / texture.width, -bounds.minY / texture.height);
        }
        parent.addChildAt(ghost, parent.getChildIndex(object));
        this.#paint(ghost, body, at);
        object.updateLocalTransform();
        const matrix = matrixToDraw(ghost).copyFrom(object.localTransform);
        const now = body.index * PLACE;
        const { places } = this.#bodies;
        body.pose(matrix, f32, at);
        body.shift(
            matrix,
            f32[at + FsPose.position_x] - places[now],
            f32[at + FsPose.position_y] - places[now + 1],
        );
    }
}
