// Sorts what has happened into the timeline's lanes.

import type { List } from "../edit/clip";
import type { Log } from "../log";
import type { Entry, Frame, Graph, Item as Written } from "../protocol";
import { bare, hue, isRefusal, showsNothing, summary } from "../words";

export interface Item {
  at: number;
  /** Without one, it is an instant. */
  end?: number;
  label: string;
  tip: string;
  color: string;
  /** The colour of a span's label, unless that is dark. */
  ink?: string;
  shape: "span" | "tick" | "diamond" | "cross";
  /** For how long a state fades in, and from which colour. */
  fade?: { seconds: number; color: string };
  entry?: Entry;
  /** What it is in a clip's source. */
  written?: { list: List; item: Written };
  isSelected?: boolean;
  /** A curve key's height in its lane, from 0 to 1. */
  level?: number;
}

export interface Lane {
  title: string;
  items: Item[];
  /** The list of a clip that a double click adds to. */
  list?: List;
  /** Whether a drag along it cuts the clip. */
  isCut?: boolean;
}

const MAX_EVENT_LANES = 6;
const [TAKEN, WAITING, REFUSED, QUIET] = ["#6fd08c", "#f5b041", "#ff6b6b", "#7d8799"];
const RESTING = "#2a2f3a";

export const eventColor = (label: string) => `hsl(${hue(label.split(" ")[0])} 65% 62%)`;

export function takeLanes(log: Log, frame: Frame, graph: Graph): Lane[] {
  const inputs = log.of("input").map((entry): Item => {
    const common = { at: entry.at, tip: summary(entry), entry };
    const refused = isRefusal(entry.answer);
    const color = refused ? REFUSED : entry.answer === "taken" ? TAKEN : WAITING;
    return { ...common, label: bare(entry.text), color, shape: refused ? "cross" : "diamond" };
  });
  return [
    ...stateLanes(log, frame, graph),
    { title: "requests", items: inputs },
    { title: "parameters", items: settings(log) },
    ...eventLanes(log, frame),
  ];
}

/** One tick for all that is set at an instant. */
function settings(log: Log): Item[] {
  const items: Item[] = [];
  for (const { at, text } of log.of("set")) {
    const before = items.at(-1)?.at === at ? `${items.pop()?.label}, ` : "";
    const label = before + text.replace(/^\(set |\)$/g, "");
    items.push({ at, label, tip: label, color: "#aab4c6", shape: "tick" });
  }
  return items;
}

function stateLanes(log: Log, { last }: Frame, graph: Graph): Lane[] {
  const lanes = new Map(graph.layers.map(({ name }) => [name, [] as Item[]]));
  // States that show nothing are grey, so that what does play stands out.
  const idle = graph.states.filter(showsNothing);
  const resting = new Set(idle.map((it) => `${graph.layers[it.layer].name} ${it.name}`));
  const changes = new Map(log.of("transition").map((it) => [`${it.layer} ${it.at}`, it]));
  for (const { layer, state, at } of log.of("state")) {
    const items = lanes.get(layer) ?? [];
    const change = changes.get(`${layer} ${at}`);
    if (items.at(-1)?.at === at) items.pop();
    const before = items.at(-1);
    if (before?.label === state && !change) {
      before.end = last;
      continue;
    }
    if (before) before.end = at;
    const [color, ink] = resting.has(`${layer} ${state}`)
      ? [RESTING, QUIET]
      : [`hsl(${hue(state)} 42% 38%)`, "#eef1f7"];
    const seconds = change?.about?.fadeSeconds;
    const fade = before && seconds ? { seconds, color: before.color } : undefined;
    const tip = change ? summary(change) : state;
    items.push({
      at,
      end: last,
      label: state,
      tip,
      color,
      ink,
      shape: "span",
      fade,
      entry: change,
    });
  }
  return [...lanes].map(([title, items]) => ({ title, items }));
}

function eventLanes(log: Log, { last }: Frame): Lane[] {
  const lanes = new Map<string, Item[]>();
  const open = new Map<string, Item[]>();
  for (const entry of log.of("event")) {
    const { label: tip, at, edge } = entry;
    const [kind, ...words] = tip.split(" ");
    const title = lanes.has(kind) || lanes.size < MAX_EVENT_LANES ? kind : "other events";
    const item: Item = {
      at,
      label: words.join(" "),
      tip,
      color: eventColor(tip),
      shape: "diamond",
      entry,
    };
    const key = `${entry.clip} ${tip}`;
    if (edge === "begin") {
      open.set(key, [...(open.get(key) ?? []), Object.assign(item, { shape: "span", end: last })]);
    } else if (edge !== "point") {
      const begun = open.get(key)?.shift();
      if (begun)
        Object.assign(begun, { end: at, tip: edge === "end" ? tip : `${tip}, interrupted` });
      continue;
    }
    const items = lanes.get(title) ?? [];
    items.push(item);
    lanes.set(title, items);
  }
  return [...lanes].map(([title, items]) => ({ title, items }));
}
