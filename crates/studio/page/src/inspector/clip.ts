// The clip that is shown alone: what can be added to it, and the selected event, marker or key.

import type { App, Selection } from "../app";
import { labelled, numberField, textField } from "../dialogs";
import { button, type Child, h } from "../dom";
import { origin } from "../edit/choices";
import { ClipEditor, frameOf, type List, lastFrame, nameOf, picked } from "../edit/clip";
import type { ClipSheet, Graph, Item, Place } from "../protocol";
import { seconds, short } from "../words";
import { deleteButton, facts, source, title } from "./parts";

export function clipPage(app: App, graph: Graph, sheet: ClipSheet, selection?: Selection): Child[] {
  const editor = new ClipEditor(app, sheet);
  const pick = selection?.kind === "item" ? selection : undefined;
  const item = pick && picked(sheet, pick);
  if (pick && item) return itemPage(app, sheet, pick.list, item);
  const now = () => frameOf(sheet, app.frame?.preview?.time ?? 0);
  const add = (label: string, list: List, like?: Partial<Item>) =>
    button(label, () => editor.add(list, now(), like));
  const { take } = sheet;
  const hint =
    "On the timeline, drag things to move them, double-click to add one, and drag along the clip to cut it.";
  return [
    h("div", "row title", h("h2", "name gap", sheet.name)),
    facts(
      ["Length", `${lastFrame(sheet)} frames at ${short(sheet.fps)} fps, ${seconds(sheet.length)}`],
      [
        "Source",
        take &&
          take.name !== sheet.name &&
          `${take.name}, from frame ${short(take.cut[0] * take.fps)}`,
      ],
    ),
    graph.hasSource &&
      h(
        "div",
        "choice actions",
        add("+ Event", { field: "events" }),
        add("+ Range", { field: "events" }, { end: 0 }),
        add("+ Marker", { field: "markers" }),
        add("+ Curve key", { field: "curves", curve: sheet.curves[0]?.name ?? "" }),
        take &&
          button(
            "Cut…",
            () => editor.cut(now(), lastFrame(sheet)),
            "Make a clip of some of its frames",
          ),
      ),
    graph.hasSource && h("p", "dim", hint),
    source(sheet.definition),
  ];
}

function itemPage(app: App, sheet: ClipSheet, list: List, item: Item): Child[] {
  const [editor, { places, fixed }] = [new ClipEditor(app, sheet), item];
  const from = (place?: Place | null) => place && origin(place, places?.item);
  const frames = { min: "0", max: `${lastFrame(sheet)}`, step: "1", disabled: fixed !== null };
  const at = numberField(frameOf(sheet, item.at), frames);
  const end = item.end === null ? undefined : numberField(frameOf(sheet, item.end), frames);
  for (const field of end ? [at, end] : [at]) {
    field.onchange = () =>
      field.reportValidity() && editor.move(list, item, at.valueAsNumber, end?.valueAsNumber);
  }
  const text = (label: string, part: "name" | "value") => {
    const field = textField(item[part], { disabled: !places });
    field.onchange = () => editor.respell(list, item, part, field.value.trim());
    return labelled(label, field, from(places?.[part]));
  };
  const fields = {
    events: () => [text("Type", "name"), text("Argument", "value")],
    markers: () => [text("Name", "name")],
    curves: () => [text("Value", "value")],
  }[list.field]();
  return [
    title(app, nameOf(list, item), places && deleteButton(() => editor.remove(list, item))),
    h(
      "div",
      "form",
      fixed && h("p", "origin", fixed),
      labelled("Frame", at, from(places?.at)),
      end && labelled("Until", end, from(places?.end)),
      ...fields,
    ),
    source(places?.item),
  ];
}
