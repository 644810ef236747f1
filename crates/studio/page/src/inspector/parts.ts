// What the inspector's pages are made of.

import type { App } from "../app";
import { button, type Child, h } from "../dom";
import { carrier } from "../edit/choices";
import type { Place } from "../protocol";

export function title(app: App, words: string, ...actions: Child[]): HTMLElement {
  const close = button("×", () => app.select(), "Close (Esc)");
  return h("div", "row title", h("h2", "name gap", words), ...actions, close);
}

export function facts(...rows: [string, Child][]): HTMLElement {
  const known = rows.filter(([, value]) => value);
  return h("dl", {}, ...known.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}

export function source(place?: Place | null): Child {
  if (!place) return null;
  const uses = place.through.map((it) => `, in ${carrier(it)} used at ${it.line}`);
  return h("figure", "source", h("figcaption", {}, place.line, ...uses), h("pre", {}, place.text));
}

/** The button that the Delete key presses. */
export function deleteButton(action: () => void): HTMLButtonElement {
  return Object.assign(button("Delete", action, "Delete it from the source (Del)"), {
    id: "delete",
  });
}
