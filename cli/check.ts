import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Edition } from '../graders/edits/edition.js';
import { conflictIn, grade, MAX_SUBMISSION_BYTES, readSubmission, resultAsJson, solve } from '../graders/index.js';
import type { Result, Submission } from '../graders/index.js';
import { resultOf } from '../graders/result.js';
import { errorSuite, isTrouble, resultSuite, type Suite } from '../reports/ci/suite.js';
import { feedbackText } from '../reports/text/feedback.js';
import { safeJson } from '../reports/text/safe.js';
import { findName, unknownName } from '../spec/names.js';
import type { CiOptions } from './ci.js';
import { isKit, loadAssignment, print, printReport, readGivenFile, UsageError } from './io.js';

export interface CheckOptions extends CiOptions {
  student?: string;
  json?: boolean;
  reveal?: boolean;
  question?: string;
}

/** An assignment's key, or a kit. */
export interface Checker {
  readonly edition: Edition;
  check(submission: Submission): Result;
  text(result: Result): string;
  isScored(id: string): boolean;
}

async function checkerAt(path: string, options: CheckOptions): Promise<Checker> {
  if (/\.html$/i.test(path)) throw new UsageError(`${path}: this is a page; give the kit's folder, or its kit.json`);
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(path, 'kit.json') : path;
  const content = readGivenFile(file);
  if (/kit\.json$/i.test(file) || isKit(content))
    return (await import('./check-kit.js')).kitChecker(file, content, options);
  const key = solve(loadAssignment(file, content), options.student);
  return {
    edition: key.edition,
    check: (submission) => grade(key, submission),
    text: (result) => feedbackText(result, key, options),
    isScored: () => true,
  };
}

/** The whole file is still graded, since one answer may follow from another. */
function only(id: string | undefined, result: Result): Result {
  if (id === undefined) return result;
  const ids = { noun: 'question', list: result.questions.map((question) => question.id) };
  const question = result.questions[findName(ids, id)];
  if (!question) throw new UsageError(unknownName(ids, id));
  return resultOf([question], result.notes);
}

async function check(specOrKit: string, file: string, options: CheckOptions): Promise<Suite> {
  if (/\.ya?ml$/i.test(file)) throw new UsageError(`${file}: give the assignment first, and then the answers as JSON`);
  const checker = await checkerAt(specOrKit, options);
  const submission = readSubmission(readGivenFile(file, MAX_SUBMISSION_BYTES), file);
  const conflict = conflictIn(submission, checker.edition);
  if (conflict) throw new UsageError(`${file}:1:1: ${conflict}`);
  const result = only(options.question, checker.check(submission));
  if (options.json) print(safeJson(resultAsJson(result)));
  else printReport(checker.text(result));
  return resultSuite(file, result, checker.isScored);
}

export async function run(specOrKit: string, file: string, options: CheckOptions): Promise<number> {
  async function report(suite: Suite): Promise<void> {
    if (options.github || options.junit !== undefined)
      await (await import('./ci.js')).reportToCi('check', [suite], options);
  }
  const suite = await check(specOrKit, file, options).catch(async (error: Error) => {
    await report(errorSuite(file, error));
    throw error;
  });
  await report(suite);
  return suite.cases.some(isTrouble) ? 1 : 0;
}
