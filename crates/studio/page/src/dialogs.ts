// Dialogs. Each is made when it is needed, and goes when it closes.

import { button, type Child, h, setText } from "./dom";
import type { Choice } from "./edit/choices";
import type { Notice } from "./protocol";

function open(...children: Child[]): HTMLDialogElement {
  const dialog = h("dialog", {}, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks where a change is to be made. */
export function choose(title: string, choices: Choice[]): Promise<Choice | undefined> {
  return new Promise((resolve) => {
    const option = (choice: Choice) => {
      const onclick = () => {
        resolve(choice);
        dialog.close();
      };
      const note = h("small", {}, choice.note ?? "Nothing else changes.");
      return h(
        "button",
        { type: "button", className: "option", onclick },
        h("b", {}, choice.label),
        note,
      );
    };
    const cancel = h(
      "div",
      "row",
      h("span", "gap"),
      button("Cancel", () => dialog.close()),
    );
    const dialog = open(h("div", "form", h("h2", {}, title), ...choices.map(option), cancel));
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

export interface Prompt {
  title: string;
  about?: string;
  fields: Child[];
  action: string;
  /** The dialog stays open, and shows why, unless this succeeds. */
  submit(): Promise<Notice | undefined>;
}

export function prompt({ title, about, fields, action, submit }: Prompt): void {
  const [fault, confirm] = [
    h("pre", { className: "fault", role: "alert" }),
    h("button", "primary", action),
  ];
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    confirm.disabled = true;
    const answer = await submit();
    confirm.disabled = false;
    setText(fault, answer?.isError ? answer.text : "");
    if (answer?.isError === false) dialog.close();
  };
  const buttons = h(
    "div",
    "row",
    h("span", "gap"),
    button("Cancel", () => dialog.close()),
    confirm,
  );
  const parts = [h("h2", {}, title), about && h("p", "dim", about), ...fields, fault, buttons];
  const dialog = open(h("form", { className: "form", onsubmit }, ...parts));
  dialog.querySelector("input")?.select();
}

/** A control with its name beside it, and perhaps a remark below. */
export function labelled(name: string, control: HTMLElement, remark?: Child): HTMLElement {
  if (control.matches("input, select")) control.ariaLabel ??= name;
  return h("div", "field", h("span", "dim", name), control, remark && h("small", "origin", remark));
}

export function textField(value = "", properties: Partial<HTMLInputElement> = {}) {
  return h("input", { type: "text", value, spellcheck: false, autocomplete: "off", ...properties });
}

export function numberField(value: number, properties: Partial<HTMLInputElement> = {}) {
  return h("input", {
    type: "number",
    step: "any",
    required: true,
    value: `${value}`,
    ...properties,
  });
}

/** Each option is a value, or a value and its words. */
export function menu(options: (string | [string, string])[], value?: string): HTMLSelectElement {
  const pairs = options.map((it) => (typeof it === "string" ? [it, it] : it));
  const items = pairs.map(([own, words]) =>
    h("option", { value: own, selected: own === value }, words),
  );
  return h("select", {}, ...items);
}
