// Sends edits to the studio, one at a time, and asks where to make one that has a choice.

import type { App } from "../app";
import { choose } from "../dialogs";
import type { Edit, Job, Notice } from "../protocol";
import type { Choice } from "./choices";

export class Editor {
  /** From the first trial of a drag to its end. Meanwhile controls keep the places that they have. */
  isDragging = false;

  private next?: Edit;
  private isTrying = false;
  /** The notes of changes that had no alternative, and that the user has agreed to. */
  private readonly agreed = new Set<string>();

  constructor(private readonly app: App) {}

  /** Plays the first choice without writing it. Of many in a row, only the latest waits its turn. */
  async try([{ changes }]: Choice[]): Promise<void> {
    [this.isDragging, this.next] = [true, { label: "", changes, typed: null }];
    if (this.isTrying) return;
    this.isTrying = true;
    while (this.next) {
      const edit = this.next;
      this.next = undefined;
      await this.run({ kind: "try", ...edit });
    }
    this.isTrying = false;
  }

  /** Gives the studio's answer, or nothing if the user thought better of it. */
  async attempt(
    label: string,
    choices: Choice[],
    typed: string | null = null,
  ): Promise<Notice | undefined> {
    this.next = undefined;
    const [first] = choices;
    const isPlain = choices.length === 1 && (!first.note || this.agreed.has(first.note));
    const choice = isPlain ? first : await choose(label, choices);
    if (choice?.note && choices.length === 1) this.agreed.add(choice.note);
    const job: Job = choice
      ? { kind: "write", label, changes: choice.changes, typed }
      : { kind: "cancel" };
    this.isDragging = false;
    const answer = await this.run(job);
    // A control that shows what was refused goes back to what is written.
    if (!choice || answer.isError || choice.changes.length === 0) this.app.refresh();
    if (answer.text && !answer.isError) this.app.notify(answer.text);
    return choice && answer;
  }

  /** Like `attempt`, and says why if it fails. Returns whether it was written. */
  async write(label: string, choices: Choice[], typed: string | null = null): Promise<boolean> {
    const answer = await this.attempt(label, choices, typed);
    if (answer?.isError) this.app.notify(answer.text, true);
    return answer?.isError === false;
  }

  /** Ends a drag that has changed nothing. */
  drop(): void {
    if (this.isDragging) this.write("", [{ label: "", changes: [] }]);
  }

  async reverse(kind: "undo" | "redo"): Promise<void> {
    const answer = await this.run({ kind });
    if (answer.isError) this.app.notify(answer.text, true);
  }

  private run(job: Job): Promise<Notice> {
    return this.app.ask({ do: "edit", job });
  }
}
