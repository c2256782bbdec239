import type { Assignment, Key, Result, Submission } from '../graders/index.js';
import { addTo } from '../common/collections.js';
import { Assessor } from './assess.js';
import { leadsTeam, type ClassList, type Student } from './class-list.js';
import { groupNotes, refuseGroupVariant } from './groups.js';
import { EditWatch } from './edit-watch.js';
import { History } from './history.js';
import { Insight } from './insight/insight.js';
import { applyMarks, marksFor, type Standing } from './marks/apply-marks.js';
import { fingerprinter } from './marks/fingerprint.js';
import { PendingAnswers } from './marks/pending.js';
import type { Marks } from './marks/read-marks.js';
import { isOutdated, watchMarks } from './marks/stale-marks.js';
import type { Draft } from './output/draft.js';
import type { Packed } from './output/feedback-zip.js';
import { GradeFiles, gradesOf } from './output/grade-files.js';
import type { OutputFolder } from './output/output-folder.js';
import type { ReplyForm } from './replies.js';
import type { Attention, ClassReport } from './report.js';
import type { RosterEntry } from './roster/roster.js';

/** What a student's feedback is about. */
export interface Outcome extends Pick<Standing, 'graded' | 'why'> {
  student: string;
  submission?: Submission;
}

/** How a student's feedback file is written. */
export interface Feedback {
  extension: string;
  graded(student: string, result: Result, key: Key): string;
  /** For a student who has no score. */
  ungraded(student: string, why: string): string;
  /** For a platform that hands feedback back under the name of the student's upload. */
  reply(form: Exclude<ReplyForm, 'zip'>, outcome: Outcome): Buffer | undefined;
}

export interface RunSetting {
  assignment: Assignment;
  maxScore: number;
  list: ClassList;
  marks: Marks;
  output: OutputFolder;
  feedback?: Feedback;
  write(draft: Draft): void;
}

/** Takes a class one student at a time, and keeps only what the report needs. */
export class ClassRun {
  readonly pending: PendingAnswers;
  /** The totals that may go into the gradebook. */
  readonly settled = new Map<RosterEntry, number | 'excused'>();
  /** Feedback files, under the names that their platform wants. */
  readonly uploads: Packed[] = [];

  private readonly assessor: Assessor;
  private readonly edits: EditWatch;
  private readonly history: History;
  private readonly insight: Insight;
  private readonly files: GradeFiles;
  private readonly leftOutOfZip = new Map<string, string[]>();
  private readonly attention: Attention[] = [];
  private readonly notes: string[] = [];
  private readonly counts = { graded: 0, unreadable: 0, missing: 0, conflict: 0, excused: 0, waiting: 0, late: 0 };

  constructor(private readonly setting: RunSetting) {
    const { assignment, list, output, maxScore } = setting;
    const ids = assignment.questions.map(({ id }) => id);
    this.assessor = new Assessor(assignment, list.students);
    this.edits = new EditWatch(assignment);
    this.history = new History(output, ids);
    this.insight = new Insight(assignment);
    this.files = new GradeFiles(output, ids, list.students, maxScore);
    this.pending = new PendingAnswers(output);
  }

  /** `stem` is the student's safe file name. */
  take(student: Student, stem: string): void {
    const assessment = this.assessor.assess(student);
    refuseGroupVariant(this.setting.assignment, student, assessment);
    const marks = marksFor(student, this.setting.marks);
    const standing = applyMarks(assessment, marks, () => this.assessor.keyFor(student));
    const fingerprintOf = fingerprinter(student, assessment);
    const watches = watchMarks({ assessment, marks, fingerprintOf }, () => this.history.pastOf(student.id));
    if (watches.some((watch) => isOutdated(watch, marks))) standing.settled = false;
    const byHand =
      assessment.status === 'graded' ? undefined : (id: string) => !!marks?.get(id)?.some(({ score }) => score);
    const grades = gradesOf(standing, this.setting.assignment.questions.length, byHand);

    this.files.add(student, standing, grades);
    this.history.record(student.id, grades, watches);
    this.edits.add(student, assessment, marks);
    this.insight.add(student, assessment, standing);
    this.writeFeedback(student, stem, standing, assessment.status === 'graded' ? assessment.submission : undefined);
    if (standing.graded && !standing.settled && leadsTeam(student)) {
      this.pending.add(student, stem, standing.graded, fingerprintOf);
    }
    if (standing.settled && student.entry) this.settled.set(student.entry, grades.total ?? 'excused');

    const who = student.id;
    this.counts[standing.status]++;
    if (standing.graded && !standing.settled) this.counts.waiting++;
    if (student.late) this.counts.late++;
    if (assessment.status === 'graded')
      for (const note of assessment.staffNotes ?? []) this.notes.push(`${who}: ${note}`);
    for (const concern of standing.concerns) this.attention.push({ who, ...concern });
    for (const { id, stale } of watches) {
      if (!stale) continue;
      const why = `${id}: ${stale} since it was marked (${marks!.get(id)![0].place}); edit its score or comment to confirm, or delete the row`;
      this.attention.push({ kind: 'stale-mark', who, why });
    }
    if (student.offRoster) {
      this.attention.push({
        kind: 'off-roster',
        who,
        why: `${student.name ? `(${student.name}) ` : ''}${student.offRoster}`,
      });
    }
  }

  finish(): ClassReport {
    const { assignment, maxScore, list } = this.setting;
    this.files.close();
    const edits = this.edits.finish();
    for (const { entry } of edits.held) if (entry) this.settled.delete(entry);
    const strays = list.strays.filter(({ mayBeWork }) => mayBeWork);
    return {
      title: assignment.title,
      maxScore,
      platform: list.platform,
      counts: this.counts,
      ...this.insight.report(maxScore),
      attention: [
        ...edits.attention,
        ...this.attention,
        ...strays.map(({ path, reason }): Attention => ({ kind: 'stray-file', who: path, why: reason })),
      ],
      pending: this.pending.shown,
      pendingCount: this.pending.rows.length,
      notes: [
        ...edits.notes,
        ...groupNotes(assignment, list.students),
        ...this.notes,
        ...list.strays.filter(({ mayBeWork }) => !mayBeWork).map(({ path, reason }) => `${path} ${reason}`),
        ...this.pending.notes,
        ...[...this.leftOutOfZip].map(
          ([why, ids]) => `feedback.zip leaves out ${ids.join(', ')}: ${why}; send their files from students/ by hand`,
        ),
      ],
      changes: this.history.finish(),
      feedbackZip: this.uploads.length > 0,
    };
  }

  private writeFeedback(
    { id, reply }: Student,
    stem: string,
    { why, graded }: Standing,
    submission?: Submission,
  ): void {
    const { feedback, output, write } = this.setting;
    if (!feedback) return;
    const path = `students/${stem}.${feedback.extension}`;
    const source = output.reserve(path);
    const text = graded ? feedback.graded(id, graded.result, graded.key) : feedback.ungraded(id, why!);
    write([source, text, output.ownedAt(path)]);
    if (!reply) return;
    if ('whyNot' in reply) return addTo(this.leftOutOfZip, reply.whyNot, id);
    const { prefix, form } = reply;
    const name = `${prefix}feedback.${form ?? feedback.extension}`;
    if (form === undefined || form === feedback.extension) this.uploads.push({ name, source });
    else if (form === 'zip') this.uploads.push({ name, holding: { name: `feedback.${feedback.extension}`, source } });
    else {
      const content = feedback.reply(form, { student: id, graded, why, submission });
      if (content) this.uploads.push({ name, content });
      else addTo(this.leftOutOfZip, "it must be a PDF, as their upload is, and the PDF's font lacks a character", id);
    }
  }
}
