import type { Budget } from '../budget.js';
import { largestMagnitude } from '../../common/numbers.js';
import { argmaxAll, TIE } from '../ties.js';
import { qValue } from './backup.js';
import { loopsOf } from './loops.js';
import { allGains, isTerminal, movesOf, movesWhere, playerAt, type Mdp, type MoveSet } from './mdp.js';
import { STOP, type Strategy } from './policy.js';
import { ROUNDING } from './strategy-iteration.js';
import { errorBound, SMALL_MODEL } from './value-iteration.js';

/** Values that differ by less than this may be equal: the rest is left over from rounding, or from iterating. */
function noiseIn(values: Float64Array): number {
  return Math.max(ROUNDING * largestMagnitude(values), values.length > SMALL_MODEL ? 2 * errorBound(values) : 0);
}

interface Lookahead {
  /** By action: its Q-value, negated where an opponent moves, so that the greatest is best. */
  readonly worths: number[];
  /** The size of the numbers behind the best action, which decides ties. */
  readonly scale: number;
}

/** The choice at each non-terminal state, looking one step ahead on the values. */
export function choicesOn(mdp: Mdp, discount: number, values: Float64Array): (state: number) => Lookahead {
  const gains = allGains(mdp);
  const sizes = values.map(Math.abs);
  const least = (discount * noiseIn(values)) / TIE;
  return (state) => {
    const worths = movesOf(mdp, state).map((move) => playerAt(mdp, state) * qValue(mdp, discount, values, move));
    const best = mdp.firstMove[state] + argmaxAll(worths, 0)[0];
    return { worths, scale: Math.max(least, qValue(gains, discount, sizes, best)) };
  };
}

/** Every move that is greedy for the values, ties included. */
export function bestMoves(mdp: Mdp, discount: number, values: Float64Array, among?: MoveSet): MoveSet {
  const choiceAt = choicesOn(mdp, discount, values);
  const best = new Uint8Array(mdp.expectedReward.length);
  for (let s = 0; s < mdp.stateCount; s++) {
    if (isTerminal(mdp, s)) continue;
    const { worths, scale } = choiceAt(s);
    const open = worths.map((worth, action) => (among?.[mdp.firstMove[s] + action] === 0 ? -Infinity : worth));
    for (const action of argmaxAll(open, scale)) best[mdp.firstMove[s] + action] = 1;
  }
  return best;
}

/** At each state the move of greatest worth, with no allowance for ties. */
export function greedyStrategy(mdp: Mdp, discount: number, values: Float64Array): Strategy {
  const choiceAt = choicesOn(mdp, discount, values);
  return new Int32Array(mdp.stateCount).map((_, s) =>
    isTerminal(mdp, s) ? STOP : mdp.firstMove[s] + argmaxAll(choiceAt(s).worths, 0)[0],
  );
}

/** At each state the first of the moves, or the one that `held` takes if it is among them. */
export function firstOf(mdp: Mdp, moves: MoveSet, held?: Strategy): Strategy {
  return new Int32Array(mdp.stateCount).map((_, s) =>
    held && moves[held[s]] ? held[s] : (movesOf(mdp, s).find((move) => moves[move]) ?? STOP),
  );
}

/**
 * The states where chosen moves, each of them best for the optimal values, together loop for ever and so never
 * collect those values. A state may take any one of its chosen moves, unless it `mixes` them at random.
 * The other player may use any best move.
 */
export function dawdlingStates(
  mdp: Mdp,
  discount: number,
  optimal: Float64Array,
  best: MoveSet,
  chosen: MoveSet,
  budget: Budget,
  mixes: (state: number) => boolean = () => false,
): number[] {
  const least = noiseIn(optimal);
  return ([1, -1] as const).flatMap((player) => {
    const owns = (s: number) => playerAt(mdp, s) === player;
    if (player === -1 && !mdp.minimizer.includes(1)) return [];
    const allowed = (move: number, s: number) => best[move] === 1 && (!owns(s) || chosen[move] === 1);
    // With a discount, a loop that pays does collect its value.
    const pays = (move: number) => discount < 1 && mdp.expectedReward[move] !== 0;
    const mustPay = (s: number) => owns(s) && mixes(s) && movesOf(mdp, s).some((m) => allowed(m, s) && pays(m));
    const moves = movesWhere(mdp, (move, s) => allowed(move, s) && !pays(move) && !mustPay(s));
    return loopsOf(mdp, moves, budget, (s) => owns(s) && mixes(s))
      .filter((loop) => loop.some((s) => player * optimal[s] > least))
      .flatMap((loop) => loop.filter(owns));
  });
}
