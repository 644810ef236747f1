// A clip on the timeline: its lanes, and dragging what is in them from frame to frame.

import type { App } from "../app";
import { clamp } from "../dom";
import { ClipEditor, frameOf, itemsOf, type List, lastFrame, nameOf, picked } from "../edit/clip";
import type { ClipSheet, Item as Written } from "../protocol";
import { eventColor, type Item, type Lane } from "./lanes";

/** What is being dragged, and the frames that it has now. A cut has no item. */
interface Drag {
  sheet: ClipSheet;
  held?: Item["written"];
  /** Which of its ends move. */
  ends: [boolean, boolean];
  pressed: number;
  was: [number, number];
  now: [number, number];
}

export class ClipTrack {
  private drag?: Drag;

  constructor(private readonly app: App) {}

  lanes(sheet: ClipSheet): Lane[] {
    const { selection } = this.app;
    const selected = selection?.kind === "item" ? picked(sheet, selection) : undefined;
    const [from, to] = this.drag?.now.map((it) => it / sheet.fps) ?? [];
    const item =
      (list: List, color: string) =>
      (it: Written): Item => {
        const isHeld = this.drag?.held?.item === it;
        return {
          at: isHeld ? from : it.at,
          end: it.end === null ? undefined : isHeld ? to : it.end,
          label: list.field === "markers" ? it.name : it.value,
          tip: [nameOf(list, it), list.field === "curves" && `= ${it.value}`]
            .filter(Boolean)
            .join(" "),
          color: color || eventColor(it.name),
          shape: it.end === null ? "diamond" : "span",
          isSelected: it === selected || isHeld,
          written: { list, item: it },
        };
      };
    const span = (label: string, color: string, at: number, end: number): Item => ({
      at,
      end,
      label,
      tip: label || "on the ground",
      color,
      shape: "span",
    });

    const whole = [span(sheet.name, "#7fa8d0", 0, sheet.length)];
    if (this.drag && !this.drag.held)
      whole.push(span("cut", "#f5b041", Math.min(from, to), Math.max(from, to)));
    // In a loop, a foot may stay down past the end.
    const contacts = sheet.contacts.map(({ foot, spans }) => ({
      title: foot,
      items: spans.flatMap(([at, end]) => [
        span("", "#3f7d54", at, Math.min(end, sheet.length)),
        ...(end > sheet.length + 1e-3 ? [span("", "#3f7d54", 0, end - sheet.length)] : []),
      ]),
    }));
    const [markers, events]: List[] = [{ field: "markers" }, { field: "events" }];
    const types = [...new Set(sheet.events.map((it) => it.name))].sort();
    const curves = sheet.curves.map(({ name: curve, keys }): Lane => {
      const list: List = { field: "curves", curve };
      const values = keys.map((it) => Number(it.value));
      const [low, high] = [Math.min(0, ...values), Math.max(...values)];
      const items = keys
        .map(item(list, "#c9a0ff"))
        .map((it, nth) => ({ ...it, level: (values[nth] - low) / (high - low || 1) }));
      return { title: curve, list, items: items.toSorted((a, b) => a.at - b.at) };
    });
    return [
      { title: "clip", items: whole, isCut: true },
      ...contacts,
      { title: "markers", list: markers, items: sheet.markers.map(item(markers, "#dfe4ee")) },
      ...types.map((title) => ({
        title,
        list: events,
        items: sheet.events.filter((it) => it.name === title).map(item(events, "")),
      })),
      ...(types.length === 0 ? [{ title: "events", list: events, items: [] }] : []),
      ...curves,
    ];
  }

  /** `near` says whether the pointer is at a time. */
  press(
    sheet: ClipSheet,
    time: number,
    near: (time: number) => boolean,
    lane?: Lane,
    item?: Item,
  ): void {
    const [pressed, held] = [clamp(frameOf(sheet, time), 0, lastFrame(sheet)), item?.written];
    const canEdit = this.app.graph?.hasSource;
    this.drag = undefined;
    if (held) {
      const { at, end, fixed } = held.item;
      const was: Drag["was"] = [frameOf(sheet, at), frameOf(sheet, end ?? at)];
      const ends: Drag["ends"] =
        end === null ? [true, true] : near(end) ? [false, true] : [true, !near(at)];
      this.app.select({
        kind: "item",
        list: held.list,
        name: nameOf(held.list, held.item),
        frame: was[0],
      });
      if (!fixed && canEdit) this.drag = { sheet, held, ends, pressed, was, now: was };
      time = ends[0] ? at : (end ?? at);
    } else if (lane?.isCut && sheet.take && canEdit) {
      this.drag = {
        sheet,
        ends: [false, true],
        pressed,
        was: [pressed, pressed],
        now: [pressed, pressed],
      };
    }
    this.app.send({ do: "seek", seconds: time });
  }

  /** The view shows the frame that the pointer has brought something to. */
  move(time: number): void {
    const { drag } = this;
    if (drag) {
      const { sheet, ends, was, held } = drag;
      const last = lastFrame(sheet);
      const least = ends[0] || !held ? -was[0] : was[0] + 1 - was[1];
      const most = ends[1] ? last - was[1] : was[1] - 1 - was[0];
      const shift = clamp(frameOf(sheet, time) - drag.pressed, least, most);
      drag.now = [was[0] + (ends[0] ? shift : 0), was[1] + (ends[1] ? shift : 0)];
      time = drag.now[ends[0] ? 0 : 1] / sheet.fps;
    }
    this.app.send({ do: "seek", seconds: time });
  }

  async release(): Promise<void> {
    const { drag } = this;
    if (drag && `${drag.now}` !== `${drag.was}`) {
      const [{ held, now }, editor] = [drag, new ClipEditor(this.app, drag.sheet)];
      if (held)
        await editor.move(
          held.list,
          held.item,
          now[0],
          held.item.end === null ? undefined : now[1],
        );
      else editor.cut(Math.min(...now), Math.max(...now));
    }
    if (this.drag === drag) this.drag = undefined;
    this.app.redraw();
  }

  /** Offers another of what a lane holds. */
  add(sheet: ClipSheet, { list, items }: Lane, time: number): void {
    if (!list || !this.app.graph?.hasSource) return;
    const like =
      list.field === "markers" ? undefined : (items[0]?.written?.item ?? itemsOf(sheet, list)[0]);
    new ClipEditor(this.app, sheet).add(
      list,
      clamp(frameOf(sheet, time), 0, lastFrame(sheet)),
      like,
    );
  }
}
