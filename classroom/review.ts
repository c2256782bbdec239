import { maxScoreOf } from '../graders/assignment.js';
import type { Assessment } from './assess.js';
import type { Student } from './class-list.js';
import { EditWatch } from './edit-watch.js';
import { groupNotes } from './groups.js';
import type { Grades, History, Watch } from './history.js';
import { Insight } from './insight/insight.js';
import { applyMarks, marksFor, type Standing } from './marks/apply-marks.js';
import { type Fingerprinter, fingerprinter } from './marks/fingerprint.js';
import type { MarkRow, Marks } from './marks/read-marks.js';
import { isOutdated, watchMarks } from './marks/stale-marks.js';
import type { OpenClass } from './open-class.js';
import { gradesOf } from './output/grade-files.js';
import type { Attention, ClassReport, StudentRow } from './report.js';
import type { RosterEntry } from './roster/roster.js';

/** One student, with their marks applied. */
export interface Reviewed {
  readonly student: Student;
  readonly assessment: Assessment;
  /** The standing marks, by question. */
  readonly marks?: Map<string, MarkRow[]>;
  readonly standing: Standing;
  readonly grades: Grades;
  readonly watches: Watch[];
  readonly fingerprintOf: Fingerprinter;
}

export function review(opened: OpenClass, student: Student, all: Marks, history: History): Reviewed {
  const assessment = opened.assess(student);
  const marks = marksFor(student, all);
  const standing = applyMarks(assessment, marks, () => opened.keyFor(student));
  const fingerprintOf = fingerprinter(student, assessment);
  const watches = watchMarks({ assessment, marks, fingerprintOf }, () => history.pastOf(student.id));
  if (watches.some((watch) => isOutdated(watch, marks))) standing.settled = false;
  const byHand =
    assessment.status === 'graded' ? undefined : (id: string) => !!marks?.get(id)?.some(({ score }) => score);
  const grades = gradesOf(standing, opened.assignment.questions.length, byHand);
  return { student, assessment, marks, standing, grades, watches, fingerprintOf };
}

/** Why one student needs a person. */
export function attentionFor({ student, standing, watches, marks }: Reviewed): Attention[] {
  const { id: who, name, offRoster } = student;
  const attention: Attention[] = standing.concerns.map((concern) => ({ who, ...concern }));
  for (const { id, stale } of watches) {
    if (!stale) continue;
    const { place, automatic } = marks!.get(id)!.at(-1)!;
    const step = automatic ? 'mark it again' : 'edit its score or comment to confirm';
    attention.push({
      kind: 'stale-mark',
      who,
      why: `${id}: ${stale} since it was marked (${place}); ${step}, or delete the row`,
    });
  }
  if (offRoster) attention.push({ kind: 'off-roster', who, why: `${name ? `(${name}) ` : ''}${offRoster}` });
  return attention;
}

export function rowOf(reviewed: Reviewed): StudentRow {
  const { student, grades, standing } = reviewed;
  const needs = attentionFor(reviewed).map(({ kind }) => kind);
  return { id: student.id, name: student.name, total: grades.total, status: standing.status, needs };
}

/** A typed row that a page's mark replaces, or the other way round, would otherwise be passed over in silence. */
function replacementNotes({ student, marks }: Reviewed, all: Marks): string[] {
  return (all.byStudent.get(student.id) ?? []).flatMap((row) => {
    const standing = marks?.get(row.question) ?? [];
    const other = standing.at(-1);
    if (standing.includes(row) || (row.time !== undefined && (!other || other.time !== undefined))) return [];
    return [
      `${student.id}: the mark for ${row.question} at ${row.place} is ${other ? `replaced by ${other.place}` : 'taken back'}`,
    ];
  });
}

/** Takes a class one student at a time, and keeps only what the report needs. */
export class ClassReview {
  /** The totals that may go into the gradebook. */
  readonly settled = new Map<RosterEntry, number | 'excused'>();
  private readonly edits: EditWatch;
  private readonly insight: Insight;
  private readonly rows: StudentRow[] = [];
  private readonly attention: Attention[] = [];
  private readonly notes: string[] = [];
  private readonly counts = { graded: 0, unreadable: 0, missing: 0, conflict: 0, excused: 0, waiting: 0, late: 0 };

  constructor(
    private readonly opened: OpenClass,
    private readonly marks: Marks,
    readonly history: History,
  ) {
    this.edits = new EditWatch(opened.assignment);
    this.insight = new Insight(opened.assignment);
  }

  take(student: Student): Reviewed {
    const reviewed = review(this.opened, student, this.marks, this.history);
    const { assessment, marks, standing, grades, watches } = reviewed;
    this.history.record(student.id, grades, watches);
    this.edits.add(student, assessment, marks);
    this.insight.add(student, assessment, standing);
    if (standing.settled && student.entry) this.settled.set(student.entry, grades.total ?? 'excused');
    this.counts[standing.status]++;
    if (standing.graded && !standing.settled) this.counts.waiting++;
    if (student.late) this.counts.late++;
    if (assessment.status === 'graded')
      for (const note of assessment.staffNotes ?? []) this.notes.push(`${student.id}: ${note}`);
    this.notes.push(...replacementNotes(reviewed, this.marks));
    this.attention.push(...attentionFor(reviewed));
    this.rows.push(rowOf(reviewed));
    return reviewed;
  }

  finish(): Omit<ClassReport, 'pending' | 'pendingCount' | 'feedbackZip'> {
    const { assignment, list } = this.opened;
    const maxScore = maxScoreOf(assignment.questions);
    const edits = this.edits.finish();
    for (const { entry } of edits.held) if (entry) this.settled.delete(entry);
    const held = new Set(edits.held.map(({ id }) => id));
    for (const { id, needs } of this.rows) if (held.has(id)) needs.push('edited');
    const strays = list.strays.filter(({ mayBeWork }) => mayBeWork);
    return {
      title: assignment.title,
      maxScore,
      platform: list.platform,
      counts: this.counts,
      students: this.rows,
      ...this.insight.report(maxScore),
      attention: [
        ...edits.attention,
        ...this.attention,
        ...strays.map(({ path, reason }): Attention => ({ kind: 'stray-file', who: path, why: reason })),
      ],
      notes: [
        ...edits.notes,
        ...groupNotes(assignment, list.students),
        ...this.notes,
        ...list.strays.filter(({ mayBeWork }) => !mayBeWork).map(({ path, reason }) => `${path} ${reason}`),
      ],
      changes: this.history.finish(),
    };
  }
}
