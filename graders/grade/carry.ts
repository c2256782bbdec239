/* A slip is charged once within an answer. */
import { sum, toDigits } from '../../common/numbers.js';
import { Unsolvable } from '../../reference/budget.js';
import { Tally } from '../forms/form.js';
import { compareValues } from '../forms/index.js';
import type { Value } from '../shapes.js';
import type { Solution, Verdict } from '../solve/solution.js';
import { ROUNDED_SUM_SLACK } from '../tolerance.js';
import { numbersIn, withoutFlaws } from '../walk.js';
import { placesIn } from './where.js';

/** A student's own numbers may lead nowhere, as when they make an observation impossible. */
function unlessUnsolvable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsolvable) return undefined;
    throw error;
  }
}

/** The verdict with credit for the parts that follow from the answer's own earlier ones, where that earns more. */
export function withCarry(solution: Solution, answer: Value, verdict: Verdict): Verdict {
  const { posed, shape, tolerance } = solution;
  if (!posed.carry || verdict.share === 1 || !Array.isArray(verdict.mark)) return verdict;
  const key = unlessUnsolvable(() => posed.carry!(solution, withoutFlaws(shape, answer), tolerance));
  if (key === undefined) return verdict;
  const tally = new Tally(tolerance);
  const mark = compareValues(shape, key, answer, tally);
  // Errors within the tolerance may add up to more, in work that has no slip at all.
  if (!mark) return { share: 1, mark };
  if (tally.share <= verdict.share || !Array.isArray(mark)) return verdict;
  const carried = verdict.mark.map((was, i) => (was && !mark[i] ? true : undefined));
  const places = placesIn(shape, answer, carried);
  const reason = places
    ? `These follow from your own earlier work, and earn their points: ${places}.`
    : 'What follows from your own earlier work earns its points.';
  return { share: tally.share, mark, aside: reason };
}

/** Why an entry is wrong, in words that use only the student's own numbers. */
export function diagnosisOf(solution: Solution, answer: Value): string | undefined {
  const { posed, shape, tolerance } = solution;
  const readable = withoutFlaws(shape, answer);
  if (readable === undefined) return undefined;
  const total = shape.form === 'table' && shape.distribution && !shape.only ? sum(numbersIn(shape, readable)) : 1;
  if (Math.abs(total - 1) > ROUNDED_SUM_SLACK) return `Your probabilities add up to ${toDigits(total, 4)}, not 1.`;
  return posed.diagnose && unlessUnsolvable(() => posed.diagnose!(solution, readable, tolerance));
}
