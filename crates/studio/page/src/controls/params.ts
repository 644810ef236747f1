// One row for each parameter.

import { Euler, MathUtils, Quaternion } from "three";
import type { App } from "../app";
import { button, clamp, h, setAttributes, setShare } from "../dom";
import type { Graph, Param, Value } from "../protocol";
import { short } from "../words";
import type { Control } from ".";

type Setter = (value: Value) => void;

interface Editor {
  parts: HTMLElement[];
  show(value: Value, smoothed: Value): void;
}

export function paramControl(app: App, graph: Graph, index: number): Control {
  const param = graph.params[index];
  const set: Setter = (value) => app.input({ verb: "set", param: param.name, value });
  const editors = {
    float: () => slider(graph, index, set),
    int: () => slider(graph, index, set),
    bool: () => toggle(param, set),
    enum: () => choice(param, set),
    vec3: () => vector(param, set),
    quat: () => rotation(param, set),
  };
  const { parts, show } = editors[param.kind]();
  const name = h("span", { className: "name", title: param.name }, param.name);
  return {
    element: h(param.kind === "bool" ? "label" : "div", `param ${param.kind}`, name, ...parts),
    update({ params, smoothed }) {
      const value = params[index];
      if (value !== null) show(value, smoothed[index] ?? value);
    },
  };
}

/** A parameter's own range, or else one that takes in all the blend points along it. */
export function rangeOf(graph: Graph, index: number): [number, number] {
  const { range, kind } = graph.params[index];
  if (range) return range;
  const along = graph.spaces.flatMap(({ params, points }) =>
    params.includes(index) ? points.map((point) => point.at[params.indexOf(index)]) : [],
  );
  const high = along.length > 0 || kind === "float" ? 1 : 10;
  return [Math.min(0, ...along), Math.max(high, ...along)];
}

/** A round step that cuts a range into a hundred or more. */
export function stepOf([low, high]: [number, number]): number {
  return 10 ** Math.floor(Math.log10((high - low || 1) / 100));
}

function field(label: string, change: (value: number) => void, step = "any") {
  const input = h("input", { type: "number", ariaLabel: label, step });
  input.onchange = () => {
    if (Number.isFinite(input.valueAsNumber)) change(input.valueAsNumber);
  };
  input.onkeydown = ({ key }) => {
    if (key === "Enter") input.blur();
  };
  const show = (value: number) => {
    const isTyping = document.activeElement === input;
    if (!isTyping && input.value !== short(value)) input.value = short(value);
  };
  return { input, show };
}

function slider(graph: Graph, index: number, set: Setter): Editor {
  const { name, kind } = graph.params[index];
  let [low, high] = rangeOf(graph, index);
  const step = `${kind === "int" ? 1 : stepOf([low, high])}`;
  const range = h("input", { type: "range", ariaLabel: name, min: `${low}`, max: `${high}`, step });
  range.oninput = () => set(range.valueAsNumber);
  const number = field(`${name}, exactly`, (it) => set(kind === "int" ? Math.round(it) : it));

  const spaces = graph.spaces.filter(({ params }) => params.join() === `${index}`);
  const points = new Map(spaces.flatMap((it) => it.points.map((it) => [it.at[0], it.label])));
  const stops = [...points].map(([at, label]) => {
    const stop = button("", () => set(at), `${label}, at ${at}`);
    stop.className = "stop";
    return { at, stop };
  });
  const lagging = h("span", "smoothed");
  const track = h("span", "slider", lagging, range, ...stops.map((it) => it.stop));
  return {
    parts: [track, number.input],
    show(value, smoothed) {
      // A parameter without a range can be anything, and the slider grows to show it.
      [low, high] = [Math.min(low, Number(value)), Math.max(high, Number(value))];
      setAttributes(range, { min: low, max: high });
      if (!range.matches(":active")) range.valueAsNumber = Number(value);
      number.show(Number(value));
      setShare(lagging, (Number(smoothed) - low) / (high - low));
      lagging.style.setProperty("--zero", `${clamp(low / (low - high), 0, 1)}`);
      for (const { at, stop } of stops) setShare(stop, (at - low) / (high - low));
    },
  };
}

function toggle({ name }: Param, set: Setter): Editor {
  const box = h("input", { type: "checkbox", ariaLabel: name, onchange: () => set(box.checked) });
  let shown: Value | undefined;
  return {
    parts: [box],
    show(value) {
      // A frame that was under way during a click must not undo it.
      if (value !== shown) box.checked = value === true;
      shown = value;
    },
  };
}

function choice({ name, members }: Param, set: Setter): Editor {
  const buttons = members.map((member) => button(member, () => set(member)));
  return {
    parts: [h("span", { className: "choice", role: "group", ariaLabel: name }, ...buttons)],
    show(value) {
      buttons.forEach((it, nth) => {
        setAttributes(it, { "aria-pressed": members[nth] === value });
      });
    },
  };
}

function vector({ name }: Param, set: (parts: number[]) => void): Editor {
  let parts = [0, 0, 0];
  const fields = [..."xyz"].map((axis, nth) =>
    field(`${name} ${axis}`, (value) => {
      parts = parts.with(nth, value);
      set(parts);
    }),
  );
  return {
    parts: [h("span", "vector", ...fields.map((it) => it.input))],
    show(value) {
      parts = value as number[];
      for (const [nth, part] of parts.entries()) fields[nth].show(part);
    },
  };
}

/** A quaternion, as degrees about each axis. */
function rotation(param: Param, set: Setter): Editor {
  const { parts, show } = vector(param, (degrees) => {
    const [x, y, z] = degrees.map(MathUtils.degToRad);
    set(new Quaternion().setFromEuler(new Euler(x, y, z, "YXZ")).toArray());
  });
  parts[0].title = "Degrees about x, y and z";
  return {
    parts,
    show(value) {
      const turn = new Quaternion().fromArray(value as number[]);
      const { x, y, z } = new Euler().setFromQuaternion(turn, "YXZ");
      const degrees = [x, y, z].map((it) => Math.round(MathUtils.radToDeg(it) * 10) / 10);
      show(degrees, degrees);
    },
  };
}
