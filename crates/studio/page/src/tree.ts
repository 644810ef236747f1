// The blend tree of each state that is playing, with the weight of each node within its layer.

import type { Panel } from "./app";
import { byId, fill, h, setAttributes, setShare, setText } from "./dom";
import type { Branch, Graph, Readout } from "./protocol";
import { searchTables } from "./searches";
import { percent, seconds, showsNothing, tinted } from "./words";

type Clips = Readout["clips"];

export function blendTree(): Panel {
  let shown: string | undefined;
  let updates: ((readout: Readout) => void)[] = [];
  return {
    build() {
      shown = undefined;
    },
    draw({ readout }, graph) {
      const live = [...new Set(readout.states.map((it) => it.state))];
      const states = live.filter((state) => !isResting(graph, state));
      if (states.join() !== shown) {
        shown = states.join();
        const blocks = states.map((state) => block(graph, state));
        updates = blocks.map((it) => it.update);
        fill(byId("tree"), [h("h3", {}, "Blend tree"), ...blocks.map((it) => it.element)]);
      }
      for (const update of updates) update(readout);
    },
  };
}

/** Whether a state is a slot's own, in which it waits for a montage. */
function isResting(graph: Graph, index: number): boolean {
  const { layer, initial } = graph.states[index];
  return initial && graph.layers[layer].mode === "slot";
}

function meter(kind: string, ...title: (Node | false)[]) {
  const [time, bar, weight] = [h("small"), h("span", "bar"), h("output")];
  const element = h("div", kind, h("span", "name", ...title), time, bar, weight);
  const show = (share: number | undefined, at?: number) => {
    setShare(bar, share ?? 0);
    setText(weight, share === undefined ? "" : percent(share));
    setText(time, at === undefined ? "" : seconds(at));
    setAttributes(element, { "data-live": share === undefined ? "" : share > 0 });
  };
  return { element, show };
}

function block(graph: Graph, index: number) {
  const state = graph.states[index];
  const layer = h("em", {}, graph.layers[state.layer].name);
  const head = meter("node head", h("b", {}, state.name), layer);
  const element = tinted(h("div", "playing", head.element), state.name);
  element.dataset.state = state.name;
  element.classList.toggle("resting", showsNothing(state));

  /** Adds a node's rows, and returns what updates them and gives the node's weight. */
  const add = (branch: Branch, depth: number): ((clips: Clips) => number | undefined) => {
    const [isClip, isMatch] = [branch.kind === "clip", branch.kind === "match"];
    const row = meter(
      "node",
      branch.key !== "" && h("kbd", {}, branch.key),
      !isClip && h("em", {}, branch.kind),
      h("span", { title: branch.detail }, branch.detail),
    );
    row.element.style.setProperty("--depth", `${Math.min(depth, 12)}`);
    if (isClip) row.element.dataset.clip = branch.detail;
    element.append(row.element);
    const inputs = branch.inputs.map((input) => add(input, depth + 1));
    return (clips) => {
      const own = clips.filter((clip) => clip.leaf === branch.leaf);
      const below = inputs.flatMap((input) => input(clips) ?? []);
      const parts = isClip || isMatch ? own.map((clip) => clip.weight) : below;
      const total = branch.shares ? parts.reduce((a, b) => a + b, 0) : Math.max(...parts);
      // Only clips report weights, so nothing is known of a node with none below it.
      const weight = isClip || isMatch || below.length > 0 ? total : undefined;
      row.show(weight, own.at(-1)?.time);
      return weight;
    };
  };
  const weigh = showsNothing(state) ? undefined : add(state.tree, 1);
  const searches = searchTables();
  element.append(searches.element);

  const update = (readout: Readout) => {
    const own = readout.states.filter((it) => it.state === index);
    head.show(own.reduce((sum, it) => sum + it.weight, 0));
    searches.show(readout.searches.filter((it) => it.state === index));
    weigh?.(readout.clips.filter((clip) => clip.state === index));
  };
  return { element, update };
}
