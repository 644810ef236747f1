// Buttons for requests and montages.

import type { App } from "../app";
import { button, h, setAttributes, setText } from "../dom";
import type { Graph } from "../protocol";
import { briefAnswer, wholeAnswer } from "../words";
import type { Control } from ".";

/** The requests that only the game sets off. The keys 1 to 9 make the first of them. */
export function askedRequests(graph: Graph): string[] {
  const asked = new Set(graph.transitions.map((it) => it.trigger === "asked" && it.request));
  return graph.requests.filter((name) => asked.has(name));
}

export function requestControl(app: App, graph: Graph, name: string, key?: number): Control {
  const index = graph.requests.indexOf(name);
  const why = h("small");
  const onclick = () => app.input({ verb: "request", name }, true);
  const element = h(
    "button",
    { type: "button", className: "request", onclick },
    h("span", "name", name),
    key !== undefined && key <= 9 && h("kbd", {}, `${key}`),
    why,
  );
  element.dataset.request = name;
  return {
    element,
    update({ answers }) {
      const answer = answers[index];
      setText(why, briefAnswer(answer));
      setAttributes(element, { "data-answer": answer, title: `${name}: ${wholeAnswer(answer)}` });
    },
  };
}

export function montageControl(app: App, graph: Graph, index: number): Control {
  const { name: montage, sections } = graph.montages[index];
  let playing: string | null = null;
  const stop = button("Stop", () => app.input({ verb: "stop", montage }));
  const buttons = sections.map((section) =>
    button(
      section,
      () => app.input({ verb: playing === null ? "play" : "jump", montage, section }),
      "Play from this section, or jump to it",
    ),
  );
  const play = button("Play", () => app.input({ verb: "play", montage }));
  const title = h("div", "row", h("span", "name gap", montage), play, stop);
  return {
    element: h("div", "montage", title, h("div", "choice", ...buttons)),
    update(readout) {
      playing = readout.sections[index];
      stop.disabled = playing === null;
      for (const [nth, section] of sections.entries()) {
        setAttributes(buttons[nth], { "aria-pressed": section === playing });
      }
    },
  };
}
