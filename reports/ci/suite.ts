import type { Comparison } from '../../classroom/examples.js';
import { SpecError, type Result } from '../../graders/index.js';
import type { LintReport } from '../../graders/lint/index.js';
import { shownScore } from '../../graders/result.js';
import type { Place } from '../../spec/faults.js';
import { changeText, STATE_TEXTS } from '../text/examples.js';

/** One line of a report for CI. `error` is a file that cannot be used; `skipped` waits for a person. */
export interface Case {
  readonly name: string;
  readonly outcome: 'passed' | 'failed' | 'error' | 'skipped';
  readonly message: string;
  readonly place?: Pick<Place, 'file' | 'line' | 'column'>;
}

/** What was found about one file. */
export interface Suite {
  readonly file: string;
  readonly cases: readonly Case[];
}

export const isTrouble = ({ outcome }: Case): boolean => outcome === 'failed' || outcome === 'error';

/** `isScored` is false for a question of which only the form was checked. */
export function resultSuite(
  file: string,
  { questions, notes, edits = [] }: Result,
  isScored: (id: string) => boolean,
): Suite {
  const cases = questions.map(({ id, status, score, maxScore, feedback }): Case => {
    if (status === 'pending') return { name: id, outcome: 'skipped', message: feedback };
    const points = isScored(id) ? `${shownScore(score)} / ${shownScore(maxScore)}: ` : '';
    const outcome = status === 'correct' || status === 'well-formed' ? 'passed' : 'failed';
    return { name: id, outcome, message: points + feedback };
  });
  const waiting = edits
    .filter(({ waits }) => waits)
    .map(({ id }): Case => ({ name: 'edited', outcome: 'error', message: `${id} was edited after the kit was made` }));
  return {
    file,
    cases: [...cases, ...waiting, ...notes.map((message): Case => ({ name: 'note', outcome: 'skipped', message }))],
  };
}

export function lintSuite(file: string, { findings, notes }: LintReport): Suite {
  const cases = findings.map(({ code, message, fix, place }): Case => ({
    name: code,
    outcome: 'failed',
    message: `${message}\nFix: ${fix}`,
    place,
  }));
  const sound: Case = { name: 'lint', outcome: 'passed', message: ['Sound.', ...notes].join(' ') };
  return { file, cases: cases.length > 0 ? cases : [sound] };
}

/** For a file that stopped the command. */
export function errorSuite(file: string, error: Error): Suite {
  const located = /^(.+?):(\d+):(\d+): (.*)/.exec(error.message);
  const lone = located
    ? { message: located[4], place: { file: located[1], line: Number(located[2]), column: Number(located[3]) } }
    : { message: error.message };
  const faults: readonly Pick<Case, 'message' | 'place'>[] = error instanceof SpecError ? error.faults : [lone];
  return { file, cases: faults.map(({ message, place }) => ({ name: 'unusable', outcome: 'error', message, place })) };
}

export function examplesSuite(file: string, comparisons: readonly Comparison[]): Suite {
  const cases = comparisons.flatMap(({ example: name, state, changes }): Case[] =>
    state === 'changed'
      ? changes.map((change) => ({ name, outcome: 'failed', message: changeText(change), place: change.place }))
      : [{ name, outcome: state === 'same' ? 'passed' : 'failed', message: `${name} ${STATE_TEXTS[state]}` }],
  );
  return { file, cases };
}
