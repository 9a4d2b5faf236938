import type { Preset, Vector } from "feelsmith";
import { type ThreeOptions, ThreeWorld } from "feelsmith/three.js";
import {
    Color,
    DoubleSide,
    Group,
    MathUtils,
    Mesh,
    MeshBasicMaterial,
    type Object3D,
    OrthographicCamera,
    PlaneGeometry,
    Scene,
    WebGLRenderer,
} from "three";

import { filled, Game, GREEN, type Setting, type Transform, UNIT } from "./game.js";
import { adapter } from "./host.js";

export class ThreeGame extends Game<Object3D> {
    readonly canvas: HTMLCanvasElement;

    constructor(
        readonly renderer: WebGLRenderer,
        readonly hud: Scene,
        readonly world: ThreeWorld,
        /** Every box shares these. */
        readonly material = new MeshBasicMaterial({ color: GREEN, side: DoubleSide }),
        private readonly square = new PlaneGeometry(2, 2),
    ) {
        super();
        this.canvas = renderer.domElement;
    }

    group(parent?: Object3D | "hud"): Object3D {
        return this.#add(new Group(), parent);
    }
    box(parent?: Object3D | "hud"): Mesh {
        return this.#add(new Mesh(this.square, this.material), parent);
    }
    get({ position, scale, rotation }: Object3D): Transform {
        return {
            x: position.x,
            y: position.y,
            scaleX: scale.x,
            scaleY: scale.y,
            turn: MathUtils.radToDeg(rotation.z),
        };
    }
    set(thing: Object3D, transform: Partial<Transform>): void {
        const { x, y, scaleX, scaleY, turn } = { ...this.get(thing), ...transform };
        thing.position.set(x, y, thing.position.z);
        thing.scale.set(scaleX, scaleY, 1);
        thing.rotation.z = MathUtils.degToRad(turn);
    }
    attach(thing: Object3D, attached: boolean): void {
        this.world.scene[attached ? "add" : "remove"](thing);
    }
    discard(thing: Object3D): void {
        thing.removeFromParent();
    }
    changeScene(): void {
        this.world.scene = new Scene();
    }
    async withNewWorld(preset: Preset): Promise<ThreeGame> {
        const { scene, camera } = this.world;
        const world = await ThreeWorld.create(this.renderer, scene, camera, preset, { live: false });
        return new ThreeGame(this.renderer, this.hud, world, this.material, this.square);
    }
    setVisible(thing: Object3D, visible: boolean): void {
        thing.visible = visible;
    }
    vector([x, y, z]: number[]): Required<Vector> {
        return { x, y, z: -z };
    }
    render(): void {
        this.world.render();
    }
    close(): void {
        this.world.destroy();
        this.renderer.dispose();
        this.renderer.forceContextLoss();
    }

    #add<Child extends Object3D>(child: Child, parent?: Object3D | "hud"): Child {
        (parent === "hud" ? this.hud : (parent ?? this.world.scene)).add(child);
        return child;
    }
}

export async function start(setting: Setting & ThreeOptions = {}): Promise<ThreeGame> {
    const { preset, pixels, sky, focus, ...options } = await filled(setting);
    const renderer = new WebGLRenderer();
    renderer.setSize(pixels[0], pixels[1]);
    const [x, y] = pixels.map((side) => side / UNIT / 2);
    const [camera, hudCamera] = [0, 1].map(() => new OrthographicCamera(-x, x, y, -y, 1, 128));
    camera.position.set(focus[0], focus[1], 64);
    hudCamera.position.z = 64;
    const scene = Object.assign(new Scene(), { background: new Color(sky) });
    const hud = { scene: new Scene(), camera: hudCamera };
    const space = { front: { x: 1, y: 0, z: 0 }, flat: adapter === "flat" };
    return new ThreeGame(
        renderer,
        hud.scene,
        await ThreeWorld.create(renderer, scene, camera, preset, { hud, ...space, ...options }),
    );
}
