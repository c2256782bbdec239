import { Unsolvable, type Budget } from '../budget.js';
import { dot, greatest } from '../../common/numbers.js';
import type { Episode, Experience, Sample } from './experience.js';
import type { Estimate, Method } from './learn.js';

/** The entry that a sample updates, and what the state that it reaches is taken to be worth, if not terminal. */
export interface Bootstrap {
  readonly entry: Method['entry'];
  readonly ahead: (sample: Sample, estimate: Estimate) => number;
}

const byMove = ({ move }: Sample) => move;

function qValuesAt({ firstMove }: Experience, state: number, q: Estimate): number[] {
  const values: number[] = [];
  for (let move = firstMove[state]; move < firstMove[state + 1]; move++) values.push(q(move));
  if (values.length === 0) throw new Unsolvable('a state that is not terminal has no actions', state);
  return values;
}

/** TD: V(s′) */
export const stateValue: Bootstrap = { entry: ({ state }) => state, ahead: ({ next }, v) => v(next) };

/** SARSA: Q(s′, a′) */
export const actionTaken: Bootstrap = {
  entry: byMove,
  ahead({ next, nextMove }, q) {
    if (nextMove === undefined) throw new Unsolvable('SARSA needs the next action, but an episode stops first', next);
    return q(nextMove);
  },
};

/** Q-learning: the largest Q(s′, ·) over all of that state's actions, tried or not. */
export function bestAction(experience: Experience): Bootstrap {
  return { entry: byMove, ahead: ({ next }, q) => greatest(qValuesAt(experience, next, q)) };
}

/** The odds of a state's actions, which may depend on their current Q-values. */
export type Behaviour = (state: number, qValues: readonly number[]) => ArrayLike<number>;

/** Expected SARSA: Σ π(a | s′) Q(s′, a) */
export function expectedAction(experience: Experience, behaviour: Behaviour): Bootstrap {
  return {
    entry: byMove,
    ahead({ next }, q) {
      const values = qValuesAt(experience, next, q);
      return dot(values, behaviour(next, values));
    },
  };
}

/**
 * The target is the n-step return: n discounted rewards, or as many as the episode has left, plus the discounted
 * worth of where they lead. Taking the times in order gives the same table as waiting n steps to make each update.
 */
export function temporalDifference(
  { terminal }: Experience,
  { entry, ahead }: Bootstrap,
  { discount, n = 1 }: { readonly discount: number; readonly n?: number },
  budget: Budget,
): Method {
  const targets = (episode: Episode) => (t: number, estimate: Estimate) => {
    const last = Math.min(t + n, episode.length) - 1;
    budget.spend(4 * (last - t + 1), 'adding up the n-step returns');
    let target = terminal[episode[last].next] ? 0 : ahead(episode[last], estimate);
    for (let k = last; k >= t; k--) target = episode[k].reward + discount * target;
    return target;
  };
  return { entry, targets };
}
