import type { Preset, Vector } from "feelsmith";
import { PixiWorld } from "feelsmith/pixi.js";
import { Application, Container, Sprite, Texture } from "pixi.js";

import { filled, Game, GREEN, type Setting, type Transform, UNIT } from "./game.js";

export function swatch(colour: number, side = 2 * UNIT): Texture {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = canvas.getContext("2d");
    Object.assign(context ?? {}, { fillStyle: `#${colour.toString(16).padStart(6, "0")}` });
    context?.fillRect(0, 0, side, side);
    return Texture.from(canvas);
}

export class PixiGame extends Game<Container> {
    readonly canvas: HTMLCanvasElement;

    constructor(
        readonly app: Application,
        readonly hud: Container,
        readonly world: PixiWorld,
        private readonly green = swatch(GREEN),
    ) {
        super();
        this.canvas = app.canvas;
    }

    group(parent?: Container | "hud"): Container {
        return this.#add(new Container(), parent);
    }
    box(parent?: Container | "hud"): Sprite {
        return this.#add(new Sprite({ texture: this.green, anchor: 0.5 }), parent);
    }
    get({ x, y, scale, angle }: Container): Transform {
        return { x: x / UNIT, y: 0 - y / UNIT, scaleX: scale.x, scaleY: scale.y, turn: 0 - angle };
    }
    set(thing: Container, transform: Partial<Transform>): void {
        const { x, y, scaleX, scaleY, turn } = { ...this.get(thing), ...transform };
        thing.position.set(x * UNIT, -y * UNIT);
        thing.scale.set(scaleX, scaleY);
        thing.angle = -turn;
    }
    attach(thing: Container, attached: boolean): void {
        this.world.scene[attached ? "addChild" : "removeChild"](thing);
    }
    discard(thing: Container): void {
        thing.destroy();
    }
    changeScene(): void {
        const old = this.world.scene;
        this.world.scene = this.app.stage.addChildAt(new Container({ position: old.position }), 0);
        old.destroy({ children: true });
    }
    async withNewWorld(preset: Preset): Promise<PixiGame> {
        const world = await PixiWorld.create(this.app, preset, { scene: this.world.scene, live: false });
        return new PixiGame(this.app, this.hud, world, this.green);
    }
    setVisible(thing: Container, visible: boolean): void {
        thing.visible = visible;
    }
    vector([x, y, z]: number[]): Required<Vector> {
        return { x: x * UNIT, y: -y * UNIT, z: z * UNIT };
    }
    render(): void {
        this.app.render();
    }
    close(): void {
        this.app.destroy(true, { children: true });
    }

    #add<Child extends Container>(child: Child, parent?: Container | "hud"): Child {
        return (parent === "hud" ? this.hud : (parent ?? this.world.scene)).addChild(child);
    }
}

export async function start(setting: Setting = {}): Promise<PixiGame> {
    const { preset, pixels, sky, focus, ...options } = await filled(setting);
    const [width, height] = pixels;
    const app = new Application();
    await app.init({ width, height, background: sky, autoStart: false });
    const scene = new Container({ x: width / 2 - focus[0] * UNIT, y: height / 2 + focus[1] * UNIT });
    const hud = new Container({ x: width / 2, y: height / 2 });
    app.stage.addChild(scene, hud);
    return new PixiGame(app, hud, await PixiWorld.create(app, preset, { ...options, scene }));
}
