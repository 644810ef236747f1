// Finds a state by name, in any machine.

import type { App } from "../app";
import { fill, h } from "../dom";

const MAX_FOUND = 12;

export function stateSearch(app: App): HTMLElement {
  const field = h("input", {
    type: "search",
    id: "find",
    placeholder: "Find a state",
    ariaLabel: "Find a state",
  });
  const list = h("div", { className: "found", hidden: true });
  field.oninput = () => {
    const { states = [], layers = [] } = app.graph ?? {};
    const wanted = field.value.trim().toLowerCase();
    const words = wanted.split(/\s+/);
    const found = states.filter(({ name }) => words.every((it) => name.toLowerCase().includes(it)));
    found.sort(
      (a, b) => Number(b.name.toLowerCase() === wanted) - Number(a.name.toLowerCase() === wanted),
    );
    const rows = found.slice(0, MAX_FOUND).map(({ name, layer }) => {
      const onclick = () => {
        [field.value, list.hidden] = ["", true];
        field.blur();
        app.select({ kind: "state", layer: layers[layer].name, name });
      };
      return h(
        "button",
        { type: "button", className: "entry", onclick },
        h("span", "name", name),
        h("em", {}, layers[layer].name),
      );
    });
    const more = found.length - rows.length;
    fill(list, [
      ...rows,
      (more > 0 || rows.length === 0) &&
        h("small", {}, more > 0 ? `and ${more} more` : "No such state"),
    ]);
    list.hidden = wanted === "";
  };
  field.onkeydown = ({ key }) => {
    if (key === "Enter" && !list.hidden) list.querySelector("button")?.click();
  };
  return h("div", "search", field, list);
}
