// The edits of a clip: its events, markers and curve keys, and cuts. Times are whole frames.

import type { App } from "../app";
import { labelled, numberField, prompt, textField } from "../dialogs";
import { h } from "../dom";
import type { Change, ClipSheet, Item, Place } from "../protocol";
import {
  type Choice,
  inPlace,
  outermost,
  quoted,
  replacing,
  setting,
  symbol,
  together,
} from "./choices";

/** One of a clip's lists. */
export type List = { field: "events" | "markers" } | { field: "curves"; curve: string };

/** An item of a list, by what outlasts a build. */
export interface Pick {
  list: List;
  name: string;
  frame: number;
}

const NOUNS = { events: "event", markers: "marker", curves: "key" };

export const frameOf = ({ fps }: ClipSheet, time: number) => Math.round(time * fps);
export const lastFrame = ({ fps, length }: ClipSheet) => Math.floor(length * fps + 1e-3);
export const nameOf = (list: List, { name, value }: Item) =>
  list.field === "curves" ? list.curve : `${name} ${value}`.trim();

export function itemsOf(sheet: ClipSheet, list: List): Item[] {
  if (list.field !== "curves") return sheet[list.field];
  return sheet.curves.find((it) => it.name === list.curve)?.keys ?? [];
}

export function picked(sheet: ClipSheet, { list, name, frame }: Pick): Item | undefined {
  const isIt = (it: Item) => nameOf(list, it) === name && frameOf(sheet, it.at) === frame;
  return itemsOf(sheet, list).find(isIt);
}

const timeText = (at: number, end?: number) =>
  end === undefined ? `${at}f` : `(range ${at}f ${end}f)`;

export class ClipEditor {
  constructor(
    private readonly app: App,
    private readonly sheet: ClipSheet,
  ) {}

  async move(list: List, item: Item, at: number, end?: number): Promise<void> {
    const { sheet } = this;
    const { places } = item;
    if (!places || item.fixed) return;
    const bound = (field: string, place: Place | null, was: number | null, now?: number) =>
      now === undefined || was === null || frameOf(sheet, was) === now
        ? []
        : [setting(places.range ?? places.item, field, place, `${now}f`)];
    const parts = [
      ...bound("start", places.at, item.at, at),
      ...bound("end", places.end, item.end, end),
    ];
    if (parts.length === 0) return;
    // A list is in the order of time.
    const timed = itemsOf(sheet, list).filter((it) => !it.fixed);
    const [own, seconds] = [timed.indexOf(item), at / sheet.fps];
    const passed =
      timed.findLast((it, nth) => nth > own && it.at < seconds - 1e-6) ??
      timed.find((it, nth) => nth < own && it.at > seconds + 1e-6);
    const to = passed?.places?.item.at;
    if (to) parts.push([inPlace(places.item, { op: "move", at: places.item.at, to })]);
    const moved: Item = { ...item, at: seconds, scheme: [timeText(at, end), item.scheme[1]] };
    await this.write(`Move ${this.title(list, item)}`, list, together(...parts), item, moved);
  }

  /** Changes a marker's name, an event's type or argument, or a key's value. */
  async respell(list: List, item: Item, part: "name" | "value", text: string): Promise<void> {
    const { places } = item;
    if (!places) return;
    const spell = (own: "name" | "value", it: string) =>
      list.field === "curves"
        ? it
        : own === "name" && list.field === "events"
          ? symbol(it)
          : quoted(it);
    const [value, old] = [spell(part, text), places[part]];
    const head = (it: Item) =>
      (["name", "value"] as const)
        .filter((own) => it[own])
        .map((own) => spell(own, it[own]))
        .join(" ");
    let choices: Choice[];
    if (old && text) choices = replacing(old, value);
    else if (old) choices = [inPlace(old, { op: "remove", at: old.at })];
    else if (places.name)
      choices = [inPlace(places.name, { op: "add", at: places.name.at, value, before: false })];
    else return;
    const fresh = { ...item, [part]: text };
    const options = item.scheme[1].replace(/^(?:"(?:\\.|[^"])*"|[^\s:]+| (?!:))*/, "");
    fresh.scheme = [item.scheme[0], head(fresh) + options];
    await this.write(`Change ${this.title(list, item)}`, list, choices, item, fresh);
  }

  async remove(list: List, item: Item): Promise<void> {
    if (!item.places) return this.app.notify(item.fixed ?? "", true);
    const isLastKey = list.field === "curves" && itemsOf(this.sheet, list).length === 1;
    const place = (isLastKey && this.curve(list)?.place) || item.places.item;
    const choice = inPlace(place, { op: "remove", at: place.at });
    await this.write(`Delete ${this.title(list, item)}`, list, [choice], item);
  }

  /** Asks for the rest of a new item. `like` is one that it starts as. */
  add(list: List, at: number, like: Partial<Item> = {}): void {
    const { sheet } = this;
    const frames = { min: "0", max: `${lastFrame(sheet)}`, step: "1" };
    const isRange = typeof like.end === "number";
    const frame = numberField(at, frames);
    const end = numberField(Math.min(at + 4, lastFrame(sheet)), frames);
    const name = textField(list.field === "curves" ? list.curve : like.name, { required: true });
    const value =
      list.field === "curves" ? numberField(Number(like.value ?? 1)) : textField(like.value);
    const types = h(
      "datalist",
      { id: "types" },
      ...sheet.types.map((it) => h("option", { value: it })),
    );
    if (list.field === "events") name.setAttribute("list", types.id);
    const fields = {
      events: () => [labelled("Type", name), types, labelled("Argument", value)],
      markers: () => [labelled("Name", name)],
      curves: () => [labelled("Curve", name), labelled("Value", value)],
    }[list.field]();
    const title = `Add ${isRange ? "a range" : list.field === "events" ? "an event" : `a ${NOUNS[list.field]}`}`;
    const submit = () => {
      const rest = {
        events: `${symbol(name.value)}${value.value && ` ${quoted(value.value)}`}`,
        markers: quoted(name.value),
        curves: value.value,
      }[list.field];
      const time = timeText(frame.valueAsNumber, isRange ? end.valueAsNumber : undefined);
      const item: Item = {
        name: name.value,
        value: list.field === "markers" ? "" : value.value,
        at: frame.valueAsNumber / sheet.fps,
        end: null,
        scheme: [time, rest],
        fixed: null,
        places: null,
      };
      const into: List = list.field === "curves" ? { ...list, curve: name.value } : list;
      return this.attempt(title, into, this.insertion(into, item), undefined, item);
    };
    fields.push(labelled("Frame", frame), ...(isRange ? [labelled("Until", end)] : []));
    prompt({ title, fields, action: "Add", submit });
  }

  /** Makes a new clip of some of this one's frames. */
  cut(from: number, to: number): void {
    const { take, length, fps, definition, name: own } = this.sheet;
    if (!take) return;
    const frames = { min: "0", max: `${lastFrame(this.sheet)}`, step: "1" };
    const name = textField(`${own}-${from}`, { required: true });
    const ends = [numberField(from, frames), numberField(to, frames)];
    const loops = h("input", { type: "checkbox" });
    const submit = () => {
      const [start, end] = take.cut;
      const [a, b] = ends.map((it) =>
        Math.round((start + (it.valueAsNumber / fps / length) * (end - start)) * take.fps),
      );
      const options = `:source ${quoted(take.name)} :range ${timeText(a, b)}${loops.checked ? " :loop #t" : ""}`;
      const value = `(define-clip ${quoted(name.value)} ${options})`;
      const change: Change = { op: "define", near: definition && outermost(definition), value };
      return this.app.editor.attempt(`Cut out "${name.value}"`, [{ label: "", changes: [change] }]);
    };
    const fields = [
      labelled("Name", name),
      labelled("From frame", ends[0]),
      labelled("To frame", ends[1]),
      labelled("Loops", loops),
    ];
    prompt({ title: `Cut a clip out of "${own}"`, fields, action: "Cut", submit });
  }

  private title(list: List, item: Item): string {
    return `the ${NOUNS[list.field]} ${nameOf(list, item)}`;
  }

  private curve(list: List) {
    return this.sheet.curves.find((it) => list.field === "curves" && it.name === list.curve);
  }

  /** Beside its neighbour in time. With none, there is no way but to write the list. */
  private insertion(list: List, item: Item): Choice[] {
    const value = `(${item.scheme.join(" ")})`;
    const all = itemsOf(this.sheet, list).filter((it) => it.places);
    const timed = all.filter((it) => !it.fixed);
    const earlier = timed.findLast((it) => it.at <= item.at + 1e-6);
    const beside = (earlier ?? timed[0] ?? all[0])?.places?.item;
    if (beside) return [inPlace(beside, { op: "add", at: beside.at, value, before: !earlier })];
    const other = this.sheet.curves.at(-1)?.place;
    if (list.field !== "curves" || !other) return [];
    const curve = `(${quoted(list.curve)} ${value})`;
    return [inPlace(other, { op: "add", at: other.at, value: curve, before: false })];
  }

  /** Gives this clip a list of its own, in which `fresh` has the place of `old`. */
  private copy(list: List, old?: Item, fresh?: Item): Choice {
    const { sheet } = this;
    const isOld = (it: Item) =>
      it === old ||
      (old?.places && `${it.places?.item.at}${it.scheme}` === `${old.places.item.at}${old.scheme}`);
    const text = (items: Item[], isOwn: boolean) => {
      const kept = items.filter(
        (it) => !(isOwn && isOld(it)) && (it.scheme[0] || list.field === "markers"),
      );
      const all = [...kept, ...(isOwn && fresh ? [fresh] : [])].toSorted((a, b) => a.at - b.at);
      const form = (it: Item) =>
        it.scheme[0]
          ? `(${it.scheme.join(" ")})`
          : `(${frameOf(sheet, it.at)}f ${quoted(it.name)})`;
      return [...new Set(all.map(form))].join(" ");
    };
    let value = `(${text(itemsOf(sheet, list), true)})`;
    if (list.field === "curves") {
      const curves = [...new Set([...sheet.curves.map((it) => it.name), list.curve])].map(
        (curve) => {
          const keys = text(itemsOf(sheet, { ...list, curve }), curve === list.curve);
          return keys && `(${quoted(curve)} ${keys})`;
        },
      );
      value = `(${curves.filter(Boolean).join(" ")})`;
    }
    const { definition } = sheet;
    const form = `(define-clip ${quoted(sheet.name)}${definition ? " :override #t" : ""} :${list.field} ${value})`;
    const change: Change =
      definition?.through.length === 0
        ? { op: "set", at: definition.at, field: list.field, value }
        : { op: "define", near: definition && outermost(definition), value: form };
    const isMeasured = list.field === "markers" && sheet.markers.some((it) => !it.scheme[0]);
    const note = isMeasured
      ? "Its markers will be written out, and no longer measured from its feet."
      : undefined;
    return { label: `Only for "${sheet.name}"`, note, changes: [change] };
  }

  private async attempt(label: string, list: List, choices: Choice[], old?: Item, fresh?: Item) {
    const all =
      choices[0] && !choices[0].note ? choices : [this.copy(list, old, fresh), ...choices];
    const answer = await this.app.editor.attempt(label, all);
    if (answer?.isError === false) {
      const pick = fresh && {
        list,
        name: nameOf(list, fresh),
        frame: frameOf(this.sheet, fresh.at),
      };
      this.app.select(pick && { kind: "item", ...pick });
    }
    return answer;
  }

  private async write(...edit: Parameters<ClipEditor["attempt"]>): Promise<void> {
    const answer = await this.attempt(...edit);
    if (answer?.isError) this.app.notify(answer.text, true);
  }
}
