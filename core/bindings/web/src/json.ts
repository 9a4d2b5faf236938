import type { Runtime } from "./runtime.js";

/** A string, a bracket, or a number or word. Commas and colons say nothing more in a text that is valid. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true });

/** What host.cpp reads JSON with. The tree that `JSON.parse` gives would reorder keys that are numbers. */
export function jsonImports(runtime: Runtime): WebAssembly.ModuleImports {
    let tokens: string[] = [];
    let text = new Uint8Array();
    const offer = (words: string): number => (text = encoder.encode(words)).length;
    return {
        open_json(start: number, size: number): number {
            try {
                const json = decoder.decode(runtime.u8.subarray(start, start + size));
                JSON.parse(json);
                tokens = (json.match(TOKEN) ?? []).reverse();
                const huge = tokens.find((token) => Math.abs(Number(token)) === Infinity);
                return huge ? offer(`${huge} is too large`) : 0;
            } catch (error) {
                return offer((error as Error).message);
            }
        },
        next_token(number: number): number {
            const token = tokens.pop() ?? "";
            runtime.f64[number / 8] = token[0] === '"' ? offer(JSON.parse(token) as string) : Number(token);
            return token.charCodeAt(0);
        },
        take_text(start: number): void {
            runtime.u8.set(text, start);
        },
    };
}
