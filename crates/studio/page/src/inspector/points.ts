// The points of a blend space, to drag.

import type { App } from "../app";
import { stepOf } from "../controls/params";
import { type Child, clamp, h, onDrag, setAttributes, setText, svg } from "../dom";
import { origin, replacing } from "../edit/choices";
import type { Graph, Point, Space } from "../protocol";
import { short } from "../words";
import type { Live } from ".";

const [WIDTH, MARGIN] = [360, 34];

export function pointsEditor(app: App, graph: Graph, space: Space, live: Live): Child {
  const { axes, points, params } = space;
  const height = axes.length === 1 ? 62 : 170;
  // There is room beyond the outermost points, so that they can be dragged further out.
  const ranges = axes.map((_, axis): [number, number] => {
    const along = points.map((it) => it.at[axis]);
    const [low, high] = [Math.min(...along), Math.max(...along)];
    const room = (high - low || 1) * 0.2;
    return [low - room, high + room];
  });
  const [left, top] = [MARGIN, 16];
  const sizes = [WIDTH - 2 * left, height - 2 * top];
  const place = (at: number[]) => {
    const [x, y = 0.5] = ranges.map(([low, high], axis) =>
      clamp((at[axis] - low) / (high - low), -0.05, 1.05),
    );
    return { transform: `translate(${left + x * sizes[0]} ${top + (1 - y) * sizes[1]})` };
  };
  const spell = (at: number[]) => (at.length === 1 ? short(at[0]) : `(${at.map(short).join(" ")})`);
  const surface = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${height}`,
    "aria-label": `Blend points of ${axes.join(" and ")}`,
  });

  const handle = (point: Point) => {
    const reading = svg("text", { y: 18, "text-anchor": "middle" }, spell(point.at));
    const element = svg(
      "g",
      { class: "handle", "data-point": point.label, ...place(point.at) },
      svg("title", {}, origin(point.place) || "Drag to move"),
      svg("circle", { r: 6 }),
      svg("text", { y: -10, "text-anchor": "middle", class: "label" }, point.label),
      reading,
    );
    let at = point.at;
    const move = ({ clientX, clientY, type }: PointerEvent) => {
      if (type === "pointerdown") return;
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        surface.getScreenCTM()?.inverse(),
      );
      const shares = [(x - left) / sizes[0], 1 - (y - top) / sizes[1]];
      at = ranges.map(([low, high], axis) => {
        const step = stepOf([low, high]) * 5;
        return Math.round((low + clamp(shares[axis], -0.05, 1.05) * (high - low)) / step) * step;
      });
      setAttributes(element, place(at));
      setText(reading, spell(at));
      app.editor.try(replacing(point.place, spell(at)));
    };
    const end = () =>
      spell(at) === spell(point.at)
        ? app.editor.drop()
        : app.editor.write(
            `Move the blend point of "${point.label}"`,
            replacing(point.place, spell(at)),
          );
    onDrag(element, move, { end });
    return element;
  };

  const now = svg("circle", { class: "lagging", r: 9 });
  const lines = axes.length === 1 ? `M8 ${height / 2}H${WIDTH - 8}` : "M-999 0H999M0 -999V999";
  surface.append(
    svg("path", { class: "axes", d: lines, ...(axes.length > 1 && place([0, 0])) }),
    ...points.map(handle),
  );
  if (params.length > 0) {
    surface.prepend(now);
    const names = params.map((it) => graph.params[it].name);
    live.push(({ smoothed }) => {
      if (app.graph?.params[params[0]]?.name !== names[0]) return;
      setAttributes(now, place(params.map((it) => Number(smoothed[it]))));
    });
  }
  return h("div", "pad points", h("h3", {}, `Blend points · ${axes.join(", ")}`), surface);
}
