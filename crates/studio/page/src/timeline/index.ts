// The timeline: drag to scrub, click something to see its cause or edit it, and turn the wheel to zoom.

import type { App, Panel } from "../app";
import { byId, clamp, h, onDrag, setAttributes, showTip } from "../dom";
import type { Frame, Graph } from "../protocol";
import { seconds, short } from "../words";
import { ClipTrack } from "./clip";
import { type Item, type Lane, takeLanes } from "./lanes";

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
  private cursor = 0;
  private readonly track: ClipTrack;

  constructor(private readonly app: App) {
    const { canvas } = this;
    this.track = new ClipTrack(app);
    this.holder.append(canvas);
    new ResizeObserver(() => app.redraw()).observe(this.holder);
    let pressedAt = 0;
    let isScrubbing = false;
    const drag = (event: PointerEvent) => {
      const [time, { clip }] = [this.time(event.offsetX), app];
      if (event.type === "pointerdown") {
        const item = this.itemAt(event);
        const near = (at: number) => Math.abs(this.x(at) - event.offsetX) <= NEAR;
        [pressedAt, isScrubbing] = [event.offsetX, false];
        if (clip) return this.track.press(clip, time, near, this.laneAt(event), item);
        if (item?.entry) app.select({ kind: "entry", entry: item.entry });
        app.send({ do: "seek", seconds: item && near(item.at) ? item.at : time });
      }
      isScrubbing ||= Math.abs(event.offsetX - pressedAt) > 2;
      if (isScrubbing) this.track.move(time);
    };
    onDrag(canvas, drag, { end: () => this.track.release() });
    canvas.ondblclick = (event) => {
      const lane = this.laneAt(event);
      if (app.clip && lane && !this.itemAt(event))
        this.track.add(app.clip, lane, this.time(event.offsetX));
    };
    canvas.onpointermove = (event) => {
      const item = event.buttons ? undefined : this.itemAt(event);
      const when = (at: number) =>
        app.clip ? `frame ${Math.round(at * app.clip.fps)}` : seconds(at);
      showTip(event, item && `${item.tip}, at ${when(item.at)}`);
      canvas.style.cursor = item?.written && !item.written.item.fixed ? "grab" : "";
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

  private laneAt({ offsetY }: MouseEvent): Lane | undefined {
    return this.lanes[Math.floor((offsetY - RULER) / this.laneHeight)];
  }

  private itemAt(event: MouseEvent): Item | undefined {
    const [{ offsetX }, items] = [event, this.laneAt(event)?.items ?? []];
    const ends = ({ at, end, written }: Item) => (written && end ? [at, end] : [at]);
    const away = (item: Item) =>
      Math.min(...ends(item).map((it) => Math.abs(this.x(it) - offsetX)));
    const near = items.filter((it) => away(it) <= NEAR).sort((a, b) => away(a) - away(b));
    const time = this.time(offsetX);
    return near[0] ?? items.findLast(({ at, end = at }) => at <= time && time <= end);
  }

  draw(frame: Frame, graph: Graph): void {
    const { clip } = this.app;
    const cursor = frame.preview?.time ?? frame.time;
    const first = clip ? 0 : frame.first;
    const isGrowing = frame.source.kind === "user" || frame.source.kind === "game";
    const whole = (clip?.length ?? Math.max(isGrowing ? MIN_SPAN : 0, frame.last - first)) || 1;
    this.isZoomed &&= this.span < whole && this.previewed === clip?.name;
    this.previewed = clip?.name;
    this.span = this.isZoomed ? this.span : whole;
    if (frame.playing) this.start = clamp(this.start, cursor - this.span * 0.9, cursor);
    // A cursor that jumps out of sight brings the view along.
    const isHidden = cursor < this.start || cursor > this.start + this.span;
    if (isHidden && cursor !== this.cursor) this.start = cursor - this.span / 2;
    this.cursor = cursor;
    this.start = clamp(this.start, first, first + whole - this.span);
    this.lanes = clip ? this.track.lanes(clip) : takeLanes(this.app.log, frame, graph);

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
    this.ruler(pen, height, clip?.fps);
    for (const [nth, lane] of this.lanes.entries())
      this.lane(pen, lane, RULER + nth * this.laneHeight);
    // What lies ahead of the cursor is dimmed: new input replaces it.
    const x = Math.round(this.x(cursor));
    pen.fillStyle = "#191c2370";
    if (!clip) pen.fillRect(x + NEAR, RULER, clientWidth - x, height);
    pen.fillStyle = "#f5b041";
    pen.fillRect(x - 1, 8, 2, height);
    pen.fill(new Path2D(`M${x - 6} 4h12v5l-6 6l-6 -6z`));
    pen.restore();
    const [titles, end] = [this.lanes.map((it) => it.title).join(", "), this.start + this.span];
    setAttributes(this.canvas, {
      "aria-description": `${seconds(this.start)} to ${seconds(end)}: ${titles}`,
    });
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

  /** In seconds, or in frames if they have a rate. */
  private ruler(pen: CanvasRenderingContext2D, height: number, fps?: number): void {
    const rate = fps ?? 1;
    const least = fps
      ? Math.max(1, (this.span / this.width) * fps * 40)
      : (this.span / this.width) * 64;
    const decade = 10 ** Math.floor(Math.log10(least));
    const step = decade * ([1, 2, 5].find((it) => it * decade >= least) ?? 10);
    const end = (this.start + this.span) * rate + 1e-6;
    pen.fillStyle = "#22262f";
    for (let frame = Math.ceil(this.start * rate); fps && step <= 5 && frame <= end; frame++) {
      pen.fillRect(Math.round(this.x(frame / fps)), RULER - 4, 1, height);
    }
    for (let nth = Math.ceil((this.start * rate) / step); nth * step <= end; nth++) {
      const x = Math.round(this.x((nth * step) / rate));
      pen.fillStyle = "#2b303b";
      pen.fillRect(x, 6, 1, height);
      pen.fillStyle = "#8f99ab";
      text(
        pen,
        `${short(nth * step)}${fps ? "f" : " s"}`,
        x + 8,
        11,
        GUTTER + this.width + RIGHT - x - 8,
      );
    }
  }

  private lane(pen: CanvasRenderingContext2D, { items }: Lane, top: number): void {
    const [height, middle] = [this.laneHeight - 4, top + this.laneHeight / 2];
    const { selection } = this.app;
    const selected = selection?.kind === "entry" ? selection.entry : undefined;
    const edge = GUTTER + this.width + RIGHT;
    const y = ({ level = 0.5 }: Item) => middle + (0.5 - level) * (height - 6);
    const keys = items.filter((it) => it.level !== undefined);
    Object.assign(pen, { strokeStyle: keys[0]?.color, lineWidth: 1 });
    if (keys.length > 0)
      pen.stroke(new Path2D(`M${keys.map((it) => `${this.x(it.at)} ${y(it)}`).join("L")}`));
    for (const [nth, item] of items.entries()) {
      const [x, end] = [this.x(item.at), this.x(item.end ?? item.at)];
      if (end < GUTTER - NEAR || x > edge) continue;
      pen.fillStyle = pen.strokeStyle = item.color;
      const isSelected =
        item.isSelected ??
        (selected?.at === item.at && JSON.stringify(selected) === JSON.stringify(item.entry));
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
        outline = new Path2D(`M${x} ${y(item)}${SHAPES[item.shape]}`);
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
