// Draws a transition from one state's dot to another state, and takes a dropped clip as a state.

import type { App } from "../app";
import { onDrag, setAttributes, svg } from "../dom";
import { addTransition } from "../edit/machine";
import type { Graph } from "../protocol";
import type { Box } from "./layout";

/** The type of the data in a drag of a clip. */
export const CLIP_TYPE = "text/x-gambol-clip";

/** The dot on a box. It is a child of that box's element. */
export function port(app: App, graph: Graph, picture: SVGSVGElement, { state, x, y, width }: Box) {
  const dot = svg(
    "circle",
    { class: "port", cx: width / 2, r: 5 },
    svg("title", {}, "Drag to another state"),
  );
  const line = svg("g", { class: "arrow drawn" }, svg("path"));
  const under = ({ clientX, clientY }: PointerEvent) =>
    document
      .elementsFromPoint(clientX, clientY)
      .map((it) => it.closest<SVGElement>(".state"))
      .find(Boolean);
  let start = new DOMPoint();
  const move = ({ clientX, clientY, type }: PointerEvent) => {
    if (type === "pointerdown") start = new DOMPoint(clientX, clientY);
    const to = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    setAttributes(line.children[0], { d: `M${x + width / 2} ${y}L${to.x} ${to.y}` });
    picture.append(line);
  };
  const end = (event: PointerEvent) => {
    line.remove();
    const to = graph.states[Number(under(event)?.dataset.index)];
    const hasMoved = Math.hypot(event.clientX - start.x, event.clientY - start.y) > 8;
    if (to && hasMoved) addTransition(app, graph, graph.states[state], to);
  };
  onDrag(dot, move, { end });
  return dot;
}

export function onClipDrop(element: HTMLElement, drop: (clip: string) => void): void {
  element.ondragover = (event) => {
    element.classList.toggle("dropping", event.dataTransfer?.types.includes(CLIP_TYPE));
  };
  element.ondragleave = () => element.classList.remove("dropping");
  element.ondrop = (event) => {
    element.classList.remove("dropping");
    const clip = event.dataTransfer?.getData(CLIP_TYPE);
    if (clip) drop(clip);
  };
}
