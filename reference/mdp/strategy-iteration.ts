import type { Budget } from '../budget.js';
import { qValue } from './backup.js';
import { evaluate, type Evaluation } from './evaluate.js';
import { allGains, playerAt, sweepCost, type Mdp, type Player } from './mdp.js';
import { chainOf, policyOf, STOP, type Strategy } from './policy.js';

/** A change below this share of a state's size may be rounding alone. */
export const ROUNDING = 1e-13;

export interface Play extends Evaluation {
  readonly strategy: Strategy;
}

export function play(mdp: Mdp, discount: number, strategy: Strategy, budget: Budget): Play {
  budget.spend(4 * sweepCost(mdp), 'policy iteration');
  return { strategy, ...evaluate(chainOf(mdp, policyOf(mdp, strategy)), discount, budget) };
}

/**
 * Howard's policy iteration for one player: switch to better moves, and play again, until no value rises.
 * `mayStop` marks the states where the player can also settle for 0.
 */
export function iterateStrategy(
  mdp: Mdp,
  discount: number,
  player: Player,
  first: Strategy,
  playOut: (strategy: Strategy) => Play,
  mayStop: (state: number) => boolean = () => false,
): Play {
  const gains = allGains(mdp);
  let current = playOut(first);
  // Against the best value so far, rounding cannot pass for progress twice.
  const record = current.values.map((value) => player * value);
  for (let rising = true; rising;) {
    const strategy = improved(mdp, gains, discount, player, current, mayStop);
    if (strategy.every((move, s) => move === current.strategy[s])) break;
    current = playOut(strategy);
    rising = false;
    for (let s = 0; s < mdp.stateCount; s++) {
      rising ||= player * current.values[s] > record[s] + ROUNDING * current.sizes[s];
      record[s] = Math.max(record[s], player * current.values[s]);
    }
  }
  return current;
}

function improved(
  mdp: Mdp,
  gains: Mdp,
  discount: number,
  player: Player,
  current: Play,
  mayStop: (s: number) => boolean,
): Strategy {
  const { strategy, values, sizes } = current;
  // At discount 1 a switch between tied moves could close a loop, so it takes a gain that is surely real.
  const margin = discount === 1 ? ROUNDING : 2 * Number.EPSILON;
  return strategy.map((held, s) => {
    if (playerAt(mdp, s) !== player) return held;
    let best = held;
    let toBeat = (held === STOP ? 0 : player * qValue(mdp, discount, values, held)) + margin * sizes[s];
    if (mayStop(s) && toBeat < 0) [best, toBeat] = [STOP, 0];
    for (let move = mdp.firstMove[s]; move < mdp.firstMove[s + 1]; move++) {
      const worth = player * qValue(mdp, discount, values, move) - margin * qValue(gains, discount, sizes, move);
      if (worth > toBeat) [best, toBeat] = [move, worth];
    }
    return best;
  });
}

/** For a discount below 1. The opponent answers each of the agent's strategies in full (Hoffman and Karp). */
export function solveDiscounted(mdp: Mdp, discount: number, first: Strategy, budget: Budget): Play {
  const playOut = (strategy: Strategy) => play(mdp, discount, strategy, budget);
  const answer = (strategy: Strategy) => iterateStrategy(mdp, discount, -1, strategy, playOut);
  return iterateStrategy(mdp, discount, 1, first, mdp.minimizer.includes(1) ? answer : playOut);
}
