// What a world costs when nothing new happens.
import { type Game, inGame, presetNamed } from "../../engines/web/game.js";
import { garbageOf } from "../../engines/web/garbage.js";
import { adapter, check, run } from "../../engines/web/host.js";
import { median, report } from "./report.js";

const IDLE_OBJECTS = 10_000;
/** Bytes a frame: two boxed numbers, which is about all that the sampling can tell from none. */
const ENOUGH = 25;
const setting = { pixels: [16, 16], preset: await presetNamed("speed"), capacity: IDLE_OBJECTS };

function microsecondsToUpdate(game: Game): number {
    const began = performance.now();
    for (let i = 0; i < 1000; i++) {
        game.world.update(1 / 60);
    }
    return performance.now() - began;
}

await run({
    idle: inGame((game) => {
        const plays = Array.from({ length: IDLE_OBJECTS }, () => game.world.play("squash", game.group()));
        game.frames(120);
        check(!plays.some((play) => play.playing), "the world is not idle");
        const times = Array.from({ length: 21 }, () => microsecondsToUpdate(game));
        report("figure", `idle_web_${adapter}`, median(times), "us");
    }, setting),

    garbage: inGame(async (game) => {
        const boxes = Array.from({ length: 100 }, () => game.box());
        for (const box of boxes) {
            game.world.play("tracks.pulse", box);
            game.world.play("fuss", box, 120);
            game.world.show("bars.health", box);
        }
        game.world.play("tracks.flash", boxes[0]);
        game.world.play("tracks.sway");
        game.world.play("tracks.glare");
        const garbage = await garbageOf(game, boxes, ENOUGH);
        report("figure", `garbage_web_${adapter}`, garbage.bytes, "bytes");
    }, setting),
});
