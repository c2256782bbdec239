import { inWords, plain } from '../../common/prose.js';
import { Params } from '../../spec/params.js';
import type { FormulaShape } from '../shapes.js';
import { say, type Step } from '../working/step.js';
import { Family } from './family.js';
import { plainPoints } from './symbolic.js';

/** The working at one value of the free params: the declared one if it lies in the range, and otherwise a plain one. */
export function* workingOver(family: Family, over: FormulaShape['over'], params: Params): Generator<Step> {
  const ranges = Object.values(over);
  const declared = Object.keys(over).map(new Params(params.formulas).valueOf);
  const isInside = declared.every((value, i) => ranges[i][0] < value && value < ranges[i][1]);
  const point = isInside ? declared : plainPoints(ranges)[0];
  yield say(
    `Here is the working for ${plain(family.describe(point))}. With ${inWords(Object.keys(over).map(plain))} left free, the same steps give the answer.`,
  );
  const member = family.solveAt(point);
  yield* member.posed.explain!(member);
}
