import { conflictIn, grade, MAX_SUBMISSION_BYTES, readSubmission, resultAsJson, solve } from '../graders/index.js';
import { feedbackText } from '../reports/text/feedback.js';
import { safeJson } from '../reports/text/safe.js';
import { loadAssignment, print, printReport, readGivenFile, UsageError } from './io.js';

export interface CheckOptions {
  student?: string;
  json?: boolean;
  reveal?: boolean;
}

export async function run(spec: string, file: string, options: CheckOptions): Promise<number> {
  const key = solve(loadAssignment(spec), options.student);
  const submission = readSubmission(readGivenFile(file, MAX_SUBMISSION_BYTES), file);
  const conflict = conflictIn(submission, key);
  if (conflict) throw new UsageError(`${file}:1:1: ${conflict}`);
  const result = grade(key, submission);
  if (options.json) print(safeJson(resultAsJson(result)));
  else printReport(feedbackText(result, key, options));
  return result.questions.every(({ status }) => ['correct', 'pending', 'well-formed'].includes(status)) ? 0 : 1;
}
