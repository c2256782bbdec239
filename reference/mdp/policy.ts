import { MdpBuilder } from './builder.js';
import { moveCount, type Mdp, type Moves } from './mdp.js';

/** By move: the probability that its state takes it. */
export type Policy = Float64Array;

/** A deterministic policy. By state: the move that it takes, or STOP where play ends. */
export type Strategy = Int32Array;
export const STOP = -1;

export function policyOf(mdp: Mdp, strategy: Strategy): Policy {
  const policy = new Float64Array(mdp.expectedReward.length);
  for (const move of strategy) if (move !== STOP) policy[move] = 1;
  return policy;
}

/** Also the one policy of a Markov chain. */
export function uniformPolicy(mdp: Moves): Policy {
  const policy = new Float64Array(mdp.firstMove[mdp.stateCount]);
  for (let s = 0; s < mdp.stateCount; s++) policy.fill(1 / moveCount(mdp, s), mdp.firstMove[s], mdp.firstMove[s + 1]);
  return policy;
}

/**
 * The Markov chain that a policy leaves: P(s' | s) = Σ π(a | s) P(s' | s, a). Each outcome keeps its own reward.
 * A state where the policy takes no move becomes a terminal.
 */
export function chainOf(mdp: Mdp, policy: Policy): Mdp {
  const { stateCount, firstMove, firstOutcome, next, probability, reward } = mdp;
  let outcomeCount = 0;
  for (let m = 0; m < policy.length; m++) if (policy[m] > 0) outcomeCount += firstOutcome[m + 1] - firstOutcome[m];
  let moving = 0;
  for (let s = 0; s < stateCount; s++) if (hasMove(mdp, policy, s)) moving++;
  const chain = new MdpBuilder(stateCount, moving, outcomeCount);
  for (let s = 0; s < stateCount; s++) {
    if (!hasMove(mdp, policy, s)) {
      chain.addTerminal(mdp.terminalValue[s]);
      continue;
    }
    chain.addState();
    chain.addMove();
    for (let m = firstMove[s]; m < firstMove[s + 1]; m++) {
      for (let o = firstOutcome[m]; o < firstOutcome[m + 1]; o++) {
        chain.addOutcome(next[o], policy[m] * probability[o], reward[o]);
      }
    }
  }
  return chain.build();
}

/** Whether any move of the state has a weight above 0. */
export function hasMove(mdp: Mdp, weights: ArrayLike<number>, state: number): boolean {
  for (let m = mdp.firstMove[state]; m < mdp.firstMove[state + 1]; m++) if (weights[m] > 0) return true;
  return false;
}

/** The chain, with the chosen states made terminals that are worth 0. */
export function stoppedAt(chain: Mdp, stops: (state: number) => boolean): Mdp {
  const policy = uniformPolicy(chain);
  for (let s = 0; s < chain.stateCount; s++) if (stops(s)) policy.fill(0, chain.firstMove[s], chain.firstMove[s + 1]);
  return chainOf(chain, policy);
}
