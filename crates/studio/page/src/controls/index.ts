// The controls that a graph gives rise to.

import type { App, Panel } from "../app";
import { byId, type Child, fill, h, setShare, setText } from "../dom";
import type { Readout } from "../protocol";
import { pad } from "./pad";
import { paramControl } from "./params";
import { placementControl } from "./placement";
import { askedRequests, montageControl, requestControl } from "./requests";
import { Steering } from "./steering";

export interface Control {
  element: HTMLElement;
  update(readout: Readout): void;
}

export function controls(app: App): Panel {
  let all: Control[] = [];
  const steering = new Steering(app);
  const closed = new Set<string>();
  const group = (title: string, kind: string, members: Control[]): Child => {
    all = all.concat(members);
    const body = h("div", kind);
    fill(
      body,
      members.map((it) => it.element),
    );
    const details = h("details", { open: !closed.has(title) }, h("summary", {}, title), body);
    details.ontoggle = () => closed[details.open ? "delete" : "add"](title);
    return members.length > 0 && details;
  };

  return {
    build(graph) {
      const axes = graph.spaces.filter((it) => it.params.length === 2).map((it) => it.params);
      const pairs = [...new Map(axes.map((pair) => [pair.join(), pair])).values()];
      const pads = pairs.map(([x, y]) => pad(app, graph, x, y));
      const params = graph.params.map((_, index) => paramControl(app, graph, index));
      const asked = askedRequests(graph);
      const requests = asked.map((name, nth) => requestControl(app, graph, name, nth + 1));
      const automatic = graph.requests.filter((name) => !asked.includes(name));
      const montages = graph.montages.map((_, index) => montageControl(app, graph, index));
      // A graph that never asks how it moves may still be carried, to see its springs and its feet.
      const speed = graph.speed ?? (graph.skeleton && 3 * graph.skeleton.size);
      const placement = speed ? [placementControl(app, speed)] : [];
      all = [];
      fill(byId("controls"), [
        group("Steering", "params", speed ? [steering.control(graph)] : []),
        group("Requests", "requests", requests),
        graph.speed !== null && group("Placement", "params", placement),
        group("Parameters", "params", [...pads, ...params]),
        group("Montages", "montages", montages),
        group(
          "Requests that fire by themselves",
          "requests",
          automatic.map((name) => requestControl(app, graph, name)),
        ),
        graph.speed === null && group("Placement", "params", placement),
        group("Curves", "params", graph.curves.map(curveMeter)),
        all.length === 0 && h("p", "empty", "This graph has no parameters and no requests."),
      ]);
    },
    draw({ readout }) {
      for (const control of all) control.update(readout);
    },
  };
}

function curveMeter(name: string, index: number): Control {
  const [bar, value] = [h("span", "bar"), h("output")];
  return {
    element: h("div", "param", h("span", { className: "name", title: name }, name), bar, value),
    update({ curves }) {
      setShare(bar, curves[index]);
      setText(value, curves[index].toFixed(2));
    },
  };
}
