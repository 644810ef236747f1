// The names of one kind of thing in a program.

import { GambolError } from "./wasm.js";

/** The letters to add, drop or change to get from one word to another. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (let at = 0; at < from.length; at++) {
    const next = [at + 1];
    for (let other = 0; other < to.length; other++) {
      const changed = row[other] + (from[at] === to[other] ? 0 : 1);
      next.push(Math.min(changed, row[other + 1] + 1, next[other] + 1));
    }
    row = next;
  }
  return row[to.length];
}

/** The first few of some names, for a message. */
export function some(names: readonly string[]): string {
  const shown = names.slice(0, 6).map((name) => JSON.stringify(name));
  return shown.join(", ") + (names.length > shown.length ? ", …" : "");
}

export class Names {
  readonly noun: string;
  readonly all: readonly string[];
  readonly #indices = new Map<string, number>();

  /** Of namesakes, `find` gives the one that `choose` does, or the first. */
  constructor(noun: string, all: string[], choose?: (name: string) => number) {
    this.noun = noun;
    this.all = Object.freeze(all);
    all.forEach((name, index) => {
      if (!this.#indices.has(name)) this.#indices.set(name, index);
      else if (choose) this.#indices.set(name, choose(name));
    });
  }

  /** A name's index. Throws if there is none, with the nearest name. */
  find(name: string): number {
    return this.#indices.get(name) ?? this.#findComposed(String(name));
  }

  #findComposed(name: string): number {
    const index = this.#indices.get(name.normalize());
    if (index !== undefined) return index;
    const far = (other: string) => distance(name.toLowerCase(), other.toLowerCase());
    const [nearest] = [...this.all].sort((one, other) => far(one) - far(other));
    let help = nearest === undefined ? "There are none." : `There are ${some(this.all)}.`;
    if (nearest !== undefined && far(nearest) <= Math.max(2, name.length / 3)) {
      help = `Did you mean ${JSON.stringify(nearest)}?`;
    }
    throw new GambolError("not-found", `there is no ${this.noun} ${JSON.stringify(name)}. ${help}`);
  }
}
