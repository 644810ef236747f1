// Lays out one machine: the states of a layer, or those inside one state.

import { Graph as Dagre, layout as runDagre } from "@dagrejs/dagre";
import type { Graph, Way } from "../protocol";
import { wayOf } from "../ways";
import { trigger } from "../words";
import { GAP, type Point, type Rectangle, router, type Size } from "./route";

/** A state's box, by its centre. */
export interface Box extends Rectangle {
  state: number;
  /** What leads here from most other states. Such arrows are left out, as they would hide the rest. */
  fromAny: string[];
}

/** All the transitions from one state to another. */
export interface Arrow {
  from: number;
  to: number;
  labels: string[];
  /** The first of them that can be tuned. */
  way?: Way;
  path: string;
  /** Whether the layout has made room for it. */
  isMain: boolean;
}

export const BOX_HEIGHT = 24;
/** Up to this many arrows all get room. With more, only those that first reach each state do. */
const FEW_ARROWS = 12;

export function layOut(
  graph: Graph,
  states: number[],
  widthOf: (name: string) => number,
  room: Size,
) {
  const arrows = arrowsOf(graph, states);
  const boxes = new Map<number, Box>();
  for (const state of states) {
    const into = arrows.filter((it) => it.to === state && it.from !== state);
    const isCommon = (label: string) =>
      into.filter((it) => it.labels.includes(label)).length >= Math.max(4, states.length * 0.7);
    const fromAny = [...new Set(into.flatMap((it) => it.labels))].filter(isCommon);
    boxes.set(state, {
      state,
      x: 0,
      y: 0,
      width: widthOf(graph.states[state].name),
      height: BOX_HEIGHT,
      fromAny,
    });
  }
  const isFolded = ({ to, labels }: Arrow) =>
    labels.every((it) => boxes.get(to)?.fromAny.includes(it));
  const drawn = arrows.filter((it) => !isFolded(it));
  const spine = firstWaysIn(states, drawn);

  const all = [...boxes.values()];
  const [rightward, downward] = [false, true].map((isDown) => arrange(all, spine, isDown));
  const scale = ({ width, height }: Size) => Math.min(room.width / width, room.height / height, 1);
  // Arrows read best from left to right, so that wins unless its names come out much smaller.
  const { centres, isDown } = scale(downward) > scale(rightward) * 1.15 ? downward : rightward;
  for (const [nth, box] of all.entries()) Object.assign(box, centres[nth]);
  const route = router(all, isDown);
  for (const arrow of arrows) {
    arrow.path = route(arrow.from, arrow.to);
    arrow.isMain = spine.has(arrow) || (drawn.length <= FEW_ARROWS && !isFolded(arrow));
  }
  return { boxes: all, arrows, drawn: new Set(drawn) };
}

/** Puts the boxes in ranks, along the arrows of `spine`. */
function arrange(boxes: Box[], spine: Set<Arrow>, isDown: boolean) {
  const [rankdir, ranksep] = isDown ? (["TB", 30] as const) : (["LR", 44] as const);
  const dagre = new Dagre().setGraph({ rankdir, ranksep, nodesep: GAP, edgesep: 4 });
  for (const { state, width, height } of boxes) dagre.setNode(`${state}`, { width, height });
  for (const { from, to } of spine) dagre.setEdge(`${from}`, `${to}`, {});
  runDagre(dagre);
  const centres = boxes.map(({ state }): Point => {
    const { x = 0, y = 0 } = dagre.node(`${state}`);
    return { x, y };
  });
  const { width = 1, height = 1 } = dagre.graph();
  return { centres, isDown, width, height };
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
  const add = (from: number | null, to: number | null, label: string, way?: Way) => {
    if (from === null || to === null) return;
    const arrow = arrows.get(`${from} ${to}`) ?? { from, to, labels: [], path: "", isMain: false };
    arrow.way ??= way;
    if (!arrow.labels.includes(label)) arrow.labels.push(label);
    arrows.set(`${from} ${to}`, arrow);
  };
  for (const state of states) {
    const { exits, gotos } = graph.states[state];
    const ways = [
      ...exits
        .map((id) => graph.transitions[id])
        .map((it) => ({ ...it, label: trigger(graph, it) })),
      ...gotos.map((it) => ({ ...it, id: undefined, label: it.exit ? "stateExit" : "goto" })),
    ];
    for (const way of ways) {
      const [via, to] = [holder(way.via), holder(way.to)];
      add(
        state,
        via ?? to,
        way.label,
        way.to === null ? undefined : wayOf(graph, graph.states[state], way.to, way.id),
      );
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
