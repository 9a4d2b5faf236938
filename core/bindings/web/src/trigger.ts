import { FsTrigger } from "./native.js";
import { writeVector } from "./opening.js";
import type { Trigger } from "./options.js";
import type { Runtime } from "./runtime.js";

/** All of an FsTrigger but its objects, and whether it has a point. */
export function writeTrigger(runtime: Runtime, at: number, given: Trigger<unknown>, amount: number): void {
    const words = given.words === undefined ? 0 : runtime.pointerTo(given.words);
    const { i32, f32, f64 } = runtime;
    f64[(at + FsTrigger.amount) / 2] = amount;
    f32[at + FsTrigger.strength] = given.strength ?? 1;
    f32[at + FsTrigger.share] = given.share ?? 1;
    writeVector(f32, at + FsTrigger.direction, given.direction);
    writeVector(f32, at + FsTrigger.point, given.point);
    i32[at + FsTrigger.weapon] = given.weapon ?? 0;
    i32[at + FsTrigger.words] = words;
    i32[at + FsTrigger.held] = given.held ? 1 : 0;
    i32[at + FsTrigger.hide_impacts] = given.hideImpacts ? 1 : 0;
}
