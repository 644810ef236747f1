// The history of transitions and requests, or why the selected thing is as it is.

import type { App, Panel, Selection } from "./app";
import { button, byId, type Child, fill, h, setText } from "./dom";
import { isBy } from "./log";
import type { Entry, Frame, Graph, Place, Readout, Transition } from "./protocol";
import {
  cause,
  isRefusal,
  percent,
  seconds,
  spelled,
  summary,
  tinted,
  trigger,
  wholeAnswer,
} from "./words";

const HISTORY_ROWS = 60;

export function inspector(app: App): Panel {
  const panel = byId("inspector");
  let shown: unknown;
  let selected: Selection | undefined;
  /** What changes in every frame, so that the elements around it can stay. */
  let live: ((readout: Readout) => void)[] = [];

  const values = (graph: Graph, params: number[]) => {
    const element = h("span");
    const one = (readout: Readout, at: number) =>
      `${graph.params[at].name} = ${spelled(readout.params[at])}`;
    live.push((readout) => setText(element, params.map((at) => one(readout, at)).join(", ")));
    return params.length > 0 && element;
  };

  const exit = (graph: Graph, transition: Transition) =>
    h(
      "details",
      "exit",
      h(
        "summary",
        {},
        `${trigger(graph, transition)} → ${transition.to === null ? "out" : graph.states[transition.to].name}`,
      ),
      facts(
        ["Window", transition.window],
        ["Fade", transition.fade],
        ["Now", values(graph, transition.reads)],
      ),
      source(transition.place),
    );

  const explainState = (graph: Graph, layer: string, name: string): Child[] => {
    const state = graph.states.find(
      (it) => it.name === name && graph.layers[it.layer].name === layer,
    );
    if (!state) return [title(app, name), h("p", "dim", "The graph no longer has this state.")];
    const go = (verb: "goto" | "force") => () => app.input({ verb, state: name, layer });
    const canGo = graph.layers[state.layer].mode !== "slot";
    return [
      title(
        app,
        name,
        canGo && button("Go to", go("goto"), "Ask to go there, as the rules allow"),
        canGo && button("Force", go("force"), "Cut to it, whatever the rules say"),
      ),
      facts(["Layer", layer], ["Flags", state.flags.join(", ")]),
      ...state.exits.map((id) => exit(graph, graph.transitions[id])),
      source(state.place),
    ];
  };

  const explainRequest = (graph: Graph, readout: Readout, name: string): Child[] => {
    const offers = (state: number) =>
      graph.states[state].exits
        .map((id) => graph.transitions[id])
        .filter((it) => it.request === name);
    const here = readout.states.filter((it) => it.current).flatMap((it) => offers(it.state));
    const elsewhere = graph.states.filter((_, state) => offers(state).length > 0);
    const answer = readout.answers[graph.requests.indexOf(name)] ?? "unknown";
    return [
      title(app, `Request "${name}"`),
      facts(
        ["Now", wholeAnswer(answer)],
        ["Offered in", here.length === 0 && elsewhere.map((it) => it.name).join(", ")],
      ),
      ...here.map((transition) => Object.assign(exit(graph, transition), { open: true })),
    ];
  };

  const explain = (selection: Selection, { readout }: Frame, graph: Graph): Child[] => {
    if (selection.kind === "entry") return explainEntry(app, selection.entry);
    if (selection.kind === "state") return explainState(graph, selection.layer, selection.name);
    return explainRequest(graph, readout, selection.name);
  };

  return {
    build() {
      shown = undefined;
    },
    draw(frame, graph) {
      const { selection } = app;
      const entries = selection ? [] : history(app, frame.time);
      const current = frame.readout.states.filter((it) => it.current).map((it) => it.state);
      const key =
        selection?.kind === "request"
          ? `${selection.name} ${current} ${frame.readout.answers}`
          : (selection ?? entries.map((it) => it.at + summary(it)).join());
      if (key !== shown) {
        [shown, live] = [key, []];
        fill(panel, selection ? explain(selection, frame, graph) : historyRows(app, entries));
      }
      if (selection !== selected) panel.scrollTop = 0;
      selected = selection;
      for (const update of live) update(frame.readout);
    },
  };
}

function history(app: App, time: number): Entry[] {
  const all = app.log.of("transition", "input", "reload").filter((it) => isBy(it, time));
  return all.slice(-HISTORY_ROWS).reverse();
}

function historyRows(app: App, entries: Entry[]): Child[] {
  const row = (entry: Entry) => {
    const refused = entry.kind === "input" && isRefusal(entry.answer);
    const onclick = () => app.select({ kind: "entry", entry });
    const element = h(
      "button",
      { type: "button", className: `entry ${refused ? "refusal" : entry.kind}`, onclick },
      h("small", {}, seconds(entry.at)),
      h("span", "name", summary(entry)),
      entry.kind === "transition" && h("em", {}, entry.layer),
    );
    return entry.kind === "transition" ? tinted(element, entry.to) : element;
  };
  const hint = "Transitions and requests appear here. Select one to see why it happened.";
  return [
    h("h3", {}, "History"),
    ...entries.map(row),
    entries.length === 0 && h("p", "empty", hint),
  ];
}

function explainEntry(app: App, entry: Entry): Child[] {
  const rewind = button(`Go to ${seconds(entry.at)}`, () => {
    if (app.frame?.preview) app.send({ do: "preview", clip: null });
    app.send({ do: "seek", seconds: entry.at });
  });
  const head = title(app, summary(entry), rewind);
  switch (entry.kind) {
    case "transition": {
      const { about } = entry;
      return [
        head,
        facts(
          ["Cause", cause(entry.cause, about)],
          ["Values", entry.values.join(", ")],
          ["Window", about?.window],
          ["Fade", about?.fade],
        ),
        source(about?.place),
      ];
    }
    case "input":
      return [
        head,
        facts(
          ["Input", entry.text],
          [isRefusal(entry.answer) ? "Refused" : "Answer", wholeAnswer(entry.answer)],
          ["States", entry.states.join("\n")],
        ),
      ];
    case "event":
      return [
        head,
        facts(["Clip", entry.clip], ["State", entry.state], ["Weight", percent(entry.weight)]),
      ];
    default:
      return [head];
  }
}

function title(app: App, words: string, ...actions: Child[]): HTMLElement {
  const close = button("×", () => app.select(), "Back to the history (Esc)");
  return h("div", "row title", h("h2", "name gap", words), ...actions, close);
}

function facts(...rows: [string, Child][]): HTMLElement {
  const known = rows.filter(([, value]) => value);
  return h("dl", {}, ...known.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}

function source(place?: Place | null): Child {
  if (!place) return null;
  const where = `${place.file}:${place.line}${place.used ? `, used at ${place.used}` : ""}`;
  return h("figure", "source", h("figcaption", {}, where), h("pre", {}, place.text));
}
