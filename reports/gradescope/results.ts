import type { Key, Result, Submission } from '../../graders/index.js';
import { checkWithKit, kitOf } from '../../graders/kit/index.js';
import { Registry } from '../../graders/plugin/registry.js';
import { shownScore } from '../../graders/result.js';
import { topics } from '../../graders/topics/index.js';
import { questionView } from '../../graders/view.js';
import { markedAnswer } from '../text/feedback.js';
import { kitResultText } from '../text/kit-result.js';
import { safeLine, safeText } from '../text/safe.js';

/** When students see the graded questions. While any test is hidden, Gradescope hides the total too. */
export type Visibility = 'after_published' | 'after_due_date' | 'visible';

interface Test {
  name: string;
  score: number;
  max_score: number;
  status: 'passed' | 'failed';
  output: string;
  visibility: Visibility;
  tags?: string[];
}

/** Gradescope's `results.json`. It shows each number as it is given. */
export interface Results {
  /** Stands in for the sum of the tests, where thirds that are rounded would not make a whole. */
  score?: number;
  tests: Test[];
  stdout_visibility: 'hidden';
  test_name_format: 'text';
  test_output_format: 'text';
}

const resultsOf = (tests: Test[]): Results => ({
  tests,
  stdout_visibility: 'hidden',
  test_name_format: 'text',
  test_output_format: 'text',
});

function notice(name: string, isFine: boolean, output: string): Test {
  return { name, score: 0, max_score: 0, status: isFine ? 'passed' : 'failed', output, visibility: 'visible' };
}

/** Gradescope needs a score. A test that waits for publishing keeps that 0 from the student until then. */
export function ungradedResults(why: string, advice: string): Results {
  const output = safeText(`${why}\n\nNothing was graded. ${advice}`);
  const aboutZero = 'Gradescope needs a score. This 0 says nothing about your answers.';
  return resultsOf([
    { ...notice('Not graded', false, output), tags: ['not-graded'] },
    { ...notice('No score', false, aboutZero), visibility: 'after_published' },
  ]);
}

export const FAILED = ungradedResults(
  'The autograder stopped before it could grade your file.',
  'Your submission is saved. Please tell the course staff.',
);

/** It is made from the kit, so it tells no more than the student could learn at home. */
function formCheck(key: Key, submission: Submission, manual: ReadonlySet<string>): Test {
  const kit = kitOf(key);
  // The key has accepted the file's names, some of which a kit alone could not.
  const result = checkWithKit(kit, { ...submission, assignment: undefined, variant: undefined }, new Registry(topics));
  // A manual question may be answered in a file of its own.
  const isFine = result.questions.every(
    ({ id, status }) => status !== 'invalid' && (status !== 'missing' || manual.has(id)),
  );
  return notice('Your file', isFine, kitResultText(result, kit));
}

/** As hidden as the grades, since only an answer that is not right waits. */
function editTests({ edits = [] }: Result, visibility: Visibility): Test[] {
  const ids = edits.filter(({ waits }) => waits).map(({ id }) => id);
  if (ids.length === 0) return [];
  const output = `Edited since your kit was made: ${ids.join(', ')}. This score is not final: please tell the course staff.`;
  return [{ ...notice('Edited after release', false, safeText(output)), visibility, tags: ['edited'] }];
}

export function gradedResults(key: Key, submission: Submission, result: Result, visibility: Visibility): Results {
  const byHand = key.questions.filter(({ question }) => question.byHand);
  const manual = new Set(byHand.map(({ question }) => question.id));
  const tests = result.questions.flatMap((question, i): Test[] => {
    const { id, score, maxScore, bonus, feedback } = question;
    if (manual.has(id)) return [];
    return [
      {
        name: safeLine(`Question ${id}${bonus ? ' (bonus)' : ''}`),
        score: shownScore(score),
        max_score: bonus ? 0 : shownScore(maxScore),
        status: question.status === 'correct' ? 'passed' : 'failed',
        output: safeText([feedback, ...markedAnswer(question, () => questionView(key.questions[i]))].join('\n')),
        visibility,
      },
    ];
  });
  // In the file itself, which markers would otherwise read, an essay is one long line.
  const essays = result.questions.flatMap(({ id, answer }) =>
    manual.has(id) && typeof answer === 'string'
      ? [{ ...notice(safeLine(`Question ${id} (marked by hand)`), true, safeText(answer)), visibility }]
      : [],
  );
  const all = [formCheck(key, submission, manual), ...editTests(result, visibility), ...tests, ...essays];
  return { score: shownScore(result.score), ...resultsOf(all) };
}
