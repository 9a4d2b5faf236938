// One small game in either engine, measured in the preset's units: Y up, and 32 pixels to each.
import type { HudPoint, ObjectOptions, Preset, Vector, World, WorldOptions } from "feelsmith";

import { adapter } from "./host.js";

export const UNIT = 32;
export const GREEN = 0x00ff00;
export const RED = 0xff0000;
export const SKY = 0x0000ff;

export interface Setting extends WorldOptions {
    preset?: Preset;
    pixels?: number[];
    sky?: number;
    focus?: number[];
}

export interface Transform {
    x: number;
    y: number;
    scaleX: number;
    scaleY: number;
    /** Anticlockwise, in degrees. */
    turn: number;
}

export abstract class Game<Thing extends object = object> {
    abstract world: World<Thing, string, ObjectOptions>;
    abstract canvas: HTMLCanvasElement;
    /** Holds others, and shows nothing. */
    abstract group(parent?: Thing | "hud"): Thing;
    /** Two units square, about its middle, and green. */
    abstract box(parent?: Thing | "hud"): Thing;
    abstract get(thing: Thing): Transform;
    abstract set(thing: Thing, transform: Partial<Transform>): void;
    abstract attach(thing: Thing, attached: boolean): void;
    /** Destroys it, as far as the engine can. */
    abstract discard(thing: Thing): void;
    /** Throws the scene away with all that is in it, and gives the world an empty one. */
    abstract changeScene(): void;
    /** The same renderer and scene under another world. */
    abstract withNewWorld(preset: Preset): Promise<Game<Thing>>;
    abstract setVisible(thing: Thing, visible: boolean): void;
    /** From the preset's space to the engine's. */
    abstract vector(place: number[]): Required<Vector>;
    abstract render(): void;
    abstract close(): void;

    /** Each a sixtieth of a second. */
    frames(count: number): void {
        for (let i = 0; i < count; i++) {
            this.world.update(1 / 60);
        }
        this.render();
    }

    play(name: string, thing?: Thing | HudPoint): void {
        this.world.play(name, thing);
        this.frames(2);
    }

    picture(): ImageData {
        const { width, height } = this.canvas;
        const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
        copy?.drawImage(this.canvas, 0, 0);
        return copy?.getImageData(0, 0, width, height) ?? new ImageData(1, 1);
    }

    colourAt(x: number, y: number): number[] {
        const { data, width, height } = this.picture();
        const at = 4 * ((height / 2 - y * UNIT) * width + width / 2 + x * UNIT);
        return [...data.subarray(at, at + 3)];
    }

    /** The left, bottom, right and top of all that has the colour; empty if nothing has. */
    extent(colour = GREEN): number[] {
        const { data, width, height } = this.picture();
        const sides = [Infinity, Infinity, -Infinity, -Infinity];
        for (let at = 0; at < width * height; at++) {
            if ([16, 8, 0].every((shift, i) => Math.abs(data[4 * at + i] - ((colour >> shift) & 255)) < 40)) {
                const x = (at % width) - width / 2;
                const y = height / 2 - Math.floor(at / width);
                sides.splice(
                    0,
                    4,
                    Math.min(sides[0], x),
                    Math.min(sides[1], y - 1),
                    Math.max(sides[2], x + 1),
                    Math.max(sides[3], y),
                );
            }
        }
        return sides.filter(Number.isFinite).map((side) => side / UNIT);
    }
}

export async function presetNamed(name: string): Promise<Preset> {
    return ((await import(`/feel/${name}.preset.js`)) as { default: Preset }).default;
}

export async function filled(
    setting: Setting,
): Promise<Required<Pick<Setting, "preset" | "pixels" | "sky" | "focus">> & Setting> {
    const preset = setting.preset ?? (await presetNamed("life"));
    return {
        pixels: [320, 256],
        sky: SKY,
        focus: [0, 0, 0],
        audio: false,
        live: false,
        seed: 1,
        ...setting,
        preset,
    };
}

/** Runs a case in a new game of the engine that the page was opened for. */
export function inGame(work: (game: Game) => unknown, setting: Setting = {}): () => Promise<void> {
    return async () => {
        const engine = adapter === "pixi" ? await import("./pixi_game.js") : await import("./three_game.js");
        const game = await engine.start(setting);
        try {
            await work(game as unknown as Game);
        } finally {
            game.close();
        }
    };
}
