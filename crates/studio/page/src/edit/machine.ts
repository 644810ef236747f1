// The edits of a state machine: its states, and the transitions between them.

import type { App } from "../app";
import { labelled, menu, prompt, textField } from "../dialogs";
import type { Change, Graph, Place, State, Way } from "../protocol";
import { type Choice, carrier, inPlace, outermost, quoted, TYPED } from "./choices";

/** As its own machine calls it. */
const localName = ({ name, parent }: State, { states }: Graph) =>
  parent === null ? name : name.slice(states[parent].name.length + 1);

export const canEdit = (graph: Graph, { layer, place }: State) =>
  place !== null && graph.layers[layer].mode !== "slot";

/** Asks for a new state in the machine of `states`. */
export function addState(app: App, graph: Graph, states: State[], clip?: string): void {
  const [{ layer, parent }] = states;
  const own = states.toSorted((a, b) => graph.states.indexOf(a) - graph.states.indexOf(b));
  const last = (own.findLast((it) => it.place?.through.length === 0) ?? own.at(-1))?.place;
  if (!last) return;
  const isFree = (name: string) => own.every((it) => localName(it, graph) !== name);
  const stem = (clip ?? "state").replace(/[*/]/g, "-");
  const free = [stem, ...own.map((_, nth) => `${stem}-${nth + 2}`)].find(isFree);
  const name = textField(free, { required: true });
  const plays = menu([["", "nothing"], ...graph.clips.map((it) => it.name)], clip);
  const where = graph.layers[layer].name;
  const submit = async () => {
    const value = plays.value
      ? `(define-state simple :name ${quoted(name.value)} :clip ${quoted(plays.value)})`
      : `(define-state complex :name ${quoted(name.value)} :tree (${layer === 0 ? "rest" : "empty"}))`;
    const apart = where === "base" ? value : `(extend-layer ${quoted(where)} ${value})`;
    const choice =
      last.through.length > 0 && parent === null
        ? { label: "", changes: [{ op: "define", near: outermost(last), value: apart } as const] }
        : inPlace(last, { op: "add", at: last.at, value, before: false });
    const answer = await app.editor.attempt(`Add the state "${name.value}"`, [choice]);
    const prefix = parent === null ? "" : `${graph.states[parent].name}/`;
    if (answer?.isError === false)
      app.select({ kind: "state", layer: where, name: prefix + name.value });
    return answer;
  };
  prompt({
    title: "Add a state",
    fields: [labelled("Name", name), labelled("Plays", plays)],
    action: "Add",
    submit,
  });
}

export function renameState(app: App, graph: Graph, state: State): void {
  const { named } = state;
  if (!named) return;
  const name = textField(named.name, { required: true });
  const submit = async () => {
    const choice = inPlace(named.place, { op: "rename", at: named.place.at, name: name.value });
    const answer = await app.editor.attempt(`Rename "${state.name}"`, [choice]);
    const whole = state.name.slice(0, state.name.length - named.name.length) + name.value;
    if (answer?.isError === false)
      app.select({ kind: "state", layer: graph.layers[state.layer].name, name: whole });
    return answer;
  };
  const about =
    "Transitions, rules and the graph's scenarios follow. The game's own code does not.";
  prompt({
    title: `Rename "${state.name}"`,
    about,
    fields: [labelled("Name", name)],
    action: "Rename",
    submit,
  });
}

/** Removes a form, or else the use of the macro that makes it. */
function removal(place: Place, ...first: Change[]): Choice[] {
  const own = inPlace(place, ...first, { op: "remove", at: place.at });
  const depth = place.through.findLastIndex((it) => it.kind === "macro");
  if (depth < 0) return [own];
  const use = place.through[depth];
  const note = `All that it makes at ${use.line} goes.`;
  const changes: Change[] = [...first, { op: "remove", at: use.at }];
  return [{ label: `Remove this use of ${carrier(use)}`, note, changes }, own];
}

export async function deleteState(app: App, { name, named, place }: State): Promise<void> {
  if (!named || !place) return;
  const choices = removal(place, { op: "forget", at: named.place.at });
  if (await app.editor.write(`Delete "${name}"`, choices)) app.select();
}

export async function deleteTransition(app: App, way: Way, form: Place, shared: string | null) {
  const choices = removal(form).map((it) => sharedBy(shared, form, it));
  if (await app.editor.write(`Delete ${way.from} → ${way.to}`, choices)) app.select();
}

/** A change of a transition's own form, which other states may have too. */
export function sharedBy(shared: string | null, form: Place, choice: Choice): Choice {
  if (!shared) return choice;
  const note = `The transition at ${form.line} is in ${shared}. ${choice.note ?? ""}`.trim();
  return { ...choice, label: choice.note ? choice.label : "Change it for all of them", note };
}

/** Asks what sets off a new transition. */
export function addTransition(app: App, graph: Graph, from: State, to: State): void {
  const { place, lastTransition: last } = from;
  if (!place) return;
  const kind = menu([
    ["request", "the game requests it"],
    ["when", "a condition holds"],
    ["end", `"${from.name}" ends`],
  ]);
  const name = textField(localName(to, graph), { required: true });
  const when = textField("", {
    required: true,
    className: "code",
    placeholder: /\.ron:/i.test(place.line) ? "Gt(speed, 0.1)" : "(> speed 0.1)",
  });
  const rows = { request: labelled("Request", name), when: labelled("Condition", when) };
  kind.onchange = () => {
    rows.request.hidden = name.disabled = kind.value !== "request";
    rows.when.hidden = when.disabled = kind.value !== "when";
  };
  rows.when.hidden = when.disabled = true;
  const layer = graph.layers[from.layer].name;
  const submit = async () => {
    const form = (target: string) => {
      if (kind.value === "end") return `(transition-end ${quoted(target)})`;
      if (kind.value === "when") return `(auto ${quoted(target)} :when ${TYPED})`;
      return `(transition ${quoted(name.value)} ${quoted(target)})`;
    };
    const value = form(localName(to, graph));
    let change: Change = last
      ? { op: "add", at: last.at, value, before: false }
      : { op: "append", at: place.at, field: "transitions", value };
    if (place.through.length > 0 || last?.through.length) {
      // What a macro or a library has made is extended, and stays as it is for its other uses.
      const options = `${layer === "base" ? "" : ` :layer ${quoted(layer)}`} :transitions (${value})`;
      change = {
        op: "define",
        near: outermost(place),
        value: `(extend-state ${quoted(from.name)}${options})`,
      };
    }
    const answer = await app.editor.attempt(
      `Add ${from.name} → ${to.name}`,
      [{ label: "", changes: [change] }],
      when.value,
    );
    if (answer?.isError === false) app.select({ kind: "state", layer, name: from.name });
    return answer;
  };
  const fields = [labelled("Taken when", kind), rows.request, rows.when];
  prompt({ title: `${from.name} → ${to.name}`, fields, action: "Add", submit });
}
