// Where a change can be made, when the text is a macro's, a constant's or a library's.

import type { Change, Place, Spot, Through } from "../protocol";
import { count } from "../words";

/** One way to make a change. Lists of them have the narrowest first. */
export interface Choice {
  label: string;
  /** What else it changes. One that has a note is not made without asking. */
  note?: string;
  changes: Change[];
}

/** In a value, it stands for what the user has typed in the file's own syntax. */
export const TYPED = "\0";

/** A name as a Scheme string. */
export const quoted = (name: string) => `"${name.replace(/["\\]/g, "\\$&")}"`;

/** A name as a Scheme symbol, if it plainly is one. */
export const symbol = (name: string) => (/^[a-z][\w-]*$/i.test(name) ? name : quoted(name));

export const carrier = ({ kind, name }: Through) => `the ${kind} ${name}`;

/** The text in the graph's own files that brings a place about. */
export const outermost = (place: Place): Spot => place.through.at(-1)?.at ?? place.at;

/** Makes changes to the text at a place, whoever else uses it. */
export function inPlace(
  { line, through }: Pick<Place, "line" | "through">,
  ...changes: Change[]
): Choice {
  const [first] = through;
  if (!first) return { label: "Only here", changes };
  const uses = first.uses === 1 ? "once" : count(first.uses, "time");
  return {
    label: `Change ${carrier(first)}`,
    note: `It is written at ${line}, in ${carrier(first)}, which is used ${uses}.`,
    changes,
  };
}

/** The ways to give a value another text: in the place of its constant's name, or where it is written. */
export function replacing(place: Place, value: string): Choice[] {
  const own = inPlace(place, { op: "replace", at: place.at, value });
  if (/^[-\d.]/.test(value) && /^(\(|(Add|Sub|Mul|Div)\()/.test(place.text)) {
    own.note = `${own.note ?? ""} This replaces the formula ${place.text}.`.trim();
  }
  const named = place.through.findIndex((it) => !it.isWhole);
  const depth = named < 0 ? place.through.length : named;
  if (depth === 0) return [own];
  const { at, line } = place.through[depth - 1];
  const use = { line, through: place.through.slice(depth) };
  return [inPlace(use, { op: "replace", at, value }), own];
}

/** The ways to set an option, whether or not the form has it yet. */
export function setting(
  form: Place,
  field: string,
  place: Place | null | undefined,
  value: string,
) {
  return place
    ? replacing(place, value)
    : [inPlace(form, { op: "set", at: form.at, field, value })];
}

/** The ways to make several changes at once: each at its narrowest, or each at its widest. */
export function together(...lists: Choice[][]): Choice[] {
  const join = (all: Choice[]): Choice => ({
    ...(all.find((it) => it.note) ?? all[0]),
    changes: all.flatMap((it) => it.changes),
  });
  const [narrow, wide] = [0, -1].map((nth) => join(lists.flatMap((it) => it.at(nth) ?? [])));
  return lists.some((it) => it.length > 1) ? [narrow, wide] : [narrow];
}

/** Where a value comes from, unless it is plainly written in its form. */
export function origin(place: Place, form?: Place | null): string {
  const [first] = place.through;
  if (first) return `From ${carrier(first)}, ${place.line}`;
  const macro = form?.through.findLast((it) => it.kind === "macro");
  return macro ? `An argument of ${carrier(macro)}, ${place.line}` : "";
}
