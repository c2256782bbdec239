/* What a policy earns from the start, and where it falls short of the optimum. */
import { isTerminal, statesWhere, type Mdp } from './mdp.js';
import type { Policy } from './policy.js';
import { UNREACHED } from './reach.js';

/** Where play is followed to blame states, it is for at most so many steps, and until so little weight is left. */
const FOLLOWED = { steps: 200, weight: 1e-3 };

/** The states where the policy is asked for a move, within the steps. */
export function statesPlayed(mdp: Mdp, policy: Policy, start: Float64Array, steps = Infinity): number[] {
  const { firstMove, firstOutcome, next } = mdp;
  const queue = statesWhere(mdp, (s) => start[s] > 0);
  const time = new Int32Array(mdp.stateCount).fill(UNREACHED);
  for (const s of queue) time[s] = 0;
  for (const s of queue) {
    for (let move = firstMove[s]; move < firstMove[s + 1] && time[s] + 1 < steps; move++) {
      for (let o = firstOutcome[move]; policy[move] > 0 && o < firstOutcome[move + 1]; o++) {
        if (time[next[o]] === UNREACHED) time[queue[queue.push(next[o]) - 1]] = time[s] + 1;
      }
    }
  }
  return queue.filter((s) => !isTerminal(mdp, s));
}

/**
 * By state: about how much of the shortfall arises there. By the performance difference lemma, the shortfall is the sum
 * of each state's discounted visits times what its move loses against the best. `losses` holds that.
 */
export function blameByState(
  chain: Mdp,
  losses: Float64Array,
  start: Float64Array,
  discount: number,
  steps = Infinity,
): Float64Array {
  const { firstMove, firstOutcome, next, probability } = chain;
  const blame = new Float64Array(chain.stateCount);
  let [here, after] = [start.slice(), new Float64Array(chain.stateCount)];
  let occupied = statesWhere(chain, (s) => start[s] > 0);
  for (let time = 0, left = 1; time < Math.min(steps, FOLLOWED.steps) && left > FOLLOWED.weight; time++) {
    const reached: number[] = [];
    left = 0;
    for (const s of occupied) {
      const weight = here[s];
      here[s] = 0;
      blame[s] += weight * losses[s];
      for (let o = firstOutcome[firstMove[s]]; o < firstOutcome[firstMove[s + 1]]; o++) {
        const arriving = discount * weight * probability[o];
        if (after[next[o]] === 0 && arriving > 0) reached.push(next[o]);
        after[next[o]] += arriving;
        left += arriving;
      }
    }
    [here, after, occupied] = [after, here, reached];
  }
  return blame;
}
