// Runs the WebAssembly build of gambol-portable: node run.mjs MODULE PACK
import { readFileSync } from "node:fs";

/**
 * What src/wasm.rs exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} play
 */

const [code, pack] = process.argv.slice(2).map((path) => new Uint8Array(readFileSync(path)));
const { instance } = await WebAssembly.instantiate(code);
const { memory, buffer, play } = /** @type {Exports} */ (instance.exports);

/** @param {number} length */
function view(length) {
  const address = buffer(length); // First, as it may replace memory.buffer.
  return new Uint8Array(memory.buffer, address, length);
}

view(pack.length).set(pack);
const length = play();
const text = new TextDecoder().decode(view(Math.abs(length)));
if (length < 0) throw new Error(text);
process.stdout.write(text);
