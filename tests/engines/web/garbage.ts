import type { Game } from "./game.js";
import { ask } from "./host.js";

const FRAMES = 300;

/**
 * The bytes that Feelsmith allocates in a frame in which one of the things moves. Until the compiler has warmed
 * up, every fraction is an allocation, so it tries again for a while unless there are fewer than `enough`.
 */
export async function garbageOf(
    game: Game,
    things: object[],
    enough: number,
): Promise<{ bytes: number; where: string }> {
    let least = { bytes: Infinity, where: "" };
    for (let round = 0; round < 20 && least.bytes >= enough; round++) {
        await ask("sample");
        for (let i = 0; i < FRAMES; i++) {
            game.set(things[i % things.length], { x: i % 3 });
            game.frames(1);
        }
        const where = await ask("sampled");
        const bytes = Number.parseFloat(where) / FRAMES;
        least = bytes < least.bytes ? { bytes, where } : least;
    }
    return least;
}
