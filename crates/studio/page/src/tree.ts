// The blend tree of each state that is playing, with the weight of each node in the whole pose.

import type { Panel } from "./app";
import { byId, fill, h, setAttributes, setShare, setText } from "./dom";
import type { Branch, Graph, Readout } from "./protocol";
import { searchTables } from "./searches";
import { percent, seconds, showsNothing, tinted } from "./words";

/** A node's row. Weights are within the layer, and undefined where nothing tells them. */
interface Row {
  /** From what the runtime reports of the clips and nested states below it. */
  known(readout: Readout): number | undefined;
  /** `given` is what its parent leaves to it. */
  show(readout: Readout, given?: number): void;
}

const sum = (weights: number[]) => weights.reduce((a, b) => a + b, 0);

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
  const layer = h("em");
  const head = meter("node head", h("b", {}, state.name), layer);
  const element = tinted(h("div", "playing", head.element), state.name);
  element.dataset.state = state.name;
  element.classList.toggle("resting", showsNothing(state));
  const inWhole = ({ layers }: Readout, weight?: number) =>
    weight === undefined ? undefined : Math.max(0, weight) * layers[state.layer];

  const add = (branch: Branch, depth: number): Row => {
    const [isClip, isMatch] = [branch.kind === "clip", branch.kind === "match"];
    const row = meter(
      "node",
      branch.key !== "" && h("kbd", {}, branch.key),
      !isClip && h("em", {}, branch.kind),
      h("span", { title: branch.detail }, branch.detail),
    );
    row.element.style.setProperty("--depth", `${Math.min(depth, 12)}`);
    row.element.dataset.kind = branch.kind;
    if (isClip) row.element.dataset.clip = branch.detail;
    element.append(row.element);
    const inputs = branch.inputs.map((input) => add(input, depth + 1));
    const clips = (readout: Readout) =>
      readout.clips.filter((it) => it.state === index && it.leaf === branch.leaf);
    const known = (readout: Readout) => {
      if (isClip || isMatch) return sum(clips(readout).map((it) => it.weight));
      const nested = readout.states.filter((it) => branch.states.includes(it.state));
      if (branch.kind === "machine") return sum(nested.map((it) => it.weight));
      const below = inputs.flatMap((it) => it.known(readout) ?? []);
      const isWhole = below.length > 0 && below.length === inputs.length && branch.kind !== "slot";
      return isWhole && branch.shares ? sum(below) : undefined;
    };
    const show = (readout: Readout, given?: number) => {
      const below = inputs.map((it) => it.known(readout));
      const others = below.flatMap((it) => it ?? []);
      const weight =
        known(readout) ??
        given ??
        (branch.shares || others.length === 0 ? undefined : Math.max(...others));
      row.show(inWhole(readout, weight), clips(readout).at(-1)?.time);
      // One input that reports no weight, such as the rest pose, has what the others leave.
      const isTold = branch.shares && weight !== undefined && others.length === inputs.length - 1;
      for (const input of inputs) input.show(readout, isTold ? weight - sum(others) : undefined);
    };
    return { known, show };
  };
  const root = showsNothing(state) ? undefined : add(state.tree, 1);
  const searches = searchTables();
  element.append(searches.element);

  const update = (readout: Readout) => {
    const weight = sum(readout.states.filter((it) => it.state === index).map((it) => it.weight));
    const [{ name }, share] = [graph.layers[state.layer], readout.layers[state.layer]];
    setText(layer, percent(share) === "100%" ? name : `${name} at ${percent(share)}`);
    head.show(inWhole(readout, weight));
    searches.show(readout.searches.filter((it) => it.state === index));
    root?.show(readout, weight);
  };
  return { element, update };
}
