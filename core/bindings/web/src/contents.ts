import { FsContents, FsTexture } from "./native.js";
import type { Preset } from "./options.js";
import { download, type Runtime, warn } from "./runtime.js";

const POLL_MILLISECONDS = 200;

/** A bundler says which it is. A plain page counts if it comes from a numbered port of this computer. */
export function isDevelopment(): boolean {
    const bundled = (import.meta as { env?: { DEV?: boolean } }).env?.DEV;
    return bundled ?? /^(localhost|127\.0\.0\.1|\[::1\]):\d+$/.test(location.host);
}

export async function downloadBaked(preset: Preset, live: boolean): Promise<Uint8Array> {
    // A server may date files to the second, so two edits within one would look alike to a cache.
    return new Uint8Array(await (await download(preset.baked, live ? "no-store" : "default")).arrayBuffer());
}

interface Entry {
    key: bigint;
    /** How many generations of children it plays on. */
    depth: number;
}

/** What the preset numbers, and its pictures and clips. */
export class Contents {
    entries: string[] = [];
    names: string[] = [];
    /** One that has not loaded is left out. */
    pictures: (TexImageSource | undefined)[] = [];
    clips: (AudioBuffer | undefined)[] = [];
    /** The entries that have been asked for, by the name that the game gave. */
    readonly known = new Map<string, Entry>();
    readonly #runtime: Runtime;
    readonly #world: bigint;
    readonly #preset: Preset;
    readonly #audio: BaseAudioContext | undefined;
    readonly #scratch: number;
    readonly #builtIn: ImageData[] = [];
    readonly #loaded = new Map<string, { version: string; asset?: unknown }>();
    #closed = false;

    constructor(runtime: Runtime, world: bigint, preset: Preset, audio: BaseAudioContext | undefined) {
        this.#runtime = runtime;
        this.#world = world;
        this.#preset = preset;
        this.#audio = audio;
        this.#scratch = runtime.reserve(Math.max(FsContents.WORDS, FsTexture.WORDS));
    }

    /** Takes the new numbers at once, and resolves when the files are there too. */
    async read(cache: RequestCache): Promise<void> {
        const [runtime, world, audio] = [this.#runtime, this.#world, this.#audio];
        const { call } = runtime;
        this.known.clear();
        call.fs_contents(world, this.#scratch * 4);
        const list = (count: FsContents, read: typeof call.fs_name): string[] =>
            runtime.list(runtime.i32[this.#scratch + count], (...rest) => read(world, ...rest));
        this.entries = list(FsContents.entries, call.fs_entry_path);
        this.names = list(FsContents.names, call.fs_name);
        const pictureFiles = list(FsContents.textures, call.fs_texture_file);
        const clipFiles = list(FsContents.clips, call.fs_clip_file);
        const take = (): void => {
            this.pictures = pictureFiles.map((file, number) =>
                file ? (this.#loaded.get(file)?.asset as ImageBitmap | undefined) : this.#supplied(number),
            );
            this.clips = clipFiles.map((file) => this.#loaded.get(file)?.asset as AudioBuffer | undefined);
        };
        take();
        const picture = (blob: Blob): Promise<unknown> =>
            createImageBitmap(blob, { premultiplyAlpha: "premultiply", colorSpaceConversion: "none" });
        const clip = async (blob: Blob): Promise<unknown> => audio?.decodeAudioData(await blob.arrayBuffer());
        await Promise.all([
            ...pictureFiles.filter(Boolean).map((file) => this.#load(file, cache, picture)),
            ...(audio ? clipFiles : []).map((file) => this.#load(file, cache, clip)),
        ]);
        take();
        const used = new Set([...pictureFiles, ...clipFiles]);
        for (const file of this.#loaded.keys()) {
            if (!used.has(file)) {
                this.#loaded.delete(file);
            }
        }
    }

    /** Swaps the tuning whenever the baked file changes, until `close`. A refused file is reported once. */
    async follow(first: Uint8Array, onReload: () => void): Promise<void> {
        let last = first;
        for (;;) {
            await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
            // It fails while the server restarts.
            const baked = document.hidden ? last : await downloadBaked(this.#preset, true).catch(() => last);
            if (this.#closed) {
                return;
            }
            if (baked.length !== last.length || baked.some((byte, i) => byte !== last[i])) {
                last = baked;
                try {
                    this.#runtime.withBytes(baked, (...text) =>
                        this.#runtime.call.fs_reload(this.#world, ...text),
                    );
                } catch (error) {
                    warn("the last good tuning stays", error);
                    continue;
                }
                const loading = this.read("no-cache");
                queueMicrotask(onReload);
                await loading;
            }
        }
    }

    /** Takes the name of a cue, or any path. */
    entry(name: string): Entry {
        let entry = this.known.get(name);
        if (!entry) {
            const runtime = this.#runtime;
            const cue = /^(?:cues\.)?([^.]*)$/.exec(name)?.[1];
            const depth =
                cue === undefined
                    ? 0
                    : runtime.check(runtime.call.fs_child_depth(this.#world, runtime.pointerTo(cue)));
            const path = runtime.pointerTo(cue === undefined ? name : `cues.${cue}`);
            runtime.check(runtime.call.fs_key(this.#world, path, this.#scratch * 4));
            entry = { key: runtime.u64[this.#scratch / 2], depth };
            this.known.set(name, entry);
        }
        return entry;
    }

    /** Seconds; both are 0 where all of the clip repeats. */
    loopOf(clip: number): AudioBufferSourceOptions {
        this.#runtime.call.fs_clip_loop(this.#world, clip, this.#scratch * 4, this.#scratch * 4 + 8);
        const [loopStart, loopEnd] = this.#runtime.f64.subarray(this.#scratch / 2);
        return { loopStart, loopEnd };
    }

    close(): void {
        this.#closed = true;
    }

    #supplied(number: number): ImageData {
        if (!(number in this.#builtIn)) {
            this.#runtime.call.fs_texture(this.#world, number, this.#scratch * 4);
            const { i32, u8 } = this.#runtime;
            const image = new ImageData(
                i32[this.#scratch + FsTexture.width],
                i32[this.#scratch + FsTexture.height],
            );
            const start = i32[this.#scratch + FsTexture.pixels];
            image.data.set(u8.subarray(start, start + image.data.length));
            this.#builtIn[number] = image;
        }
        return this.#builtIn[number];
    }

    async #load(file: string, cache: RequestCache, decode: (blob: Blob) => Promise<unknown>): Promise<void> {
        const known = this.#loaded.get(file);
        try {
            const beside = (): URL =>
                new URL(
                    file.split("/").map(encodeURIComponent).join("/"),
                    new URL(this.#preset.baked, document.baseURI),
                );
            const response = await download(this.#preset.files?.[file] ?? beside(), cache);
            const blob = await response.blob();
            const version = [
                response.headers.get("etag"),
                response.headers.get("last-modified"),
                blob.size,
            ].join();
            if (version !== known?.version) {
                this.#loaded.set(file, { version, asset: await decode(blob) });
            }
        } catch (error) {
            if (!known) {
                this.#loaded.set(file, { version: "" });
                warn(`effects play without ${file}`, error);
            }
        }
    }
}
