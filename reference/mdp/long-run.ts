import type { Budget } from '../budget.js';
import { sumOf } from '../../common/numbers.js';
import { Elimination } from './elimination.js';
import { finite } from './evaluate.js';
import { closedClasses } from './loops.js';
import { isTerminal, type Mdp } from './mdp.js';
import { stepOccupancy } from './occupancy.js';
import { stoppedAt, uniformPolicy } from './policy.js';

/**
 * The share of time in each state, from the start, in the limit. It exists for periodic chains too.
 * Each closed class gets the chance of reaching it, split as the visits of one tour from a state of it and back.
 */
export function longRunShare(chain: Mdp, start: Float64Array, budget: Budget): Float64Array {
  const classes = closedClasses(chain, budget);
  const homes = busiestStates(chain, classes, budget);
  const isHome = new Float64Array(chain.stateCount);
  for (const home of homes) isHome[home] = 1;
  const stopped = stoppedAt(chain, (s) => isHome[s] === 1);
  const equations = new Elimination(stopped, 1, budget);
  const step = (occupancy: Float64Array) => stepOccupancy(chain, uniformPolicy(chain), occupancy);

  const arriving = step(equations.visitsFrom(start));
  const share = start.map((mass, s) => (isTerminal(stopped, s) ? mass + arriving[s] : 0));
  const tour = equations.visitsFrom(step(isHome)).map((visits, s) => visits + isHome[s]);
  classes.forEach((states, i) => {
    const perVisit = share[homes[i]] / sumOf(states, (s) => tour[s]);
    for (const s of states) share[s] = perVisit * tour[s];
  });
  return finite(share);
}

/** A tour from a state that is hardly ever seen could be too long for a float, so each starts from a common one. */
function busiestStates(chain: Mdp, classes: readonly number[][], budget: Budget): number[] {
  if (classes.length === 0) return [];
  const visits = new Elimination(chain, 1 - 1e-9, budget).visitsFrom(new Float64Array(chain.stateCount).fill(1));
  return classes.map((states) => states.reduce((a, b) => (visits[b] > visits[a] ? b : a)));
}
