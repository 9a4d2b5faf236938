import type { Contents } from "./contents.js";
import {
    FS_EVENT_MUSIC,
    FS_EVENT_MUSIC_VOLUME,
    FS_EVENT_SOUND,
    FS_EVENT_SOUND_CHANGE,
    FS_EVENT_SOUND_STOP,
    FsBusLevel,
    FsEvent,
} from "./native.js";
import type { Runtime } from "./runtime.js";

/** A change of volume glides with this time constant, in seconds, as in the editor. */
const GLIDE = 0.002;
/** The editor muffles with two one-pole filters in a row: a Q of 0.5, here in decibels, at a higher corner. */
const MUFFLE_Q = -6.02;
const MUFFLE_CORNER = 1 / 0.644;
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

interface Bus {
    input: ChannelMergerNode;
    filter: BiquadFilterNode;
    gain: GainNode;
    volume: number;
    muffle: number;
}

interface Voice {
    source: AudioBufferSourceNode;
    /** Left and right. */
    sides: GainNode[];
}

/** Plays a frame's sounds through Web Audio. */
export class Speaker {
    readonly output: GainNode;
    readonly #context: BaseAudioContext;
    readonly #own: AudioContext | undefined;
    readonly #listening = new AbortController();
    /** By path, which a reload keeps. */
    readonly #buses = new Map<string, Bus>();
    /** Music is voice 0. */
    readonly #voices = new Map<number, Voice>();

    constructor(destination: AudioNode | undefined) {
        const context = destination?.context ?? (this.#own = new AudioContext());
        this.#context = context;
        this.output = new GainNode(context);
        this.output.connect(destination ?? context.destination);
        if (context instanceof AudioContext) {
            const options = { capture: true, signal: this.#listening.signal };
            // A browser lets sound start only in answer to the player. After that, the game's context is its own.
            let started = false;
            const unlock = (): void => {
                started ||= context.state === "running";
                if (context.state !== "running" && (this.#own ?? !started)) {
                    context.resume().then(() => (started = true), console.warn);
                }
            };
            for (const gesture of GESTURES) {
                addEventListener(gesture, unlock, options);
            }
            // A hidden page gets no frames, so its loops would drone on.
            const rest = (): void => void (document.hidden ? this.#own?.suspend() : this.#own?.resume());
            document.addEventListener("visibilitychange", rest, options);
        }
    }

    setBuses(runtime: Runtime, first: number, count: number, contents: Contents): void {
        for (let at = first; at < first + count * FsBusLevel.WORDS; at += FsBusLevel.WORDS) {
            const path = contents.entries[runtime.i32[at + FsBusLevel.bus]];
            const fresh = !this.#buses.has(path);
            const bus = this.#bus(path);
            const volume = runtime.f32[at + FsBusLevel.volume];
            const muffle = runtime.f32[at + FsBusLevel.muffle];
            if (volume !== bus.volume) {
                bus.gain.gain.setTargetAtTime(volume, this.#context.currentTime, fresh ? 0 : GLIDE);
                bus.volume = volume;
            }
            if (muffle !== bus.muffle) {
                const corner = muffle > 0 ? runtime.call.fs_cutoff(muffle) * MUFFLE_CORNER : Infinity;
                bus.filter.frequency.value = Math.min(corner, this.#context.sampleRate / 2);
                bus.muffle = muffle;
            }
        }
    }

    hear({ i32, f32, f64 }: Runtime, at: number, contents: Contents): void {
        const kind = i32[at + FsEvent.kind];
        const number = i32[at + FsEvent.voice];
        const changes = kind === FS_EVENT_SOUND_CHANGE || kind === FS_EVENT_MUSIC_VOLUME;
        if (kind === FS_EVENT_SOUND_STOP || kind === FS_EVENT_MUSIC) {
            this.#stop(number);
        }
        if (!changes && kind !== FS_EVENT_SOUND && kind !== FS_EVENT_MUSIC) {
            return;
        }
        const pan = f32[at + FsEvent.pan];
        const levels = [1 - pan, 1 + pan].map((side) => f64[(at + FsEvent.amount) / 2] * Math.min(side, 1));
        const clip = contents.clips[i32[at + FsEvent.clip]];
        const loop = kind === FS_EVENT_MUSIC || i32[at + FsEvent.loops] !== 0;
        // Short sounds from before the first gesture would all come at once after it.
        const held = this.#context instanceof AudioContext && this.#context.state !== "running";
        if (changes) {
            this.#voices.get(number)?.sides.forEach((side, i) => {
                side.gain.setTargetAtTime(levels[i], this.#context.currentTime, GLIDE);
            });
        } else if (clip && (loop || !held || this.#isUnlocking())) {
            const source = new AudioBufferSourceNode(this.#context, {
                ...contents.loopOf(i32[at + FsEvent.clip]),
                buffer: clip,
                loop,
                playbackRate: f32[at + FsEvent.pitch],
            });
            const bus = i32[at + FsEvent.bus];
            this.#start(number, source, levels, this.#bus(bus < 0 ? "" : contents.entries[bus]));
        }
    }

    close(): void {
        this.#listening.abort();
        for (const number of this.#voices.keys()) {
            this.#stop(number);
        }
        this.output.disconnect();
        void this.#own?.close();
    }

    /** The context takes a moment to start, and the first click's own sound must not be lost in it. */
    #isUnlocking(): boolean {
        return (navigator.userActivation as UserActivation | undefined)?.isActive ?? false;
    }

    #bus(path: string): Bus {
        let bus = this.#buses.get(path);
        if (!bus) {
            const context = this.#context;
            bus = {
                input: new ChannelMergerNode(context, { numberOfInputs: 2 }),
                filter: new BiquadFilterNode(context, { frequency: context.sampleRate / 2, Q: MUFFLE_Q }),
                gain: new GainNode(context),
                volume: 1,
                muffle: 0,
            };
            bus.input.connect(bus.filter).connect(bus.gain).connect(this.output);
            this.#buses.set(path, bus);
        }
        return bus;
    }

    #start(number: number, source: AudioBufferSourceNode, levels: number[], bus: Bus): void {
        const stereo = source.buffer?.numberOfChannels !== 1;
        const from = stereo ? source.connect(new ChannelSplitterNode(this.#context)) : source;
        const sides = levels.map((gain, i) => {
            const side = new GainNode(this.#context, { gain });
            from.connect(side, stereo ? i : 0).connect(bus.input, 0, i);
            return side;
        });
        const voice = { source, sides };
        this.#voices.set(number, voice);
        source.onended = () => {
            for (const side of sides) {
                side.disconnect();
            }
            if (this.#voices.get(number) === voice) {
                this.#voices.delete(number);
            }
        };
        source.start();
    }

    #stop(number: number): void {
        const voice = this.#voices.get(number);
        const now = this.#context.currentTime;
        this.#voices.delete(number);
        for (const side of voice?.sides ?? []) {
            side.gain.setTargetAtTime(0, now, GLIDE);
        }
        voice?.source.stop(now + 10 * GLIDE);
    }
}
