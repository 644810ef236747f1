// A socket's path between two updates.

import type { Instance } from "./instance.js";
import { copyOut } from "./vectors.js";
import { c, check, Owned, room, scratch, word } from "./wasm.js";

/** Finds the way that a socket goes during an update, so that a blade's sweep is an arc. */
export class Sweep extends Owned {
  /** It serves every character that plays the same program as `like`, in turn. */
  constructor(like: Instance, socket: string) {
    const index = like.program.find("socket", socket);
    super(word(c.gambol_sweep_new(like.address, index, scratch)), c.gambol_sweep_free);
  }

  /** Notes a character that has had its input, and is about to be updated. */
  mark(instance: Instance): void {
    check(c.gambol_sweep_mark(this.address, instance.address));
  }

  /** After the update, fills `out` with matrices in the world, 16 numbers each, evenly in time. */
  path(instance: Instance, out: Float32Array): Float32Array {
    const count = Math.ceil(out.length / 16);
    const buffer = room(64 * count);
    check(c.gambol_sweep_path(this.address, instance.address, buffer, count));
    copyOut(buffer, out);
    return out;
  }
}
