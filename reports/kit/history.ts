import type { Written } from '../../graders/forms/form.js';
import { Entry } from './entry.js';

interface Change {
  readonly entry: Entry;
  readonly before: Written;
  after: Written;
}

interface Step {
  readonly changes: Change[];
  /** The box that was typed in. A run of typing in one box is one step. */
  readonly box?: Element;
}

const MOST_STEPS = 500;

export const isSame = (one: Written, other: Written) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/** What can be undone and redone. */
export class History {
  readonly done: Step[] = [];
  readonly undone: Step[] = [];

  add(all: readonly Change[], box?: Element): void {
    const changes = all.filter(({ before, after }) => !isSame(before, after));
    if (changes.length === 0) return;
    const last = this.done.at(-1);
    const isRun = box && last?.box === box && this.undone.length === 0 && last.changes[0].entry === changes[0].entry;
    this.undone.length = 0;
    if (isRun && changes.length === 1) last.changes[0].after = changes[0].after;
    else if (this.done.push({ changes, box }) > MOST_STEPS) this.done.shift();
  }

  /** The answers to put back. One that another tab has changed since stays as it is. */
  take(way: 'undo' | 'redo'): [Entry, Written][] {
    const [from, to] = way === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    for (let step; (step = from.pop());) {
      const answers = step.changes.flatMap(({ entry, before, after }): [Entry, Written][] => {
        const [now, wanted] = way === 'undo' ? [after, before] : [before, after];
        return isSame(entry.written, now) ? [[entry, wanted]] : [];
      });
      if (answers.length === 0) continue;
      to.push({ changes: step.changes });
      return answers;
    }
    return [];
  }
}
