import { Unsolvable } from '../budget.js';
import { lastingMoves } from '../mdp/loops.js';
import { movesOf, movesWhere, type Mdp } from '../mdp/mdp.js';

/**
 * At discount 1, a long horizon is not always like an endless one: a plan that can wait for free may time a gain
 * so that the loss after it falls past the horizon. The two agree when all rewards have one sign, or when every move
 * that can be kept up for ever costs something.
 */
export function requireLimit(mdp: Mdp): void {
  const rewards = [...mdp.expectedReward, ...mdp.terminalValue];
  if (rewards.every((reward) => reward >= 0) || rewards.every((reward) => reward <= 0)) return;
  const over = Array.from({ length: mdp.stateCount }, (_, s) => isAbsorbing(mdp, s));
  const lasting = lastingMoves(
    mdp,
    movesWhere(mdp, (_, s) => !over[s]),
  );
  if (lasting.some((lasts, move) => lasts && mdp.expectedReward[move] >= 0)) {
    throw new Unsolvable(
      'at discount 1 the values need not converge, since play can go on for ever and not every step costs; ' +
        'give steps, or a discount below 1',
    );
  }
}

/** A terminal in all but name, as `.POMDP` files write one. */
function isAbsorbing(mdp: Mdp, state: number): boolean {
  const stays = (move: number) =>
    mdp.next.subarray(mdp.firstOutcome[move], mdp.firstOutcome[move + 1]).every((next) => next === state);
  return movesOf(mdp, state).every((move) => mdp.expectedReward[move] === 0 && stays(move));
}
