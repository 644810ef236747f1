// A state: its ways out, its blend points and its source.

import type { App } from "../app";
import { button, type Child, h } from "../dom";
import { canEdit, deleteState, renameState } from "../edit/machine";
import type { Graph } from "../protocol";
import { type Exit, exitsOf, findState } from "../ways";
import type { Live } from ".";
import { deleteButton, facts, source, title } from "./parts";
import { pointsEditor } from "./points";

export function statePage(
  app: App,
  graph: Graph,
  { layer, name }: { layer: string; name: string },
  live: Live,
): Child[] {
  const state = findState(graph, layer, name);
  if (!state) return [title(app, name), h("p", "dim", "The graph no longer has this state.")];
  const go = (verb: "goto" | "force") => () => app.input({ verb, state: name, layer }, true);
  const [canGo, isOwn] = [graph.layers[state.layer].mode !== "slot", canEdit(graph, state)];
  const exits = exitsOf(graph, state);
  const row = ({ label, to, remark, transition, way }: Exit) =>
    h(
      "button",
      {
        type: "button",
        className: "exit",
        disabled: !way,
        onclick: () => way && app.select({ kind: "way", way }),
      },
      h("span", "name gap", `${label} → ${to} `, remark && h("em", {}, remark)),
      transition &&
        h("small", {}, [transition.window, transition.fade].filter(Boolean).join(" · ")),
    );
  const spaces = graph.spaces.filter((it) => graph.states[it.state] === state);
  return [
    title(
      app,
      name,
      canGo && button("Go to", go("goto"), "Ask to go there, as the rules allow"),
      canGo && button("Force", go("force"), "Cut to it, whatever the rules say"),
      isOwn && button("Rename", () => renameState(app, graph, state)),
      isOwn && deleteButton(() => deleteState(app, state)),
    ),
    facts(["Layer", layer], ["Flags", state.flags.join(", ")]),
    ...spaces.map((space) => pointsEditor(app, graph, space, live)),
    h("h3", {}, "Ways out"),
    ...exits.map(row),
    exits.length === 0 &&
      h("p", "dim", isOwn ? "None. Drag from its dot in the diagram to another state." : "None."),
    source(state.place),
  ];
}
