import { Budget, Unsolvable } from '../budget.js';
import { evaluate, finite } from './evaluate.js';
import { bestMoves, dawdlingStates, firstOf, greedyStrategy } from './greedy.js';
import { movesWhere, sweepCost, type Mdp } from './mdp.js';
import type { Strategy } from './policy.js';
import { solveDiscounted, type Play } from './strategy-iteration.js';
import { solveUndiscounted } from './undiscounted.js';
import { iterateValues, SMALL_MODEL, type Estimate } from './value-iteration.js';
import { isWellMixed, iterateMixed } from './well-mixed.js';

/** A large model at discount 1 takes its first strategy from value iteration at this discount. */
const NEARLY_ONE = 1 - 1e-7;
/** Iteration that has not converged by now is likely to be slower than linear equations. */
const FIRST_SWEEPS = 300;

const lastSolved = new WeakMap<Mdp, { discount: number; values: Float64Array; cost: number }>();

/**
 * V*, the fixed point of the backup that play can really collect.
 * Several questions often ask about one model. Each pays the full cost, so that their order changes no refusal.
 */
export function optimalValues(mdp: Mdp, discount: number, budget: Budget): Float64Array {
  const known = lastSolved.get(mdp);
  if (known?.discount === discount) {
    budget.spend(known.cost, 'finding the optimal values');
    return known.values.slice();
  }
  const before = budget.spent;
  const values = findOptimalValues(mdp, discount, budget);
  lastSolved.set(mdp, { discount, values: values.slice(), cost: budget.spent - before });
  return values;
}

function findOptimalValues(mdp: Mdp, discount: number, budget: Budget): Float64Array {
  const { values, converged } = estimate(mdp, discount, budget);
  if (converged) return finite(values);
  const exact = (allowed: Budget) => solveExactly(mdp, discount, values, allowed).values;
  const sweeps = Math.log(1e-13 * (1 - discount)) / Math.log(discount);
  const iterating = sweeps * sweepCost(mdp);
  if (mdp.stateCount <= SMALL_MODEL || discount === 1 || iterating > budget.limit / 2) return exact(budget);
  // The equations of a tangled model fill in, so they may cost only a part of what iterating to the end would.
  const trial = new Budget(iterating / 4);
  try {
    return exact(trial);
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    const iterated = iterateValues(mdp, discount, 2 * sweeps, budget);
    return iterated.converged ? finite(iterated.values) : exact(budget);
  } finally {
    budget.spend(trial.spent, 'solving the linear equations');
  }
}

/** The values of the policy that left this chain. */
export function chainValues(chain: Mdp, discount: number, budget: Budget): Float64Array {
  // With one outcome a state, the equations hardly fill in.
  const mayIterate = chain.stateCount > SMALL_MODEL && discount < 1 && chain.next.length > chain.stateCount;
  return mayIterate ? optimalValues(chain, discount, budget) : evaluate(chain, discount, budget).values;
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
  if (discount < 1 && isWellMixed(mdp)) return iterateMixed(mdp, discount, budget);
  if (discount < 1) return iterateValues(mdp, discount, FIRST_SWEEPS, budget);
  return { values: iterateValues(mdp, NEARLY_ONE, FIRST_SWEEPS, budget).values, converged: false };
}

function solveExactly(mdp: Mdp, discount: number, estimated: Float64Array, budget: Budget): Play {
  const guess = greedyStrategy(mdp, Math.min(discount, NEARLY_ONE), finite(estimated));
  return discount < 1 ? solveDiscounted(mdp, discount, guess, budget) : solveUndiscounted(mdp, guess, budget);
}
