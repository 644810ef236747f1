// What the studio and its page say to each other. Numbers that name things are indices into the
// lists of the current `Graph`, and times are seconds.
//
// `cargo test -p gambol-studio` writes this file from the Rust types: see ../../src/protocol.rs.

/**
 * One node of a tree.
 */
export type Branch = {
/**
 * The form, such as `blend-1d`.
 */
kind: string,
/**
 * The clip's name, or what steers the node.
 */
detail: string,
/**
 * What its parent calls it, such as its point in a blend space.
 */
key: string,
/**
 * For a clip, its place among the state's leaves.
 */
leaf: number | null,
/**
 * Whether its inputs share its weight, rather than lie over each other.
 */
shares: boolean, inputs: Array<Branch>, };

export type Clip = { name: string, length: number,
/**
 * If not, it is in the rig's file, and the graph has no clip of this name.
 */
packed: boolean, markers: Array<Mark>, events: Array<Mark>, };

/**
 * What a page asks for in text. A binary message is a recording to open.
 */
export type Command = { "do": "next" } | { "do": "input", input: Input, } | { "do": "play" } | { "do": "pause" } | { "do": "speed", speed: number, } | { "do": "step", forward: boolean, } | { "do": "seek", seconds: number, } | { "do": "restart" } | { "do": "scenario", name: string, } | { "do": "preview", clip: string | null, } | { "do": "follow" } | { "do": "save", name: string, };

export type Entry = {
/**
 * Seconds into the timeline.
 */
at: number, } & ({ "kind": "state", layer: string, state: string, } | { "kind": "transition", layer: string, from: string, to: string, cause: string, about: Transition | null,
/**
 * The parameters that its conditions read, as they stood.
 */
values: Array<string>, } | { "kind": "input", text: string, answer: string, states: Array<string>, } | { "kind": "set", text: string, } | { "kind": "event", label: string, edge: string, clip: string, state: string, weight: number, } | { "kind": "reload" } | { "kind": "root", position: [number, number, number], });

export type Frame = {
/**
 * The start of the timeline.
 */
first: number,
/**
 * The cursor.
 */
time: number,
/**
 * The end of the timeline.
 */
last: number, playing: boolean, speed: number, source: Source, hasGame: boolean, preview: PreviewFrame | null, readout: Readout, log: LogUpdate, };

/**
 * A way out of a state that the rules decide.
 */
export type Goto = { to: number, via: number | null,
/**
 * Whether a `stateExit` event asks for it, and not the game.
 */
exit: boolean, };

/**
 * All that stays the same from one build to the next.
 */
export type Graph = { file: string, params: Array<Param>, requests: Array<string>, layers: Array<Layer>, states: Array<State>, transitions: Array<Transition>, montages: Array<Montage>, curves: Array<string>, clips: Array<Clip>, spaces: Array<Space>, scenarios: Array<string>, skeleton: Skeleton | null,
/**
 * The fastest that it is meant to be moved, if it asks how it moves.
 */
speed: number | null, };

/**
 * The variants are a scenario's forms.
 */
export type Input = { "verb": "set", param: string, value: Value, } | { "verb": "request", name: string, layer?: string, within?: number, } | { "verb": "goto", state: string, layer?: string, within?: number, } | { "verb": "force", state: string, layer?: string, } | { "verb": "reset" } | { "verb": "set-clock", seconds: number, } | { "verb": "play", montage: string, section?: string, } | { "verb": "stop", montage: string, } | { "verb": "jump", montage: string, section: string, } | { "verb": "link", montage: string, from: string, to?: string, } | { "verb": "move", velocity: [number, number, number], degrees: number, } | { "verb": "save" } | { "verb": "restore" };

export type Layer = { name: string,
/**
 * `override`, `additive` or `slot`.
 */
mode: string, };

export type LiveClip = { state: number, leaf: number, name: string, weight: number, time: number, };

export type LiveSearch = { state: number,
/**
 * `stayed`, `jumped`, `forced` or `entered`.
 */
outcome: string, features: [string, string, string, string, string, string],
/**
 * The chosen one, the one that was left if there is one, and the runners-up.
 */
frames: Array<Rival>, };

export type LiveState = { state: number, current: boolean, weight: number, time: number, length: number, };

/**
 * Forget the entries of the moments from number `from` on, and add these.
 */
export type LogUpdate = { from: number,
/**
 * Each with its moment's number.
 */
entries: Array<[number, Entry]>, };

export type Mark = { label: string, at: number, end?: number, };

/**
 * Text messages. A binary one is a figure: see `view/figure.ts`.
 */
export type Message = { "type": "graph", graph: Graph, } | { "type": "frame" } & Frame | { "type": "problems" } & Problems | { "type": "notice" } & Notice;

export type Montage = { name: string, sections: Array<string>, };

export type Notice = { isError: boolean, text: string, };

export type Param = { name: string, kind: ParamType, members: Array<string>, range: [number, number] | null,
/**
 * Whether an IK or aim step reads it, as a point in model space.
 */
isTarget: boolean, };

export type ParamType = "float" | "int" | "bool" | "enum" | "vec3" | "quat";

/**
 * Where something is written.
 */
export type Place = { file: string, line: number, text: string,
/**
 * The file and line that use the macro, if the text is a macro's.
 */
used: string | null, };

export type Point = { at: Array<number>,
/**
 * Its first clip.
 */
label: string, leaves: Array<number>, };

/**
 * A clip that is shown in place of the character.
 */
export type PreviewFrame = { clip: string, time: number, curves: { [key in string]: number }, };

export type Problem = { severity: string, text: string, };

export type Problems = { failed: boolean, list: Array<Problem>, };

/**
 * The character at one instant.
 */
export type Readout = {
/**
 * Where it is: a translation and a quaternion.
 */
root: [number, number, number, number, number, number, number],
/**
 * The velocity and the turn of the last `move`.
 */
carried: [[number, number, number], number],
/**
 * What `(velocity)` gives.
 */
velocity: [number, number, number], marks: Array<Ribbon>,
/**
 * For each joint, the four columns of its model matrix, without their last row.
 */
joints: Array<number>, curves: Array<number>, params: Array<Value | null>, smoothed: Array<Value | null>, states: Array<LiveState>, clips: Array<LiveClip>, searches: Array<LiveSearch>,
/**
 * What each request would be told now: `taken`, `buffered`, or why not.
 */
answers: Array<string>,
/**
 * For each montage, the section that is playing.
 */
sections: Array<string | null>,
/**
 * The ranged events that are open.
 */
open: Array<string>, fault: string | null, };

/**
 * It lies along a path in the world.
 */
export type Ribbon = { points: Array<[number, number, number]>, width: number,
/**
 * In sRGB.
 */
color: [number, number, number], };

export type Rival = {
/**
 * `chosen`, `left` or `next`.
 */
role: string, clip: string, time: number, mirrored: boolean,
/**
 * One for each feature.
 */
costs: [number, number, number, number, number, number], };

export type Skeleton = { names: Array<string>, parents: Array<number | null>, rest: Array<[number, number, number]>, size: number, };

/**
 * Where the timeline's input comes from.
 */
export type Source = { "kind": "user" } | { "kind": "scenario", "name": string } | { "kind": "recording" } | { "kind": "game" };

/**
 * A blend space whose axes are parameters.
 */
export type Space = { state: number, params: Array<number>, points: Array<Point>, };

export type State = { name: string, layer: number, parent: number | null, initial: boolean, flags: Array<string>, place: Place | null, tree: Branch, exits: Array<number>, gotos: Array<Goto>, };

/**
 * What the page says of a transition.
 */
export type Transition = { request: string | null, to: number | null, via: number | null,
/**
 * `asked`, `when` or `end`.
 */
trigger: string,
/**
 * Such as `smooth, 0.2 s`.
 */
fade: string,
/**
 * Unless the fade is a share of its state.
 */
fadeSeconds: number | null,
/**
 * Such as `0.5 s to the end`.
 */
window: string | null,
/**
 * The parameters that its `:when` and its `:if` read.
 */
reads: Array<number>, place: Place | null, };

/**
 * A parameter's value.
 */
export type Value = boolean | number | string | Array<number>;
