import { join } from 'node:path';
import { maxScoreOf } from '../graders/assignment.js';
import { solve, type Assignment } from '../graders/index.js';
import { sumOf } from '../common/numbers.js';
import { listClass } from './class-list.js';
import { ClassRun, type Feedback, type RunSetting } from './class-run.js';
import { closeZips } from './files/bytes.js';
import { safeNames } from './files/names.js';
import { InputError } from './input-error.js';
import { claimFolder } from './marks/folder-owner.js';
import { updatedMarksSheet } from './marks/marks-sheet.js';
import { MARKS_FILE, readMarks, TOTAL } from './marks/read-marks.js';
import { unreadFiles } from './marks/unread-files.js';
import { unusedMarks } from './marks/unused-marks.js';
import { writeDraft } from './output/draft.js';
import { rescueEditedSheets } from './output/edited-sheets.js';
import { FileWriter } from './output/file-writer.js';
import { keepOutOfGit } from './output/git-ignore.js';
import { OutputFolder } from './output/output-folder.js';
import type { ClassReport } from './report.js';
import { chooseTarget, gradebookOf, type Target } from './roster/gradebook.js';
import { readRoster, type Roster } from './roster/roster.js';

export interface ClassOptions {
  out: string;
  roster?: string;
  /** The gradebook's column for this assignment. */
  column?: string;
  feedback?: Feedback;
  /** More files for `staff/`, by name. */
  staffFiles?(report: ClassReport): Record<string, string>;
  /** The built `writer-thread.ts`, for a large class. */
  writerThread?: string;
  onProgress?(done: number, total: number): void;
}

/** From this many students, a second thread saves more time than it takes to start. */
const WORTH_A_THREAD = 1000;

function addGradebook(report: ClassReport, run: ClassRun, roster: Roster, target: Target, output: OutputFolder): void {
  const { text, students, leftOut, capped } = gradebookOf(roster, target, run.settled);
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
  { onProgress, writerThread }: ClassOptions,
): Promise<ClassRun> {
  const { students } = setting.list;
  const isLarge = setting.feedback && students.length >= WORTH_A_THREAD;
  const writer = isLarge && writerThread ? new FileWriter(writerThread) : undefined;
  try {
    const run = new ClassRun({
      ...setting,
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

/** Grades folders and zips into `out`. If it throws, `out` is as it was. */
export async function gradeClass(assignment: Assignment, paths: string[], options: ClassOptions): Promise<ClassReport> {
  const { questions, title } = assignment;
  const maxScore = maxScoreOf(questions);
  if (!assignment.hasVariants) solve(assignment);
  const roster = options.roster === undefined ? undefined : readRoster(options.roster, assignment);
  const target = roster && chooseTarget(roster, title, maxScore, options.column);
  const list = await listClass(paths, roster, options.out);
  const { students } = list;
  if (students.length === 0 && !list.strays.some(({ mayBeWork }) => mayBeWork)) {
    throw new InputError(`${paths.join(', ')}: found no submissions`);
  }
  const points = new Map([
    ...questions.map(({ id, points }) => [id, points] as const),
    [TOTAL, sumOf(questions, ({ points }) => points)],
  ]);
  const marks = readMarks(join(options.out, 'staff'), { students, points });

  const output = new OutputFolder(options.out);
  try {
    keepOutOfGit(output);
    claimFolder(output, assignment.name, marks);
    const run = await takeClass({ assignment, maxScore, list, marks, output, feedback: options.feedback }, options);
    const report = run.finish();
    if (roster && target) addGradebook(report, run, roster, target, output);
    const unread = unreadFiles(output, options.roster === undefined ? paths : [...paths, options.roster]);
    const unused = unusedMarks(output, marks, report.changes?.gone);
    report.attention = report.attention.concat(unread.attention, unused.attention, rescueEditedSheets(output));
    report.notes = report.notes.concat(unused.notes, unread.notes);
    if (report.feedbackZip) {
      const { writeFeedbackZip } = await import('./output/feedback-zip.js');
      await writeFeedbackZip(output.reserve('staff/feedback.zip'), run.uploads);
    }
    for (const [name, text] of Object.entries(options.staffFiles?.(report) ?? {})) output.write(`staff/${name}`, text);
    // Read again only now, since a TA may have saved the sheet during the run.
    const sheet = updatedMarksSheet(join(options.out, 'staff', MARKS_FILE), run.pending.rows);
    if (sheet !== undefined) output.writeForPeople(`staff/${MARKS_FILE}`, sheet);
    output.publish();
    return report;
  } finally {
    closeZips();
    output.discard();
  }
}
