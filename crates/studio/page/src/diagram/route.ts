// Draws the arrows between boxes that stand in ranks.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** By its centre. */
export interface Rectangle extends Point, Size {}

/** Between the boxes of a rank. */
export const GAP = 16;

/** Each step of a path: its command, and its points as x, y, x, y… */
type Path = [string, ...number[]][];

/** Gives the SVG path from one state's box to another's. Ranks go rightward, unless `isDown`. */
export function router(boxes: (Rectangle & { state: number })[], isDown: boolean) {
  // Downward ranks are routed as their mirror image, with x and y exchanged.
  const turned = ({ x, y, width, height }: Rectangle) => ({
    x: y,
    y: x,
    width: height,
    height: width,
  });
  const byState = new Map(boxes.map((box) => [box.state, isDown ? turned(box) : box]));
  const all = [...byState.values()];
  return (source: number, target: number): string => {
    const [from, to] = [byState.get(source), byState.get(target)];
    if (!from || !to) return "";
    const path = Math.abs(from.x - to.x) < 1 ? withinRank(from, to) : across(from, to, all);
    const spell = ([command, ...numbers]: Path[number]) =>
      command + numbers.map((it, nth) => (isDown ? numbers[nth ^ 1] : it));
    return path.map(spell).join("");
  };
}

const side = (box: Rectangle, sign: number) => box.x + (sign * box.width) / 2;

function withinRank(from: Rectangle, to: Rectangle): Path {
  const [start, end, sign] = [side(from, 1), side(to, 1), to.y > from.y ? 1 : -1];
  if (from === to) {
    const { y } = from;
    return [
      ["M", start, y - 8],
      ["C", start + 20, y - 16, start + 20, y + 8, start + 1, y + 1],
    ];
  }
  const [near, far] = [from.y + (sign * from.height) / 2, to.y - (sign * to.height) / 2];
  if (Math.abs(far - near) < GAP + 2) {
    const x = from.x + sign * 6;
    return [
      ["M", x, near],
      ["L", x, far],
    ];
  }
  const out = Math.max(start, end) + 16 + Math.min(24, Math.abs(to.y - from.y) / 8);
  return [
    ["M", start, from.y + sign * 6],
    ["C", out, from.y + sign * 12, out, to.y - sign * 12, end, to.y - sign * 6],
  ];
}

/** From side to side. Arrows that go back run a little lower than those that go on. */
function across(from: Rectangle, to: Rectangle, all: Rectangle[]): Path {
  const sign = to.x > from.x ? 1 : -1;
  const [start, end, drop] = [side(from, sign), side(to, -sign), sign > 0 ? -2 : 7];
  const [first, last] = [from.y + drop, to.y + drop];
  const bend = (x: number, y: number, toX: number, toY: number): Path[number] => [
    "C",
    (x + toX) / 2,
    y,
    (x + toX) / 2,
    toY,
    toX,
    toY,
  ];
  const between = all.filter(({ x }) => (x - from.x) * sign > 1 && (to.x - x) * sign > 1);
  if (between.length === 0) return [["M", start, first], bend(start, first, end, last)];

  // An arrow that passed behind a box would seem to start there, so it takes a gap between them.
  const level = gapNear((first + last) / 2, between);
  const sides = between.flatMap((box) => [side(box, -1), side(box, 1)]);
  const ends = [Math.min(...sides), Math.max(...sides)];
  const [enter, leave] = sign > 0 ? ends : ends.toReversed();
  return [
    ["M", start, first],
    bend(start, first, enter, level),
    ["L", leave, level],
    bend(leave, level, end, last),
  ];
}

/** The height nearest to `y` at which a level line misses all the boxes. */
function gapNear(y: number, boxes: Rectangle[]): number {
  const beside = (box: Rectangle) => [box.y + box.height / 2 + 5, box.y - box.height / 2 - GAP + 5];
  const isFree = (level: number) => boxes.every((it) => Math.abs(it.y - level) > it.height / 2 + 3);
  const free = [y, ...boxes.flatMap(beside)].filter(isFree);
  return free.reduce((a, b) => (Math.abs(b - y) < Math.abs(a - y) ? b : a));
}
