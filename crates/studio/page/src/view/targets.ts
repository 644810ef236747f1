// Handles for the points that IK and aim steps reach for.

import { Plane, Raycaster, Vector2, Vector3 } from "three";
import type { App } from "../app";
import { clamp, h, onDrag } from "../dom";
import type { Graph, Readout } from "../protocol";
import type { Stage } from "./stage";

/** How near the edge of the view a handle may come, as a share of half its size. */
const REACH = 0.86;

/** Fills `layer` with a handle for each target, and returns what moves them. */
export function targetHandles(app: App, stage: Stage, graph: Graph, layer: HTMLElement) {
  const { camera, model } = stage;
  const handles = [...graph.params.entries()]
    .filter(([, param]) => param.isTarget)
    .map(([index, { name }]) => {
      const element = h("div", { className: "target", title: "Drag to move" }, h("span", {}, name));
      const point = new Vector3();
      element.dataset.target = name;
      // It moves parallel to the screen; orbit to move it in depth.
      onDrag(element, (event) => {
        if (event.type === "pointerdown") return;
        const box = layer.getBoundingClientRect();
        const [x, y] = [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
        const caster = new Raycaster();
        caster.setFromCamera(new Vector2(x * 2 - 1, 1 - y * 2), camera);
        const normal = camera.getWorldDirection(new Vector3());
        // A point at or behind the camera cannot be dragged where it is, so it comes to the character.
        const depth = (it: Vector3) => it.clone().sub(camera.position).dot(normal);
        const through = depth(point) > depth(model.position) * 0.4 ? point : model.position;
        const plane = new Plane().setFromNormalAndCoplanarPoint(normal, through);
        const hit = caster.ray.intersectPlane(plane, new Vector3());
        if (hit) app.input({ verb: "set", param: name, value: model.worldToLocal(hit).toArray() });
      });
      return { index, element, point };
    });
  layer.replaceChildren(...handles.map((it) => it.element));

  return (readout: Readout) => {
    for (const { index, element, point } of handles) {
      model.localToWorld(point.fromArray(readout.params[index] as number[]));
      const seen = point.clone().applyMatrix4(camera.matrixWorldInverse);
      const isBehind = seen.z > -camera.near;
      const { x, y } = seen
        .setZ(Math.min(seen.z, -camera.near))
        .applyMatrix4(camera.projectionMatrix);
      // One that is out of sight waits at the edge, in its direction.
      const beyond = Math.max(1, Math.abs(x) / REACH, Math.abs(y) / REACH);
      element.classList.toggle("away", isBehind || beyond > 1);
      element.style.left = `${50 + 50 * clamp(x / beyond, -1, 1)}%`;
      element.style.top = `${50 - 50 * clamp(y / beyond, -1, 1)}%`;
    }
  };
}
