// The clip is a fifth of a second of a 1,000 Hz tone, with a peak of 1.
import { type Game, inGame } from "./game.js";
import { ask, check, near, run, same, until } from "./host.js";

const RATE = 48_000;

/** Half a second of what `begin` starts. `later` comes after 0.3 s. */
async function listen(begin: (game: Game) => void, later?: (game: Game) => void): Promise<AudioBuffer> {
    const context = new OfflineAudioContext(2, RATE / 2, RATE);
    const heard: AudioBuffer[] = [];
    await inGame(
        async (game) => {
            begin(game);
            void context.suspend(0.3).then(() => {
                later?.(game);
                return context.resume();
            });
            heard.push(await context.startRendering());
        },
        { audio: context.destination },
    )();
    return heard[0];
}

/** The left and the right peak, and the frequency, over a twentieth of a second. */
function measure(sound: AudioBuffer, from: number): number[] {
    const sides = [0, 1].map((side) =>
        sound.getChannelData(side).subarray(from * RATE, (from + 0.05) * RATE),
    );
    const rises = sides[1].filter((sample, i) => sample > 1e-4 && sides[1][i - 1] <= 1e-4).length;
    return [...sides.map((side) => Math.max(...side)), rises / 50];
}

async function hears(name: string, from: number, wanted: number[], x = 0): Promise<void> {
    const sound = await listen((game) => {
        const box = game.box();
        game.set(box, { x });
        game.play(name, box);
    });
    near(measure(sound, from), wanted, 0.025);
}

await run({
    "before the first gesture, loops wait and short sounds are dropped": inGame(
        async (game) => {
            const output = game.world.audio;
            const context = output?.context as AudioContext;
            const meter = new AnalyserNode(context);
            output?.connect(meter);
            for (const name of ["sounds.tone", "music.theme"]) {
                game.play(name);
            }
            same(context.state, "suspended");
            await ask("click");
            const samples = new Float32Array(meter.fftSize);
            await until(() => {
                meter.getFloatTimeDomainData(samples);
                return Math.max(...samples) > 0.1;
            });
            near([Math.max(...samples)], [0.25], 0.025);
        },
        { audio: undefined },
    ),
    volume: () => hears("sounds.tone", 0.1, [0.5, 0.5, 1]),
    "a sound ends": () => hears("sounds.tone", 0.22, [0, 0, 0]),
    pitch: () => hears("sounds.high", 0.02, [0.5, 0.5, 2]),
    pan: () => hears("sounds.placed", 0.1, [0, 0.5, 1], 5),
    "a bus's volume": () => hears("sounds.bussed", 0.1, [0.25, 0.25, 1]),
    "music loops": () => hears("music.theme", 0.4, [0.25, 0.25, 1]),
    // A fifth of a second each of 400, 1,000 and 2,000 Hz, at 0.8 and twice as fast. The middle one is its loop.
    "an intro plays first": () => hears("sounds.engine", 0.02, [0.4, 0.4, 0.8]),
    "a loop does not reach the tail": () => hears("sounds.engine", 0.22, [0.4, 0.4, 2]),
    "a loop does not go back to the intro": () => hears("sounds.engine", 0.42, [0.4, 0.4, 2]),

    "muffling is the editor's two filters in a row": async () => {
        const sound = await listen((game) => {
            game.world.play("tracks.muffle");
            game.play("sounds.bussed");
        });
        const level = 0.25 / (1 + ((1000 * 0.644) / 312.5) ** 2);
        near(measure(sound, 0.1).slice(0, 2), [level, level], 0.002);
    },

    "a loop ends with its object": async () => {
        let box = {};
        const sound = await listen(
            (game) => {
                game.play("hum", (box = game.box()));
            },
            (game) => {
                game.attach(box, false);
                game.frames(60);
            },
        );
        near([...measure(sound, 0.24), ...measure(sound, 0.4)], [0.5, 0.5, 1, 0, 0, 0], 0.025);
    },

    "muting music keeps its place": async () => {
        const sound = await listen(
            (game) => {
                game.play("music.theme");
                game.world.set({ musicMuted: true });
                game.frames(2);
            },
            (game) => {
                game.world.set({ musicMuted: false });
                game.frames(2);
            },
        );
        check(
            measure(sound, 0.1)[0] < 0.001 && measure(sound, 0.4)[0] > 0.24,
            "it was not muted, or did not come back",
        );
    },
});
