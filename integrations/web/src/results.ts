// Reads the structs in which the C library gives an update's events and notices.

import type { Program } from "./program.js";
import { c, check, heap, type Owned, scratch } from "./wasm.js";

const EDGES = ["point", "begin", "end"] as const;
const HAPPENINGS = ["exited", "transition", "entered", "montage-ended"] as const;
const CAUSES = [
  undefined,
  "request",
  "goto",
  "force",
  "when",
  "end",
  "via",
  "event",
  "montage",
  "jump",
  "restart",
] as const;
const [TYPE_BOOL, TYPE_TEXT] = [2, 7];

/** Sizes on wasm32. Offsets below count 32-bit words. */
const [EVENT_BYTES, VALUE_BYTES, NOTICE_BYTES] = [56, 24, 40];

/** An event of a clip, or a sound cue. The next that is read overwrites it, so copy what you keep. */
export class GambolEvent {
  /** Its type, such as "footstep". */
  kind = "";
  /** Its argument, such as "left"; empty if it has none. */
  arg = "";
  /** Which part of the event this is. Each beginning has exactly one end. */
  edge: (typeof EDGES)[number] = "point";
  /** For the end of a range, whether its state was left, reset or reloaded first. */
  interrupted = false;
  /** Its instant, in seconds since the update began. */
  at = Number.NaN;
  /** For the beginning of a range that was entered late, the seconds of it that were skipped. */
  offset = Number.NaN;
  /** Its clip's weight within its state. */
  weight = Number.NaN;
  /** The clip that it belongs to. A sound cue has none. */
  clip: string | undefined;
  /** The state that played it. */
  state = "";
  /** The layer that played it. */
  layer = "";
  #instance: Owned | undefined;
  #index = 0;
  #values = 0;
  #program: Program | undefined;

  /** One of its further values, such as "damage". Call it before the instance next changes. */
  value(key: string): number | boolean | string | undefined {
    for (let nth = 0; nth < this.#values && this.#program && this.#instance; nth++) {
      check(c.gambol_event_value(this.#instance.address, this.#index, nth, scratch, VALUE_BYTES));
      const { i32, f64 } = heap();
      const at = scratch >>> 2;
      if (this.#program.string(i32[at + 2]) !== key) continue;
      if (i32[at + 4] === TYPE_TEXT) return this.#program.string(i32[at + 3]);
      return i32[at + 4] === TYPE_BOOL ? f64[at >>> 1] !== 0 : f64[at >>> 1];
    }
    return undefined;
  }

  /** @internal */
  read(program: Program, instance: Owned, index: number): this {
    check(c.gambol_event(instance.address, index, scratch, EVENT_BYTES));
    const { u8, i32, f32, f64 } = heap();
    const at = scratch >>> 2;
    const { tables } = program;
    this.at = f64[at >>> 1];
    this.offset = f64[(at >>> 1) + 1];
    this.arg = program.string(i32[at + 5]);
    this.kind = tables.event.all[i32[at + 6]];
    this.clip = nameAt(tables.clip.all, i32[at + 7]);
    this.state = tables.state.all[i32[at + 8]];
    this.layer = tables.layer.all[i32[at + 9]];
    this.edge = EDGES[i32[at + 10]];
    this.#values = i32[at + 11];
    this.weight = f32[at + 12];
    this.interrupted = u8[4 * (at + 13)] !== 0;
    this.#program = program;
    this.#instance = instance;
    this.#index = index;
    return this;
  }
}

/** Something that happened to a state or a montage. The next that is read overwrites it. */
export class Notice {
  /** What happened. */
  what: (typeof HAPPENINGS)[number] = "exited";
  /** Its instant, in seconds since the update began. */
  at = Number.NaN;
  /** Where it happened. */
  layer = "";
  /** The state that was left. */
  from: string | undefined;
  /** The state that was entered. */
  to: string | undefined;
  /** Why a transition was taken. */
  cause: (typeof CAUSES)[number];
  /** The montage that ended. */
  montage: string | undefined;
  /** Whether that was stopped or replaced before its last section ran out. */
  interrupted = false;

  /** @internal */
  read({ tables }: Program, instance: number, index: number): this {
    check(c.gambol_notice(instance, index, scratch, NOTICE_BYTES));
    const { u8, i32, f64 } = heap();
    const at = scratch >>> 2;
    this.at = f64[at >>> 1];
    this.what = HAPPENINGS[i32[at + 2] - 1];
    this.layer = tables.layer.all[i32[at + 3]];
    this.from = nameAt(tables.state.all, i32[at + 4]);
    this.to = nameAt(tables.state.all, i32[at + 5]);
    this.cause = CAUSES[i32[at + 6]];
    this.montage = nameAt(tables.montage.all, i32[at + 7]);
    this.interrupted = u8[4 * (at + 8)] !== 0;
    return this;
  }
}

export function nameAt(names: readonly string[], index: number): string | undefined {
  return index < 0 ? undefined : names[index];
}
