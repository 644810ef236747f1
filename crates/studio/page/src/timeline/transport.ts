// The buttons above the timeline, and the keyboard.

import type { App, Panel } from "../app";
import { askedRequests } from "../controls/requests";
import { button, byId, h, setAttributes, setText, svg } from "../dom";
import { seconds } from "../words";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
const ICONS = {
  play: "M4 2l10 6l-10 6z",
  pause: "M3 2h4v12h-4zM9 2h4v12h-4z",
  back: "M13 3v10l-7 -5zM3 3h2v10h-2z",
  forward: "M3 3v10l7 -5zM11 3h2v10h-2z",
};

export function transport(app: App): Panel {
  const icon = (label: string, key: string, shape: SVGPathElement, action: () => void) => {
    const element = button(svg("svg", { viewBox: "0 0 16 16" }, shape), action, key);
    return Object.assign(element, { ariaLabel: label, className: "icon" });
  };
  const toggle = () => app.send({ do: app.frame?.playing ? "pause" : "play" });
  const step = (forward: boolean) => app.send({ do: "step", forward });
  const playShape = svg("path");
  const play = icon("Pause", "Play or pause (Space)", playShape, toggle);
  const speeds = SPEEDS.map((speed) => button(`${speed}×`, () => app.send({ do: "speed", speed })));
  const clock = h("output", { id: "clock" });
  const hint = h("span", "dim name gap");
  const leave = button("Back to the graph", () => app.send({ do: "preview", clip: null }));
  const restart = button(
    "Restart",
    () => app.send({ do: "restart" }),
    "Start with a new character",
  );
  restart.id = "restart";
  byId("transport").append(
    icon("Step back", "One update back (←)", svg("path", { d: ICONS.back }), () => step(false)),
    play,
    icon("Step forward", "One update on (→)", svg("path", { d: ICONS.forward }), () => step(true)),
    clock,
    h("span", { className: "choice", role: "group", ariaLabel: "Playing speed" }, ...speeds),
    hint,
    leave,
    restart,
  );

  let requests: string[] = [];
  const keys: Record<string, () => void> = {
    " ": toggle,
    ArrowLeft: () => step(false),
    ArrowRight: () => step(true),
    Escape: () => (app.frame?.preview ? leave.click() : app.select()),
    d: () => byId("enlarge").click(),
    f: () => document.getElementById("frame")?.click(),
  };
  document.onkeydown = (event) => {
    const { key, target } = event;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    const isTyping = within("dialog, select, input[type=number], input[type=search]");
    const isSliding = within("input[type=range]") && key.startsWith("Arrow");
    if (isTyping || isSliding || event.ctrlKey || event.metaKey || event.altKey) return;
    const name = /^[1-9]$/.test(key) ? requests[Number(key) - 1] : undefined;
    const action = name === undefined ? keys[key] : () => app.input({ verb: "request", name });
    if (!action || (key === " " && within("input[type=checkbox]:focus-visible"))) return;
    event.preventDefault();
    action();
  };
  // Space would otherwise also press whatever was clicked last.
  document.onclick = ({ detail }) => {
    const focused = document.activeElement;
    if (
      detail > 0 &&
      focused instanceof HTMLElement &&
      focused.matches("button, summary, [type=checkbox]")
    )
      focused.blur();
  };

  return {
    build(graph) {
      requests = askedRequests(graph);
    },
    draw({ playing, speed, preview, time, last }) {
      setAttributes(playShape, { d: playing ? ICONS.pause : ICONS.play });
      setAttributes(play, { "aria-label": playing ? "Pause" : "Play" });
      setText(clock, seconds(preview?.time ?? time));
      for (const [nth, it] of speeds.entries())
        setAttributes(it, { "aria-pressed": SPEEDS[nth] === speed });
      const ahead = "New input starts from here";
      setText(hint, !preview && !playing && time < last ? ahead : "");
      leave.hidden = !preview;
      restart.hidden = Boolean(preview);
    },
  };
}
