// The 3D view, its toolbar, and the events that show over it.

import { Box3, Matrix4, Vector3 } from "three";
import type { App, Panel } from "../app";
import { button, byId, fill, h, setAttributes, setText, showTip } from "../dom";
import { isBy } from "../log";
import type { Frame, Graph } from "../protocol";
import { maskWeights } from "../rig";
import { tinted } from "../words";
import { Bones } from "./bones";
import { Figure } from "./figure";
import { Fittings } from "./fittings";
import { Stage } from "./stage";
import { targetHandles } from "./targets";

/** How long an event stays in view. */
const FLASH_SECONDS = 0.3;
/** How near the pointer must be to a joint, in pixels. */
const REACH = 12;

export function viewport(app: App): Panel {
  const canvas = h("canvas", { ariaLabel: "The character" });
  const remark = h("p", "remark");
  byId("view").prepend(canvas, remark);
  try {
    return new Viewport(app, new Stage(canvas, () => app.redraw()), canvas, remark);
  } catch {
    setText(remark, "This browser has no WebGL 2, so the character cannot be drawn.");
    return {};
  }
}

class Viewport implements Panel {
  private meshes?: Figure;
  private bones?: Bones;
  private fittings?: Fittings;
  private names: string[] = [];
  private joints: Matrix4[] = [];
  /** The size of the rig that the camera was placed for. */
  private framedFor?: number;
  private moveTargets?: ReturnType<typeof targetHandles>;
  private readonly shows = { Mesh: true, Skeleton: false, Grid: true, Trail: true, Prints: true };
  private readonly toggles = new Map<keyof Viewport["shows"], HTMLButtonElement>();
  /** By name, and remembered: a rig often carries every weapon at once. */
  private readonly hiddenParts = new Set<string>(
    JSON.parse(localStorage.getItem("hidden") ?? "[]"),
  );
  private readonly partList = h("div");
  private readonly partMenu = h("details", "menu", h("summary", {}, "Parts"), this.partList);
  private readonly targets = h("div", "targets");
  private readonly events = h("div", { id: "events" });
  private readonly hint = h("p", { id: "picking", className: "chip", hidden: true });
  private isResized = true;

  constructor(
    private readonly app: App,
    private readonly stage: Stage,
    private readonly canvas: HTMLCanvasElement,
    private readonly remark: HTMLElement,
  ) {
    for (const name of ["Mesh", "Skeleton", "Grid", "Trail", "Prints"] as const) {
      const toggle = () => {
        this.shows[name] = !this.shows[name];
        app.redraw();
      };
      this.toggles.set(name, button(name, toggle));
    }
    const reframe = () => {
      this.framedFor = undefined;
      app.redraw();
    };
    const frame = Object.assign(button("Frame", reframe, "Frame the character (F)"), {
      id: "frame",
    });
    const toolbar = h("div", "toolbar", ...this.toggles.values(), this.partMenu, frame);
    canvas.after(this.targets, toolbar, this.events, this.hint);
    canvas.onpointermove = (event) =>
      showTip(event, event.buttons ? undefined : this.jointAt(event));
    let pressed = new DOMPoint();
    canvas.onpointerdown = ({ clientX, clientY }) => {
      pressed = new DOMPoint(clientX, clientY);
    };
    canvas.onclick = (event) => {
      const isOrbit = Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > 4;
      const joint = isOrbit ? undefined : this.jointAt(event);
      if (joint) app.picking?.pick(joint);
    };
    canvas.onpointerleave = (event) => showTip(event);
    new ResizeObserver(() => {
      this.isResized = true;
      app.redraw();
    }).observe(canvas);
  }

  figure(bytes: ArrayBuffer): void {
    this.meshes?.dispose();
    this.meshes = new Figure(bytes, () => this.app.redraw());
    this.stage.model.add(this.meshes.group);
    if (this.meshes.warning) this.app.notify(this.meshes.warning, true);

    const names = [...new Set(this.meshes.parts.map((part) => part.data.name))];
    const row = (name: string) => {
      const box = h("input", { type: "checkbox", checked: !this.hiddenParts.has(name) });
      box.onchange = () => {
        if (!this.hiddenParts.delete(name)) this.hiddenParts.add(name);
        localStorage.setItem("hidden", JSON.stringify([...this.hiddenParts]));
        this.app.redraw();
      };
      return h("label", {}, box, name);
    };
    fill(this.partList, names.map(row));
    this.partMenu.hidden = names.length < 2 && !names.some((it) => this.hiddenParts.has(it));
  }

  build(graph: Graph): void {
    const { skeleton } = graph;
    this.bones?.dispose();
    this.bones = skeleton ? new Bones(skeleton, this.meshes?.used ?? new Set()) : undefined;
    if (this.bones) this.stage.model.add(this.bones.group);
    this.fittings?.dispose();
    this.fittings = new Fittings(graph);
    this.stage.model.add(this.fittings.group);
    this.names = skeleton?.names ?? [];
    this.joints = this.names.map(() => new Matrix4());
    this.moveTargets = targetHandles(this.app, this.stage, graph, this.targets);
  }

  draw(frame: Frame, graph: Graph): void {
    const { stage, meshes, bones, shows, joints } = this;
    const { readout } = frame;
    if (this.isResized) stage.resize(this.canvas.clientWidth, this.canvas.clientHeight);
    this.isResized = false;

    stage.model.position.fromArray(readout.root);
    stage.model.quaternion.fromArray(readout.root, 3);
    for (const [nth, { elements }] of joints.entries()) {
      for (let at = 0; at < 12; at++)
        elements[at + Math.floor(at / 3)] = readout.joints[nth * 12 + at];
    }
    meshes?.pose(joints, (name) =>
      frame.preview ? frame.preview.curves[name] : readout.curves[graph.curves.indexOf(name)],
    );
    const [{ picking }, isRigging] = [this.app, !byId("rig").hidden];
    const mask = graph.fittings.masks.find((it) => it.name === picking?.mask);
    bones?.pose(joints, mask && graph.skeleton ? maskWeights(graph.skeleton, mask) : undefined);
    this.fittings?.pose(joints);
    if (this.fittings) this.fittings.group.visible = isRigging;
    this.hint.hidden = !picking;
    setText(this.hint, picking ? `${picking.hint}. Esc stops.` : "");
    this.canvas.style.cursor = picking ? "crosshair" : "";
    stage.model.updateMatrixWorld();
    this.aim(graph.skeleton?.size ?? 1);

    const hasMesh = Boolean(meshes?.parts.length);
    const on = {
      ...shows,
      Mesh: shows.Mesh && hasMesh,
      Skeleton: shows.Skeleton || !shows.Mesh || !hasMesh || isRigging,
    };
    for (const [name, toggle] of this.toggles) {
      setAttributes(toggle, { "aria-pressed": on[name] });
      toggle.disabled = !hasMesh && (name === "Mesh" || name === "Skeleton");
    }
    for (const { data, mesh } of meshes?.parts ?? []) {
      mesh.visible = on.Mesh && !this.hiddenParts.has(data.name);
    }
    if (bones) bones.group.visible = on.Skeleton;
    stage.grid.visible = on.Grid;
    const path =
      on.Trail && !frame.preview
        ? this.app.log.of("root").filter((it) => isBy(it, frame.time))
        : [];
    const marks = on.Prints && !frame.preview ? readout.marks : [];
    stage.setMarks(
      path.map((it) => it.position),
      marks,
    );
    stage.render();

    this.moveTargets?.(readout);
    this.showEvents(frame);
    const logicOnly = "This graph has no rig, so there is no character to draw. Its logic plays.";
    setText(this.remark, readout.fault ?? (graph.skeleton ? "" : logicOnly));
  }

  private positionOf(joint: number): Vector3 {
    return new Vector3()
      .setFromMatrixPosition(this.joints[joint])
      .applyMatrix4(this.stage.model.matrixWorld);
  }

  /** Follows the character, or frames it if the rig is new or of quite another size. */
  private aim(size: number): void {
    const box = new Box3().setFromPoints(
      (this.bones?.shown ?? []).map((it) => this.positionOf(it)),
    );
    const middle = box.getCenter(new Vector3());
    if (!this.framedFor || Math.abs(Math.log2(size / this.framedFor)) > 1) {
      if (this.meshes) box.expandByObject(this.meshes.group, true);
      if (box.isEmpty()) box.setFromCenterAndSize(middle, new Vector3(size, size, size));
      this.stage.frame(box);
      this.framedFor = size;
    }
    this.stage.follow(middle);
  }

  /** The nearest, if one is near. */
  private jointAt({ offsetX, offsetY }: MouseEvent): string | undefined {
    if (!this.bones?.group.visible) return undefined;
    const { clientWidth, clientHeight } = this.canvas;
    const all = this.bones.shown.map((joint) => {
      const { x, y } = this.positionOf(joint).project(this.stage.camera);
      const away = Math.hypot(
        ((x + 1) / 2) * clientWidth - offsetX,
        ((1 - y) / 2) * clientHeight - offsetY,
      );
      return { joint, away };
    });
    const [nearest] = all.filter((it) => it.away < REACH).sort((a, b) => a.away - b.away);
    return nearest && this.names[nearest.joint];
  }

  private showEvents({ time, readout, preview }: Frame): void {
    const recent = this.app.log
      .of("event")
      .filter((it) => it.edge === "point" && isBy(it, time) && it.at > time - FLASH_SECONDS);
    const labels = preview ? [] : [...new Set([...readout.open, ...recent.map((it) => it.label)])];
    if (this.events.textContent === labels.join("")) return;
    fill(
      this.events,
      labels.map((label) => tinted(h("span", "chip", label), label.split(" ")[0])),
    );
  }
}
