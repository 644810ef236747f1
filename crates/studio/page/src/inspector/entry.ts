// Why something on the timeline happened, or was refused.

import type { App } from "../app";
import { button, type Child } from "../dom";
import type { Entry, Graph } from "../protocol";
import { cause, isRefusal, percent, seconds, summary, wholeAnswer } from "../words";
import { facts, source, title } from "./parts";
import { loopButton, tuning } from "./transition";

export function entryPage(app: App, graph: Graph, entry: Entry): Child[] {
  const rewind = button(`Go to ${seconds(entry.at)}`, () => {
    if (app.frame?.preview) app.send({ do: "preview", clip: null });
    app.send({ do: "seek", seconds: entry.at });
  });
  const head = title(app, summary(entry), rewind, app.way && loopButton(app, app.way));
  switch (entry.kind) {
    case "transition": {
      const { about } = entry;
      return [
        head,
        facts(
          ["Cause", cause(entry.cause, about)],
          ["Values", entry.values.join("\n")],
          ["Window", about?.window],
          ["Fade", about?.fade],
        ),
        tuning(app),
        source(about?.place),
      ];
    }
    case "input": {
      const offers = (id: number) => graph.transitions[id].request === entry.request;
      const isElsewhere = entry.request !== null && entry.answer === "no-such-transition";
      const elsewhere = isElsewhere ? graph.states.filter((it) => it.exits.some(offers)) : [];
      return [
        head,
        facts(
          ["Input", entry.text],
          [isRefusal(entry.answer) ? "Refused" : "Answer", wholeAnswer(entry.answer)],
          ["States", entry.states.join("\n")],
          ["Offered in", elsewhere.map((it) => it.name).join(", ")],
        ),
        ...entry.hurdles.flatMap(({ window, values, place }) => [
          facts(["Window", window], ["It read", values.join("\n")]),
          source(place),
        ]),
      ];
    }
    case "event":
      return [
        head,
        facts(["Clip", entry.clip], ["State", entry.state], ["Weight", percent(entry.weight)]),
      ];
    default:
      return [head];
  }
}
