// A file of its own, with a WebAssembly of its own, which only a game that captures downloads.
import type { Body } from "./body.js";
import type { WorldOptions } from "./options.js";
import type { Runtime } from "./runtime.js";

const JPEG_QUALITY = 0.85;
const DOWNLOAD_MILLISECONDS = 60_000;

/** PixiJS has the first, and three.js the others. */
interface Named {
    label?: string | null;
    name?: string;
    type?: string;
}

export function wasmBeside(plain: WorldOptions["wasm"]): URL {
    return plain
        ? new URL("capture.wasm", new URL(plain, document.baseURI))
        : new URL("./capture.wasm", import.meta.url);
}

function cueIn(path: string): string {
    return path.replace(/^cues\./, "");
}

/** WebGL's picture lasts only until the script that drew it returns. */
function screenshotOf(canvas: HTMLCanvasElement): Uint8Array {
    const { width, height } = canvas;
    if (width * height === 0) {
        return new Uint8Array();
    }
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d")?.drawImage(canvas, 0, 0); // It may be an OffscreenCanvas.
    const encoded = copy.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1];
    return Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
}

function offer(bytes: Uint8Array<ArrayBuffer>, file: string): void {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    const download = file.endsWith(".feelcap") ? file : `${file}.feelcap`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, DOWNLOAD_MILLISECONDS);
}

export class Capture {
    readonly #runtime: Runtime;
    readonly #world: bigint;
    /** Room for two FsVec3s, or for what a call gives back. */
    readonly #room: number;

    constructor(runtime: Runtime, world: bigint, limits: WorldOptions["capture"]) {
        const { seconds = 600, megabytes = 32 } = typeof limits === "object" ? limits : {};
        this.#runtime = runtime;
        this.#world = world;
        this.#room = runtime.reserve(6);
        runtime.check(runtime.call.fs_keep_capture(world, seconds, megabytes));
    }

    describe(body: Body): void {
        const runtime = this.#runtime;
        const object = body.object as Named;
        const names = "label" in object ? [object.label] : [object.name, object.type];
        const name = runtime.pointerTo(names.find(Boolean) ?? "");
        const { x, y, corners = [-x / 2, -y / 2, 0, x / 2, y / 2, 0] } = body.measure();
        runtime.f32.set(
            corners.map((each) => (Math.abs(each) < 1e9 ? each : 0)),
            this.#room,
        );
        runtime.call.fs_describe_object(this.#world, body.handle, name, this.#room * 4, (this.#room + 3) * 4);
    }

    /** An entry with no key for a cue that the preset lacks, and otherwise nothing. */
    lacking(path: string): { key: bigint; depth: number } | undefined {
        const runtime = this.#runtime;
        const cue = cueIn(path);
        const lacks =
            !cue.includes(".") && runtime.call.fs_child_depth(this.#world, runtime.pointerTo(cue)) < 0;
        return lacks ? { key: 0n, depth: 0 } : undefined;
    }

    /** Plays such a cue by its name, so that the capture has it, and throws. */
    askFor(path: string, trigger: number): void {
        const runtime = this.#runtime;
        runtime.withBytes(new TextEncoder().encode(cueIn(path)), (name) =>
            runtime.call.fs_start(this.#world, name, trigger, this.#room * 4),
        );
    }

    save(canvas: HTMLCanvasElement, file: string | undefined): Uint8Array<ArrayBuffer> {
        const runtime = this.#runtime;
        let size = 0;
        runtime.withBytes(
            screenshotOf(canvas),
            (...picture) => (size = runtime.call.fs_capture(this.#world, ...picture, this.#room * 4)),
        );
        const start = runtime.i32[this.#room];
        const bytes = runtime.u8.slice(start, start + size);
        if (file) {
            offer(bytes, file);
        }
        return bytes;
    }
}
