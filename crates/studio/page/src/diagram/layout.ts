// Lays out one machine: the states of a layer, or those inside one state.

import { Graph as Dagre, layout as runDagre } from "@dagrejs/dagre";
import type { Graph } from "../protocol";
import { trigger } from "../words";

export interface Point {
  x: number;
  y: number;
}

/** A state's box, by its centre. */
export interface Box extends Point {
  state: number;
  width: number;
  /** What leads here from most other states. Such arrows are left out, as they would hide the rest. */
  fromAny: string[];
}

/** All the transitions from one state to another. */
export interface Arrow {
  from: number;
  to: number;
  labels: string[];
  path: string;
  /** Whether the layout has made room for it. */
  isMain: boolean;
}

export const BOX_HEIGHT = 26;
/** Up to this many arrows all get room. With more, only those that first reach each state do. */
const FEW_ARROWS = 12;

export function layOut(graph: Graph, states: number[], widthOf: (name: string) => number) {
  const arrows = arrowsOf(graph, states);
  const boxes = new Map<number, Box>();
  for (const state of states) {
    const into = arrows.filter((it) => it.to === state && it.from !== state);
    const isCommon = (label: string) =>
      into.filter((it) => it.labels.includes(label)).length >= Math.max(4, states.length * 0.7);
    const fromAny = [...new Set(into.flatMap((it) => it.labels))].filter(isCommon);
    boxes.set(state, { state, x: 0, y: 0, width: widthOf(graph.states[state].name), fromAny });
  }
  const isFolded = ({ to, labels }: Arrow) =>
    labels.every((it) => boxes.get(to)?.fromAny.includes(it));
  const drawn = arrows.filter((it) => !isFolded(it));
  const spine = firstWaysIn(states, drawn);

  const dagre = new Dagre().setGraph({ rankdir: "LR", nodesep: 12, ranksep: 56, edgesep: 4 });
  for (const { state, width } of boxes.values())
    dagre.setNode(`${state}`, { width, height: BOX_HEIGHT });
  for (const { from, to } of spine) dagre.setEdge(`${from}`, `${to}`, {});
  runDagre(dagre);
  for (const box of boxes.values()) {
    const { x = 0, y = 0 } = dagre.node(`${box.state}`);
    Object.assign(box, { x, y });
  }
  for (const arrow of arrows) {
    const [from, to] = [boxes.get(arrow.from), boxes.get(arrow.to)];
    if (from && to) arrow.path = route(from, to);
    arrow.isMain = spine.has(arrow) || (drawn.length <= FEW_ARROWS && !isFolded(arrow));
  }
  return { boxes: [...boxes.values()], arrows, drawn: new Set(drawn) };
}

/** The `limit` states of a machine that are fewest transitions from `start`, or all if they fit. */
export function nearest(graph: Graph, machine: number[], start: number, limit: number): number[] {
  const [own, found] = [new Set(machine), new Set([start])];
  for (const state of found) {
    if (found.size >= limit) break;
    for (const id of graph.states[state].exits) {
      const { to } = graph.transitions[id];
      if (to !== null && own.has(to)) found.add(to);
    }
  }
  return [...new Set([...found, ...machine])].slice(0, limit);
}

function arrowsOf(graph: Graph, states: number[]): Arrow[] {
  const [own, arrows] = [new Set(states), new Map<string, Arrow>()];
  /** The state of this machine that holds a target, however deep. */
  const holder = (state: number | null): number | null =>
    state === null || own.has(state) ? state : holder(graph.states[state].parent);
  const add = (from: number | null, to: number | null, label: string) => {
    if (from === null || to === null) return;
    const arrow = arrows.get(`${from} ${to}`) ?? { from, to, labels: [], path: "", isMain: false };
    if (!arrow.labels.includes(label)) arrow.labels.push(label);
    arrows.set(`${from} ${to}`, arrow);
  };
  for (const state of states) {
    for (const transition of graph.states[state].exits.map((id) => graph.transitions[id])) {
      const [via, to] = [holder(transition.via), holder(transition.to)];
      add(state, via ?? to, trigger(graph, transition));
      add(via, to, "end");
    }
  }
  return [...arrows.values()];
}

/** For each state, the arrow by which a search in breadth from the first one reaches it. */
function firstWaysIn(states: number[], arrows: Arrow[]): Set<Arrow> {
  const [seen, ways] = [new Set<number>(), new Set<Arrow>()];
  const isEntered = (state: number) => arrows.some((it) => it.to === state && it.from !== state);
  for (const root of [states[0], ...states.filter((it) => !isEntered(it)), ...states]) {
    const queue = seen.has(root) ? [] : [root];
    seen.add(root);
    for (const state of queue) {
      for (const arrow of arrows.filter((it) => it.from === state && !seen.has(it.to))) {
        seen.add(arrow.to);
        queue.push(arrow.to);
        ways.add(arrow);
      }
    }
  }
  return ways;
}

/** A curve from side to side. Those that go back run a little lower than those that go on. */
function route(from: Box, to: Box): string {
  const side = (box: Box, sign: number) => box.x + (sign * box.width) / 2;
  const curve = (...numbers: number[]) => `M${numbers.slice(0, 2)}C${numbers.slice(2)}`;
  if (from === to) {
    const [x, y] = [side(from, 1), from.y];
    return curve(x, y - 8, x + 20, y - 16, x + 20, y + 8, x + 1, y + 1);
  }
  if (Math.abs(from.x - to.x) < 1) {
    const sign = to.y > from.y ? 1 : -1;
    if (Math.abs(to.y - from.y) < BOX_HEIGHT * 1.6) {
      const [x, reach] = [from.x + sign * 8, (sign * BOX_HEIGHT) / 2];
      return `M${x},${from.y + reach}V${to.y - reach}`;
    }
    const [start, end] = [side(from, 1), side(to, 1)];
    const out = Math.max(start, end) + 16 + Math.min(24, Math.abs(to.y - from.y) / 8);
    return curve(
      start,
      from.y + sign * 6,
      out,
      from.y + sign * 12,
      out,
      to.y - sign * 12,
      end,
      to.y - sign * 6,
    );
  }
  const sign = to.x > from.x ? 1 : -1;
  const [start, end, drop] = [side(from, sign), side(to, -sign), sign > 0 ? -2 : 7];
  const middle = (start + end) / 2;
  return curve(start, from.y + drop, middle, from.y + drop, middle, to.y + drop, end, to.y + drop);
}
