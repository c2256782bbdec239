import type { Value } from '../shapes.js';
import { isEffortless } from '../solve/effort.js';
import type { Solution } from '../solve/solution.js';
import { largestMagnitude } from '../../common/numbers.js';
import { mapLeaves, numbersIn } from '../walk.js';
import type { ChangedKey, Mistake } from '../plugin/mistake.js';

const roundTo = (decimals: number, x: number) =>
  (Math.sign(x) * Math.round(Math.abs(x) * 10 ** decimals + 1e-9)) / 10 ** decimals;

const roundingError = (decimals: number) => 0.5 * 10 ** -decimals;

export function roundedKey({ shape, value }: Solution, decimals: number): Value {
  return mapLeaves(shape, value, (leaf) => (typeof leaf === 'number' ? roundTo(decimals, leaf) : leaf));
}

/** Each number of decimals that is too few. Numbers below 1 are not rounded to whole ones, but guessed. */
function tooFewDecimals({ shape, value, tolerance }: Solution): number[] {
  const largest = largestMagnitude(numbersIn(shape, value));
  return [...Array(12).keys()].filter(
    (decimals) =>
      roundingError(decimals) > tolerance.abs && (decimals === 0 ? largest >= 1 : roundTo(decimals, largest) > 0),
  );
}

/** Where many answers are right, any of them may have been rounded: the judge allows for the decimals given. */
function anyRoundedAnswer(right: Solution, tooFew: number[]): ChangedKey[] {
  const { shape, value, posed } = right;
  if (!posed.judge || tooFew.length === 0) return [];
  const judge = (key: Value, answer: Value) => {
    const numbers = numbersIn(shape, answer);
    const decimals = tooFew.find((count) => count > 0 && numbers.every((x) => roundTo(count, x) === x));
    if (decimals === undefined || isEffortless({ ...right, value: answer }, right)) return 'It is not rounded.';
    return posed.judge!(key, answer, { abs: roundingError(decimals), rel: 0 });
  };
  return [{ value, judge }];
}

export const tooFewDigits: Mistake = {
  code: 'too-few-digits',
  hint: 'The numbers seem to be rounded too much: give more decimals.',
  changeKey(right) {
    const tooFew = tooFewDecimals(right);
    const rounded = tooFew.map((decimals) => ({ value: roundedKey(right, decimals) }));
    return [...rounded.filter((key) => !isEffortless({ ...right, ...key }, right)), ...anyRoundedAnswer(right, tooFew)];
  },
};
