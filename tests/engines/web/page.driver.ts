// Opens one test page of a site in Chromium, and fails as its cases do.
// Arguments: the site, feelsmith-cli, the page, the adapter, and perhaps words of the only cases to run.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import type { Download } from "playwright-core";

import { launch, serve } from "./serving.js";

const [site, cli, name, adapter, only = ""] = process.argv.slice(2);

interface Allocations {
    callFrame: { url: string; functionName: string; columnNumber: number };
    selfSize: number;
    children: Allocations[];
}

/** The bytes that Feelsmith's own functions allocated, those of built-in calls included. */
function blame(node: Allocations, ours: string, bytes: Map<string, number>): void {
    const { url, functionName, columnNumber } = node.callFrame;
    const owner =
        url === ""
            ? ours
            : url.includes("/feel/")
              ? `${url.slice(url.lastIndexOf("/"))} ${functionName} ${columnNumber}`
              : "";
    if (owner && node.selfSize > 0) {
        bytes.set(owner, (bytes.get(owner) ?? 0) + node.selfSize);
    }
    for (const child of node.children) {
        blame(child, owner, bytes);
    }
}

const imports = {
    feelsmith: "/feel/feelsmith.js",
    "feelsmith/": "/feel/",
    "pixi.js": "/node_modules/pixi.js/dist/pixi.min.mjs",
    three: "/node_modules/three/build/three.module.js",
    "three/addons/": "/node_modules/three/examples/jsm/",
};
writeFileSync(
    join(site, "index.html"),
    `<meta charset="utf-8"><script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="/tests/${name}.page.js"></script>`,
);

const browser = await launch();
const page = await browser.newPage();
const profiler = await page.context().newCDPSession(page);
const failures: string[] = [];
let finish: (failure: string) => void;
const finished = new Promise<string>((resolve) => (finish = resolve));

// It starts again whenever the page asks for anything.
const timer = setTimeout(() => {
    finish("the page did not finish");
}, 240_000);

const nextDownload = (): Promise<Download | undefined> =>
    page.waitForEvent("download", { timeout: 0 }).catch(() => undefined);
let download = nextDownload();

const { server, address } = await serve(site, async (action, argument, body) => {
    timer.refresh();
    if (action === "save") {
        mkdirSync(dirname(join(site, argument)), { recursive: true });
        writeFileSync(join(site, argument), body);
    } else if (action === "download") {
        const file = await download;
        download = nextDownload();
        await file?.saveAs(join(site, argument, file.suggestedFilename()));
        return file?.suggestedFilename() ?? "";
    } else if (action === "click") {
        await page.mouse.click(5, 5);
    } else if (action === "edit") {
        const preset = join(site, "life.feel.json");
        writeFileSync(
            preset,
            readFileSync(preset, "utf8").replace(/(?<="scale\.x", "amount": )\d+/, argument),
        );
        execFileSync(cli, ["export", preset, "--to", "web", "-o", join(site, "feel"), "--force"]);
    } else if (action === "sample") {
        await profiler.send("HeapProfiler.startSampling", {
            samplingInterval: 2048,
            includeObjectsCollectedByMajorGC: true,
            includeObjectsCollectedByMinorGC: true,
        });
    } else if (action === "sampled") {
        const bytes = new Map<string, number>();
        blame((await profiler.send("HeapProfiler.stopSampling")).profile.head, "", bytes);
        return `${[...bytes.values()].reduce((sum, each) => sum + each, 0)} in ${[...bytes].join("; ")}`;
    } else if (action === "heap") {
        await profiler.send("HeapProfiler.collectGarbage");
        return String((await profiler.send("Runtime.getHeapUsage")).usedSize);
    } else if (action === "done") {
        finish(body.toString());
    }
    return "";
});
page.on("pageerror", (error) => {
    finish(error.stack ?? error.message);
});
page.on("console", (message) => {
    if (message.type() === "log") {
        console.log(message.text());
    } else if (/GL_INVALID|WebGL: INVALID/.test(message.text())) {
        failures.push(message.text());
    }
});
await page.goto(`${address}/?${new URLSearchParams({ adapter, only }).toString()}`, { waitUntil: "commit" });
const report = [await finished, ...new Set(failures)].join("\n").trim();
clearTimeout(timer);
await browser.close();
server.close();
console.error(report);
process.exitCode = report ? 1 : 0;
