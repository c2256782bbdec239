import { isTerminal, statesWhere, type Mdp, type MoveSet } from './mdp.js';

/** The model read backwards: the moves that can lead to state s are move[first[s]] up to move[first[s + 1]]. */
interface Arrivals {
  readonly first: Int32Array;
  readonly move: Int32Array;
  /** By move: the state that takes it. */
  readonly owner: Int32Array;
}

export function arrivalsOf({ stateCount, firstMove, firstOutcome, next }: Mdp): Arrivals {
  const first = new Int32Array(stateCount + 1);
  for (let o = 0; o < next.length; o++) first[next[o]]++;
  for (let s = 0; s < stateCount; s++) first[s + 1] += first[s];
  const move = new Int32Array(next.length);
  const owner = new Int32Array(firstOutcome.length - 1);
  for (let s = 0; s < stateCount; s++) {
    for (let m = firstMove[s]; m < firstMove[s + 1]; m++) {
      owner[m] = s;
      for (let o = firstOutcome[m]; o < firstOutcome[m + 1]; o++) move[--first[next[o]]] = m;
    }
  }
  return { first, move, owner };
}

export const UNREACHED = -1;

/** By state: the fewest moves that can lead to a goal, or UNREACHED. */
export function stepsTo(mdp: Mdp, goals: readonly number[], usable?: MoveSet): Int32Array {
  const { first, move, owner } = arrivalsOf(mdp);
  const steps = new Int32Array(mdp.stateCount).fill(UNREACHED);
  const queue = new Int32Array(mdp.stateCount);
  queue.set(goals);
  for (const goal of goals) steps[goal] = 0;
  for (let head = 0, tail = goals.length; head < tail; head++) {
    const reached = queue[head];
    for (let i = first[reached]; i < first[reached + 1]; i++) {
      const s = owner[move[i]];
      if (steps[s] !== UNREACHED || usable?.[move[i]] === 0) continue;
      steps[s] = steps[reached] + 1;
      queue[tail++] = s;
    }
  }
  return steps;
}

/** Whether the chain surely ends, from every state. */
export function isProper(chain: Mdp): boolean {
  const terminals = statesWhere(chain, (s) => isTerminal(chain, s));
  return !stepsTo(chain, terminals).includes(UNREACHED);
}

/** The states that play can visit from the start. */
export function reachableFrom(mdp: Mdp, start: Float64Array): Set<number> {
  const { firstMove, firstOutcome, next } = mdp;
  const reached = new Set(statesWhere(mdp, (s) => start[s] > 0));
  for (const s of reached) {
    for (let o = firstOutcome[firstMove[s]]; o < firstOutcome[firstMove[s + 1]]; o++) reached.add(next[o]);
  }
  return reached;
}
