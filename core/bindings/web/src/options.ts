/** The default export of `NAME.preset.js`. */
export interface Preset<Cue extends string = string> {
    readonly baked: string | URL;
    /** Where a bundler has put each asset. One that is left out lies beside the baked file. */
    readonly files?: Readonly<Record<string, string | URL>>;
    readonly cues?: readonly Cue[];
}

export interface Vector {
    x: number;
    y: number;
    z?: number;
}

export interface WorldOptions {
    /** The game's length of one unit of the preset: by default 32 pixels in PixiJS, and 1 in three.js. */
    unit?: number;
    /** The same seed and calls give the same frames. By default it is random. */
    seed?: number;
    /** Most objects with effects on them at once: 4,096 by default, and at most 100,000. */
    capacity?: number;
    /** Where sound goes: a node of the game's own, or `false` for none. By default, the speakers. */
    audio?: AudioNode | false;
    /** Follow edits of the baked file. By default, only on a development server. */
    live?: boolean;
    /** Keep the latest play for `saveCapture`: by default 600 seconds, in 32 megabytes. Off if left out. */
    capture?: boolean | { seconds?: number; megabytes?: number };
    /** Where feelsmith.wasm is, if it is not beside feelsmith.js. capture.wasm lies beside it. */
    wasm?: string | URL;
}

export interface ObjectOptions {
    /** Scales the lengths of what plays on it; 1 is the size that the preset was tuned for. */
    size?: number;
}

export interface Trigger<Thing> {
    /** What floating text shows. */
    amount?: number;
    /** What floating text shows in place of the amount: up to 47 bytes. */
    words?: string;
    /** From 0 to 100; 1 is as tuned. */
    strength?: number;
    /** Damage over maximum health, which scales knockback; 1 by default. */
    share?: number;
    /** Who caused it. */
    source?: Thing;
    /** Of the blow. By default from the source to the object, or else +X. */
    direction?: Vector;
    /** Where particles start. By default, at the middle of the object's art. */
    point?: Vector;
    /** Its presses stay down until it is stopped. */
    held?: boolean;
    /** Any whole number. Impacts are throttled separately for each. */
    weapon?: number;
    hideImpacts?: boolean;
}

/** What a bar, a pattern or a counter shows. */
export interface Reading {
    /** How full a bar is, from 0 to 1. */
    ratio?: number;
    /** A counter's number. */
    amount?: number;
    /** Of a HUD bar: up to 47 bytes. */
    caption?: string;
    /** A bar stands on this height, and a pattern fills it. By default, the object's own. */
    size?: Vector;
}

export interface Settings {
    /** A player's comfort, as are the next three: from 0 for none to 1 for as tuned. */
    shake?: number;
    flashes?: number;
    distortion?: number;
    vibration?: number;
    soundsMuted?: boolean;
    musicMuted?: boolean;
    /** Transitions are refused before their `min_stage`. */
    stage?: number;
}

export interface Happening<Thing> {
    /** Of the signal, pickup or transition, as the preset has it. */
    name: string;
    /** A signal's value, or a pickup's part of the whole. */
    amount: number;
    object: Thing | undefined;
    position: Required<Vector>;
}

export type HappeningKind = "signal" | "arrival" | "transitionEnded";

export interface Colour {
    r: number;
    g: number;
    b: number;
    a: number;
}
