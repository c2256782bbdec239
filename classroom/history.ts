import { distinct } from '../common/collections.js';
import { RECORDS } from './files/list.js';
import type { Changes, StudentStatus } from './report.js';

export const LAST_RUN = `${RECORDS}/last-run.jsonl`;

/** What is remembered of an answer that has a mark, or waits for one. */
export interface Watch {
  id: string;
  /** Its fingerprint. */
  answer: string;
  automatic: number | null;
  /** The scores and comments that it was given. */
  mark?: string;
  /** What has changed since it was marked. */
  stale?: string;
}

/** A student's row of grades, as shown. */
export interface Grades {
  status: StudentStatus;
  total: number | null;
  scores: (number | null)[];
}

export interface PastStudent extends Omit<Grades, 'scores'> {
  scores: Map<string, number | null>;
  watches: Watch[];
}

const totalOrStatus = ({ status, total }: Omit<Grades, 'scores'>) => String(total ?? status);

/**
 * Compares a run with the last one into the same folder. The record has the questions' ids on its first line,
 * then a line for each student: their id, a tab and their grades, each as JSON.
 */
export class History {
  private readonly lines = new Map<string, string>();
  private readonly pastIds?: string[];
  /** This run's record. */
  readonly written: string[];
  private readonly sameQuestions: boolean;
  private readonly changes: Changes = { changed: [], added: [], gone: [] };

  constructor(
    record: string,
    private readonly ids: string[],
  ) {
    const [first, ...rest] = record.split('\n').filter(Boolean);
    for (const line of rest) {
      const tab = line.indexOf('\t');
      this.lines.set(JSON.parse(line.slice(0, tab)), line.slice(tab + 1));
    }
    this.pastIds = first ? JSON.parse(first) : undefined;
    this.sameQuestions = first === JSON.stringify(ids);
    this.written = [JSON.stringify(ids)];
  }

  pastOf(student: string): PastStudent | undefined {
    const line = this.lines.get(student);
    if (line === undefined) return undefined;
    const [status, total, scores, watches] = JSON.parse(line) as [
      StudentStatus,
      number | null,
      Grades['scores'],
      Watch[],
    ];
    return { status, total, watches, scores: new Map(this.pastIds!.map((id, i) => [id, scores[i] ?? null])) };
  }

  record(student: string, grades: Grades, watches: Watch[]): void {
    const line = JSON.stringify([grades.status, grades.total, grades.scores, watches]);
    this.written.push(`${JSON.stringify(student)}\t${line}`);
    if (!this.pastIds) return;
    if (!this.sameQuestions || line !== this.lines.get(student)) this.compare(student, grades);
    this.lines.delete(student);
  }

  finish(): Changes | undefined {
    return this.pastIds && { ...this.changes, gone: [...this.lines.keys()] };
  }

  private compare(student: string, grades: Grades): void {
    const past = this.pastOf(student);
    if (!past) return void this.changes.added.push(student);
    const now = new Map(this.ids.map((id, i) => [id, grades.scores[i] ?? null]));
    const questions = distinct([...now.keys(), ...past.scores.keys()])
      .map((id) => ({ id, before: past.scores.get(id) ?? null, after: now.get(id) ?? null }))
      .filter(({ before, after }) => before !== after);
    const [before, after] = [totalOrStatus(past), totalOrStatus(grades)];
    if (before !== after || questions.length > 0) this.changes.changed.push({ student, before, after, questions });
  }
}
