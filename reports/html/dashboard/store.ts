import { call } from './server.js';
import type { GivenMark } from '../../../classroom/marks/given-mark.js';
import { ticksText } from '../../../classroom/marks/ticks.js';
import type { Markable, ShownMark, StudentRow } from '../../../classroom/report.js';
import { Signal } from '../signal.js';
import type { MarkingTarget, Saved } from './marking-data.js';

/** A mark as it is being made. */
export type Marked = Pick<ShownMark, 'score' | 'comment' | 'ticked'>;

export const NO_MARK: Marked = { score: '', comment: '', ticked: [] };

/** Where marks go. */
export interface Store {
  /** Sent when marks or totals have changed. */
  readonly changed: Signal;
  /** As it now stands, for this marker. */
  now<T extends Markable>(target: T, marker: string): T;
  /** Resolves once the mark is kept. */
  save(targets: readonly MarkingTarget[], mark: Marked, marker: string): Promise<void>;
  /** Resolves once the page shows what became of every mark so far. */
  settled(): Promise<unknown>;
}

export function given(
  { student, question, ref, tags }: MarkingTarget,
  { score, comment, ticked }: Marked,
  replaces: readonly string[],
): GivenMark {
  return { student, question, ref, score, comment, ticks: ticksText(tags, ticked), replaces };
}

export const isSettled = ({ marks, doubt }: Markable): boolean =>
  !doubt && marks.some(({ score, ticked }) => score !== '' || ticked.length > 0);

/** Sends each mark to `bellmark serve`, one after another. */
export class ServerStore implements Store {
  readonly changed = new Signal();
  readonly rows = new Map<string, StudentRow>();
  private readonly saved = new Map<string, Markable>();
  private queue: Promise<unknown> = Promise.resolve();

  now<T extends Markable>(target: T): T {
    const { marks, doubt } = this.saved.get(target.ref) ?? target;
    return { ...target, marks, doubt };
  }

  /** Takes up what the server has just said. */
  learn(targets: readonly Markable[], rows: readonly StudentRow[] = []): void {
    for (const target of targets) this.saved.set(target.ref, target);
    for (const row of rows) this.rows.set(row.id, row);
    this.changed.send();
  }

  save(targets: readonly MarkingTarget[], mark: Marked, marker: string): Promise<void> {
    return this.inTurn(async () => {
      const marks = targets.map((target) =>
        given(
          target,
          mark,
          this.now(target).marks.map(({ id }) => id),
        ),
      );
      const { marked, rows } = await call<Saved>('marks', { marker, marks });
      this.learn(marked, rows);
    });
  }

  settled(): Promise<unknown> {
    return this.inTurn(() => new Promise((drawn) => setTimeout(drawn)));
  }

  /** After every mark that has been given so far. */
  inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }
}
