export { HudPoint } from "./point.js";
export type * from "./options.js";
export { Play } from "./play.js";
export { World } from "./world.js";

// The adapters are files of their own, and share these.
/** @internal */ export { Body } from "./body.js";
/** @internal */ export { open } from "./opening.js";
/** @internal */ export { Painter } from "./painter.js";
/** @internal */ export { warn } from "./runtime.js";
