import { writeFileSync } from 'node:fs';
import { maxScoreOf } from '../graders/assignment.js';
import type { Key, Result, Submission } from '../graders/index.js';
import { addTo } from '../common/collections.js';
import { type Student } from './class-list.js';
import { History, LAST_RUN } from './history.js';
import { type Standing } from './marks/apply-marks.js';
import { PendingAnswers } from './marks/pending.js';
import type { Marks } from './marks/read-marks.js';
import type { OpenClass } from './open-class.js';
import type { Draft } from './output/draft.js';
import type { Packed } from './output/feedback-zip.js';
import { GradeFiles } from './output/grade-files.js';
import type { OutputFolder } from './output/output-folder.js';
import type { ReplyForm } from './replies.js';
import type { ClassReport } from './report.js';
import { ClassReview } from './review.js';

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
  /** It takes a while, and few classes need it. */
  loadReplier(): Promise<Replier>;
}

/** For a platform that hands feedback back under the name of the student's upload. */
type Replier = (form: Exclude<ReplyForm, 'zip'>, outcome: Outcome) => Buffer | undefined;

export interface RunSetting {
  opened: OpenClass;
  marks: Marks;
  output: OutputFolder;
  feedback?: Feedback;
  /** Needed if any student's platform takes a reply. */
  replier?: Replier;
  write(draft: Draft): void;
}

/** Writes a class's files, one student at a time. */
export class ClassRun {
  readonly review: ClassReview;
  readonly pending: PendingAnswers;
  /** Feedback files, under the names that their platform wants. */
  readonly uploads: Packed[] = [];
  private readonly files: GradeFiles;
  private readonly leftOutOfZip = new Map<string, string[]>();

  constructor(private readonly setting: RunSetting) {
    const { opened, marks, output } = setting;
    const { questions } = opened.assignment;
    const ids = questions.map(({ id }) => id);
    this.review = new ClassReview(opened, marks, new History(output.previous(LAST_RUN), ids));
    this.files = new GradeFiles(output, ids, opened.list.students, maxScoreOf(questions));
    this.pending = new PendingAnswers((name, read) => {
      const content = read();
      writeFileSync(output.reserve(`staff/files/${name}`), content);
    });
  }

  /** `stem` is the student's safe file name. */
  take(student: Student, stem: string): void {
    const reviewed = this.review.take(student);
    const { assessment, standing, grades } = reviewed;
    this.files.add(student, standing, grades);
    this.writeFeedback(student, stem, standing, assessment.status === 'graded' ? assessment.submission : undefined);
    if (!standing.settled) this.pending.add(reviewed, stem);
  }

  finish(): ClassReport {
    const { pending, review } = this;
    this.files.close();
    const report = review.finish();
    this.setting.output.write(LAST_RUN, `${review.history.written.join('\n')}\n`);
    const leftOut = Array.from(
      this.leftOutOfZip,
      ([why, ids]) => `feedback.zip leaves out ${ids.join(', ')}: ${why}; send their files from students/ by hand`,
    );
    return {
      ...report,
      pending: pending.shown,
      pendingCount: pending.rows.length,
      notes: [...report.notes, ...pending.notes, ...leftOut],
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
      const content = this.setting.replier!(form, { student: id, graded, why, submission });
      if (content) this.uploads.push({ name, content });
      else addTo(this.leftOutOfZip, "it must be a PDF, as their upload is, and the PDF's font lacks a character", id);
    }
  }
}
