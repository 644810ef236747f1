// Steers the character with the keyboard or a gamepad, by the same input that a game would give.

import type { App } from "../app";
import { labelled, menu } from "../dialogs";
import { button, h, isTyping, setAttributes } from "../dom";
import type { Graph, Input } from "../protocol";
import type { Control } from ".";
import { rangeOf } from "./params";
import { askedRequests } from "./requests";

/** Degrees a second. */
const TURN = 120;
const DEAD_ZONE = 0.15;
/** The share of the top speed at which the keys walk, unless a blend point says. */
const WALK = 0.35;
/** By their places on the keyboard, whatever its layout: right, forward and turn. */
const KEYS: Record<string, [number, number, number]> = {
  KeyW: [0, 1, 0],
  KeyS: [0, -1, 0],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyQ: [0, 0, 1],
  KeyE: [0, 0, -1],
};

export class Steering {
  private isOn = false;
  private readonly held = new Set<string>();
  private runs = false;
  private pressed: boolean[] = [];
  private sent?: string;
  /** The parameters that take the two axes. Each is guessed until the user has chosen. */
  private readonly chosen: { sideways?: string; forward?: string; carries?: boolean } = {};
  private guessed = { sideways: "", forward: "", carries: true };

  constructor(private readonly app: App) {
    const onkey = (event: KeyboardEvent) => {
      this.runs = event.shiftKey;
      if (event.type === "keyup") this.held.delete(event.code);
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      if (!this.isOn || !(event.code in KEYS) || isChord || isTyping(event)) return;
      if (event.type === "keydown") this.held.add(event.code);
      event.stopPropagation();
    };
    addEventListener("keydown", onkey, true);
    addEventListener("keyup", onkey, true);
    addEventListener("blur", () => this.held.clear());
    const poll = () => {
      if (this.isOn && app.graph) this.poll(app.graph);
    };
    setInterval(poll, 16);
  }

  control(graph: Graph): Control {
    const floats = graph.params.filter((it) => it.kind === "float").map((it) => it.name);
    const name = (index?: number) => graph.params[index ?? -1]?.name;
    const forward =
      floats.find((it) => /speed|forward|velocity/i.test(it)) ??
      name(graph.spaces[0]?.params.at(-1));
    const spaces = graph.spaces.filter((it) => name(it.params.at(-1)) === forward);
    const across = name(spaces.find((it) => it.params.length === 2)?.params[0]);
    const sideways = across ?? floats.find((it) => /strafe|side|lateral/i.test(it));
    // A graph that asks how it moves needs no parameters, and one with root motion carries itself.
    this.guessed =
      graph.speed === null
        ? {
            sideways: sideways ?? "",
            forward: forward ?? "",
            carries: !spaces.some((it) => it.travels),
          }
        : { sideways: "", forward: "", carries: true };
    const now = { ...this.guessed, ...this.chosen };
    const axis = (label: string, key: "sideways" | "forward") => {
      const control = menu([["", "nothing"], ...floats], now[key]);
      control.onchange = () => {
        this.chosen[key] = control.value;
        control.blur();
      };
      return labelled(label, control);
    };
    const carries = h("input", { type: "checkbox", checked: now.carries });
    carries.onchange = () => {
      this.chosen.carries = carries.checked;
    };
    const toggle = button("Steer", () => this.toggle(), "Steer with the keyboard or a gamepad (G)");
    toggle.id = "steer";
    const hint =
      "W A S D move, Q E turn, Shift runs. A gamepad's sticks do too, and its buttons make requests.";
    const setup = h(
      "div",
      "form",
      h("small", {}, hint),
      axis("Forward sets", "forward"),
      axis("Sideways sets", "sideways"),
      labelled("Carry it along", carries),
    );
    return {
      element: h(
        "div",
        "form steering",
        h("div", "row", toggle, h("small", {}, "with the keyboard or a gamepad")),
        setup,
      ),
      update: () => {
        setAttributes(toggle, { "aria-pressed": this.isOn });
        setup.hidden = !this.isOn;
      },
    };
  }

  private toggle(): void {
    this.held.clear();
    if (this.isOn && this.app.graph) this.steer(this.app.graph, [0, 0, 0], false);
    [this.isOn, this.sent] = [!this.isOn, undefined];
    this.app.redraw();
  }

  private poll(graph: Graph): void {
    const pad = navigator.getGamepads().find(Boolean);
    const [x = 0, y = 0, turn = 0] =
      pad?.axes.map((it) => (Math.abs(it) < DEAD_ZONE ? 0 : it)) ?? [];
    const keys = [0, 1, 2].map((axis) =>
      [...this.held].reduce((sum, key) => sum + KEYS[key][axis], 0),
    );
    const isKeyed = this.held.size > 0;
    this.steer(graph, isKeyed ? keys : [x, -y, -turn], isKeyed && !this.runs);
    const pressed = pad?.buttons.map((it) => it.pressed) ?? [];
    for (const [nth, name] of askedRequests(graph).entries()) {
      if (pressed[nth] && !this.pressed[nth]) this.app.input({ verb: "request", name });
    }
    this.pressed = pressed;
  }

  private steer(graph: Graph, [x, y, turn]: number[], walks: boolean): void {
    const { sideways, forward, carries } = { ...this.guessed, ...this.chosen };
    const inputs: Input[] = [];
    const [right, ahead] = [sideways, forward].map((param, axis) => {
      const share = [x, y][axis] / Math.max(1, Math.hypot(x, y));
      const index = graph.params.findIndex((it) => it.name === param);
      const top = graph.speed ?? 3 * (graph.skeleton?.size ?? 1);
      let reach = graph.speed === null && forward ? 0 : top * (walks ? WALK : 1);
      if (index >= 0) {
        const along = graph.spaces.flatMap(({ params, points }) =>
          points.map((it) => it.at[params.indexOf(index)]),
        );
        const points = along.map((it) => it * Math.sign(share)).filter((it) => it > 0);
        const most = Math.abs(rangeOf(graph, index)[share < 0 ? 0 : 1]);
        reach = walks ? (points.length > 0 ? Math.min(...points) : most * WALK) : most;
      }
      const value = Math.round(share * reach * 50) / 50;
      if (index >= 0) inputs.push({ verb: "set", param, value });
      return value;
    });
    const velocity: [number, number, number] = carries ? [0 - right, 0, ahead] : [0, 0, 0];
    inputs.push({ verb: "move", velocity, degrees: Math.round(turn * 12) * (TURN / 12) });
    // Nothing is sent until a key or a stick moves, so that a take stays as it is.
    const [said, isStill] = [JSON.stringify(inputs), !(x || y || turn)];
    if (said === this.sent || (isStill && this.sent === undefined)) return;
    this.sent = said;
    for (const input of inputs) this.app.input(input);
    if (!isStill) this.app.send({ do: "play" });
  }
}
