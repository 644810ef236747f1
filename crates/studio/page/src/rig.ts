// Masks, sockets and colliders. Their joints are picked in the view.

import { Euler, MathUtils, Quaternion } from "three";
import type { App, Panel } from "./app";
import { labelled, numberField, prompt, textField } from "./dialogs";
import { button, byId, type Child, fill, h, setAttributes } from "./dom";
import {
  type Choice,
  inPlace,
  origin,
  outermost,
  quoted,
  replacing,
  setting,
} from "./edit/choices";
import type { Collider, Graph, Mask, Place, Skeleton, Socket, Written } from "./protocol";
import { short } from "./words";

/** What a click on a joint in the view does. */
export interface Picking {
  hint: string;
  /** Where it stays on after a click, to paint a mask. */
  mask?: string;
  pick(joint: string): void;
}

/** Each joint's weight: that of the nearest entry at or above it. */
export function maskWeights({ names, parents }: Skeleton, mask: Mask): number[] {
  const weights: number[] = [];
  for (const [joint, name] of names.entries()) {
    weights.push(
      mask.entries.findLast((it) => it.joint === name)?.weight ??
        weights[parents[joint] ?? -1] ??
        0,
    );
  }
  return weights;
}

export function rigPanel(app: App): Panel {
  let shown: unknown[] = [];
  return {
    draw(_, graph) {
      const key = [app.version, app.picking, byId("rig").hidden];
      if (key.every((it, nth) => it === shown[nth]) || app.editor.isDragging) return;
      shown = key;
      const can = graph.skeleton && graph.hasSource;
      const page = can && !byId("rig").hidden ? new RigPage(app, graph).children() : [];
      fill(
        byId("rig"),
        can ? page : [h("p", "empty", "This needs a graph with a rig, and its source.")],
      );
    },
  };
}

class RigPage {
  constructor(
    private readonly app: App,
    private readonly graph: Graph,
  ) {}

  children(): Child[] {
    const { masks, sockets, colliders } = this.graph.fittings;
    const head = (name: string, add: () => void) =>
      h("div", "row", h("h3", "gap", `${name}s`), button(`+ ${name}`, add));
    const radius = Number(((this.graph.skeleton?.size ?? 1) * 0.06).toPrecision(1));
    const addCollider = (joint: string) =>
      this.app.editor.write(
        "Add a collider",
        this.definition(colliders, `(define-collider ${quoted(joint)} :radius ${radius})`),
      );
    const addSocket = (joint: string) =>
      this.named(
        "socket",
        joint,
        sockets,
        (name) => `(define-socket ${quoted(name)} :joint ${quoted(joint)})`,
      );
    const addMask = (joint: string) =>
      this.named(
        "mask",
        joint,
        masks,
        (name) => `(define-mask ${quoted(name)} (${quoted(joint)} 1))`,
      );
    return [
      head("Mask", () => this.pick("Click the joint at which the mask starts", addMask)),
      ...masks.map((it) => this.mask(it)),
      head("Socket", () => this.pick("Click the joint that the socket follows", addSocket)),
      ...sockets.map((it) => this.socket(it)),
      head("Collider", () => this.pick("Click the joint that the collider is around", addCollider)),
      ...colliders.map((it) => this.collider(it)),
    ];
  }

  private pick(hint: string, then: (joint: string) => void): void {
    const pick = (joint: string) => {
      this.app.startPicking();
      then(joint);
    };
    this.app.startPicking({ hint, pick });
  }

  /** After the last of its kind. */
  private definition(others: { place: Place }[], value: string): Choice[] {
    const last = others.at(-1)?.place;
    return [{ label: "", changes: [{ op: "define", near: last ? outermost(last) : null, value }] }];
  }

  private named(
    noun: string,
    joint: string,
    others: { place: Place }[],
    form: (name: string) => string,
  ) {
    const name = textField(joint, { required: true });
    const submit = async () => {
      const answer = await this.app.editor.attempt(
        `Add the ${noun} "${name.value}"`,
        this.definition(others, form(name.value)),
      );
      if (noun === "mask" && answer?.isError === false) this.paint(name.value);
      return answer;
    };
    prompt({
      title: `Add a ${noun} at "${joint}"`,
      fields: [labelled("Name", name)],
      action: "Add",
      submit,
    });
  }

  private card(
    noun: string,
    name: string,
    place: Place,
    action: Child,
    ...rows: Child[]
  ): HTMLElement {
    const remove = () =>
      this.app.editor.write(`Delete the ${noun} "${name}"`, [
        inPlace(place, { op: "remove", at: place.at }),
      ]);
    const close = Object.assign(button("×", remove, "Delete it"), {
      ariaLabel: `Delete the ${noun} ${name}`,
    });
    const head = h(
      "div",
      "row",
      h("b", { className: "name gap", title: place.line }, name),
      action,
      close,
    );
    const from = origin(place);
    const element = h("div", "card form", head, from && h("small", "origin", from), ...rows);
    element.dataset[noun] = name;
    return element;
  }

  /** A click adds a joint, or takes it out again. It looks the mask up, as each click makes a build. */
  private paint(name: string): void {
    const { app } = this;
    const pick = (joint: string) => {
      const { fittings, skeleton } = app.graph ?? this.graph;
      const mask = fittings.masks.find((it) => it.name === name);
      if (!mask || !skeleton) return;
      const [own, last] = [
        mask.entries.find((it) => it.joint === joint)?.item,
        mask.entries.at(-1)?.item,
      ];
      const value = `(${quoted(joint)} ${maskWeights(skeleton, mask)[skeleton.names.indexOf(joint)] > 0.5 ? 0 : 1})`;
      let choice = inPlace(mask.place, { op: "append", at: mask.place.at, field: null, value });
      if (own) choice = inPlace(own, { op: "remove", at: own.at });
      else if (last) choice = inPlace(last, { op: "add", at: last.at, value, before: false });
      app.editor.write(`Change the mask "${name}"`, [choice]);
    };
    app.startPicking({
      hint: `Click a joint to put it, with all below it, into "${name}" or out of it`,
      mask: name,
      pick,
    });
  }

  private mask({ name, place, entries }: Mask): HTMLElement {
    const isOn = this.app.picking?.mask === name;
    const toggle = button("Pick joints", () => (isOn ? this.app.startPicking() : this.paint(name)));
    setAttributes(toggle, { "aria-pressed": isOn });
    const rows = entries.map(({ joint, weight, item, place: own }) => {
      const choices = (value: string) =>
        own ? replacing(own, value) : replacing(item, `(${quoted(joint)} ${value})`);
      const slider = this.slider(`${joint} in ${name}`, weight, Math.max(1, weight), 0.05, choices);
      return labelled(joint, slider, origin(own ?? item, place));
    });
    return this.card("mask", name, place, toggle, ...rows);
  }

  private socket({ name, place, joint, offset, rotation }: Socket): HTMLElement {
    const turn = new Euler().setFromQuaternion(
      new Quaternion().fromArray(rotation?.value ?? [0, 0, 0, 1]).normalize(),
      "ZYX",
    );
    const degrees = [turn.x, turn.y, turn.z].map(
      (it) => Math.round(MathUtils.radToDeg(it) * 10) / 10,
    );
    const rows = [
      this.joint("Joint", place, "joint", joint),
      this.vector("Offset", place, offset?.value, offset?.place),
      this.vector("Rotation", place, degrees, rotation?.place),
    ];
    return this.card("socket", name, place, null, ...rows);
  }

  private collider({ place, joint, to, radius, offset }: Collider): HTMLElement {
    const most = Math.max((this.graph.skeleton?.size ?? 1) / 4, radius.value);
    const step = 10 ** Math.floor(Math.log10(most / 40));
    const slider = this.slider(`radius at ${joint.value}`, radius.value, most, step, (value) =>
      replacing(radius.place, value),
    );
    const rows = [
      this.joint("Joint", place, "joint", joint),
      this.joint("To", place, "to", to),
      labelled("Radius", slider, origin(radius.place, place)),
      this.vector("Offset", place, offset?.value, offset?.place),
    ];
    return this.card("collider", joint.value, place, null, ...rows);
  }

  private joint(
    label: string,
    form: Place,
    field: string,
    own: Written<string> | null,
  ): HTMLElement {
    const write = (joint: string) =>
      this.app.editor.write("Pick another joint", setting(form, field, own?.place, quoted(joint)));
    const pick = button(
      own?.value ?? "Pick…",
      () => this.pick("Click a joint", write),
      "Pick a joint in the view",
    );
    const clear = () =>
      this.app.editor.write("Make it a sphere", [
        inPlace(form, { op: "set", at: form.at, field, value: null }),
      ]);
    const control = h(
      "span",
      "row",
      pick,
      field === "to" && own && button("×", clear, "Make it a sphere"),
    );
    return labelled(label, control, own && origin(own.place, form));
  }

  private vector(label: string, form: Place, parts = [0, 0, 0], place?: Place): HTMLElement {
    const fields = parts.map((it, nth) => numberField(it, { ariaLabel: `${label} ${"xyz"[nth]}` }));
    const field = label.toLowerCase();
    for (const one of fields) {
      one.onchange = () => {
        const value = `(${fields.map((it) => it.valueAsNumber || 0).join(" ")})`;
        this.app.editor.write(`Change the ${field}`, setting(form, field, place, value));
      };
    }
    return labelled(label, h("span", "vector", ...fields), place && origin(place, form));
  }

  private slider(
    label: string,
    value: number,
    most: number,
    step: number,
    choices: (value: string) => Choice[],
  ) {
    const slider = h("input", {
      type: "range",
      ariaLabel: label,
      min: "0",
      max: `${most}`,
      step: `${step}`,
    });
    slider.valueAsNumber = value;
    const [reading, first] = [h("output", {}, short(value)), slider.value];
    slider.oninput = () => {
      reading.value = slider.value;
      this.app.editor.try(choices(slider.value));
    };
    slider.onchange = () => this.app.editor.write(`Change ${label}`, choices(slider.value));
    slider.onpointerup = () => slider.value === first && this.app.editor.drop();
    return h("span", "row timing", slider, reading);
  }
}
