// The page's copy of what has happened.

import type { Entry, Frame } from "./protocol";
import { summary } from "./words";

type EntryOf<Kind> = Extract<Entry, { kind: Kind }>;

export class Log {
  /** Oldest first, each with the number of its update. */
  private numbered: [number, Entry][] = [];

  update({ log, first }: Frame): void {
    const kept = this.numbered.findLastIndex(([number]) => number < log.from);
    this.numbered.length = kept + 1;
    for (const entry of log.entries) this.numbered.push(entry);

    // Of what has left the timeline, only the state that each layer was left in still matters.
    const recent = this.numbered.findIndex(([, entry]) => entry.at >= first);
    const old = this.numbered.splice(0, recent < 0 ? this.numbered.length : recent);
    const states = new Map<string, [number, Entry]>();
    for (const row of old) if (row[1].kind === "state") states.set(row[1].layer, row);
    this.numbered.unshift(...[...states.values()].sort((a, b) => a[0] - b[0]));
  }

  of<Kind extends Entry["kind"]>(...kinds: Kind[]): EntryOf<Kind>[] {
    const found: EntryOf<Kind>[] = [];
    for (const [, entry] of this.numbered) {
      if (kinds.includes(entry.kind as Kind)) found.push(entry as EntryOf<Kind>);
    }
    return found;
  }

  /** The nearest entry that says the same as one of an earlier build. */
  like(old: Entry): Entry | undefined {
    const gist = (it: Entry) => (it.kind === "input" ? it.text : summary(it));
    const away = (it: Entry) => Math.abs(it.at - old.at);
    const alike = this.of(old.kind).filter((it) => gist(it) === gist(old));
    return alike.sort((a, b) => away(a) - away(b))[0];
  }
}

/** Whether an entry is at or before a time, give or take rounding. */
export const isBy = (entry: Entry, time: number) => entry.at <= time + 1e-6;
