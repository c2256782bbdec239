import { Unsolvable, type Budget } from '../budget.js';
import { loopsOf } from '../mdp/loops.js';
import { movesOf, movesWhere, type Mdp } from '../mdp/mdp.js';

/**
 * At discount 1, a long horizon is not always like an endless one. A loop that pays may make values grow without end.
 * One that is free lets a plan time a gain so that the loss after it falls past the horizon. The two agree when every
 * move in a loop costs something, or when those moves are at best free and all rewards have one sign.
 */
export function requireLimit(mdp: Mdp, budget: Budget): void {
  const rewards = [...mdp.expectedReward, ...mdp.terminalValue];
  const oneSign = rewards.every((reward) => reward >= 0) || rewards.every((reward) => reward <= 0);
  if (loopRewards(mdp, budget).some((reward) => reward > 0 || (reward === 0 && !oneSign))) {
    throw new Unsolvable(
      'at discount 1 the values need not converge, since play can go on for ever and not every step costs; ' +
        'give steps, or a discount below 1',
    );
  }
}

/** The rewards of the moves that can be taken again and again. */
function loopRewards(mdp: Mdp, budget: Budget): number[] {
  const everyMove = movesWhere(mdp, () => true);
  return loopsOf(mdp, everyMove, budget).flatMap((loop) => {
    const inside = new Set(loop);
    const stays = (move: number) =>
      mdp.next.subarray(mdp.firstOutcome[move], mdp.firstOutcome[move + 1]).every((next) => inside.has(next));
    const moves = loop.flatMap((s) => movesOf(mdp, s));
    // `.POMDP` files write a terminal as a state that pays nothing and is never left.
    const isTerminal = moves.every((move) => stays(move) && mdp.expectedReward[move] === 0);
    return isTerminal ? [] : moves.filter(stays).map((move) => mdp.expectedReward[move]);
  });
}
