import type { Guidance } from '../graders/solve/question-key.js';

/** What a run of `grade` found. It is plain data, and everything but the lists of people to see is of bounded size. */
export interface ClassReport {
  title: string;
  maxScore: number;
  platform?: string;
  counts: Record<StudentStatus, number> & {
    /** Graded students who still wait for a mark. */
    waiting: number;
    late: number;
  };
  /** Of the graded students' totals. Absent if there are none. */
  spread?: Spread;
  questions: QuestionReport[];
  students: StudentRow[];
  /** Who needs a person and why, in order of student. */
  attention: Attention[];
  /** Answers that wait for a mark, in order of student: the first `MAX_PENDING_SHOWN` of `pendingCount`. */
  pending: PendingAnswer[];
  pendingCount: number;
  /** For staff only. They change no grade. */
  hints: Hint[];
  /** What is worth knowing but needs no one. */
  notes: string[];
  /** Absent on the first run into a folder. */
  changes?: Changes;
  gradebook?: { column: string; students: number; onRoster: number };
  feedbackZip: boolean;
}

export const MAX_PENDING_SHOWN = 5000;

export type StudentStatus = 'graded' | 'unreadable' | 'missing' | 'conflict' | 'excused';

export interface StudentRow {
  id: string;
  name?: string;
  total: number | null;
  status: StudentStatus;
  /** Why they need a person. */
  needs: AttentionKind[];
}

/** A mark that stands, as a marker sees it. */
export interface ShownMark {
  id: string;
  /** The marker's name, or else the row's place. */
  by: string;
  /** As typed: blank where the ticks give it. */
  score: string;
  comment: string;
  ticked: readonly number[];
}

/** An answer, or a total, that a page can mark. */
export interface Markable {
  student: string;
  question: string;
  /** Goes in the `ref` column of a marks file. */
  ref: string;
  marks: ShownMark[];
  /** Why those marks do not settle it. */
  doubt?: string;
}

export interface Spread {
  min: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  max: number;
  mean: number;
  deviation: number;
  /** How many totals lie in each tenth of `maxScore`. The last holds full marks and more. */
  histogram: number[];
}

export interface QuestionReport {
  id: string;
  points: number;
  /** How many students have a score for it. */
  scored: number;
  /** In points. Absent if no one has a score, or some wait for one. */
  mean?: number;
  /** The correlation of its scores with those on the rest, from -1 to 1. Absent if either does not vary. */
  discrimination?: number;
  /** How many answers have each status. */
  statuses: Record<string, number>;
  /** Most common first. */
  mistakes: { code: string; count: number }[];
  /** The largest groups, largest first. */
  sameWrong: WrongGroup[];
}

export interface WrongGroup {
  /** As JSON, cut short if long. */
  answer: string;
  count: number;
  /** The first few. */
  students: string[];
  /** The named mistakes that explain it. */
  mistakes: string[];
}

export type AttentionKind =
  | 'unreadable'
  | 'conflict'
  | 'edited'
  | 'missing'
  | 'blank'
  | 'pending'
  | 'disagreement'
  | 'stale-mark'
  | 'unread-marks'
  | 'off-roster'
  | 'stray-file'
  | 'gradebook';

export interface Attention {
  kind: AttentionKind;
  /** A student's id; for `stray-file`, `unread-marks` and `gradebook`, a file; for `edited`, what was edited. */
  who: string;
  why: string;
}

export interface PendingAnswer extends Markable {
  /** The student's text, cut short if very long. Empty if they answered in another file. */
  answer: string;
  /** Copies of their other files. `href` is encoded, and relative to `staff/index.html`. */
  files: { name: string; href: string }[];
  /** With variants: the params that they drew, such as `gamma = 0.9`, the prompt as they read it, and the marker's guidance. */
  variant?: { params: string; prompt: string; guidance: Guidance };
}

export type Hint =
  | { kind: 'same-wrong-numbers'; students: string[]; questions: string[] }
  /** `students` is the student who answered, then one whose variant the answers fit. */
  | { kind: 'other-variant'; students: [string, string]; questions: string[] };

export interface Changes {
  /** A standing is a total, or a status in place of one. A score is `null` where there is none. */
  changed: {
    student: string;
    before: string;
    after: string;
    questions: { id: string; before: number | null; after: number | null }[];
  }[];
  added: string[];
  gone: string[];
}
