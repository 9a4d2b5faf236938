import type { Capture } from "./capture.js";
import { Contents, downloadBaked, isDevelopment } from "./contents.js";
import { FsSpace } from "./native.js";
import type { Preset, Vector, WorldOptions } from "./options.js";
import { Runtime } from "./runtime.js";
import { Speaker } from "./speaker.js";

/** An engine's coordinates. The HUD is always in pixels. */
export interface Space {
    flat: boolean;
    /** An FsUp. */
    up: number;
    unit: number;
    front?: Vector;
}

/** All of a world that takes time to load. */
export interface Opened {
    runtime: Runtime;
    handle: bigint;
    capacity: number;
    contents: Contents;
    speaker: Speaker | undefined;
    capture: Capture | undefined;
    /** The baked file as it is now, if edits are to be followed. */
    followed: Uint8Array | undefined;
}

export function writeVector(f32: Float32Array, at: number, vector: Vector | undefined): void {
    f32[at] = vector?.x ?? 0;
    f32[at + 1] = vector?.y ?? 0;
    f32[at + 2] = vector?.z ?? 0;
}

export async function open(preset: Preset, space: Space, options: WorldOptions): Promise<Opened> {
    const { capacity = 4096, live = isDevelopment(), seed = Math.random() * 2 ** 32 } = options;
    const capturing = options.capture ? await import("./capture.js") : undefined;
    const [runtime, baked] = await Promise.all([
        Runtime.load(capturing?.wasmBeside(options.wasm) ?? options.wasm, !!capturing),
        downloadBaked(preset, live),
    ]);
    const made = runtime.reserve(2);
    const at = runtime.reserve(FsSpace.WORDS);
    if (runtime.running) {
        runtime.i32[at + FsSpace.flat] = Number(space.flat);
        runtime.i32[at + FsSpace.right_handed] = Number(!space.flat);
        runtime.i32[at + FsSpace.up] = space.up;
        runtime.i32[at + FsSpace.hud_in_pixels] = 1;
        runtime.f32[at + FsSpace.unit] = options.unit ?? space.unit;
        writeVector(runtime.f32, at + FsSpace.front, space.front);
        runtime.withBytes(baked, (text, size) =>
            runtime.call.fs_create_in(at * 4, text, size, BigInt(Math.floor(seed)), capacity, made * 4),
        );
    }
    const handle = runtime.u64[made / 2];
    const speaker = runtime.running && options.audio !== false ? new Speaker(options.audio) : undefined;
    const contents = new Contents(runtime, handle, preset, speaker?.output.context);
    await contents.read(live ? "no-cache" : "default");
    return {
        runtime,
        handle,
        capacity,
        contents,
        speaker,
        capture: capturing && new capturing.Capture(runtime, handle, options.capture),
        followed: live && runtime.running ? baked : undefined,
    };
}
