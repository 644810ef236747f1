// The clip browser. A click plays one clip by itself, and a drag to the diagram makes it a state.

import type { App, Panel } from "./app";
import { CLIP_TYPE } from "./diagram/editing";
import { byId, fill, h, setAttributes } from "./dom";
import type { Clip, Mark } from "./protocol";
import { seconds, tinted } from "./words";

/** The most rows at once. The search finds the others. */
const MAX_ROWS = 400;

export function clipBrowser(app: App): Panel {
  const search = h("input", {
    type: "search",
    placeholder: "Find a clip",
    ariaLabel: "Find a clip",
  });
  const list = h("div", "scroll");
  byId("clips").append(search, list);
  let clips: Clip[] = [];
  let rows = new Map<string, HTMLElement>();

  const show = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = clips.filter(({ name }) => words.every((it) => name.toLowerCase().includes(it)));
    const shown = found.slice(0, MAX_ROWS);
    rows = new Map(shown.map((clip) => [clip.name, row(app, clip)]));
    const group = (title: string) => {
      const own = shown.filter((clip) => clip.group === title);
      return [h("h3", "name", title), ...own.map((clip) => rows.get(clip.name))];
    };
    fill(list, [
      ...[...new Set(shown.map((clip) => clip.group))].flatMap(group),
      found.length === 0 && h("p", "empty", "No clips."),
      found.length > MAX_ROWS &&
        h("p", "empty", `Search for the other ${found.length - MAX_ROWS}.`),
    ]);
    app.redraw();
  };
  search.oninput = show;

  return {
    build(graph) {
      clips = graph.clips;
      show();
    },
    draw({ preview, readout }) {
      document.body.classList.toggle("previewing", preview !== null);
      const live = new Set(preview ? [] : readout.clips.map((clip) => clip.name));
      for (const [name, element] of rows) {
        setAttributes(element, {
          "aria-pressed": name === preview?.clip,
          "data-live": live.has(name),
        });
      }
    },
  };
}

function row(app: App, clip: Clip): HTMLElement {
  const frames = (time: number) => Math.round(time * clip.fps);
  const mark = (kind: string) => (it: Mark) => {
    const element = h("i", { className: kind, title: `${it.label}, at frame ${frames(it.at)}` });
    element.style.left = `${(100 * it.at) / clip.length}%`;
    element.style.width = `${(100 * ((it.end ?? it.at) - it.at)) / clip.length}%`;
    return kind === "event" ? tinted(element, it.label.split(" ")[0]) : element;
  };
  const marks = [...clip.events.map(mark("event")), ...clip.markers.map(mark("marker"))];
  const onclick = () => {
    app.select();
    app.send({ do: "preview", clip: app.frame?.preview?.clip === clip.name ? null : clip.name });
  };
  const element = h(
    "button",
    { type: "button", className: "clip", onclick, draggable: true },
    h("span", { className: "name", title: clip.name }, clip.name),
    h("small", { title: seconds(clip.length) }, `${frames(clip.length)}f`),
    marks.length > 0 && h("span", "strip", ...marks),
  );
  element.dataset.clip = clip.name;
  element.ondragstart = ({ dataTransfer }) => dataTransfer?.setData(CLIP_TYPE, clip.name);
  return element;
}
