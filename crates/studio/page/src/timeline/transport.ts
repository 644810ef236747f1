// The buttons above the timeline, and the keyboard.

import type { App, Panel } from "../app";
import { askedRequests } from "../controls/requests";
import { button, byId, h, isTyping, setAttributes, setText, svg } from "../dom";
import { frameOf, lastFrame } from "../edit/clip";
import { seconds, short } from "../words";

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
  const leave = button("Back", () => app.send({ do: "preview", clip: null }));
  const restart = button(
    "Restart",
    () => app.send({ do: "restart" }),
    "Start with a new character",
  );
  restart.id = "restart";
  byId("transport").append(
    icon("Step back", "One update or frame back (←)", svg("path", { d: ICONS.back }), () =>
      step(false),
    ),
    play,
    icon("Step forward", "One update or frame on (→)", svg("path", { d: ICONS.forward }), () =>
      step(true),
    ),
    clock,
    hint,
    h("span", { className: "choice", role: "group", ariaLabel: "Playing speed" }, ...speeds),
    leave,
    restart,
  );

  let requests: string[] = [];
  const press = (id: string) => () => document.getElementById(id)?.click();
  const keys: Record<string, () => void> = {
    " ": toggle,
    ArrowLeft: () => step(false),
    ArrowRight: () => step(true),
    Escape: () => {
      if (app.picking) app.startPicking();
      else if (app.selection) app.select();
      else leave.click();
    },
    Delete: press("delete"),
    Backspace: press("delete"),
    "/": () => byId("find").focus(),
    g: press("steer"),
    d: press("enlarge"),
    f: press("frame"),
  };
  const typedIn = new WeakSet<Element>();
  document.oninput = ({ target }) => target instanceof HTMLInputElement && typedIn.add(target);
  document.onkeydown = (event) => {
    const { key, target } = event;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    const isChord = event.ctrlKey || event.metaKey;
    // A field that the user has not changed has nothing of its own to undo.
    const isFresh = !within("dialog, [type=search]") && !typedIn.has(target as Element);
    if (isChord && /^[zy]$/i.test(key) && (!isTyping(event) || isFresh)) {
      event.preventDefault();
      return byId(event.shiftKey || key === "y" ? "redo" : "undo").click();
    }
    if (key === "Escape" && !within("dialog") && target instanceof HTMLElement) target.blur();
    const isSliding = within("input[type=range]") && key.startsWith("Arrow");
    if (isTyping(event) || isSliding || isChord || event.altKey) return;
    const name = /^[1-9]$/.test(key) ? requests[Number(key) - 1] : undefined;
    const action =
      name === undefined ? keys[key] : () => app.input({ verb: "request", name }, true);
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
    draw({ playing, speed, preview, time, last, source }) {
      const [{ clip }, isAside] = [app, preview !== null || source.kind === "rehearsal"];
      setAttributes(playShape, { d: playing ? ICONS.pause : ICONS.play });
      setAttributes(play, { "aria-label": playing ? "Pause" : "Play" });
      setText(clock, clip && preview ? `${frameOf(clip, preview.time)}f` : seconds(time));
      for (const [nth, it] of speeds.entries())
        setAttributes(it, { "aria-pressed": SPEEDS[nth] === speed });
      const ahead = "New input starts from here";
      const rate = clip && `of ${lastFrame(clip)} at ${short(clip.fps)} fps`;
      setText(hint, rate ?? (!isAside && !playing && time < last ? ahead : ""));
      leave.hidden = !isAside;
      restart.hidden = isAside;
    },
  };
}
