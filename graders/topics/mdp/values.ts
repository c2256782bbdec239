import type { Budget } from '../../../reference/budget.js';
import { noiseFilter, qValue } from '../../../reference/mdp/backup.js';
import { sweptValues } from '../../../reference/mdp/horizon.js';
import { chainValues, optimalValues } from '../../../reference/mdp/optimal.js';
import { rule } from '../../plugin/rule.js';
import type { Doubt, Surround } from '../../plugin/kind.js';
import { discountOf, tableOfMoves, type Asked } from './model.js';
import { horizonOf, stepCount, zeros, type Timed } from './options.js';

export interface Valued extends Asked, Timed {
  readonly initial?: Float64Array;
  readonly inPlace?: boolean;
  readonly budget: Budget;
  readonly use: Surround['use'];
}

export const ALWAYS_IN_PLACE = rule(false);

/** The last `kept` of V after 0 to `steps` sweeps. A list policy is swept from its last step back to its first. */
export function swept(given: Valued, steps: number, kept: number): Float64Array[] {
  const { model, policy, initial = zeros(model), budget, reader } = given;
  const inPlace = given.inPlace || given.use(ALWAYS_IN_PLACE);
  if (inPlace && policy?.horizon) reader.at('inPlace').stop('a list policy cannot be swept in place');
  const last = horizonOf(given)! - 1;
  const modelAt = (done: number) => policy?.chainAt(last - done) ?? model.mdp;
  return sweptValues({ steps, modelAt, discount: discountOf(given), initial, inPlace }, kept, budget);
}

/** V over the question's horizon, less some steps, or with no horizon. */
export function valuesOf(given: Valued, fewer = 0): Float64Array {
  const { model, policy, initial, budget, reader } = given;
  const steps = horizonOf(given);
  if (steps !== undefined && steps < fewer) reader.at('steps').stop(`steps must be at least ${fewer} here`);
  if (steps !== undefined) return swept(given, steps - fewer, 1)[0];
  const discount = discountOf(given);
  if (initial && discount === 1) reader.stop('at discount 1 the limit may depend on "initial", so it needs "steps"');
  return policy ? chainValues(policy.chainAt(0), discount, budget) : optimalValues(model.mdp, discount, budget);
}

/** Where and how sweeps start does not change their limit, so an author who says so may have left out `steps`. */
export function doubtSweeps(given: Valued): Doubt | undefined {
  if (horizonOf(given) !== undefined || !(given.initial || given.inPlace)) return undefined;
  const option = given.initial ? 'initial' : 'inPlace';
  return {
    message: `without "steps" the values converge, and "${option}" changes nothing`,
    fix: 'Give steps, or remove it.',
  };
}

/** One table for each step: by sweep, or for a list policy in time order. */
export function valuesByStep(given: Valued, fewer = 0): Float64Array[] {
  const steps = stepCount(given);
  const tables = swept(given, steps - fewer, steps);
  return given.policy?.horizon ? tables.reverse() : tables;
}

export const asKey = ({ model }: Asked, values: Float64Array) => values.map(noiseFilter(model.mdp, values));

export function lookAhead(given: Asked, values: Float64Array) {
  const discount = discountOf(given);
  const withoutNoise = noiseFilter(given.model.mdp, values);
  return tableOfMoves(given.model, (move) => withoutNoise(qValue(given.model.mdp, discount, values, move)));
}
