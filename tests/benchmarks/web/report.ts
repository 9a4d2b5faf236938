/** Prints a line for `./dev bench`. */
export function report(kind: "race" | "figure", ...parts: (string | number)[]): void {
    console.log(
        [kind, ...parts.map((part) => (typeof part === "number" ? +part.toFixed(2) : part))].join("\t"),
    );
}

export function median(values: number[]): number {
    return [...values].sort((a, b) => a - b)[values.length >> 1];
}
