// What any game does to its objects, in each adapter.
import { type Happening, HudPoint } from "feelsmith";

import { type Game, GREEN, inGame, presetNamed, RED } from "./game.js";
import { garbageOf } from "./garbage.js";
import { ask, check, messageOf, near, run, same, until, warnings } from "./host.js";

const PIXEL = 1 / 31;
/** Bytes a frame. The browser boxes a few numbers; one for each of the hundred objects would take 1,200. */
const MOST_GARBAGE = 400;
const AT_REST = [-1, -1, 1, 1];

function shows(game: Game, sides: number[], colour = GREEN): void {
    near(game.extent(colour), sides, PIXEL);
}

await run({
    "a pose lies over the transform that a script keeps writing": inGame((game) => {
        const box = game.box();
        game.play("tracks.wide", box);
        shows(game, [-2, -1, 2, 1]);
        same(game.get(box), { x: 0, y: 0, scaleX: 1, scaleY: 1, turn: 0 });
        game.set(box, { x: 1, scaleX: 0.5, scaleY: 2 });
        game.play("tracks.lift", box);
        shows(game, [0, 0, 2, 4]);
        game.frames(40);
        shows(game, [0.5, -2, 1.5, 2]);
    }),

    "a flipped object lunges and turns the other way": inGame((game) => {
        for (const side of [1, -1]) {
            const body = game.group();
            game.set(game.box(body), { x: 1, scaleY: 0.5 }); // It lies wholly before its origin.
            game.set(body, { scaleX: side });
            game.play("tracks.lunge", body);
            shows(game, side > 0 ? [2, -0.5, 4, 0.5] : [-4, -0.5, -2, 0.5]);
            game.play("tracks.turn", body);
            shows(game, [2 * side - 0.5, 0, 2 * side + 0.5, 2]);
            same(game.get(body).scaleX, side);
            game.attach(body, false);
        }
    }),

    "offsets and pushes keep to the world's axes within a turned, scaled parent": inGame((game) => {
        const parent = game.group();
        game.set(parent, { turn: 90, scaleX: 0.5, scaleY: 0.5 });
        const box = game.box(parent);
        game.play("tracks.lift", box);
        shows(game, [-0.5, 1.5, 0.5, 2.5]);
        game.world.play("knockbacks.shove", box);
        game.frames(40);
        shows(game, [1.5, -0.5, 2.5, 0.5]);
    }),

    "flash, tint, fade and hiding touch one object, and then let go": inGame((game) => {
        const parent = game.group();
        game.box(parent);
        game.set(game.box(), { x: 3 });
        const looks = { flash: [255, 0, 0], tint: [0, 128, 0], fade: [0, 128, 128], hide: [0, 0, 255] };
        for (const [track, colour] of Object.entries(looks)) {
            game.play(`tracks.${track}`, parent);
            near([...game.colourAt(0, 0), ...game.colourAt(3, 0)], [...colour, 0, 255, 0], 2);
            game.frames(40);
            same(game.colourAt(0, 0), [0, 255, 0]);
        }
    }),

    "particles start in the middle of the art, not at its feet": inGame((game) => {
        const feet = game.group();
        game.set(game.box(feet), { y: 2 });
        game.play("emitters.dot", feet);
        same(game.colourAt(0, 2), [255, 0, 0]);
    }),

    "afterimages stay where it was, and lie behind it": inGame((game) => {
        const box = game.box();
        game.set(box, { x: -3 });
        game.world.play("afterimages.ghosts", box);
        for (const x of [-3, -2.5, -1, 0.5, 2]) {
            game.set(box, { x });
            game.frames(4);
        }
        shows(game, [1, -1, 3, 1]);
        shows(game, [-3.5, -1, 1, 1], RED);
        game.frames(120);
        shows(game, [], RED);
    }),

    "the camera moves the scene and not the HUD": inGame((game) => {
        const box = game.box();
        game.set(box, { x: 1, scaleY: 0.5 });
        for (const [track, sides] of Object.entries({
            pan: [-1, -0.5, 1, 0.5],
            zoom: [0, -1, 4, 1],
            roll: [-0.5, -2, 0.5, 0],
        })) {
            game.play(`tracks.${track}`);
            shows(game, sides);
            game.frames(40);
            shows(game, [0, -0.5, 2, 0.5]);
        }
        game.attach(box, false);
        const button = game.box("hud");
        game.play("tracks.pan");
        shows(game, AT_REST);
        game.world.paused = true;
        game.play("tracks.wide", button);
        shows(game, [-2, -1, 2, 1]);
        game.play("tracks.blind");
        game.world.paused = false;
        game.frames(2);
        near(game.colourAt(0, 0), [0, 128, 0], 2);
    }),

    "a player can turn shake off": inGame((game) => {
        game.box();
        game.world.set({ shake: 0 });
        game.play("tracks.pan");
        shows(game, AT_REST);
    }),

    "hit-stop, pause and time scale set the game's speed": inGame((game) => {
        const { world } = game;
        const [box, other] = [game.box(), game.group()];
        game.play("hit_stops.long");
        same(world.speed, 0);
        game.frames(15);
        world.timeScale = 0.5;
        game.play("tracks.freeze", box);
        same([world.speed, world.speedOf(box), world.speedOf(other)], [0.5, 0, 0.5]);
        game.frames(40);
        game.play("tracks.wide", box);
        world.paused = true;
        game.frames(100);
        same(world.speed, 0);
        world.paused = false;
        game.frames(50);
        shows(game, [-2, -1, 2, 1]);
        game.frames(12);
        shows(game, AT_REST);
    }),

    "knockback can go through the game's own collision": inGame((game) => {
        const box = game.box();
        let offered = 0;
        game.world.onPush = (pushed, way) => {
            check(pushed === box, "another was pushed");
            offered += way.x / game.vector([1, 0, 0]).x;
        };
        game.world.show("bars.health", box);
        game.world.play("knockbacks.shove", box);
        game.frames(20);
        near([offered], [2], 0.01);
        shows(game, AT_REST);
        near([game.extent(RED)[0] + game.extent(RED)[2]], [0], PIXEL);
    }),

    "a bar stands on its object, and hides with it": inGame((game) => {
        const box = game.box();
        game.world.show("bars.health", box, 0.5);
        game.set(box, { x: 2 });
        game.frames(1);
        near(game.extent(RED), [1.1, 1.33, 2, 1.67], 0.1);
        for (const visible of [false, true]) {
            game.setVisible(box, visible);
            game.frames(1);
            same(game.extent(RED).length > 0, visible);
        }
        game.world.hide(box);
        game.frames(1);
        shows(game, [], RED);
    }),

    "a pattern lies behind its object": inGame((game) => {
        game.world.show("hatches.stripes", game.box(), {
            size: { x: game.vector([6, 0, 0]).x, y: game.vector([6, 0, 0]).x },
        });
        game.frames(1);
        near(game.extent(RED), [-3, -3, 3, 3], 0.1);
        same(
            [-0.5, -0.25, 0, 0.25, 0.5].map((x) => game.colourAt(x, 0)[1]),
            [255, 255, 255, 255, 255],
        );
    }),

    "signals, arrivals and values reach the game": inGame((game) => {
        const { world } = game;
        const [box, purse] = [game.box(), new HudPoint(20, 20)];
        const heard: Happening<object>[] = [];
        const stop = world.on("signal", (signal) => heard.push(signal));
        let coins = 0;
        world.on("arrival", ({ amount }) => (coins += amount));
        world.collect(purse);
        world.play("hit", box);
        world.play("pickups.coins", box, 30);
        game.play("tracks.glow", box);
        same(
            [world.value("glow", box), world.value("glow", purse), world.value("glow"), heard.length],
            [3, 0, 0, 0],
        );
        game.frames(10);
        stop();
        world.play("hit", box);
        game.frames(240);
        same(
            heard.map(({ name, amount, object }) => [name, amount, object === box]),
            [["done", 5, true]],
        );
        near([coins, world.value("glow", box)], [30, 0], 1e-6);
        same([world.custom("speed"), world.custom("sky")], [7, { r: 1, g: 0, b: 0, a: 1 }]);
        near([world.curve("rise", 0.25) ?? NaN], [0.25], 1e-3);
    }),

    "steps play on children in turn": inGame((game) => {
        const row = game.group();
        game.set(game.box(row), { y: 2 });
        game.set(game.box(row), { y: -2 });
        game.play("row", row);
        same([game.colourAt(1.5, 2)[1], game.colourAt(1.5, -2)[1]], [255, 0]);
        game.frames(34);
        same([game.colourAt(1.5, 2)[1], game.colourAt(1.5, -2)[1]], [0, 255]);
    }),

    "an object that leaves still shows its number, and comes back from its pool at rest": inGame((game) => {
        const box = game.box();
        const pulse = game.world.play("tracks.pulse", box);
        game.world.play("tracks.tint", box);
        game.frames(2);
        game.world.play("hit", box, 88);
        game.attach(box, false);
        game.frames(8);
        check(game.extent(RED).length > 0 && !pulse.playing, "no number, or the loop goes on");
        game.frames(120);
        game.attach(box, true);
        game.frames(1);
        shows(game, AT_REST);
        game.play("tracks.flash", box);
        game.world.reset(box);
        game.render();
        shows(game, AT_REST);
    }),

    "an object that has long been idle is found where it has gone since": inGame((game) => {
        const parent = game.group();
        const box = game.box(parent);
        // More than one frame looks at.
        for (const each of [box, ...Array.from({ length: 200 }, () => game.group())]) {
            game.world.play("hit", each);
        }
        const middleOfNumber = (): number[] => {
            game.frames(8);
            const [left, , right] = game.extent(RED);
            game.frames(200);
            return [(left + right) / 2];
        };
        game.frames(200);
        game.set(box, { x: 2 });
        game.world.play("hit", box, 88);
        near(middleOfNumber(), [2], 0.2);
        game.set(parent, { x: -5 });
        game.frames(1);
        game.discard(box);
        game.world.play("hit", box, 88);
        near(middleOfNumber(), [-3], 0.2);
    }),

    "a long play follows its object after later ones have ended": inGame((game) => {
        const box = game.box();
        game.world.play("escort", box, 88).adjust(1, 0.05);
        for (let i = 0; i < 10; i++) {
            game.world.play("signals.done", box);
            game.frames(10);
        }
        game.frames(100);
        game.set(box, { x: 3 });
        game.frames(2);
        near([(game.extent(RED)[0] + game.extent(RED)[2]) / 2], [3], 0.2);
    }),

    "idle objects make room for more": inGame(
        (game) => {
            for (let i = 0; i < 12; i++) {
                game.world.play("tracks.wide", game.group());
                game.frames(i % 4 === 3 ? 40 : 0);
            }
            const busy = (): unknown =>
                [0, 1, 2, 3, 4].map(() => game.world.play("tracks.wide", game.group()));
            check(messageOf(busy).includes("capacity of 4"), "no limit was named");
        },
        { capacity: 4 },
    ),

    "a mistake throws, and a place that is no number harms nothing": inGame((game) => {
        const [box, lost] = [game.box(), game.group()];
        same(
            messageOf(() => game.world.play("hti", box)),
            'Error: Feelsmith: there is no "hti" in cues; did you mean "hit"?',
        );
        check(
            messageOf(() => game.world.play("hit", box, { strength: 1e3 })).includes("to the limit of 100"),
            "no limit",
        );
        check(messageOf(() => game.world.play("bars.health", box)).includes("cannot be played"), "no reason");
        game.play("tracks.wide", lost);
        game.set(lost, { x: NaN });
        game.play("tracks.wide", box);
        shows(game, [-2, -1, 2, 1]);
        game.world.destroy();
        game.play("hit", box);
        shows(game, AT_REST);
    }),

    "gamepads rumble, and stop": inGame((game) => {
        const felt: unknown[] = [];
        const vibrationActuator = {
            playEffect: (_: string, effect: GamepadEffectParameters) =>
                Promise.resolve(felt.push(effect.strongMagnitude)),
            reset: () => Promise.resolve(felt.push("stop")),
        };
        navigator.getGamepads = () => [null, {} as Gamepad, { vibrationActuator } as unknown as Gamepad];
        game.world.set({ vibration: 0.5 });
        game.play("haptics.buzz");
        game.frames(60);
        same([felt[0], felt.indexOf("stop")], [0.25, felt.length - 1]);
    }),

    "a missing picture is reported, and the rest plays": async () => {
        const life = await presetNamed("life");
        const page = Object.keys(life.files ?? {}).find((file) => file.includes("damage")) ?? "";
        await inGame(
            (game) => {
                game.play("hit", game.box());
                shows(game, [-2, -1, 2, 1]);
                check(warnings.splice(0).join().includes(page), "no warning");
            },
            { preset: { ...life, files: { [page]: "/nothing.png" } } },
        )();
    },

    "live edits arrive by default, and a broken file changes nothing": inGame(
        async (game) => {
            let reloads = 0;
            game.world.onReload = () => reloads++;
            const box = game.box();
            game.play("tracks.wide", box);
            await ask("save?feel/life.baked.json", '{"baked_format": 1,');
            await until(() => warnings.length > 0);
            check(warnings.splice(0).join().includes("not valid JSON"), "no reason");
            game.frames(1);
            shows(game, [-2, -1, 2, 1]);
            for (const amount of [2, 1]) {
                const before = reloads;
                await ask(`edit?${amount}`);
                await until(() => reloads > before);
                game.play("tracks.wide", box);
                shows(game, [-1 - amount, -1, 1 + amount, 1]);
            }
        },
        { live: undefined },
    ),

    "a steady frame makes no garbage": inGame(
        async (game) => {
            const boxes = Array.from({ length: 100 }, () => game.box());
            for (const box of boxes) {
                game.world.play("tracks.pulse", box);
                game.world.show("bars.health", box);
            }
            for (const track of ["pan", "roll", "blind"]) {
                game.world.play(`tracks.${track}`).adjust(1, 0);
            }
            game.world.play("tracks.flash", boxes[0]).adjust(1, 0);
            const { bytes, where } = await garbageOf(game, boxes, MOST_GARBAGE);
            check(bytes < MOST_GARBAGE, `${bytes} bytes a frame: ${where}`);
        },
        { pixels: [16, 16] },
    ),
});
