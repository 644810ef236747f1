// A pad that steers the two parameters of a 2D blend, and shows the weight of each point.

import type { App } from "../app";
import { clamp, fill, h, onDrag, setAttributes, svg } from "../dom";
import type { Graph, Readout, Space } from "../protocol";
import type { Control } from ".";
import { rangeOf, stepOf } from "./params";

const [WIDTH, HEIGHT, MARGIN] = [260, 168, 20];

export function pad(app: App, graph: Graph, x: number, y: number): Control {
  const names = [x, y].map((param) => graph.params[param].name);
  const ranges = [x, y].map((param) => rangeOf(graph, param));
  const spaces = graph.spaces.filter(({ params }) => params.join() === `${x},${y}`);
  const richest = spaces.reduce((a, b) => (b.points.length > a.points.length ? b : a));
  const place = (at: number[]) => {
    const [right, up] = ranges.map(([low, high], axis) =>
      clamp((at[axis] - low) / (high - low || 1), 0, 1),
    );
    const [cx, cy] = [right * (WIDTH - 2 * MARGIN), (1 - up) * (HEIGHT - 2 * MARGIN)];
    return { cx: MARGIN + cx, cy: MARGIN + cy };
  };

  const origin = place([0, 0]);
  const points = svg("g");
  const [lagging, knob] = ["lagging", "knob"].map((it) => svg("circle", { class: it, r: 6 }));
  const surface = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Pad for ${names.join(" and ")}`,
    },
    svg("title", {}, "Drag to steer. Double-click to centre."),
    svg("path", { class: "axes", d: `M0 ${origin.cy}H${WIDTH}M${origin.cx} 0V${HEIGHT}` }),
    svg("text", { x: WIDTH - 5, y: HEIGHT - 5, "text-anchor": "end" }, `${names[0]} →`),
    svg("text", { x: 5, y: 12 }, `↑ ${names[1]}`),
    points,
    lagging,
    knob,
  );
  const set = (values: number[]) => {
    for (const [axis, [low, high]] of ranges.entries()) {
      const step = graph.params[[x, y][axis]].kind === "int" ? 1 : stepOf([low, high]);
      const value = Math.round(clamp(values[axis], low, high) / step) * step;
      app.input({ verb: "set", param: names[axis], value });
    }
  };
  onDrag(surface, ({ clientX, clientY }) => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());
    const shares = [
      (at.x - MARGIN) / (WIDTH - 2 * MARGIN),
      1 - (at.y - MARGIN) / (HEIGHT - 2 * MARGIN),
    ];
    set(ranges.map(([low, high], axis) => low + shares[axis] * (high - low)));
  });
  surface.ondblclick = () => set([0, 0]);

  let shown: Space | undefined;
  let halos: SVGCircleElement[] = [];
  const show = (space: Space) => {
    shown = space;
    halos = space.points.map(({ at }) => svg("circle", { class: "halo", ...place(at) }));
    const marks = space.points.flatMap(({ at, label }) => {
      const { cx, cy } = place(at);
      const anchor = cx < WIDTH * 0.2 ? "start" : cx > WIDTH * 0.8 ? "end" : "middle";
      const nudge = { start: -12, middle: 0, end: 12 }[anchor];
      const where = { x: cx + nudge, y: cy + (at[1] < 0 ? 15 : -8), "text-anchor": anchor };
      return [svg("circle", { class: "point", cx, cy, r: 2.5 }), svg("text", where, label)];
    });
    fill(points, [...halos, ...marks]);
  };

  return {
    element: h("div", "pad", surface),
    update(readout: Readout) {
      const live = readout.states.findLast((it) => spaces.some(({ state }) => state === it.state));
      const space = spaces.find(({ state }) => state === live?.state) ?? richest;
      if (space !== shown) show(space);
      const clips = readout.clips.filter(({ state }) => state === space.state);
      for (const [nth, { leaves }] of space.points.entries()) {
        const own = clips.filter(({ leaf }) => leaves.includes(leaf));
        const weight = Math.min(
          1,
          own.reduce((sum, it) => sum + it.weight, 0),
        );
        setAttributes(halos[nth], { r: (18 * Math.sqrt(weight)).toFixed(1) });
      }
      setAttributes(knob, place([readout.params[x], readout.params[y]].map(Number)));
      setAttributes(lagging, place([readout.smoothed[x], readout.smoothed[y]].map(Number)));
    },
  };
}
