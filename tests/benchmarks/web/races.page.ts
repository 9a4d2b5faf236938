// Script time in PixiJS, beside GSAP doing the same motions with tweens that it makes once and restarts.
import { gsap } from "gsap";
import { Assets, BitmapText, type BitmapFont, type Container } from "pixi.js";

import { presetNamed, UNIT } from "../../engines/web/game.js";
import { check, near, run } from "../../engines/web/host.js";
import { type PixiGame, start } from "../../engines/web/pixi_game.js";
import { median, report } from "./report.js";

const FRAMES = 60;
const WARM_ROUNDS = 3;
const ROUNDS = 7;
const TARGET = 4;
const [WIDTH, HEIGHT] = [1280, 720];

gsap.ticker.remove(gsap.updateRoot);
gsap.defaults({ lazy: false, paused: true });
let now = 0;

/** One game, and the microseconds of each of its frames in each round. */
class Side {
    /** From the first call to the objects' new values. Feelsmith's poses go on and come off around the drawing. */
    readonly toObjects = Array.from({ length: FRAMES }, (): number[] => []);
    /** With all of the drawing's script. */
    readonly whole = Array.from({ length: FRAMES }, (): number[] => []);
    readonly #gl: WebGL2RenderingContext | null;
    #around = 0;

    constructor(
        readonly game: PixiGame,
        readonly step: (frame: number) => void,
    ) {
        this.#gl = game.canvas.getContext("webgl2");
        for (const moment of ["prerender", "postrender"] as const) {
            // The world's hook is the last to have been added.
            const items = game.app.renderer.runners[moment].items as unknown[];
            const ours = items.splice(items.length - Number(game.world.running));
            const begin = { [moment]: () => (this.#around -= performance.now()) };
            const end = { [moment]: () => (this.#around += performance.now()) };
            items.push(...(ours.length > 0 ? [begin, ...ours, end] : []));
        }
    }

    async round(counts: boolean): Promise<void> {
        this.#gl?.enable(this.#gl.RASTERIZER_DISCARD); // Filling pixels in software would take the processor.
        for (let frame = 0; frame < FRAMES; frame++) {
            this.#around = 0;
            const began = performance.now();
            this.step(frame);
            const stepped = performance.now();
            this.game.render();
            if (counts) {
                this.whole[frame].push(1000 * (performance.now() - began));
                this.toObjects[frame].push(1000 * (stepped - began + this.#around));
            }
            this.#gl?.readPixels(0, 0, 1, 1, this.#gl.RGBA, this.#gl.UNSIGNED_BYTE, new Uint8Array(4)); // Waits.
        }
        this.#gl?.disable(this.#gl.RASTERIZER_DISCARD);
        await new Promise((resolve) => setTimeout(resolve));
    }
}

function typical(times: number[][]): number {
    return times.reduce((sum, each) => sum + median(each), 0) / times.length;
}

/** Each of `count` begins again every `period` frames, an even share in each frame. */
interface Work {
    count: number;
    period: number;
}
/** Sets a game up, and returns what begins one item. */
type Setup = (game: PixiGame) => (item: number, frame: number) => unknown;

async function sideOf({ count, period }: Work, setup: Setup, isOurs: boolean): Promise<Side> {
    const game = await start({ pixels: [WIDTH, HEIGHT], sky: 0, preset: await presetNamed("speed") });
    if (!isOurs) {
        game.world.destroy();
        await Promise.resolve(); // Its hooks go.
    }
    const begin = setup(game);
    return new Side(game, (frame) => {
        // In this order, both show what has just begun at its time 0.
        if (!isOurs) {
            gsap.updateRoot((now += 1 / 60));
        }
        for (let item = frame % period; item < count; item += period) {
            begin(item, frame);
        }
        game.world.update(1 / 60);
    });
}

/** They take turns, so that a busy machine slows both alike. */
async function race(work: Work, ours: Setup, peer: Setup, judge: (sides: Side[]) => void): Promise<void> {
    const sides = [await sideOf(work, ours, true), await sideOf(work, peer, false)];
    for (let round = -WARM_ROUNDS; round < ROUNDS; round++) {
        for (const side of sides) {
            await side.round(round >= 0);
        }
    }
    judge(sides);
    gsap.globalTimeline.clear();
    for (const { game } of sides) {
        game.close();
    }
}

function scatter<Item extends Container>(count: number, make: () => Item): Item[] {
    const items: Item[] = [];
    for (let i = 0; i < count; i++) {
        items.push(make());
        items[i].position.set(((i * 0.618034) % 1) * 1200 - 600, (i / count) * 600 - 260);
    }
    return items;
}

const squashes: Work = { count: 2000, period: 20 };
const [rise, fall] = [gsap.parseEase("power1.out"), gsap.parseEase("back.out")];
const SQUASH = {
    x: 1.3,
    y: 0.7,
    duration: 0.33,
    ease: (t: number): number => (t < 0.25 ? rise(t / 0.25) : 1 - fall((t - 0.25) / 0.75)),
};

const squashByCue: Setup = (game) => {
    const boxes = scatter(squashes.count, () => game.box());
    return (item) => game.world.play("squash", boxes[item]);
};

function checkScales(sides: Side[]): void {
    const [ours, peer] = sides.map(({ game }) =>
        game.world.scene.children.flatMap(({ groupTransform: { a, d } }) => [a, d]),
    );
    near(ours, peer, 0.01);
    check(Math.max(...ours) > 1.28, "nothing squashed");
}

/** How unlike two pictures are, as a share of all their light. */
function unlikeness([ours, peer]: Uint8ClampedArray[]): number {
    let [difference, light] = [0, 0];
    for (let at = 0; at < ours.length; at += 4) {
        difference += Math.abs(ours[at] - peer[at]);
        light += ours[at] + peer[at];
    }
    return difference / light;
}

async function numbers(count: number): Promise<void> {
    const font = await Assets.load<BitmapFont>("/fonts/damage.fnt");
    const style = {
        fontFamily: font.fontFamily,
        fontSize: (UNIT * font.fontMetrics.fontSize) / font.lineHeight,
    };
    // PixiJS sets a line lower than its font says.
    const pivot = { x: 0, y: (UNIT * font.baseLineOffset) / font.lineHeight / 2 };
    const amounts = (): ((item: number) => number) => {
        let drawn = 0;
        return (item) => 100 + ((37 * item + 11 * drawn++) % 900);
    };
    await race(
        { count, period: FRAMES },
        (game) => {
            const [targets, amountOf] = [scatter(count, () => game.group()), amounts()];
            return (item) => game.world.play("number", targets[item], amountOf(item));
        },
        (game) => {
            const make = (): BitmapText =>
                game.world.scene.addChild(new BitmapText({ style, anchor: 0.5, pivot }));
            const [labels, amountOf] = [scatter(count, make), amounts()];
            const duration = 0.99;
            const tweens = labels.map((label) => [
                gsap.to(label, { y: label.y - 2 * UNIT, duration, ease: "power2.out" }),
                gsap.to(label, { alpha: 0, duration, ease: "power2.in" }),
                gsap.fromTo(label.scale, { x: 0, y: 0 }, { x: 1, y: 1, duration, ease: "back.out" }),
            ]);
            return (item) => {
                labels[item].text = amountOf(item);
                for (const tween of tweens[item]) {
                    tween.restart();
                }
            };
        },
        (sides) => {
            // Ours lie in the order that they began.
            for (const [item, label] of sides[1].game.world.scene.children.entries()) {
                label.zIndex = item % FRAMES;
            }
            const pictures = sides.map(({ game }) => (game.render(), game.picture().data));
            check(unlikeness(pictures) < 0.1, `the pictures differ by ${unlikeness(pictures)}`);
            report(
                "race",
                "labels_web",
                `${count} numbers`,
                ...sides.map(({ whole }) => typical(whole)),
                "us",
                TARGET,
            );
        },
    );
}

await run({
    squash: () =>
        race(
            squashes,
            squashByCue,
            (game) => {
                const tweens = scatter(squashes.count, () => game.box()).map((box) =>
                    gsap.to(box.scale, SQUASH),
                );
                return (item) => tweens[item].restart();
            },
            (sides) => {
                checkScales(sides);
                const [ours, peer] = sides.map(({ whole }) => typical(whole));
                report(
                    "race",
                    "squash_web",
                    "2000 sprites",
                    ...sides.map(({ toObjects }) => typical(toObjects)),
                    "us",
                    TARGET,
                );
                report("figure", "squash_web_with_drawing", peer / ours, "x");
            },
        ),

    // As most games write it.
    "a new tween each time": () =>
        race(
            squashes,
            squashByCue,
            (game) => {
                const boxes = scatter(squashes.count, () => game.box());
                return (item) => gsap.to(boxes[item].scale, { ...SQUASH, paused: false });
            },
            (sides) => {
                checkScales(sides);
                const [ours, peer] = sides.map(({ toObjects }) => typical(toObjects));
                report("figure", "squash_web_against_new_tweens", peer / ours, "x");
            },
        ),

    "500 numbers": () => numbers(500),
    "2000 numbers": () => numbers(2000),
});
