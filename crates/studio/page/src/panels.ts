// The left panel's tabs, and the edges that resize the panels.

import type { App } from "./app";
import { button, byId, clamp, h, onDrag, setAttributes } from "./dom";

export function arrangePanels(app: App): void {
  const tabs = ["Controls", "Clips", "Rig"].map((name) => button(name, () => show(name)));
  const show = (name: string) => {
    for (const tab of tabs) {
      setAttributes(tab, { "aria-pressed": tab.textContent === name });
      byId(tab.textContent.toLowerCase()).hidden = tab.textContent !== name;
    }
    if (name === "Controls" && app.frame?.preview) app.send({ do: "preview", clip: null });
    app.startPicking();
  };
  byId("left-tabs").append(...tabs);
  show("Controls");

  edge("left", (event) => clamp(event.clientX, 200, innerWidth * 0.4));
  edge("right", (event) => clamp(innerWidth - event.clientX, 260, innerWidth * 0.6));
  edge("bottom", (event) => clamp(innerHeight - event.clientY, 120, innerHeight * 0.7));
  edge("diagram", (event) => clamp(event.clientY - byId("right").offsetTop, 80, innerHeight));
}

/** Lets the user drag one panel's size, which is remembered. */
function edge(panel: string, size: (event: PointerEvent) => number): void {
  const set = (value: string | null) => document.body.style.setProperty(`--${panel}`, value);
  const handle = h("div", "edge");
  onDrag(handle, (event) => {
    const pixels = `${Math.round(size(event))}px`;
    set(pixels);
    localStorage.setItem(panel, pixels);
  });
  set(localStorage.getItem(panel));
  byId(panel).append(handle);
}
