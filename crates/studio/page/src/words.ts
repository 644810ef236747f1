// Puts the studio's values into words and colours.

import type { Entry, Graph, State, Transition, Value } from "./protocol";

export const seconds = (time: number) => `${time.toFixed(2)} s`;
export const percent = (share: number) => `${Math.round(share * 100)}%`;
export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** To three decimals at most. */
export const short = (value: number) => `${Number(value.toFixed(3))}`;

export function spelled(value: Value | null): string {
  if (typeof value === "number") return short(value);
  return Array.isArray(value) ? `(${value.map(short).join(" ")})` : `${value}`;
}

const ANSWERS: Record<string, [brief: string, whole: string]> = {
  taken: ["ready", "It is taken at once."],
  buffered: ["would wait", "It waits for its window to open."],
  "no-such-transition": ["not offered here", "No current state offers it."],
  "outside-window": ["outside its window", "The state's time is outside the transition's window."],
  condition: ["its :if is false", "The transition's :if does not hold."],
  forbidden: ["forbidden", "A rule forbids this pair of states."],
  "no-rule": ["no rule", "No rule matches this pair of states."],
  "already-there": ["already there", "Its target is the current state."],
  uninterruptible: ["a fade must end", "A fade that may not be interrupted is running."],
  "not-playing": ["not playing", "The montage is not playing."],
  unknown: ["unknown", "This build of the graph has no such name."],
};

export const briefAnswer = (answer: string) => ANSWERS[answer]?.[0] ?? answer;
export const wholeAnswer = (answer: string) => ANSWERS[answer]?.[1] ?? answer;
export const isRefusal = (answer: string) => answer !== "taken" && answer !== "buffered";

const CAUSES: Record<string, string> = {
  request: "A request",
  goto: "A goto",
  force: "A force",
  when: "Its condition came true",
  end: "The state reached its end",
  via: "The state on the way has finished",
  event: "An event",
  montage: "A montage",
  jump: "A jump to a section",
  restart: "The machine restarted",
};

export function cause(word: string, about: Transition | null): string {
  return word === "request" && about?.request
    ? `The request "${about.request}"`
    : (CAUSES[word] ?? word);
}

/** Whether a state leaves the pose to the layers below it. */
export const showsNothing = ({ tree }: State) =>
  (tree.kind === "slot" ? tree.inputs[0] : tree)?.kind === "empty";

/** What sets a transition off, in a word or two. */
export function trigger(graph: Graph, transition: Transition): string {
  if (transition.trigger === "end") return "end";
  if (transition.trigger === "asked") return transition.request ?? "goto";
  const reads = transition.reads.map((param) => graph.params[param].name);
  return reads.length > 0 ? `${reads.join(", ")}?` : (transition.request ?? "when");
}

/** `(request "jump")` as `jump`, and `(play "combo")` as `play combo`. */
export function bare(form: string): string {
  return form.replace(/^\((request )?|\)$|"/g, "");
}

export function summary(entry: Entry): string {
  switch (entry.kind) {
    case "transition":
      return `${entry.from} → ${entry.to}`;
    case "input":
      if (entry.answer === "taken") return bare(entry.text);
      if (entry.answer === "buffered") return `${bare(entry.text)} waits`;
      return `${bare(entry.text)} refused: ${briefAnswer(entry.answer)}`;
    case "set":
      return bare(entry.text);
    case "event":
      return entry.label;
    case "state":
      return entry.state;
    default:
      return "root motion";
  }
}

const hues = new Map<string, number>();

/** Each name keeps its hue for as long as the page is open, and neighbours differ widely. */
export function hue(name: string): number {
  const known = hues.get(name) ?? Math.round(205 + hues.size * 137.5) % 360;
  hues.set(name, known);
  return known;
}

export function tinted<Node extends HTMLElement | SVGElement>(element: Node, name: string): Node {
  element.style.setProperty("--hue", `${hue(name)}`);
  return element;
}
