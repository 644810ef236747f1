// A loaded pack: what it names, its skeleton, its bodies and its banks.

import { beside } from "#read";
import { Names } from "./names.js";
import {
  asBytes,
  bytesOf,
  c,
  check,
  GambolError,
  heap,
  init,
  isAddress,
  kept,
  Owned,
  type Source,
  scratch,
  text,
  truth,
  withBytes,
  withRoom,
  withZero,
  word,
} from "./wasm.js";

/** In the order of `GAMBOL_KIND_*`. */
const KINDS = [
  "parameter",
  "request",
  "state",
  "layer",
  "flag",
  "clip",
  "curve",
  "event",
  "montage",
  "section",
  "joint",
  "skin",
  "socket",
  "bank",
  "body",
] as const;

/** A kind of thing that has names. */
export type Kind = (typeof KINDS)[number];

/** In the order of `GAMBOL_TYPE_*`, from 1. */
const TYPES = ["float", "bool", "int", "enum", "vec3", "quat"] as const;

/** The type of a parameter. */
export type ParamType = (typeof TYPES)[number];

/** A transform is so many numbers: a translation, a rotation as x, y, z, w, and a scale. */
export const TRANSFORM = 10;

const JOINTS_REDUCED = 0;

function isSame(one: readonly string[], other: readonly string[]): boolean {
  for (let nth = 0; nth < one.length; nth++) if (one[nth] !== other[nth]) return false;
  return one.length === other.length;
}

/** A verified pack, which all characters of a kind share. */
export class Program extends Owned {
  /** Tells this pack from others, for players to compare before a networked game. */
  readonly fingerprint: bigint;
  /** The body that `withBody` gave it. */
  readonly body: string | undefined;
  /** @internal */
  readonly tables: Record<Kind, Names>;
  /** @internal */
  readonly params: { type: ParamType; members: Names }[];
  /** The sections of each montage, and the index of its first. @internal */
  readonly sections: { names: Names; first: number }[];
  readonly #origin: string | URL | undefined;
  readonly #strings = new Map<number, string>();
  readonly #cStrings = new Map<string, Owned>();
  readonly #jointSets = new WeakMap<readonly string[], { set: Owned; of: string[] }>();
  /** For each layer, the states that have been looked up in it. */
  readonly #states: Map<string, number>[];
  readonly #bodies = new Map<string, Program>();
  readonly #loads = new Map<string, Promise<void>>();

  /**
   * Loads a pack from `gambol build`. Given an address, it also loads the banks that lie beside
   * the pack, unless `banks` is false: then their coarse copies play until `loadBank`.
   */
  static async load(pack: Source, { banks = true } = {}): Promise<Program> {
    const [bytes] = await Promise.all([bytesOf(pack), init()]);
    const load = (at: number) => word(c.gambol_program_load(at, bytes.length, scratch));
    const program = new Program(withBytes(bytes, load), isAddress(pack) ? pack : undefined);
    if (banks && isAddress(pack)) {
      await Promise.all(program.names("bank").map((bank) => program.loadBank(bank)));
    }
    return program;
  }

  private constructor(address: number, origin?: string | URL, body?: string) {
    super(address, c.gambol_program_free);
    this.#origin = origin;
    this.body = body;
    check(c.gambol_fingerprint(address, scratch));
    this.fingerprint = new DataView(heap().u8.buffer).getBigUint64(scratch, true);

    const list = (status: number, name: (index: number) => number) =>
      Array.from({ length: word(status) }, (_, index) => text(word(name(index))));
    const tables = KINDS.map((noun, kind) => {
      const count = c.gambol_count(address, kind, scratch);
      const all = list(count, (index) => c.gambol_name(address, kind, index, scratch));
      const find = (name: number) => word(c.gambol_find(address, kind, name, scratch));
      const choose = (name: string) => withBytes(withZero(name), find);
      return [noun, new Names(noun, all, choose)];
    });
    this.tables = Object.fromEntries(tables);
    this.#states = this.names("layer").map(() => new Map());
    this.params = this.names("parameter").map((name, param) => {
      const type = TYPES[word(c.gambol_param_type(address, param, scratch)) - 1];
      const count = c.gambol_member_count(address, param, scratch);
      const all = list(count, (index) => c.gambol_member_name(address, param, index, scratch));
      return { type, members: new Names(`"${name}" called`, all) };
    });
    const owners = this.names("section").map((_, section) =>
      word(c.gambol_section_montage(address, section, scratch)),
    );
    this.sections = this.names("montage").map((name, montage) => {
      const own = this.names("section").filter((_, section) => owners[section] === montage);
      return {
        names: new Names(`section of "${name}" called`, own),
        first: owners.indexOf(montage),
      };
    });
  }

  /** The names of everything of a kind, in order. Joints come after their parents. */
  names(kind: Kind): readonly string[] {
    return this.tables[kind].all;
  }

  /** A thing's place among `names`. Throws if there is none, so it also checks a name early. */
  find(kind: Kind, name: string): number {
    return this.tables[kind].find(name);
  }

  /** A parameter's type. */
  typeOf(param: string): ParamType {
    return this.params[this.find("parameter", param)].type;
  }

  /** The members of an enum parameter. */
  members(param: string): readonly string[] {
    return this.params[this.find("parameter", param)].members.all;
  }

  /** Each joint's parent, or -1. */
  parents(): Int32Array {
    const count = this.names("joint").length;
    return withRoom(4 * count, (out) => {
      check(c.gambol_joint_parents(this.address, out, count));
      return heap().i32.slice(out / 4, out / 4 + count);
    });
  }

  /** Ten numbers for each joint, relative to its parent: translation, rotation and scale. */
  restPose(): Float32Array {
    const count = this.names("joint").length;
    return withRoom(4 * TRANSFORM * count, (out) => {
      check(c.gambol_rest_pose(this.address, out, count));
      return heap().f32.slice(out / 4, out / 4 + TRANSFORM * count);
    });
  }

  /** The same program, for characters with one of its bodies. They all share its banks. */
  withBody(name: string): Program {
    let embodied = this.#bodies.get(name);
    if (!embodied || embodied.disposed) {
      const body = this.find("body", name);
      const address = word(c.gambol_program_with_body(this.address, body, scratch));
      embodied = new Program(address, this.#origin, name);
      this.#bodies.set(name, embodied);
    }
    return embodied;
  }

  /**
   * Loads a bank from `file`, or else from beside the pack, unless it is loaded or on its way.
   * Characters that show its clips ease to its keys.
   */
  loadBank(name: string, file?: Source): Promise<void> {
    const load = this.#loads.get(name) ?? this.#fetchBank(name, file);
    this.#loads.set(name, load);
    return load.finally(() => this.#loads.delete(name));
  }

  async #fetchBank(name: string, file?: Source): Promise<void> {
    if (this.hasBank(name)) return;
    const source = file ?? (this.#origin && beside(this.#origin, this.bankFile(name)));
    if (!source) {
      throw new GambolError("fetch", `the pack has no address, so give ${this.bankFile(name)}`);
    }
    const bytes = await bytesOf(source);
    const bank = withBytes(bytes, (at) => word(c.gambol_bank_load(at, bytes.length, scratch)));
    try {
      const added = this.names("bank")[word(c.gambol_add_bank(this.address, bank, scratch))];
      if (added !== name) throw new GambolError("bank", `that is bank "${added}", not "${name}"`);
    } finally {
      c.gambol_bank_free(bank);
    }
  }

  /** Lets go of a bank. Its clips ease back to their coarse copies. */
  dropBank(name: string): void {
    check(c.gambol_drop_bank(this.address, this.find("bank", name)));
  }

  /** Whether a bank is loaded. */
  hasBank(name: string): boolean {
    return truth(c.gambol_has_bank(this.address, this.find("bank", name), scratch));
  }

  /** The name of a bank's file, which a build writes beside the pack. */
  bankFile(name: string): string {
    return text(word(c.gambol_bank_file(this.address, this.find("bank", name), scratch)));
  }

  /** What a reload moves to: `program`, with this one's body unless it has its own. @internal */
  successor(program: Program): Program {
    const { body } = this;
    const keeps = body !== undefined && !program.body && program.names("body").includes(body);
    return keeps ? program.withBody(body) : program;
  }

  /** The state of that name in a layer, or else in the lowest that has one. @internal */
  findState(name: string, layer?: string): number {
    const lowest = this.tables.state.find(name);
    if (layer === undefined) return lowest;
    const index = this.tables.layer.find(layer);
    let state = this.#states[index].get(name);
    if (state === undefined) {
      const own = this.cString(this.tables.state.all[lowest]);
      state = word(c.gambol_find_state(this.address, index, own, scratch));
      this.#states[index].set(name, state);
    }
    return state;
  }

  /** The address of a set of joints, which those that give the same list share. @internal */
  jointSet(joints: readonly string[]): number {
    const known = this.#jointSets.get(joints);
    return known && isSame(known.of, joints) ? known.set.address : this.#newJointSet(joints);
  }

  #newJointSet(joints: readonly string[]): number {
    const indices = Int32Array.from(joints, (joint) => this.find("joint", joint));
    const make = (at: number) =>
      word(c.gambol_joint_set_new(this.address, at, indices.length, JOINTS_REDUCED, scratch));
    const set = new Owned(withBytes(asBytes(indices), make), c.gambol_joint_set_free);
    this.#jointSets.set(joints, { set, of: [...joints] });
    return set.address;
  }

  /** The address of a name as a C string, which is encoded only once. @internal */
  cString(name: string): number {
    let string = this.#cStrings.get(name);
    if (!string) {
      string = kept(withZero(name));
      this.#cStrings.set(name, string);
    }
    return string.address;
  }

  /** One of the pack's own C strings, which is decoded only once. @internal */
  string(address: number): string {
    let string = this.#strings.get(address);
    if (string === undefined) {
      string = text(address);
      this.#strings.set(address, string);
    }
    return string;
  }
}
