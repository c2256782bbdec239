import { greatest } from '../../common/numbers.js';
import { Budget } from '../budget.js';
import { qValue } from './backup.js';
import { sweepCost, type Mdp } from './mdp.js';
import { STOP } from './policy.js';
import { errorBound, type Estimate } from './value-iteration.js';

/** With so many outcomes a move, play soon forgets where it began. */
const LEAST_OUTCOMES = 32;
const MOST_ROUNDS = 30;
/** Sweeps with the moves held, between two that look at every move. */
const MOST_HELD = 40;

export const isWellMixed = (mdp: Mdp) => mdp.next.length >= LEAST_OUTCOMES * mdp.expectedReward.length;

/**
 * Modified policy iteration, for a discount below 1. If a sweep changes each value by between a and b, then V* lies
 * between aγ / (1 − γ) and bγ / (1 − γ) above its result (MacQueen). Where play mixes well, b − a shrinks far faster
 * than the changes do.
 */
export function iterateMixed(mdp: Mdp, discount: number, budget: Budget): Estimate {
  const { stateCount, firstMove, minimizer } = mdp;
  const held = new Int32Array(stateCount).fill(STOP);
  const ahead = discount / (1 - discount);
  let values: Float64Array = mdp.terminalValue.slice();

  /** Returns the bound on the error that is left. */
  function sweepHeld(): number {
    const after = values.map((value, s) => (held[s] === STOP ? value : qValue(mdp, discount, values, held[s])));
    return settle(after);
  }

  function sweepAll(): number {
    const after = values.slice();
    for (let s = 0; s < stateCount; s++) {
      for (let move = firstMove[s]; move < firstMove[s + 1]; move++) {
        const worth = qValue(mdp, discount, values, move);
        if (move === firstMove[s] || (minimizer[s] ? worth < after[s] : worth > after[s]))
          [held[s], after[s]] = [move, worth];
      }
    }
    return settle(after);
  }

  function settle(after: Float64Array): number {
    const changes = after.map((value, s) => value - values[s]);
    const [least, most] = [-greatest(changes.map((change) => -change)), greatest(changes)];
    // A terminal's value is fixed, so beside one the middle of the bounds is no better a guess.
    const canShift = !held.includes(STOP);
    values = canShift ? after.map((value) => value + (ahead * (least + most)) / 2) : after;
    return ahead * (canShift ? (most - least) / 2 : Math.max(most, -least));
  }

  for (let round = 0; round < MOST_ROUNDS; round++) {
    budget.spend(sweepCost(mdp) * (1 + (MOST_HELD * stateCount) / mdp.expectedReward.length), 'policy iteration');
    const error = sweepAll();
    if (error <= errorBound(values)) return { values, converged: true };
    const enough = Math.max(errorBound(values) / 4, round < 2 ? error / 30 : 0);
    for (let sweeps = 0; sweeps < MOST_HELD && sweepHeld() > enough; sweeps++);
  }
  return { values, converged: false };
}
