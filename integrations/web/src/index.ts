// Gambol's runtime, with no renderer. `gambol/three` binds it to three.js.

export { type Answer, type Ask, Instance, Output, type Value } from "./instance.js";
export { type Kind, type ParamType, Program } from "./program.js";
export type { GambolEvent, Notice } from "./results.js";
export { Sweep } from "./sweep.js";
export type { Quat, Vec3 } from "./vectors.js";
export { type ErrorCode, GambolError, init, type Source } from "./wasm.js";
