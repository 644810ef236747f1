// The ways out of a state, as the graph really takes them.

import type { Entry, Graph, State, Transition, Way } from "./protocol";
import { trigger } from "./words";

export interface Exit {
  /** What sets it off. */
  label: string;
  to: string;
  /** Whose it is, or why it is there, if the state itself does not say it. */
  remark?: string;
  transition?: Transition;
  /** Absent if there is nothing to tune. */
  way?: Way;
}

export function findState(graph: Graph, layer: string, name: string): State | undefined {
  return graph.states.find((it) => it.name === name && graph.layers[it.layer].name === layer);
}

/** `id` is one of the state's exits. Without it, the way is a `goto`. */
export function wayOf(graph: Graph, from: State, to: number, id?: number): Way {
  const alike = from.exits.filter((it) => graph.transitions[it].to === to);
  const nth = id === undefined ? null : alike.indexOf(id);
  return { layer: graph.layers[from.layer].name, from: from.name, to: graph.states[to].name, nth };
}

/** The way that an entry of the history took. */
export function wayTaken(graph: Graph, entry: Extract<Entry, { kind: "transition" }>) {
  const { about, layer } = entry;
  const [from, to] = [entry.from, entry.to].map((it) => findState(graph, layer, it));
  if (!about || !from || !to || graph.layers[from.layer].mode === "slot") return undefined;
  if (about.to === null) return wayOf(graph, from, graph.states.indexOf(to));
  const isKin = ({ name }: State) =>
    `${name}/`.startsWith(`${from.name}/`) || from.name.startsWith(`${name}/`);
  const owner = [from, ...graph.states.filter(isKin)].find((it) => it.exits.includes(about.id));
  return owner && wayOf(graph, owner, about.to, about.id);
}

/** Its own, then where it leads on to if it is passed through, then those of the states around it. */
export function exitsOf(graph: Graph, state: State): Exit[] {
  const index = graph.states.indexOf(state);
  const isSection = graph.layers[state.layer].mode === "slot";
  const name = (to: number) =>
    isSection && graph.states[to].initial ? "out" : graph.states[to].name;
  const own = state.exits.flatMap((id): Exit[] => {
    const transition = graph.transitions[id];
    if (transition.to === null) return [];
    const way = isSection ? undefined : wayOf(graph, state, transition.to, id);
    const remark = transition.via === null ? undefined : `via ${name(transition.via)}`;
    return [
      { label: trigger(graph, transition), to: name(transition.to), remark, transition, way },
    ];
  });
  const gotos = state.gotos.map(
    ({ to, via, exit }): Exit => ({
      label: exit ? "stateExit" : "goto",
      to: name(to),
      remark: via === null ? undefined : `via ${name(via)}`,
      way: wayOf(graph, state, to),
    }),
  );
  const passing = [...graph.transitions, ...graph.states.flatMap((it) => it.gotos)];
  const targets = new Set(
    passing.flatMap(({ via, to }) => (via === index && to !== null ? [to] : [])),
  );
  const onwards = [...targets].map((to) => ({
    label: "end",
    to: name(to),
    remark: "on its way there",
  }));
  const outer = state.parent === null ? undefined : graph.states[state.parent];
  const inherited = outer
    ? exitsOf(graph, outer).map((it) => ({ ...it, remark: `of ${it.way?.from ?? outer.name}` }))
    : [];
  return [...own, ...gotos, ...onwards, ...inherited];
}
