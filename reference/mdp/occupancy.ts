import { isTerminal, type Mdp } from './mdp.js';
import type { Policy } from './policy.js';

/** Where the agent is one step later: d'(s') = Σ d(s) π(a | s) P(s' | s, a). A terminal keeps its mass. */
export function stepOccupancy(mdp: Mdp, policy: Policy, occupancy: Float64Array): Float64Array {
  const { stateCount, firstMove, firstOutcome, next, probability } = mdp;
  const after = new Float64Array(stateCount);
  for (let s = 0; s < stateCount; s++) {
    if (isTerminal(mdp, s)) after[s] += occupancy[s];
    for (let m = firstMove[s]; m < firstMove[s + 1]; m++) {
      const mass = occupancy[s] * policy[m];
      if (mass === 0) continue;
      for (let o = firstOutcome[m]; o < firstOutcome[m + 1]; o++) after[next[o]] += mass * probability[o];
    }
  }
  return after;
}
