// An object that a Mover steers over a floor of the game's own.
import type { Vector } from "feelsmith";
import { type Feat, Mover } from "feelsmith/mover.js";

import { type Game, inGame } from "./game.js";
import { check, near, run, same } from "./host.js";

const HELD_APEX = 156.27 / 32;

await run({
    "a held jump has the editor's apex at any frame rate, and plays its cue": inGame((untyped) => {
        const game = untyped as Game<{ position: Vector }>;
        const up = game.vector([0, 1, 0]).y;
        for (const rate of [30, 60, 144]) {
            const hero = game.box();
            const mover = new Mover(game.world, hero);
            const feats: Feat[] = [];
            mover.onFeat = (feat) => feats.push(feat);
            let [apex, widest] = [0, 0];
            for (let frame = 0; frame < 2 * rate; frame++) {
                const grounded = hero.position.y / up <= 0;
                hero.position.y += mover.steer({ run: 0, jump: frame > 2, grounded }, 1 / rate).y / rate;
                if (hero.position.y / up <= 0) {
                    hero.position.y = mover.velocity.y = 0;
                }
                apex = Math.max(apex, hero.position.y / up);
                game.world.update(1 / rate);
                if (frame === 8) {
                    game.render();
                    const [left, , right] = game.extent();
                    widest = right - left;
                }
            }
            near([apex], [HELD_APEX], 0.01);
            same(feats, ["jump", "apex", "land"]);
            check(widest > 3, `the jump cue made it ${String(widest)} wide`);
            game.attach(hero, false);
        }
    }),
});
