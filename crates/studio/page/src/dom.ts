// Makes and updates elements. Every string becomes a text node, so no name is ever read as markup.

export type Child = Node | string | null | undefined | false;

const present = (children: Child[]) => children.filter((it): it is Node | string => Boolean(it));

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...present(children));
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...present(children));
  return element;
}

export function button(label: Child, onclick: () => void, title = ""): HTMLButtonElement {
  return h("button", { type: "button", onclick, title }, label);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

export function fill(element: Element, children: Child[]): void {
  element.replaceChildren();
  for (const child of present(children)) element.append(child);
}

// These leave the page alone if nothing changes, which spares a layout in most frames.

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttributes(
  element: Element,
  attributes: Record<string, string | number | boolean>,
): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** Sets `--share`, from 0 to 1, by which the style sheet sizes a bar. */
export function setShare(element: HTMLElement | SVGElement, share: number): void {
  element.style.setProperty("--share", clamp(share, 0, 1).toFixed(3));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

interface DragOptions {
  /** Whether a press starts a drag. */
  accepts?(event: PointerEvent): boolean;
  end?(event: PointerEvent): void;
}

/** Calls `move` from a press on the element until the release. */
export function onDrag(
  element: HTMLElement | SVGElement,
  move: (event: PointerEvent) => void,
  { accepts = () => true, end }: DragOptions = {},
): void {
  const target = element as HTMLElement;
  let isHeld = false;
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !accepts(event)) return;
    target.setPointerCapture(event.pointerId);
    isHeld = true;
    move(event);
  });
  target.addEventListener("pointermove", (event) => {
    if (isHeld) move(event);
  });
  const release = (event: PointerEvent) => {
    if (isHeld) end?.(event);
    isHeld = false;
  };
  target.addEventListener("pointerup", release);
  target.addEventListener("pointercancel", release);
}

/** Whether a key is meant for a field or a dialog. */
export function isTyping({ target }: KeyboardEvent): boolean {
  const fields = "dialog, select, [type=number], [type=search], [type=text]";
  return target instanceof Element && target.closest(fields) !== null;
}

/** Shows a few words beside the pointer, or hides them. */
export function showTip(event: MouseEvent, text?: string): void {
  const tip = byId("tip");
  tip.hidden = !text;
  setText(tip, text ?? "");
  tip.style.left = `${Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 4)}px`;
  tip.style.top = `${event.clientY - tip.offsetHeight - 8}px`;
}
