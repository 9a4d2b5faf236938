// Plays the fight of captured_fight.h, and saves its results in a folder named after the adapter.
import { type Game, inGame, presetNamed } from "./game.js";
import { adapter, ask, check, messageOf, run, same } from "./host.js";

const FRAMES = 150;

function spawn(game: Game, name: string, parent?: object): object {
    return Object.assign(game.box(parent), adapter === "pixi" ? { label: name } : { name });
}

async function fight(game: Game, preset: string): Promise<void> {
    const { world } = game;
    world.onPush = () => undefined;
    const hero = spawn(game, "Hero");
    game.set(spawn(game, "Sword", hero), { x: 1 });
    const slimes = [0, 1, 2].map(() => spawn(game, "Slime"));
    game.set(slimes[0], { x: -4, y: 1 }); // This one stands still.
    world.collect(game.box("hud"));
    world.show("bars.health", hero, 0.7);
    const danger = world.play("danger", hero);
    const hashes: string[] = [];
    for (let frame = 0; frame < FRAMES; frame++) {
        for (const index of [1, 2]) {
            const angle = (frame / 30) * index;
            game.set(slimes[index], { x: 3 * Math.cos(angle), y: 3 * Math.sin(angle) });
        }
        if (frame % 20 === 5) {
            world.play("hit", slimes[frame % 3], { amount: frame, source: hero });
        }
        if (frame === 40) {
            world.setValue("danger", 0.5);
            world.play("slam", hero);
        } else if (frame === 60) {
            const message = messageOf(() => world.play("parry", slimes[1], { words: "Parried" }));
            same(message.includes('no "parry" in cues'), preset === "fight");
        } else if (frame === 90) {
            game.attach(slimes[2], false);
            slimes[2] = spawn(game, "Slime");
            danger.stop();
        }
        world.update(1 / 60);
        hashes.push(world.hash());
    }
    await ask(`save?${adapter}/${preset}.hashes`, hashes.join("\n"));
    check(world.saveCapture(preset).length > 0, "there are no bytes");
    same(await ask(`download?${adapter}`), `${preset}.feelcap`);
}

async function fightUnder(preset: string): Promise<void> {
    await inGame((game) => fight(game, preset), {
        preset: await presetNamed(preset),
        capture: { seconds: 60 },
    })();
}

await run({
    "a game that does not ask captures nothing, and downloads no recorder": inGame((game) => {
        check(messageOf(() => game.world.saveCapture()).includes("option `capture`"), "it does not say why");
        same(
            performance.getEntriesByType("resource").filter(({ name }) => name.includes("capture")),
            [],
        );
    }),
    "a fight is captured": () => fightUnder("fight"),
    "and under a changed preset": () => fightUnder("changed"),
});
