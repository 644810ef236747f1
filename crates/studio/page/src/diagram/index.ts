// The state diagram: a tab for each machine, with its live states and fades lit.

import type { App, Panel } from "../app";
import {
  button,
  byId,
  clamp,
  fill,
  h,
  onDrag,
  setAttributes,
  setShare,
  setText,
  showTip,
  svg,
} from "../dom";
import { addState, canEdit } from "../edit/machine";
import type { Frame, Graph, LiveState } from "../protocol";
import { findState } from "../ways";
import { tinted } from "../words";
import { onClipDrop, port } from "./editing";
import { type Arrow, BOX_HEIGHT, type Box, layOut, nearest } from "./layout";
import { stateSearch } from "./search";

/** A larger machine shows the states around its current one. */
const MAX_STATES = 120;
/** With more, a state's further arrows show only while it is current, selected or pointed at. */
const MANY_ARROWS = 40;
const MAX_NAME = 26;
const MARGIN = 22;
/** A machine that fits only at a smaller scale shows in part, around its current state. */
const [LEAST_SCALE, PART_SCALE] = [0.8, 0.9];

interface Machine {
  title: string;
  /** The initial one first. */
  states: number[];
  tab: HTMLButtonElement;
  now: HTMLElement;
}

export class Diagram implements Panel {
  private machines: Machine[] = [];
  private chosen?: string;
  /** The machine that is laid out. */
  private shown?: Machine;
  private boxes = new Map<number, SVGGElement>();
  /** The words over each box, and what they say while no arrow to it is open. */
  private captions = new Map<number, { element: SVGTextElement; fromAny: string }>();
  private arrows: { arrow: Arrow; element: SVGGElement }[] = [];
  private hovered?: number;
  /** Whether it has just been laid out. */
  private isFresh = false;
  private whole = new DOMRect();
  /** The part in view, once the user has zoomed or panned. */
  private zoomed?: DOMRect;
  /** The part in view until then. */
  private home = new DOMRect();
  private room = new DOMRect();
  private centres = new Map<number, Box>();
  private readonly tabs = h("nav", "tabs machines");
  private readonly picture = svg("svg");
  private readonly remark = h("small", "name gap");
  private readonly add = button(
    "+ State",
    () => this.addState(),
    "Add a state, or drag a clip here",
  );
  /** The selection that the view has last gone to. */
  private sought?: string;
  private readonly ruler = h("canvas").getContext("2d");

  constructor(private readonly app: App) {
    const enlarge = button(
      "Enlarge",
      () => {
        setAttributes(enlarge, { "aria-pressed": document.body.classList.toggle("enlarged") });
      },
      "Give the diagram more room (D)",
    );
    enlarge.id = "enlarge";
    const tools = h("div", "row tools", stateSearch(app), this.remark, this.add, enlarge);
    byId("diagram").append(this.tabs, this.picture, tools);
    onClipDrop(byId("diagram"), (clip) => this.addState(clip));
    const { picture } = this;
    new ResizeObserver(() => {
      // Another shape of panel may suit the other direction.
      this.shown = undefined;
      app.redraw();
    }).observe(byId("diagram"));
    const under = ({ clientX, clientY }: MouseEvent) =>
      new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    const zoom = (event: WheelEvent) => {
      event.preventDefault();
      const [at, { x, y, width, height }] = [under(event), this.zoomed ?? this.home];
      const by =
        clamp(
          width * 1.0015 ** event.deltaY,
          120,
          Math.max(this.whole.width, this.whole.height) * 3,
        ) / width;
      this.look(
        new DOMRect(at.x + (x - at.x) * by, at.y + (y - at.y) * by, width * by, height * by),
      );
    };
    picture.addEventListener("wheel", zoom, { passive: false });
    let grip = new DOMPoint();
    const pan = (event: PointerEvent) => {
      if (event.type === "pointerdown") grip = under(event);
      const [at, { x, y, width, height }] = [under(event), this.zoomed ?? this.home];
      if (event.type !== "pointerdown")
        this.look(new DOMRect(x + grip.x - at.x, y + grip.y - at.y, width, height));
    };
    onDrag(picture, pan, { accepts: (event) => event.target === picture });
    picture.ondblclick = (event) => event.target === picture && this.look();
  }

  private addState(clip?: string): void {
    const { graph } = this.app;
    if (!graph || !this.shown || this.add.disabled) return;
    addState(
      this.app,
      graph,
      this.shown.states.map((it) => graph.states[it]),
      clip,
    );
  }

  /** The selected state, or the one that the selected transition leaves. */
  private selected(graph: Graph): number | undefined {
    const { selection } = this.app;
    const [layer, name] =
      selection?.kind === "way"
        ? [selection.way.layer, selection.way.from]
        : selection?.kind === "state"
          ? [selection.layer, selection.name]
          : [];
    const state = layer !== undefined && name !== undefined && findState(graph, layer, name);
    return state ? graph.states.indexOf(state) : undefined;
  }

  build(graph: Graph): void {
    const groups = new Map<string, number[]>();
    for (const [index, { layer, parent, initial }] of graph.states.entries()) {
      const inside = parent === null ? "" : ` › ${graph.states[parent].name}`;
      const title = graph.layers[layer].name + inside;
      const states = groups.get(title) ?? [];
      states[initial ? "unshift" : "push"](index);
      groups.set(title, states);
    }
    this.machines = [...groups].map(([title, states]) => {
      const now = h("small");
      const tab = button(title, () => {
        [this.chosen, this.zoomed] = [title, undefined];
        this.app.redraw();
      });
      tab.append(now);
      tab.dataset.machine = title;
      return { title, states, tab, now };
    });
    fill(
      this.tabs,
      this.machines.map((it) => it.tab),
    );
  }

  draw({ readout }: Frame, graph: Graph): void {
    const selected = this.selected(graph);
    const holder = this.machines.find((it) => it.states.includes(selected ?? -1));
    const sought = holder && `${holder.title} ${graph.states[selected ?? 0].name}`;
    const isNew = sought !== this.sought;
    if (holder && isNew && holder.title !== this.shown?.title)
      [this.chosen, this.zoomed] = [holder.title, undefined];
    this.sought = sought;
    const machine = this.machines.find((it) => it.title === this.chosen) ?? this.machines[0];
    const liveIn = ({ states }: Machine) =>
      readout.states.filter((it) => states.includes(it.state));
    for (const each of this.machines) {
      const name = graph.states[liveIn(each).find((it) => it.current)?.state ?? -1]?.name;
      setText(each.now, name ?? "–");
      if (name) tinted(each.now, name);
      setAttributes(each.tab, { "aria-pressed": each === machine });
    }
    const live = liveIn(machine);
    const current = live.find((it) => it.current)?.state;
    const own = holder === machine ? selected : undefined;
    const focus = own ?? current;
    const isMissing = focus !== undefined && !this.boxes.has(focus);
    if (machine !== this.shown || isMissing) this.layOut(graph, machine, focus);
    // The view holds still under a selected state that is in sight, as the pointer may be on it.
    if (own === undefined || this.isFresh || (isNew && !this.sees(own))) {
      if (isNew && own !== undefined && !this.sees(own)) this.zoomed = undefined;
      this.follow(focus);
    }
    this.isFresh = false;
    this.light(live, current, own);
    this.add.disabled = !canEdit(graph, graph.states[machine.states[0]]);
    const [drawn, all] = [this.boxes.size, machine.states.length];
    const part = this.home === this.whole ? "" : `${all} states: drag to see more`;
    setText(this.remark, drawn < all ? `The nearest ${drawn} of ${all} states` : part);
  }

  private sees(state: number): boolean {
    const [box, { left, right, top, bottom }] = [this.centres.get(state), this.zoomed ?? this.home];
    return box !== undefined && box.x > left && box.x < right && box.y > top && box.y < bottom;
  }

  private follow(current?: number): void {
    const { whole, room } = this;
    const box = this.centres.get(current ?? -1);
    this.home = whole;
    if (box && Math.min(room.width / whole.width, room.height / whole.height) < LEAST_SCALE) {
      const [width, height] = [room.width / PART_SCALE, room.height / PART_SCALE];
      const start = (centre: number, span: number, low: number, all: number) =>
        all < span ? low + (all - span) / 2 : clamp(centre - span / 2, low, low + all - span);
      const x = start(box.x, width, whole.x, whole.width);
      this.home = new DOMRect(x, start(box.y, height, whole.y, whole.height), width, height);
    }
    this.look(this.zoomed);
  }

  private light(live: LiveState[], current?: number, selected?: number): void {
    const { selection, way } = this.app;
    const focus = selected ?? current;
    for (const [state, element] of this.boxes) {
      const own = live.filter((it) => it.state === state);
      const newest = own.at(-1);
      const isSelected = state === selected && selection?.kind === "state";
      const status = state === current ? "current" : newest ? "fading" : "off";
      setAttributes(element, { "data-status": status, "aria-pressed": isSelected });
      setShare(
        element,
        own.reduce((sum, it) => sum + it.weight, 0),
      );
      const progress = newest && newest.length > 0 ? clamp(newest.time / newest.length, 0, 1) : 0;
      element.style.setProperty("--progress", progress.toFixed(3));
    }
    const ways = new Map<number, string>();
    for (const { arrow, element } of this.arrows) {
      const isFading = live.some(
        (it, nth) => it.state === arrow.from && live[nth + 1]?.state === arrow.to,
      );
      const isOpen = arrow.from === (this.hovered ?? focus);
      setAttributes(element, {
        "data-status": isFading ? "fading" : isOpen ? "open" : "off",
        "aria-pressed":
          way !== undefined && way.from === arrow.way?.from && way.to === arrow.way.to,
      });
      if (isOpen) ways.set(arrow.to, cut(arrow.labels.join(", ")));
    }
    for (const [state, { element, fromAny }] of this.captions) {
      setText(element, ways.get(state) ?? fromAny);
      setAttributes(element, { "data-open": ways.has(state) });
    }
  }

  private layOut(graph: Graph, machine: Machine, current = machine.states[0]): void {
    const fits = machine.states.length <= MAX_STATES;
    const states = fits ? machine.states : nearest(graph, machine.states, current, MAX_STATES);
    if (this.ruler) this.ruler.font = `12px ${getComputedStyle(this.picture).fontFamily}`;
    const widthOf = (name: string) =>
      Math.max(52, 20 + (this.ruler?.measureText(cut(name)).width ?? 0));
    this.room = this.picture.getBoundingClientRect();
    const { boxes, arrows, drawn } = layOut(graph, states, widthOf, this.room);

    const side = drawn.size > MANY_ARROWS ? "crowded" : "side";

    [this.shown, this.isFresh] = [machine, true];
    this.hovered = undefined;
    this.captions.clear();
    this.boxes = new Map(boxes.map((box) => [box.state, this.box(graph, box)]));
    this.arrows = arrows.map((arrow) => {
      const kind = arrow.isMain ? "main" : drawn.has(arrow) ? side : "folded";
      const element = svg("g", { class: `arrow ${kind}` }, svg("path", { d: arrow.path }));
      const words = `${graph.states[arrow.from].name} → ${graph.states[arrow.to].name}`;
      element.append(svg("path", { d: arrow.path, class: "reach" }));
      element.onpointermove = (event) => showTip(event, `${words}: ${arrow.labels.join(", ")}`);
      element.onpointerleave = (event) => showTip(event);
      element.dataset.arrow = words;
      element.onclick = () => arrow.way && this.app.select({ kind: "way", way: arrow.way });
      return { arrow, element };
    });
    const head = svg(
      "marker",
      {
        id: "head",
        viewBox: "0 0 8 8",
        refX: 7,
        refY: 4,
        markerWidth: 7,
        markerHeight: 7,
        markerUnits: "userSpaceOnUse",
        orient: "auto",
      },
      svg("path", { d: "M0 0.5L8 4L0 7.5z" }),
    );
    fill(this.picture, [head, ...this.arrows.map((it) => it.element), ...this.boxes.values()]);

    const right = Math.max(...boxes.map((it) => it.x + it.width / 2)) + MARGIN;
    const bottom = Math.max(...boxes.map((it) => it.y + BOX_HEIGHT / 2));
    // A small machine is centred, not blown up.
    const [width, height] = [Math.max(right + 2 * MARGIN, 380), bottom + 2 * MARGIN];
    this.whole = new DOMRect(
      (right - MARGIN / 2 - width) / 2,
      (bottom - height) / 2,
      width,
      height,
    );
    this.centres = new Map(boxes.map((box) => [box.state, box]));
    if (!fits) this.zoomed = undefined;
  }

  private box(graph: Graph, box: Box): SVGGElement {
    const { state, x, y, width, fromAny } = box;
    const { name, layer, initial } = graph.states[state];
    const shape = { x: -width / 2, y: -BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx: 6 };
    const caption = svg("text", { class: "caption", y: -BOX_HEIGHT / 2 - 3 });
    const any = fromAny.length > 0 ? cut(`any: ${fromAny.join(", ")}`) : "";
    this.captions.set(state, { element: caption, fromAny: any });
    const element = svg(
      "g",
      {
        class: "state",
        transform: `translate(${x} ${y})`,
        role: "button",
        tabindex: 0,
        "data-state": name,
        "data-index": state,
      },
      svg("title", {}, `${name}: click to inspect, double-click to go there`),
      svg("rect", { ...shape, class: "plate" }),
      svg("rect", { ...shape, class: "glow" }),
      svg("rect", {
        class: "progress",
        x: shape.x + 5,
        y: BOX_HEIGHT / 2 - 4,
        width: width - 10,
        height: 2,
      }),
      initial && svg("circle", { class: "initial", cx: shape.x - 6, r: 3 }),
      svg("text", { y: 4 }, cut(name)),
      caption,
      canEdit(graph, graph.states[state]) && port(this.app, graph, this.picture, box),
    );
    const where = { layer: graph.layers[layer].name, name };
    const select = () => this.app.select({ kind: "state", ...where });
    element.onclick = select;
    element.onkeydown = ({ key }) => {
      if (key === "Enter") select();
    };
    if (graph.layers[layer].mode !== "slot") {
      element.ondblclick = () =>
        this.app.input({ verb: "goto", state: name, layer: where.layer }, true);
    }
    element.onpointerenter = element.onpointerleave = ({ type }) => {
      this.hovered = type === "pointerenter" ? state : undefined;
      this.app.redraw();
    };
    return tinted(element, name);
  }

  private look(part?: DOMRect): void {
    this.zoomed = part;
    const { x, y, width, height } = part ?? this.home;
    setAttributes(this.picture, { viewBox: `${x} ${y} ${width} ${height}` });
  }
}

function cut(name: string): string {
  const letters = [...name];
  return letters.length > MAX_NAME ? `${letters.slice(0, MAX_NAME - 1).join("")}…` : name;
}
