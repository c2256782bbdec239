import type { Budget } from '../budget.js';
import { sweep } from './backup.js';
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
