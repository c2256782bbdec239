import { join } from 'node:path';
import { type Assignment } from '../graders/index.js';
import { ClassRun, type Feedback, type RunSetting } from './class-run.js';
import { closeZips } from './files/bytes.js';
import { safeNames } from './files/names.js';
import { InputError } from './input-error.js';
import { OWNER } from './marks/folder-owner.js';
import { updatedMarksSheet } from './marks/marks-sheet.js';
import { MARKS_FILE } from './marks/read-marks.js';
import { unreadFiles } from './marks/unread-files.js';
import { unusedMarks } from './marks/unused-marks.js';
import { type ClassSource, isEmpty, marksOf, type OpenClass, openClass } from './open-class.js';
import { writeDraft } from './output/draft.js';
import { rescueEditedSheets } from './output/edited-sheets.js';
import { FileWriter } from './output/file-writer.js';
import { keepOutOfGit } from './output/git-ignore.js';
import { OutputFolder } from './output/output-folder.js';
import type { ClassReport } from './report.js';
import { gradebookOf } from './roster/gradebook.js';

export interface Publishing {
  feedback?: Feedback;
  /** More files for `staff/`, by name. */
  staffFiles?(report: ClassReport): Record<string, string>;
  /** The built `writer-thread.ts`, for a large class. */
  writerThread?: string;
  onProgress?(done: number, total: number): void;
}

/** From this many students, a second thread saves more time than it takes to start. */
const WORTH_A_THREAD = 1000;

function addGradebook(
  report: ClassReport,
  run: ClassRun,
  { roster, target }: NonNullable<OpenClass['gradebook']>,
  output: OutputFolder,
): void {
  const { text, students, leftOut, capped } = gradebookOf(roster, target, run.review.settled);
  output.write('staff/gradebook.csv', text);
  report.gradebook = { column: target.header, students, onRoster: roster.entries.length };
  if (target.warning) report.attention.push({ kind: 'gradebook', who: 'gradebook.csv', why: target.warning });
  if (capped.length > 0) {
    const ids = capped.map(({ id }) => id).join(', ');
    report.notes.unshift(`gradebook.csv caps ${ids} at ${target.most}, since the import would skip a higher grade`);
  }
  if (target.note) report.notes.unshift(target.note);
  for (const { id } of leftOut) report.notes.unshift(`${id} is excused, which the import cannot say: enter it by hand`);
}

async function takeClass(
  setting: Omit<RunSetting, 'write'>,
  { onProgress, writerThread }: Publishing,
): Promise<ClassRun> {
  const { students } = setting.opened.list;
  const isLarge = setting.feedback && students.length >= WORTH_A_THREAD;
  const writer = isLarge && writerThread ? new FileWriter(writerThread) : undefined;
  try {
    const run = new ClassRun({
      ...setting,
      replier: students.some(({ reply }) => reply) ? await setting.feedback?.loadReplier() : undefined,
      write: (draft) => (writer ? writer.write(draft) : writeDraft(draft)),
    });
    const stems = safeNames(students.map(({ id }) => id));
    for (let i = 0; i < students.length; i++) {
      run.take(students[i], stems[i]);
      onProgress?.(i + 1, students.length);
      if (writer?.isBehind) await writer.catchUp();
    }
    await writer?.catchUp(0);
    return run;
  } finally {
    await writer?.stop();
  }
}

/** Writes the output folder. If it throws, the folder is as it was. */
export async function publish(opened: OpenClass, options: Publishing): Promise<ClassReport> {
  const { assignment, paths, source, gradebook } = opened;
  const { marks } = marksOf(opened);
  const output = new OutputFolder(source.out);
  try {
    keepOutOfGit(output);
    output.write(OWNER, assignment.name);
    const run = await takeClass({ opened, marks, output, feedback: options.feedback }, options);
    const report = run.finish();
    if (gradebook) addGradebook(report, run, gradebook, output);
    const unread = unreadFiles(output, [...paths, ...(source.roster === undefined ? [] : [source.roster])]);
    const unused = unusedMarks(output, marks, report.changes?.gone);
    report.attention = report.attention.concat(unread.attention, unused.attention, rescueEditedSheets(output));
    report.notes = report.notes.concat(unused.notes, unread.notes);
    if (report.feedbackZip) {
      const { writeFeedbackZip } = await import('./output/feedback-zip.js');
      await writeFeedbackZip(output.reserve('staff/feedback.zip'), run.uploads);
    }
    for (const [name, text] of Object.entries(options.staffFiles?.(report) ?? {})) output.write(`staff/${name}`, text);
    // Read again only now, since a TA may have saved the sheet during the run.
    const sheet = updatedMarksSheet(join(source.out, 'staff', MARKS_FILE), run.pending.rows);
    if (sheet !== undefined) output.writeForPeople(`staff/${MARKS_FILE}`, sheet);
    output.publish();
    return report;
  } finally {
    closeZips();
    output.discard();
  }
}

export type ClassOptions = ClassSource & Publishing;

/** Grades folders and zips into `out`. */
export async function gradeClass(assignment: Assignment, paths: string[], options: ClassOptions): Promise<ClassReport> {
  const opened = await openClass(assignment, paths, options);
  if (isEmpty(opened.list)) throw new InputError(`${paths.join(', ')}: found no submissions`);
  return publish(opened, options);
}
