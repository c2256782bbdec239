import { largestMagnitude } from '../../common/numbers.js';
import { distinct } from '../../common/collections.js';
import { writeValue } from '../forms/index.js';
import { gradeQuestion } from '../grade/question.js';
import { mistakeKeysOf, solveMistakes } from '../mistakes/keys.js';
import { roundedKey } from '../mistakes/rounding.js';
import type { Choice } from '../shapes.js';
import type { QuestionKey } from '../solve/question-key.js';
import { accepts, printed, toleranceInForce, type Solution } from '../solve/solution.js';
import { DEFAULT_TOLERANCE, narrowedDefault } from '../tolerance.js';
import { leavesOf } from '../walk.js';
import { findingIn, type Finding } from './finding.js';
import { guessesFor } from './guesses.js';

const TIGHTEN = 'State a tighter tolerance, or leave it out.';

/** The share that an answer earns, written as a student's file would hold it. */
function shareFor(key: QuestionKey, written: unknown): number {
  const context = { answerTo: () => undefined, hasOtherFiles: false };
  return gradeQuestion(key, JSON.parse(JSON.stringify(written)), context).score / key.question.points;
}

function atDefaultTolerance(solution: Solution): Solution {
  return { ...solution, tolerance: toleranceInForce(solution.posed, solution.value) };
}

function* checkOwnKey(key: QuestionKey): Generator<Finding> {
  const { shape, value } = key.solution;
  if (shareFor(key, printed(shape, value)) === 1) return;
  const message = 'the key, as solve prints it, does not earn all the points';
  yield findingIn(key.question, 'key-loses-points', message, 'State a wider tolerance.', ['tolerance']);
}

/** Every key that earns points: the right one, other readings, and the wrong answers that the author gives credit to. */
function paidSolutions(key: QuestionKey): Solution[] {
  const credits = key.question.mistakes;
  const mistakes = Object.keys(credits).length > 0 ? mistakeKeysOf(key) : [];
  return [
    ...[key, ...key.alsoAccept, ...mistakes.filter(({ mistake }) => credits[mistake.code])].map(
      ({ solution }) => solution,
    ),
    ...key.partial.map(({ value }) => ({ ...key.solution, value })),
  ];
}

/** Students are told of a narrowed default only in general words, and most will round as for any other question. */
function* checkSmallKey(key: QuestionKey): Generator<Finding> {
  const { question, solution } = key;
  if (question.tolerance || solution.tolerance.abs >= DEFAULT_TOLERANCE.abs) return;
  const decimals = -Math.log10(DEFAULT_TOLERANCE.abs);
  if (accepts(solution, roundedKey(solution, decimals))) return;
  const message = `the key is so small that an answer rounded to ${decimals} decimals fails`;
  const fix = 'Scale the problem up, or tell students how exact to be with a tolerance such as {rel: 0.01}.';
  yield findingIn(question, 'doubtful', message, fix);
}

function* checkGuesses(key: QuestionKey): Generator<Finding> {
  const { question, solution } = key;
  const strict = { ...key, solution: atDefaultTolerance(solution) };
  const tried = paidSolutions(key).flatMap((paid) =>
    guessesFor(paid).map(({ name, value, fairShare }) => {
      const written = writeValue(paid.shape, value);
      return { name, written, fairShare, share: shareFor(key, written) };
    }),
  );
  const [best] = tried.filter(({ share, fairShare }) => share > fairShare).sort((a, b) => b.share - a.share);
  if (!best) return;
  const earns = `the answer ${best.name} earns ${Math.round(best.share * 100)}% of the points`;
  const strictShare = question.tolerance ? shareFor(strict, best.written) : best.share;
  if (shareFor({ ...key, question: { ...question, mistakes: {} }, partial: [] }, best.written) <= best.fairShare) {
    yield findingIn(question, 'effortless', earns, 'Give it at most half under mistakes or partial.');
  } else if (strictShare <= best.fairShare || (best.share === 1 && strictShare < 1)) {
    yield findingIn(question, 'wide-tolerance', `the tolerance is so wide that ${earns}`, TIGHTEN, ['tolerance']);
  } else if (best.share < 1) {
    yield findingIn(question, 'effortless', earns, 'Set credit: all-or-nothing.');
  } else yield findingIn(question, 'effortless', earns, 'Change the problem so that its answer takes work.');
}

/** Only a stated tolerance is blamed: a mistake that the default lets through makes no difference worth asking about. */
function* checkMistakesPass(key: QuestionKey): Generator<Finding> {
  const { question, solution } = key;
  if (!question.tolerance) return;
  const strict = atDefaultTolerance(solution);
  const passing = solveMistakes(key).filter(
    ({ mistake, solution: wrong, readsAlike }) =>
      !mistake.changeKey && readsAlike && accepts(solution, wrong.value) && !accepts(strict, wrong.value),
  );
  if (passing.length === 0) return;
  const codes = distinct(passing.map(({ mistake }) => mistake.code)).join(', ');
  const message = `the tolerance is so wide that a mistake passes: ${codes}`;
  yield findingIn(question, 'wide-tolerance', message, TIGHTEN, ['tolerance']);
}

function* checkNearTies({ question, solution }: QuestionKey): Generator<Finding> {
  for (const { leaf, shape } of leavesOf(solution.shape, solution.value)) {
    const { picks, worth } = leaf as Choice;
    if (shape.form !== 'choice' || !worth) continue;
    const margin = (question.tolerance ?? narrowedDefault(largestMagnitude(worth))).abs;
    const gapTo = (i: number) => worth[picks[0]] - worth[i];
    const rival = shape.names.list.findIndex((_, i) => !picks.includes(i) && gapTo(i) > 0 && gapTo(i) <= margin);
    if (rival < 0) continue;
    const { list } = shape.names;
    const message = `${list[picks[0]]} beats ${list[rival]} by only ${gapTo(rival).toPrecision(2)}, which rounding would flip`;
    const decimals = Math.ceil(-Math.log10(gapTo(rival))) + 1;
    const fix = `Move a number so that they tie or differ clearly, or tell students to be careful with tolerance: {decimals: ${decimals}}.`;
    return yield findingIn(question, 'near-tie', message, fix);
  }
}

function* checkCreditRules(key: QuestionKey): Generator<Finding> {
  const { question, solution, partial } = key;
  for (const code of Object.keys(question.mistakes)) {
    if (mistakeKeysOf(key).some(({ mistake }) => mistake.code === code)) continue;
    yield findingIn(question, 'unused', `the mistake ${code} changes nothing here`, 'Remove it.', ['mistakes', code]);
  }
  for (const [i, { value }] of partial.entries()) {
    if (!accepts(solution, value)) continue;
    const fix = 'Remove it, or state a tighter tolerance.';
    yield findingIn(question, 'wide-tolerance', 'this partial answer passes as right', fix, ['partial', i]);
  }
}

/** What would make the grading of one question unfair. */
export function* checkFairness(key: QuestionKey): Generator<Finding> {
  if (key.question.void || key.question.points === 0 || key.solution.shape.form === 'text') return;
  const doubt = key.solution.posed.doubt?.(key.solution.tolerance);
  if (doubt && !(doubt.byEntry && key.question.allOrNothing))
    yield findingIn(key.question, 'doubtful', doubt.message, doubt.fix);
  yield* checkOwnKey(key);
  yield* checkSmallKey(key);
  yield* checkGuesses(key);
  yield* checkMistakesPass(key);
  yield* checkNearTies(key);
  yield* checkCreditRules(key);
}
