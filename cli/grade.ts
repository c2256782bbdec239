import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Feedback } from '../classroom/class-run.js';
import { gradeClass, type Publishing } from '../classroom/grade-class.js';
import type { Assignment } from '../graders/assignment.js';
import { classSummary } from '../reports/text/class-summary.js';
import { feedbackText, ungradedText } from '../reports/text/feedback.js';
import { safeText } from '../reports/text/safe.js';
import { progressBar } from './grade-progress.js';
import { loadAssignment, print } from './io.js';
import { WRITER_THREAD } from './own-files.js';

export interface GradeOptions {
  out: string;
  feedback: 'html' | 'text' | 'none';
  roster?: string;
  column?: string;
  reveal?: boolean;
}

const LINES_PER_LIST = 20;

/** Azure Pipelines and older versions of Jenkins do not set `CI`. */
const CI_VARIABLES = ['CI', 'GITHUB_ACTIONS', 'TF_BUILD', 'JENKINS_URL'];
const isInCi = () => CI_VARIABLES.some((name) => !/^(?:|0|false)$/i.test(process.env[name] ?? ''));

async function feedbackFor({ feedback, reveal }: GradeOptions, title: string): Promise<Feedback | undefined> {
  if (feedback === 'none') return undefined;
  const loadReplier: Feedback['loadReplier'] = async () => {
    const { replyIn } = await import('../reports/text/reply.js');
    return (form, outcome) => replyIn(form, title, outcome, reveal);
  };
  if (feedback === 'html') {
    const { feedbackHtml, ungradedHtml } = await import('../reports/html/feedback.js');
    return {
      extension: 'html',
      graded: (student, result, key) => feedbackHtml(result, key, { student, reveal }),
      ungraded: (student, why) => ungradedHtml(title, student, why),
      loadReplier,
    };
  }
  return {
    extension: 'txt',
    graded: (student, result, key) => feedbackText(result, key, { student, reveal }),
    ungraded: (student, why) => ungradedText(title, student, why),
    loadReplier,
  };
}

export async function publishing(assignment: Assignment, options: GradeOptions): Promise<Publishing> {
  const { dashboardHtml } = await import('../reports/html/dashboard/dashboard.js');
  return {
    feedback: await feedbackFor(options, assignment.title),
    staffFiles: (report) => ({
      'summary.txt': classSummary(report),
      'index.html': dashboardHtml(report, assignment, options.feedback),
    }),
    writerThread: WRITER_THREAD,
  };
}

export async function run(spec: string, paths: string[], options: GradeOptions): Promise<number> {
  const assignment = loadAssignment(spec);
  // Left alone, V8 lets the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=100');
  const how = await publishing(assignment, options);
  const progress = await progressBar();
  const report = await gradeClass(assignment, paths, {
    ...options,
    ...how,
    feedback: how.feedback,
    onProgress: progress?.update,
  }).finally(progress?.stop);
  print(classSummary(report, { limit: LINES_PER_LIST, anonymous: isInCi() }));
  print(`\nThe grades are in ${safeText(join(options.out, 'staff'))}`);
  return report.attention.length > 0 ? 1 : 0;
}
