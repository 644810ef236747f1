// A transition's controls. While one is dragged, the transition plays in a loop.

import type { App } from "../app";
import { labelled, menu, textField } from "../dialogs";
import { button, type Child, h, setAttributes, setText } from "../dom";
import { type Choice, carrier, inPlace, origin, replacing, TYPED } from "../edit/choices";
import { deleteTransition, sharedBy } from "../edit/machine";
import type { Change, Graph, Setting, TransitionSheet, Way, WindowSheet } from "../protocol";
import { exitsOf, findState } from "../ways";
import { short, spelled } from "../words";
import type { Live } from ".";
import { deleteButton, facts, source, title } from "./parts";

const TYPES = ["smooth", "inertial", "frozen", "immediate"];
const CURVES = ["linear", "ease-in", "ease-out", "ease-in-out"];
const WINDOWS = ["window", "window-start", "window-end", "during", "between"];

export function wayPage(app: App, graph: Graph, way: Way, live: Live): Child[] {
  const from = findState(graph, way.layer, way.from);
  const exit =
    from && exitsOf(graph, from).find((it) => it.way?.to === way.to && it.way.nth === way.nth);
  const [words, sheet] = [`${way.from} → ${way.to}`, app.transition];
  if (!exit && !sheet)
    return [title(app, words), h("p", "dim", "The graph no longer has this transition.")];
  const { request, window, fade, place, reads = [], trigger } = exit?.transition ?? {};
  const values = h("span");
  live.push(({ params, smoothed }) => {
    const one = (at: number) => {
      const [raw, smooth] = [spelled(params[at]), spelled(smoothed[at])];
      return `${graph.params[at].name} = ${raw}${raw === smooth ? "" : ` (smoothed: ${smooth})`}`;
    };
    setText(values, reads.map(one).join(", "));
  });
  const causes = [
    request && `the request "${request}"`,
    trigger === "when" && "its condition",
    trigger === "end" && "the state's end",
  ];
  const remove = sheet && deleteButton(() => deleteTransition(app, way, sheet.form, sheet.shared));
  return [
    title(app, words, loopButton(app, way), remove),
    facts(
      ["Taken on", causes.filter(Boolean).join(", or ") || "a goto"],
      ["Now", reads.length > 0 && values],
      ["Window", !sheet && window],
      ["Fade", !sheet && fade],
    ),
    tuning(app),
    source(sheet?.form ?? place),
  ];
}

export function loopButton(app: App, way: Way): HTMLElement {
  const isOn = app.frame?.source.kind === "rehearsal";
  const toggle = () => {
    // The history's entry is of the take, which the loop sets aside.
    app.select({ kind: "way", way });
    app.send({ do: "rehearse", way: isOn ? null : way });
  };
  const element = button("Loop", toggle, "Play this transition again and again");
  setAttributes(element, { "aria-pressed": isOn });
  return element;
}

/** The controls of the selected transition, if it has a source. */
export function tuning(app: App): Child {
  return app.transition && app.way && new Tuner(app, app.way, app.transition).element();
}

class Tuner {
  private hasLooped = false;

  constructor(
    private readonly app: App,
    private readonly way: Way,
    private readonly sheet: TransitionSheet,
  ) {}

  element(): HTMLElement {
    const { kind, curve, window, when, guard, shared, form } = this.sheet;
    const holder = shared ?? (form.through[0] && carrier(form.through[0]));
    const fades = kind.value !== "immediate";
    return h(
      "div",
      "form tuning",
      holder && h("p", "origin", `It is written in ${holder}.`),
      this.choice("Type", kind, TYPES),
      fades && this.length(),
      fades && this.choice("Curve", curve, CURVES),
      ...(window ? this.window(window) : []),
      when && this.condition("When", when),
      this.condition("Only if", guard),
    );
  }

  private own(...changes: Change[]): Choice {
    const { form, shared } = this.sheet;
    const choice = inPlace(form, ...changes);
    return sharedBy(
      shared,
      form,
      choice.note ? choice : { ...choice, label: "Only for this transition" },
    );
  }

  private set(field: string, value: string | null): Change {
    return { op: "set", at: this.sheet.form.at, field, value };
  }

  /** `here` is what gives the transition a value of its own. */
  private choices(
    { place, rule, field }: Setting,
    value: string,
    here = [this.set(field, value)],
  ): Choice[] {
    const { form, shared } = this.sheet;
    if (!place) return [this.own(...here)];
    const written = replacing(place, value);
    if (!rule) return written.map((it, nth) => (nth === 0 ? sharedBy(shared, form, it) : it));
    const note = `It is written at ${rule.place.line}, for all pairs of states that the rule matches.`;
    const inRule = (it: Choice) =>
      it.note ? it : { ...it, label: `Change the rule ${rule.pair}`, note };
    return [this.own(...here), ...written.map(inRule)];
  }

  private origin({ place, rule }: Setting, otherwise = ""): string {
    if (!place) return otherwise;
    const own = origin(place, rule?.place ?? this.sheet.form);
    if (!rule) return own;
    return `From the rule ${rule.pair}, ${rule.place.line}${own && `. ${own}`}`;
  }

  private write(name: string, choices: Choice[], typed?: string): void {
    const { from, to } = this.way;
    this.app.editor.write(`Change the ${name} of ${from} → ${to}`, choices, typed);
  }

  private choice(name: string, setting: Setting, words: string[]): HTMLElement {
    const control = menu([...new Set([...words, setting.value])], setting.value);
    control.onchange = () => this.write(name.toLowerCase(), this.choices(setting, control.value));
    return labelled(name, control, this.origin(setting, "The default"));
  }

  private condition(name: string, setting: Setting): HTMLElement {
    const control = textField(setting.place?.text.replace(/\s*\n\s*/g, " "), {
      placeholder: "none",
      className: "code",
    });
    control.onchange = () => {
      const value = control.value.trim();
      this.write(
        "condition",
        value ? this.choices(setting, TYPED) : [this.own(this.set(setting.field, null))],
        value,
      );
    };
    return labelled(name, control, this.origin(setting));
  }

  /** A slider in seconds, which writes the unit of `like`, and a field for any other time. */
  private time(
    name: string,
    seconds: number,
    most: number,
    like: string,
    text: string,
    choices: (value: string) => Choice[],
  ) {
    const { app, sheet, way } = this;
    const [unit, perSecond] = like.endsWith("f")
      ? ["f", sheet.fps ?? 30]
      : like.endsWith("%")
        ? ["%", 100 / (sheet.length || 1)]
        : ["", 1];
    const step = unit ? 1 : 0.01;
    const range = {
      min: "0",
      max: `${Math.floor((most * perSecond) / step + 1e-3) * step}`,
      step: `${step}`,
    };
    const slider = h("input", { type: "range", ariaLabel: name, ...range });
    slider.valueAsNumber = seconds * perSecond;
    const field = textField(text, {
      ariaLabel: `${name}, exactly`,
      placeholder: "open",
      title: "Seconds, frames such as 6f, or a share such as 40%",
    });
    slider.oninput = () => {
      field.value = short(slider.valueAsNumber) + unit;
      if (!this.hasLooped && app.frame?.source.kind !== "rehearsal") {
        app.select({ kind: "way", way });
        app.send({ do: "rehearse", way });
      }
      this.hasLooped = true;
      app.editor.try(choices(field.value));
    };
    slider.onchange = field.onchange = () =>
      this.write(name.toLowerCase(), choices(field.value.trim()));
    // A slider that is let go where it was reports no change.
    const first = slider.value;
    slider.onpointerup = () => slider.value === first && app.editor.drop();
    return h("span", "row timing", slider, field);
  }

  private length(): HTMLElement {
    const { duration } = this.sheet;
    const seconds = duration.seconds ?? 0;
    const text = duration.value || (duration.place?.text ?? "");
    const choices = (value: string) =>
      value
        ? this.choices(duration, value)
        : [this.own(this.set("fade-time", null), this.set("duration", null))];
    const control = this.time(
      "Length",
      seconds,
      Math.max(1, seconds * 2),
      duration.value,
      text,
      choices,
    );
    return labelled("Length", control, this.origin(duration, "The default"));
  }

  private window({ start, end, range, named, words }: WindowSheet): Child[] {
    const { length, fps } = this.sheet;
    const like = start.value || end.value || (fps ? "f" : "%");
    const isInherited = named || Boolean(start.rule ?? end.rule);
    const kept = (it: Setting) =>
      it.place?.through.findLast((use) => use.isWhole)?.name ?? (it.value || "-");
    const bound = (name: string, own: Setting, otherwise: number) => {
      const [isStart, other] = own === start ? [true, end] : [false, start];
      const choices = (value: string): Choice[] => {
        const ends = isStart ? [value || "-", kept(end)] : [kept(start), value || "-"];
        const whole = WINDOWS.map((it) =>
          this.set(it, it === "window" ? `(range ${ends.join(" ")})` : null),
        );
        if (ends.join() === "-,-" && !isInherited)
          return [this.own(...WINDOWS.map((it) => this.set(it, null)))];
        let here = whole.toReversed();
        if (range?.through.length === 0)
          here = [
            { op: "set", at: range.at, field: isStart ? "start" : "end", value: value || "-" },
          ];
        else if (!range && !isInherited && other.place) here = [this.set(own.field, value || null)];
        return this.choices(own, value || "-", here);
      };
      const control = this.time(
        name,
        own.seconds ?? otherwise,
        Math.max(length, own.seconds ?? 0),
        like,
        own.value,
        choices,
      );
      return labelled(name, control, this.origin(own));
    };
    const isMore = named || words.includes(" and ");
    return [
      bound("Opens", start, 0),
      bound("Closes", end, length),
      isMore && h("p", "origin", `Its window is ${words}.`),
    ];
  }
}
