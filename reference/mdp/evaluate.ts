import { Unsolvable, type Budget } from '../budget.js';
import { backup } from './backup.js';
import { Elimination } from './elimination.js';
import { closedClasses } from './loops.js';
import { allGains, isTerminal, sweepCost, type Mdp } from './mdp.js';
import { stoppedAt } from './policy.js';
import { isProper } from './reach.js';

export const ENDLESS = 'no finite value at discount 1: play never ends, and rewards keep coming';

export interface Evaluation {
  readonly values: Float64Array;
  /** By state: its value if every reward counted as a gain. Rounding errors are in proportion to this. */
  readonly sizes: Float64Array;
}

/** V = R + γPV, by a linear solve. At discount 1, play that never ends and pays nothing is worth 0. */
export function evaluate(chain: Mdp, discount: number, budget: Budget): Evaluation {
  budget.spend(20 * sweepCost(chain), 'evaluating a policy');
  const ending = discount < 1 || isProper(chain) ? chain : withoutIdleLoops(chain, budget);
  const equations = new Elimination(ending, discount, budget);
  const solve = (paying: Mdp) => {
    const { terminalValue } = paying;
    const firstStep = terminalValue.map((_, s) => backup(paying, discount, terminalValue, s));
    return finite(equations.sumAhead(firstStep).map((sum, s) => (isTerminal(paying, s) ? terminalValue[s] : sum)));
  };
  return { values: solve(ending), sizes: solve(allGains(ending)) };
}

function withoutIdleLoops(chain: Mdp, budget: Budget): Mdp {
  const looping = new Set(closedClasses(chain, budget).flat());
  for (const s of looping) {
    if (chain.expectedReward[chain.firstMove[s]] !== 0) throw new Unsolvable(ENDLESS, s);
  }
  return stoppedAt(chain, (s) => looping.has(s));
}

export function finite(values: Float64Array): Float64Array {
  for (let s = 0; s < values.length; s++) {
    if (!Number.isFinite(values[s])) throw new Unsolvable('a number grows too large to compute', s);
  }
  return values;
}
