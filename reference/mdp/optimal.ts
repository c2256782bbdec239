import type { Budget } from '../budget.js';
import { evaluate, finite } from './evaluate.js';
import { bestMoves, dawdlingStates, firstOf, greedyStrategy } from './greedy.js';
import { movesWhere, type Mdp } from './mdp.js';
import type { Strategy } from './policy.js';
import { solveDiscounted, type Play } from './strategy-iteration.js';
import { solveUndiscounted } from './undiscounted.js';
import { iterateValues, type Estimate } from './value-iteration.js';

/** Up to this many states, values always come from linear equations, and are right but for rounding. */
const SMALL_MODEL = 400;
/** A large model at discount 1 takes its first strategy from value iteration at this discount. */
const NEARLY_ONE = 1 - 1e-7;

/** V*, the fixed point of the backup that play can really collect. */
export function optimalValues(mdp: Mdp, discount: number, budget: Budget): Float64Array {
  const { values, converged } = estimate(mdp, discount, budget);
  return converged ? finite(values) : solveExactly(mdp, discount, values, budget).values;
}

/** The values of the policy that left this chain. */
export function chainValues(chain: Mdp, discount: number, budget: Budget): Float64Array {
  const iterated = discount < 1 ? estimate(chain, discount, budget) : undefined;
  return iterated?.converged ? finite(iterated.values) : evaluate(chain, discount, budget).values;
}

/** One optimal strategy: the first best move at each state, unless those would loop for ever. */
export function optimalStrategy(mdp: Mdp, discount: number, optimal: Float64Array, budget: Budget): Strategy {
  const best = bestMoves(mdp, discount, optimal);
  const first = firstOf(mdp, best);
  const chosen = movesWhere(mdp, (move, s) => move === first[s]);
  if (dawdlingStates(mdp, discount, optimal, best, chosen, budget).length === 0) return first;
  return solveExactly(mdp, discount, estimate(mdp, discount, budget).values, budget).strategy;
}

function estimate(mdp: Mdp, discount: number, budget: Budget): Estimate {
  if (mdp.stateCount <= SMALL_MODEL) return { values: mdp.terminalValue, converged: false };
  if (discount < 1) return iterateValues(mdp, discount, budget);
  return { values: iterateValues(mdp, NEARLY_ONE, budget).values, converged: false };
}

function solveExactly(mdp: Mdp, discount: number, estimated: Float64Array, budget: Budget): Play {
  const guess = greedyStrategy(mdp, Math.min(discount, NEARLY_ONE), finite(estimated));
  return discount < 1 ? solveDiscounted(mdp, discount, guess, budget) : solveUndiscounted(mdp, guess, budget);
}
