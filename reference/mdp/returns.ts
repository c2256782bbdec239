import type { Budget } from '../budget.js';
import { dot } from '../../common/numbers.js';
import { sweep } from './backup.js';
import { withRewards } from './builder.js';
import { finite } from './evaluate.js';
import { sweepCost, type Mdp } from './mdp.js';
import { chainValues } from './optimal.js';
import { stoppedAt } from './policy.js';
import { reachableFrom } from './reach.js';

/** Of the discounted sum of rewards, from the start. Not every question needs the variance, nor has a finite one. */
export interface Return {
  readonly mean: number;
  readonly variance: () => number;
}

/** Over so many steps. `chainAt` gives the chain that play follows at each time, from 0. */
export function returnOver(
  steps: number,
  chainAt: (time: number) => Mdp,
  discount: number,
  start: Float64Array,
  budget: Budget,
): Return {
  const workBack = (withVariance: boolean) => {
    budget.spend((withVariance ? 8 : 1) * steps * sweepCost(chainAt(0)), `the return over ${steps} steps`);
    let values: Float64Array = new Float64Array(start.length);
    let variances = values;
    for (let time = steps - 1; time >= 0; time--) {
      const chain = chainAt(time);
      const earlier = sweep(chain, discount, values);
      if (withVariance) variances = sweep(surprises(chain, discount, earlier, values), discount ** 2, variances);
      values = earlier;
    }
    return { values: finite(values), variances };
  };
  const { values } = workBack(false);
  return { mean: dot(start, values), variance: () => fromStart(start, values, workBack(true).variances) };
}

/** With no horizon. States that the start cannot reach need no finite value. */
export function endlessReturn(chain: Mdp, discount: number, start: Float64Array, budget: Budget): Return {
  const reached = reachableFrom(chain, start);
  const played = stoppedAt(chain, (s) => !reached.has(s));
  const values = chainValues(played, discount, budget);
  const variances = () => chainValues(surprises(played, discount, values, values), discount ** 2, budget);
  return { mean: dot(start, values), variance: () => fromStart(start, values, variances()) };
}

/** The chain that pays (r + γV(s') − V(s))². Its values at discount γ² are the variances (Sobel). */
function surprises(chain: Mdp, discount: number, now: Float64Array, after: Float64Array): Mdp {
  const squared = (s: number, next: number, reward: number) => (reward + discount * after[next] - now[s]) ** 2;
  return withRewards(chain, squared, new Float64Array(chain.stateCount));
}

/** The law of total variance, over the first state. */
function fromStart(start: Float64Array, values: Float64Array, variances: Float64Array): number {
  const mean = dot(start, values);
  return dot(start, finite(variances.map((variance, s) => variance + (values[s] - mean) ** 2)));
}
