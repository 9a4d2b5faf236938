// An hour of game time, as fast as it runs, with objects coming and going, reloads and scene changes.
import { type Game, inGame, presetNamed } from "./game.js";
import { adapter, ask, check, run, until } from "./host.js";

const SECONDS_A_SCENE = 60;
const SCENES_A_QUARTER = 15;
const MOST_OBJECTS = 40;
const FRAMES_A_DRAWING = 4;
/** From the second quarter to the last. The compiler's own records still grow a little, and pools meet new peaks. */
const SLACK: Record<string, number | undefined> = { heap: 400_000, textures: 2, buffers: 2, programs: 2 };

const counts: Record<string, number> = {};
let memories: WeakRef<WebAssembly.Memory>[] = [];
let bitmaps: WeakRef<ImageBitmap>[] = [];

/** Has `after` hear of each call of a function of the browser's. */
function watch(owner: object, name: string, after: (result: unknown, first: unknown) => void): void {
    const own = Reflect.get(owner, name) as (...given: unknown[]) => unknown;
    Reflect.set(owner, name, function (this: unknown, ...given: unknown[]) {
        const result = own.apply(this, given);
        after(result, given[0]);
        return result;
    });
}

for (const kind of ["Texture", "Buffer", "VertexArray", "Program", "Framebuffer"]) {
    const name = `${kind.toLowerCase()}s`;
    const live = new WeakSet();
    counts[name] = 0;
    watch(WebGL2RenderingContext.prototype, `create${kind}`, (made) => {
        live.add(made as object);
        counts[name]++;
    });
    watch(WebGL2RenderingContext.prototype, `delete${kind}`, (_, gone) => {
        counts[name] -= Number(live.delete(gone as object));
    });
}
watch(WebAssembly, "instantiate", (made) => {
    void (made as Promise<WebAssembly.Instance>).then(({ exports }) =>
        memories.push(new WeakRef(exports.memory as WebAssembly.Memory)),
    );
});
watch(window, "createImageBitmap", (made) => {
    void (made as Promise<ImageBitmap>).then((bitmap) => bitmaps.push(new WeakRef(bitmap)));
});

async function memory(): Promise<Record<string, number>> {
    const heap = Number(await ask("heap"));
    memories = memories.filter((each) => each.deref());
    bitmaps = bitmaps.filter((each) => each.deref());
    const wasm = memories.reduce((sum, each) => sum + (each.deref()?.buffer.byteLength ?? 0), 0);
    return { heap, wasm, bitmaps: bitmaps.length, ...counts };
}

let seed = 1;

function below(count: number): number {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
}

const preset = await presetNamed("arcade");
const baked = await (await fetch(preset.baked)).text();
const cues = Object.keys((JSON.parse(baked) as { values: { cues: object } }).values.cues);

async function play(game: Game, seconds: number): Promise<void> {
    const { world } = game;
    const things: object[] = [];
    world.collect(game.group());
    for (let frame = 0; frame < 60 * seconds; frame++) {
        if (frame % 10 === 0) {
            things.push(game.box(frame % 70 === 0 ? game.group() : undefined));
            if (things.length > MOST_OBJECTS) {
                game.discard(things.splice(below(things.length), 1)[0]);
            }
            const thing = things[below(things.length)];
            const started = world.play(cues[below(cues.length)], thing, below(100_000));
            if (below(8) === 0) {
                started.stop();
                world.show("bars.health", thing, 0.5);
            }
        }
        game.set(things[below(things.length)], { x: below(20) - 10, y: below(10) - 5 });
        world.update(1 / 60);
        if (frame % FRAMES_A_DRAWING === 0) {
            game.render();
        }
        if (frame % 600 === 0) {
            game.picture(); // Waits for the drawing.
            await ask("busy");
        }
    }
}

/** Each time, the files go by new names. */
async function reload(game: Game, number: number): Promise<void> {
    let reloaded = false;
    game.world.onReload = () => (reloaded = true);
    await ask(
        "save?feel/arcade.baked.json",
        baked.replaceAll("arcade_assets/", `${number}/../arcade_assets/`),
    );
    await until(() => reloaded);
}

await run({
    "memory stays flat": inGame(
        async (game) => {
            await ask("click"); // For sound.
            const quarters: Record<string, number>[] = [];
            for (let scene = 1; scene <= 4 * SCENES_A_QUARTER; scene++) {
                await reload(game, scene);
                await play(game, SECONDS_A_SCENE);
                game.changeScene();
                // Some games give each level a world of its own.
                const level = await game.withNewWorld(preset);
                await play(level, 3);
                level.world.destroy();
                game.changeScene();
                if (scene % SCENES_A_QUARTER === 0) {
                    game.frames(600);
                    quarters.push(await memory());
                    console.log(`${adapter}, minute ${scene}: ${JSON.stringify(quarters.at(-1))}`);
                }
            }
            for (const [name, last] of Object.entries(quarters[3])) {
                check(
                    last <= quarters[1][name] + (SLACK[name] ?? 0),
                    `${name} grew from ${quarters[1][name]} to ${last}`,
                );
            }
        },
        { preset, pixels: [32, 32], live: true, audio: undefined },
    ),
});
