import { givenRow } from '../../../classroom/marks/given-mark.js';
import type { Markable } from '../../../classroom/report.js';
import { distinct } from '../../../common/collections.js';
import { isRecord } from '../../../common/data.js';
import { readStored, store } from '../browser.js';
import { Signal } from '../signal.js';
import { faultIn } from './mark-form.js';
import type { MarkingTarget } from './marking-data.js';
import { given, type Marked, type Store } from './store.js';

interface DraftMark extends Marked {
  readonly time: number;
  readonly replaces: readonly string[];
}

/** By marker, then by ref, which changes with the answer: a mark never moves to work that was handed in again. */
type Drafts = Record<string, Record<string, DraftMark> | undefined>;

/** Format 1 has one marker's marks, under refs without an automatic score. */
function fromFormatOne(stored: unknown): Drafts {
  const { marker, marks } = stored as {
    marker: string;
    marks: Record<string, Omit<Marked, 'ticked'> & { ticks: number[] }>;
  };
  const pairs = Object.entries(marks).map(([ref, { score, comment, ticks }]) => [
    `${ref}:none`,
    { score, comment, ticked: ticks, time: 0, replaces: [] },
  ]);
  return { [marker]: Object.fromEntries(pairs) };
}

/** Keeps marks in the browser, apart for each marker, until they are saved as a file. */
export class DraftStore implements Store {
  readonly changed = new Signal();
  /** False once the browser has refused to keep it. */
  isKept = true;
  private drafts: Drafts;
  private readonly name: string;

  constructor(assignment: string) {
    this.name = `bellmark marks ${assignment}`;
    this.drafts = this.stored();
    addEventListener('storage', () => {
      if (this.isKept) this.drafts = this.stored();
      this.changed.send();
    });
  }

  now<T extends Markable>(target: T, marker: string): T {
    const own = this.draftOf(marker)[target.ref];
    const unseen = target.marks.filter(({ id, by }) => by !== marker && !own?.replaces.includes(id));
    if (!own) return target;
    return {
      ...target,
      marks: [...unseen, { ...own, id: '', by: marker }],
      doubt: unseen.length > 0 ? target.doubt : undefined,
    };
  }

  async save(targets: readonly MarkingTarget[], mark: Marked, marker: string): Promise<void> {
    if (this.isKept) this.drafts = this.stored();
    const own = this.draftOf(marker);
    for (const { ref, marks } of targets) {
      const replaces = distinct([...(own[ref]?.replaces ?? []), ...marks.map(({ id }) => id)]);
      own[ref] = { ...mark, replaces, time: Math.max(Date.now(), (own[ref]?.time ?? 0) + 1) };
    }
    this.drafts = { ...this.drafts, '': undefined, [marker]: own };
    this.isKept = store(this.name, { drafts: this.drafts });
    this.changed.send();
  }

  async settled(): Promise<void> {}

  /** The marker's rows for these answers. */
  rowsFor(targets: readonly MarkingTarget[], marker: string): string[] {
    const own = this.draftOf(marker);
    return targets.flatMap((target) => {
      const mark = own[target.ref];
      return mark && !faultIn(mark, target) ? givenRow(given(target, mark, mark.replaces), marker, mark.time) : [];
    });
  }

  /** Marks that were made before any name was typed go to the first who gives one. */
  private draftOf(marker: string): Record<string, DraftMark> {
    return { ...this.drafts[''], ...(Object.hasOwn(this.drafts, marker) && this.drafts[marker]) };
  }

  private stored(): Drafts {
    const stored = readStored(this.name);
    return !isRecord(stored) ? {} : 'marks' in stored ? fromFormatOne(stored) : (stored.drafts as Drafts);
  }
}
