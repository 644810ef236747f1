// The history of transitions and requests, or the selected thing: why it is so, and its controls.

import type { App, Panel } from "../app";
import { byId, type Child, fill, h } from "../dom";
import { isBy } from "../log";
import type { Entry, Graph, Readout } from "../protocol";
import { isRefusal, seconds, summary, tinted } from "../words";
import { clipPage } from "./clip";
import { entryPage } from "./entry";
import { statePage } from "./state";
import { wayPage } from "./transition";

const HISTORY_ROWS = 60;

/** What changes in every frame, so that the elements around it can stay. */
export type Live = ((readout: Readout) => void)[];

export function inspector(app: App): Panel {
  const panel = byId("inspector");
  let shown: unknown[] = [];
  let live: Live = [];

  const page = (graph: Graph): Child[] | undefined => {
    const { selection, clip } = app;
    if (selection?.kind === "entry") return entryPage(app, graph, selection.entry);
    if (selection?.kind === "state") return statePage(app, graph, selection, live);
    if (selection?.kind === "way") return wayPage(app, graph, selection.way, live);
    return clip && clipPage(app, graph, clip, selection);
  };

  return {
    draw(frame, graph) {
      const { selection, clip } = app;
      const isInspecting = Boolean(selection ?? clip);
      const entries = isInspecting ? [] : history(app, frame.time);
      const rows = entries.map((it) => it.at + summary(it)).join();
      const key = [
        selection,
        clip,
        app.transition,
        app.version,
        frame.source.kind === "rehearsal",
        rows,
      ];
      if (key.some((it, nth) => it !== shown[nth]) && !app.editor.isDragging) {
        const focused = panel.contains(document.activeElement) && document.activeElement?.ariaLabel;
        const top = selection?.kind === (shown[0] as typeof selection)?.kind ? panel.scrollTop : 0;
        [shown, live] = [key, []];
        fill(panel, page(graph) ?? historyRows(app, entries));
        document.body.classList.toggle("inspecting", isInspecting);
        panel.scrollTop = top;
        // An edit makes the page anew, and the keyboard stays where it was.
        const controls = [...panel.querySelectorAll<HTMLElement>("input, select")];
        controls.find((it) => it.ariaLabel === focused)?.focus({ preventScroll: true });
      }
      for (const update of live) update(frame.readout);
    },
  };
}

function history(app: App, time: number): Entry[] {
  const all = app.log.of("transition", "input").filter((it) => isBy(it, time));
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
