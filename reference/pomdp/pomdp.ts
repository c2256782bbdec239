import { isTerminal, type Mdp } from '../mdp/mdp.js';

/** An MDP whose agent sees observations in place of states. A hidden Markov model is one with a single action. */
export interface Pomdp {
  readonly mdp: Mdp;
  /** By action, then state: the move that takes it, or -1 at a terminal and where the state lacks the action. */
  readonly moves: readonly Int32Array[];
  /** By action, observation and the state reached: P(o | s', a). */
  readonly sensor: readonly (readonly Float64Array[])[];
}

/** P(s' | s) under one action, as a list of edges in which no pair of states comes twice. */
export interface Transitions {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly logProbability: Float64Array;
  /** The states that do not have the action. */
  readonly lacking: readonly number[];
}

/** A terminal keeps its mass. */
export function transitionsOf({ mdp, moves }: Pick<Pomdp, 'mdp' | 'moves'>, action: number): Transitions {
  const from: number[] = [];
  const to: number[] = [];
  const probability: number[] = [];
  const lacking: number[] = [];
  const edgeTo = new Int32Array(mdp.stateCount).fill(-1);
  const add = (s: number, next: number, mass: number) => {
    if (from[edgeTo[next]] === s) probability[edgeTo[next]] += mass;
    else {
      edgeTo[next] = from.push(s) - 1;
      to.push(next);
      probability.push(mass);
    }
  };
  moves[action].forEach((move, s) => {
    if (isTerminal(mdp, s)) add(s, s, 1);
    else if (move < 0) lacking.push(s);
    else
      for (let o = mdp.firstOutcome[move]; o < mdp.firstOutcome[move + 1]; o++) add(s, mdp.next[o], mdp.probability[o]);
  });
  return {
    from: Int32Array.from(from),
    to: Int32Array.from(to),
    logProbability: Float64Array.from(probability, Math.log),
    lacking,
  };
}

/** Each state leads to itself. */
export function standStill(stateCount: number): Transitions {
  const states = Int32Array.from({ length: stateCount }, (_, s) => s);
  return { from: states, to: states, logProbability: new Float64Array(stateCount), lacking: [] };
}

export function transposed(transitions: Transitions): Transitions {
  return { ...transitions, from: transitions.to, to: transitions.from };
}
