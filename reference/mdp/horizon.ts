import type { Budget } from '../budget.js';
import { distance, sweep } from './backup.js';
import { finite } from './evaluate.js';
import { sweepCost, type Mdp } from './mdp.js';

interface Sweeping {
  readonly steps: number;
  /** The model for the sweep that has so many before it: the MDP for the best actions, or a policy's chain. */
  readonly modelAt: (done: number) => Mdp;
  readonly discount: number;
  readonly initial: Float64Array;
  readonly inPlace?: boolean;
}

/** V after 0 to `steps` sweeps, or only the last `kept` of those. */
export function sweptValues(sweeping: Sweeping, kept: number, budget: Budget): Float64Array[] {
  const { steps, modelAt, discount, initial, inPlace } = sweeping;
  if (steps > 0) budget.spend(steps * sweepCost(modelAt(0)), `sweeping ${steps} steps`);
  const tables = kept > steps ? [initial] : [];
  let values = initial;
  for (let done = 0; done < steps; done++) {
    values = sweep(modelAt(done), discount, values, inPlace);
    if (steps - done <= kept) tables.push(finite(values));
  }
  return tables;
}

/** V after each sweep from zeros, without end. */
export function* sweepsFromZero(mdp: Mdp, discount: number, inPlace: boolean, budget: Budget): Generator<Float64Array> {
  for (let values: Float64Array = new Float64Array(mdp.stateCount); ;) {
    budget.spend(sweepCost(mdp), 'sweeping until the values settle');
    yield (values = sweep(mdp, discount, values, inPlace));
  }
}

/**
 * The largest error left by sweeping from zeros until no value changes by θ: synchronous or in place, in the last
 * table or the one before.
 */
export function stoppingError(mdp: Mdp, discount: number, exact: Float64Array, theta: number, budget: Budget): number {
  const errors = [false, true].map((inPlace) => {
    let before: Float64Array = new Float64Array(mdp.stateCount);
    for (const values of sweepsFromZero(mdp, discount, inPlace, budget)) {
      if (distance(values, before) < theta) return Math.max(distance(values, exact), distance(before, exact));
      before = values;
    }
    return 0;
  });
  return Math.max(...errors);
}
