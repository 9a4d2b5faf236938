import { jsonImports } from "./json.js";
import type { Native } from "./native.js";

interface Exports extends Native {
    memory: WebAssembly.Memory;
    _initialize(): void;
    calloc(count: number, bytes: number): number;
    free(pointer: number): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** feelsmith.wasm, and then capture.wasm. */
const compiled: (Promise<WebAssembly.Module | undefined> | undefined)[] = [];

export function warn(message: string, cause?: unknown): void {
    console.warn(`Feelsmith: ${message}${cause instanceof Error ? `: ${cause.message}` : ""}`);
}

export async function download(url: string | URL, cache: RequestCache = "default"): Promise<Response> {
    const response = await fetch(url, { cache });
    if (!response.ok) {
        throw new Error(`${response.url} gave status ${String(response.status)}`);
    }
    return response;
}

/** For host.cpp. `Number` alone would take blanks and hex too. */
function parseNumber(u8: Uint8Array, start: number, size: number): number {
    let text = "";
    for (let at = start; at < start + size; at++) {
        text += String.fromCharCode(u8[at]);
    }
    return /^[\d.eE+-]+$/.test(text) ? Number(text) : NaN;
}

async function compile(url: string | URL): Promise<WebAssembly.Module | undefined> {
    try {
        // Not streamed, which would need the server to know the file's type.
        return await WebAssembly.compile(await (await download(url)).arrayBuffer());
    } catch (error) {
        warn("the game runs without effects, as its WebAssembly did not load", error);
        return undefined;
    }
}

/**
 * One instance of the C interface. A place in its memory is counted in words of four bytes, as the members in
 * native.ts are; a pointer is four times that. Any call may grow the memory, which replaces the arrays.
 */
export class Runtime {
    call: Exports;
    /** Without the WebAssembly, every call does nothing and returns 0. */
    running = false;
    u8!: Uint8Array<ArrayBuffer>;
    i32!: Int32Array;
    f32!: Float32Array;
    f64!: Float64Array;
    u64!: BigUint64Array;
    #text = 0;
    #textRoom = 0;

    constructor() {
        const nothing = (): number => 0;
        this.call = new Proxy({} as Exports, { get: () => nothing });
        this.#view(new ArrayBuffer(1024));
    }

    static async load(
        url: string | URL = new URL("./feelsmith.wasm", import.meta.url),
        captures = false,
    ): Promise<Runtime> {
        const runtime = new Runtime();
        const module = await (compiled[Number(captures)] ??= compile(url));
        if (module) {
            const view = (): void => {
                runtime.#view(runtime.call.memory.buffer);
            };
            const instance = await WebAssembly.instantiate(module, {
                env: {
                    ...jsonImports(runtime),
                    emscripten_notify_memory_growth: view,
                    parse_number: (text: number, size: number) => parseNumber(runtime.u8, text, size),
                    write_number: (number: number, text: number) =>
                        encoder.encodeInto(String(number), runtime.u8.subarray(text)).written,
                },
                // The C library asks for an environment as it starts, and is told that there is none.
                wasi_snapshot_preview1: { environ_sizes_get: () => 1, environ_get: () => 1 },
            });
            runtime.call = instance.exports as unknown as Exports;
            runtime.running = true;
            view();
            runtime.call._initialize();
        }
        return runtime;
    }

    #view(buffer: ArrayBuffer): void {
        this.u8 = new Uint8Array(buffer);
        this.i32 = new Int32Array(buffer);
        this.f32 = new Float32Array(buffer);
        this.f64 = new Float64Array(buffer);
        this.u64 = new BigUint64Array(buffer);
    }

    /** Zeros that last as long as the instance. */
    reserve(words: number): number {
        const pointer = this.call.calloc(words, 4);
        if (this.running && pointer === 0) {
            throw new RangeError("Feelsmith: out of memory");
        }
        return pointer / 4;
    }

    check(status: number): number {
        if (status < 0) {
            throw new Error(`Feelsmith: ${this.textAt(this.call.fs_error())}`);
        }
        return status;
    }

    textAt(pointer: number): string {
        return decoder.decode(this.u8.subarray(pointer, this.u8.indexOf(0, pointer)));
    }

    /** A pointer to a copy, which lasts until the next text is passed either way. */
    pointerTo(text: string): number {
        const start = this.#room(3 * text.length + 1);
        if (this.running) {
            this.u8[start + encoder.encodeInto(text, this.u8.subarray(start)).written] = 0;
        }
        return start;
    }

    /** Lends a copy of the bytes to a call. */
    withBytes(bytes: Uint8Array, use: (pointer: number, size: number) => number): void {
        const pointer = this.reserve((bytes.length >> 2) + 1) * 4;
        this.u8.set(bytes, pointer);
        const status = use(pointer, bytes.length);
        this.call.free(pointer);
        this.check(status);
    }

    /** The numbered texts of a call such as fs_name. */
    list(count: number, read: (item: number, pointer: number, room: number) => number): string[] {
        return Array.from({ length: count }, (_, item) => {
            const size = this.check(read(item, 0, 0));
            const start = this.#room(size);
            read(item, start, size);
            return decoder.decode(this.u8.subarray(start, start + size));
        });
    }

    #room(bytes: number): number {
        if (bytes > this.#textRoom) {
            this.call.free(this.#text);
            this.#textRoom = 2 * bytes;
            this.#text = this.reserve(bytes) * 4;
        }
        return this.#text;
    }
}
