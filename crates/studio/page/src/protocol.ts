// What the studio and its page say to each other. Numbers that name things are indices into the
// lists of the current `Graph`, and times are seconds.

export type Vec3 = [number, number, number];
export type Value = boolean | number | string | number[];

/** Where something is written. */
export interface Place {
  file: string;
  line: number;
  text: string;
  /** The file and line that use the macro, if the text is a macro's. */
  used: string | null;
}

export interface Param {
  name: string;
  kind: "float" | "int" | "bool" | "enum" | "vec3" | "quat";
  members: string[];
  range: [number, number] | null;
  /** Whether an IK or aim step reads it, as a point in model space. */
  isTarget: boolean;
}

/** A node of a blend tree. */
export interface Branch {
  kind: string;
  detail: string;
  /** What its parent calls it, such as its point in a blend space. */
  key: string;
  leaf: number | null;
  /** Whether its inputs share its weight, rather than lie over each other. */
  shares: boolean;
  inputs: Branch[];
}

export interface State {
  name: string;
  layer: number;
  parent: number | null;
  initial: boolean;
  flags: string[];
  place: Place | null;
  tree: Branch;
  exits: number[];
  /** Where its `stateExit` events lead, and the `goto`s that pass through another state. */
  gotos: { to: number; via: number | null; exit: boolean }[];
}

export interface Transition {
  request: string | null;
  to: number | null;
  via: number | null;
  trigger: "asked" | "when" | "end";
  fade: string;
  fadeSeconds: number | null;
  window: string | null;
  /** The parameters that its conditions read. */
  reads: number[];
  place: Place | null;
}

export interface Mark {
  label: string;
  at: number;
  end?: number | null;
}

export interface Clip {
  name: string;
  length: number;
  /** If not, it is in the rig's file, and the graph has no clip of this name. */
  packed: boolean;
  markers: Mark[];
  events: Mark[];
}

/** A blend space whose axes are parameters. */
export interface Space {
  state: number;
  params: number[];
  points: { at: number[]; label: string; leaves: number[] }[];
}

export interface Skeleton {
  names: string[];
  parents: (number | null)[];
  rest: Vec3[];
  size: number;
}

/** All that stays the same from one build to the next. */
export interface Graph {
  file: string;
  params: Param[];
  requests: string[];
  layers: { name: string; mode: "override" | "additive" | "slot" }[];
  states: State[];
  transitions: Transition[];
  montages: { name: string; sections: string[] }[];
  curves: string[];
  clips: Clip[];
  spaces: Space[];
  scenarios: string[];
  skeleton: Skeleton | null;
}

export interface LiveState {
  state: number;
  current: boolean;
  weight: number;
  time: number;
  length: number;
}

/** The character at one instant. */
export interface Readout {
  /** All root motion so far: a translation and a quaternion. */
  root: number[];
  /** For each joint, the four columns of its model matrix, without their last row. */
  joints: number[];
  curves: number[];
  params: (Value | null)[];
  smoothed: (Value | null)[];
  states: LiveState[];
  clips: { state: number; leaf: number; name: string; weight: number; time: number }[];
  /** What each request would be told now: `taken`, `buffered`, or why not. */
  answers: string[];
  /** For each montage, the section that is playing. */
  sections: (string | null)[];
  /** The ranged events that are open. */
  open: string[];
  fault: string | null;
}

/** Something that happened. It holds names, as it outlives the build that made it. */
export type Entry = { at: number } & (
  | { kind: "state"; layer: string; state: string }
  | {
      kind: "transition";
      layer: string;
      from: string;
      to: string;
      cause: string;
      about: Transition | null;
      values: string[];
    }
  | { kind: "input"; text: string; answer: string; states: string[] }
  | { kind: "set"; text: string }
  | { kind: "event"; label: string; edge: string; clip: string; state: string; weight: number }
  | { kind: "reload" }
  | { kind: "root"; position: Vec3 }
);

export type EntryOf<Kind> = Extract<Entry, { kind: Kind }>;

export interface Frame {
  type: "frame";
  /** The start of the timeline, the cursor, and the end. */
  first: number;
  time: number;
  last: number;
  playing: boolean;
  speed: number;
  source: { kind: "user" | "scenario" | "recording" | "game"; name?: string };
  hasGame: boolean;
  preview: { clip: string; time: number; curves: Record<string, number> } | null;
  readout: Readout;
  /** Forget the entries of the moments from number `from` on, and add these. */
  log: { from: number; entries: [number, Entry][] };
}

export interface Problems {
  type: "problems";
  failed: boolean;
  list: { severity: string; text: string }[];
}

export interface Notice {
  type: "notice";
  isError: boolean;
  text: string;
}

/** Text messages. A binary one is a figure: see `view/figure.ts`. */
export type Message = Frame | Problems | Notice | { type: "graph"; graph: Graph };

export type Input =
  | { verb: "set"; param: string; value: Value }
  | { verb: "request"; name: string }
  | { verb: "goto" | "force"; state: string; layer: string }
  | { verb: "play" | "stop" | "jump"; montage: string; section?: string };

/** Text messages. A binary one is a recording to open. */
export type Command =
  | { do: "next" | "play" | "pause" | "restart" | "follow" }
  | { do: "input"; input: Input }
  | { do: "speed"; speed: number }
  | { do: "step"; forward: boolean }
  | { do: "seek"; seconds: number }
  | { do: "scenario" | "save"; name: string }
  | { do: "preview"; clip: string | null };
