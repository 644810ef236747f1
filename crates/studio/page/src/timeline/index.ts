// The timeline: drag to scrub, click something to see its cause, and turn the wheel to zoom.

import type { App, Panel } from "../app";
import { byId, clamp, h, onDrag, showTip } from "../dom";
import type { Frame, Graph } from "../protocol";
import { seconds, short } from "../words";
import { clipLanes, type Item, type Lane, takeLanes } from "./lanes";

const [GUTTER, RIGHT, RULER] = [96, 14, 22];
const [MIN_LANE, MAX_LANE] = [16, 24];
/** The least that it shows of a take that is still growing, in seconds. */
const MIN_SPAN = 8;
/** How near the pointer must be to an instant, in pixels. */
const NEAR = 6;

export class Timeline implements Panel {
  private readonly holder = byId("timeline");
  private readonly canvas = h("canvas", { ariaLabel: "Timeline" });
  private lanes: Lane[] = [];
  private laneHeight = MAX_LANE;
  /** The seconds in view, and the width that they take. */
  private start = 0;
  private span = MIN_SPAN;
  private width = 1;
  private isZoomed = false;
  private previewed?: string;

  constructor(private readonly app: App) {
    const { canvas } = this;
    this.holder.append(canvas);
    new ResizeObserver(() => app.redraw()).observe(this.holder);
    let pressedAt = 0;
    let isScrubbing = false;
    onDrag(canvas, (event) => {
      if (event.type === "pointerdown") {
        const { entry, at } = this.itemAt(event) ?? {};
        const isOnStart = at !== undefined && Math.abs(this.x(at) - event.offsetX) <= NEAR;
        if (entry) app.select({ kind: "entry", entry });
        app.send({ do: "seek", seconds: isOnStart ? at : this.time(event.offsetX) });
        [pressedAt, isScrubbing] = [event.offsetX, false];
      }
      isScrubbing ||= Math.abs(event.offsetX - pressedAt) > 2;
      if (isScrubbing) app.send({ do: "seek", seconds: this.time(event.offsetX) });
    });
    canvas.onpointermove = (event) => {
      const item = event.buttons ? undefined : this.itemAt(event);
      showTip(event, item && `${item.tip}, at ${seconds(item.at)}`);
    };
    canvas.onpointerleave = (event) => showTip(event);
    canvas.addEventListener("wheel", (event) => this.zoom(event), { passive: false });
  }

  private x(time: number): number {
    return GUTTER + ((time - this.start) / this.span) * this.width;
  }

  private time(x: number): number {
    return this.start + ((x - GUTTER) / this.width) * this.span;
  }

  private zoom(event: WheelEvent): void {
    // Over the titles, the wheel scrolls the lanes.
    if (event.offsetX < GUTTER) return;
    event.preventDefault();
    const at = this.time(event.offsetX);
    const span = Math.max(0.2, this.span * 1.002 ** event.deltaY);
    this.start = at - ((at - this.start) * span) / this.span + (event.deltaX / this.width) * span;
    [this.span, this.isZoomed] = [span, true];
    this.app.redraw();
  }

  private itemAt({ offsetX, offsetY }: MouseEvent): Item | undefined {
    const items = this.lanes[Math.floor((offsetY - RULER) / this.laneHeight)]?.items ?? [];
    const away = (item: Item) => Math.abs(this.x(item.at) - offsetX);
    const near = items.filter((it) => away(it) <= NEAR).sort((a, b) => away(a) - away(b));
    const time = this.time(offsetX);
    return near[0] ?? items.findLast(({ at, end = at }) => at <= time && time <= end);
  }

  draw(frame: Frame, graph: Graph): void {
    const clip = graph.clips.find((it) => it.name === frame.preview?.clip);
    const cursor = frame.preview?.time ?? frame.time;
    const first = clip ? 0 : frame.first;
    const isGrowing = frame.source.kind === "user" || frame.source.kind === "game";
    const whole = (clip?.length ?? Math.max(isGrowing ? MIN_SPAN : 0, frame.last - first)) || 1;
    this.isZoomed &&= this.span < whole && this.previewed === clip?.name;
    this.previewed = clip?.name;
    this.span = this.isZoomed ? this.span : whole;
    if (frame.playing) this.start = clamp(this.start, cursor - this.span * 0.9, cursor);
    this.start = clamp(this.start, first, first + whole - this.span);
    this.lanes = clip ? clipLanes(clip) : takeLanes(this.app.log, frame, graph);

    const { clientWidth, clientHeight } = this.holder;
    this.width = Math.max(1, clientWidth - GUTTER - RIGHT);
    this.laneHeight = clamp(
      Math.floor((clientHeight - RULER) / this.lanes.length),
      MIN_LANE,
      MAX_LANE,
    );
    const height = Math.max(clientHeight, RULER + this.lanes.length * this.laneHeight);
    const pen = this.pen(clientWidth, height);
    if (!pen) return;

    for (const [nth, { title }] of this.lanes.entries()) {
      pen.fillStyle = "#8f99ab";
      text(pen, title, 10, RULER + (nth + 0.5) * this.laneHeight, GUTTER - 20);
    }
    pen.save();
    pen.beginPath();
    pen.rect(GUTTER - NEAR, 0, clientWidth, height);
    pen.clip();
    this.ruler(pen, height);
    for (const [nth, lane] of this.lanes.entries())
      this.lane(pen, lane, RULER + nth * this.laneHeight);
    pen.fillStyle = "#7fd0ff";
    for (const { at } of clip ? [] : this.app.log.of("reload")) {
      for (let y = RULER; y < height; y += 6) pen.fillRect(Math.round(this.x(at)), y, 1, 3);
    }
    // What lies ahead of the cursor is dimmed: new input replaces it.
    const x = Math.round(this.x(cursor));
    pen.fillStyle = "#191c2370";
    if (!clip) pen.fillRect(x + NEAR, RULER, clientWidth - x, height);
    pen.fillStyle = "#f5b041";
    pen.fillRect(x - 1, 8, 2, height);
    pen.fill(new Path2D(`M${x - 6} 4h12v5l-6 6l-6 -6z`));
    pen.restore();
  }

  /** A cleared canvas of a size, in the page's pixels. */
  private pen(width: number, height: number): CanvasRenderingContext2D | null {
    const { canvas } = this;
    const size = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    canvas.style.height = `${height}px`;
    const pen = canvas.getContext("2d");
    if (!pen) return null;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    return Object.assign(pen, {
      font: "11px Inter, system-ui, sans-serif",
      textBaseline: "middle" as const,
    });
  }

  private ruler(pen: CanvasRenderingContext2D, height: number): void {
    const least = (this.span / this.width) * 64;
    const decade = 10 ** Math.floor(Math.log10(least));
    const step = decade * ([1, 2, 5].find((it) => it * decade >= least) ?? 10);
    for (let nth = Math.ceil(this.start / step); nth * step <= this.start + this.span; nth++) {
      const x = Math.round(this.x(nth * step));
      pen.fillStyle = "#2b303b";
      pen.fillRect(x, 6, 1, height);
      pen.fillStyle = "#8f99ab";
      text(pen, `${short(nth * step)} s`, x + 8, 11, GUTTER + this.width + RIGHT - x - 8);
    }
  }

  private lane(pen: CanvasRenderingContext2D, { items }: Lane, top: number): void {
    const [height, middle] = [this.laneHeight - 4, top + this.laneHeight / 2];
    const { selection } = this.app;
    const selected = selection?.kind === "entry" ? selection.entry : undefined;
    const edge = GUTTER + this.width + RIGHT;
    for (const [nth, item] of items.entries()) {
      const [x, end] = [this.x(item.at), this.x(item.end ?? item.at)];
      if (end < GUTTER - NEAR || x > edge) continue;
      pen.fillStyle = pen.strokeStyle = item.color;
      const isSelected =
        selected?.at === item.at && JSON.stringify(selected) === JSON.stringify(item.entry);
      let outline: Path2D;
      if (item.shape === "span") {
        const left = Math.max(x, GUTTER);
        outline = new Path2D();
        outline.roundRect(left, top + 2, Math.max(2, Math.min(end, edge) - left - 1), height, 3);
        pen.fill(outline);
        if (item.fade && x >= GUTTER) {
          // The wedge is what is left of the state before.
          const reach = Math.min(this.x(item.at + item.fade.seconds), end - 1) - x;
          pen.fillStyle = item.fade.color;
          pen.fill(new Path2D(`M${x} ${top + 2}h${reach}L${x} ${top + 2 + height}z`));
        }
        pen.fillStyle = item.ink ?? "#14161c";
        text(pen, item.label, left + 6, middle, end - left - 9);
      } else {
        outline = new Path2D(`M${x} ${middle}${SHAPES[item.shape]}`);
        pen.fill(outline);
        const room = (items[nth + 1] ? this.x(items[nth + 1].at) : edge) - x - 14;
        text(pen, item.label, x + 8, middle, room);
      }
      if (isSelected) Object.assign(pen, { strokeStyle: "#fff", lineWidth: 1.5 }).stroke(outline);
    }
  }
}

/** Paths from an instant's centre. */
const SHAPES = {
  tick: "m-1 -5h2v10h-2z",
  diamond: "m0 -5l5 5l-5 5l-5 -5z",
  cross: "m0 -2l3 -3l2 2l-3 3l3 3l-2 2l-3 -3l-3 3l-2 -2l3 -3l-3 -3l2 -2z",
};

/** Writes as much as fits in `room`, or nothing if that is too little to read. */
function text(
  pen: CanvasRenderingContext2D,
  words: string,
  x: number,
  y: number,
  room: number,
): void {
  if (!words || room < 10) return;
  const { width } = pen.measureText(words);
  const fitting = Math.floor((words.length * room) / width) - 2;
  if (width <= room) pen.fillText(words, x, y);
  else if (fitting >= 3) pen.fillText(`${words.slice(0, fitting)}…`, x, y);
}
