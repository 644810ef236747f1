// Moves and turns the character, as a game would.

import type { App } from "../app";
import { button, clamp, h, onDrag, setAttributes, setText, svg } from "../dom";
import type { Control } from ".";
import { stepOf } from "./params";

const [WIDTH, HEIGHT, RADIUS] = [260, 150, 66];
/** Degrees a second. */
const TURN = 180;

/** `speed` is at the rim of the pad, which shows the ground from above and from behind. */
export function placementControl(app: App, speed: number): Control {
  let [velocity, degrees]: [[number, number, number], number] = [[0, 0, 0], 0];
  const move = () => app.input({ verb: "move", velocity, degrees });
  const [cx, cy] = [WIDTH / 2, HEIGHT / 2];
  const place = ([x, , z]: number[]) => ({
    cx: cx - clamp(x / speed, -1, 1) * RADIUS,
    cy: cy - clamp(z / speed, -1, 1) * RADIUS,
  });

  const [actual, knob] = ["lagging", "knob"].map((it) => svg("circle", { class: it, r: 6 }));
  const reading = svg("text", { x: WIDTH - 5, y: HEIGHT - 5, "text-anchor": "end" });
  const surface = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Pad for the velocity" },
    svg("title", {}, "Drag to move. Double-click to stop."),
    svg("circle", { class: "axes", cx, cy, r: RADIUS, fill: "none" }),
    svg("path", { class: "axes", d: `M0 ${cy}H${WIDTH}M${cx} 0V${HEIGHT}` }),
    svg("text", { x: 5, y: 12 }, "↑ +Z  ← +X"),
    reading,
    actual,
    knob,
  );
  onDrag(surface, ({ clientX, clientY }) => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());
    const [x, z] = [cx - at.x, cy - at.y];
    const [scale, step] = [speed / Math.max(RADIUS, Math.hypot(x, z)), stepOf([0, speed])];
    const round = (part: number) => Math.round((part * scale) / step) * step;
    velocity = [round(x), 0, round(z)];
    move();
  });
  const stop = () => {
    [velocity, degrees] = [[0, 0, 0], 0];
    move();
  };
  surface.ondblclick = stop;

  // Dragging to the right turns to the character's right, which is toward -X.
  const ends = { min: `${-TURN}`, max: `${TURN}`, step: "5" };
  const turn = h("input", { type: "range", ariaLabel: "Turn", title: "Degrees a second", ...ends });
  turn.oninput = () => {
    degrees = -turn.valueAsNumber;
    move();
  };
  const slider = h("span", "slider", turn);
  const row = h("div", "param", h("span", "name", "turn"), slider, button("Stop", stop));

  return {
    element: h("div", {}, h("div", "pad", surface), row),
    update(readout) {
      [velocity, degrees] = readout.carried;
      setAttributes(knob, place(velocity));
      setAttributes(actual, place(readout.velocity));
      setText(reading, `${Math.hypot(...readout.velocity).toFixed(2)} a second`);
      if (!turn.matches(":active")) turn.valueAsNumber = -degrees;
    },
  };
}
