// Why a `match` plays what it does: the frames of its latest search, and their costs by feature.

import { fill, h } from "./dom";
import type { LiveSearch } from "./protocol";
import { seconds } from "./words";

export function searchTables() {
  const element = h("div", "searches");
  let shown = "[]";
  const show = (searches: LiveSearch[]) => {
    const key = JSON.stringify(searches);
    if (key !== shown) fill(element, searches.map(table));
    shown = key;
  };
  return { element, show };
}

function table({ outcome, features, frames }: LiveSearch): HTMLElement {
  const cells = (tag: "th" | "td", texts: string[]) =>
    h("tr", {}, ...texts.map((text) => h(tag, {}, text)));
  const rows = frames.map(({ role, clip, time, mirrored, costs }) => {
    const name = `${clip}${mirrored ? ", mirrored" : ""}`;
    const title = h(
      "td",
      { colSpan: features.length + 1, title: name },
      h("kbd", {}, role === "chosen" ? outcome : role),
      ` ${seconds(time)} ${name}`,
    );
    const numbers = [costs.reduce((a, b) => a + b, 0), ...costs].map((cost) => cost.toFixed(1));
    return h("tbody", role, h("tr", {}, title), cells("td", numbers));
  });
  return h("table", {}, h("thead", {}, cells("th", ["cost", ...features])), ...rows);
}
