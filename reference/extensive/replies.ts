import { cached, distinct } from '../../common/collections.js';
import { dot, sumOf } from '../../common/numbers.js';
import { Budget } from '../budget.js';
import type { Mix } from '../games/game.js';
import { pureMix } from '../games/maximin.js';
import { secondWeight } from '../games/mixed.js';
import { TIE } from '../ties.js';
import { type Behaviour, endOf, type Extensive, oddsAt, payoffScale, payoffsFrom } from './game.js';
const STEPS_PER_NODE = 60;
const JOB = 'checking the strategies';

/** The behaviour with one player's moves made best from `top` on, which starts a subgame. It needs perfect recall. */
function withBestReply(game: Extensive, behaviour: Behaviour, player: number, top = 0): Behaviour {
  const { nodes, sets, setOf } = game;
  /** The chance that the others bring play to each node. */
  const reach = new Map([[top, 1]]);
  for (let node = top; node <= endOf(game, top); node++) {
    const { mover, children } = nodes[node];
    children.forEach((child, move) =>
      reach.set(child, reach.get(node)! * (mover === player ? 1 : oddsAt(game, behaviour, node)[move])),
    );
  }
  const worths = new Map<number, number>();
  const best = new Map<number, number>();
  const bestAt = (set: number) =>
    cached(best, set, () => {
      const totals = Array.from({ length: sets[set].moves }, (_, move) =>
        sumOf(sets[set].nodes, (node) => reach.get(node)! * worthOf(nodes[node].children[move])),
      );
      return totals.indexOf(Math.max(...totals));
    });
  const worthOf = (node: number): number =>
    cached(worths, node, () => {
      const { mover, children, payoffs } = nodes[node];
      if (payoffs) return payoffs[player];
      return mover === player
        ? worthOf(children[bestAt(setOf[node])])
        : dot(oddsAt(game, behaviour, node), children.map(worthOf));
    });
  worthOf(top);
  return Object.assign(
    [...behaviour],
    Object.fromEntries(Array.from(best, ([set, move]) => [set, pureMix(sets[set].moves, move)])),
  );
}

/**
 * A player who gains by deviating in the subgame at `top`, or -1. Odds between 0 and 1 may have been rounded by `slack`,
 * so a gain counts only past what that could cause. The gain is linear in each set's odds, which gives that bound.
 */
export function deviatorIn(game: Extensive, behaviour: Behaviour, top: number, slack: number, budget: Budget): number {
  const end = endOf(game, top);
  const cost = STEPS_PER_NODE * (end - top + 1);
  budget.spend(game.players * (5 * cost + behaviour.length), JOB);
  const noise = TIE * payoffScale(game, top, end);
  const mixing = distinct(game.setOf.slice(top, end + 1)).filter((set) => set >= 0 && secondWeight(behaviour[set]) > 0);
  return Array.from({ length: game.players }).findIndex((_, player) => {
    const reply = withBestReply(game, behaviour, player, top);
    const gainWith = (set?: number, mix?: Mix) => {
      const changed = (whole: Behaviour) => (set === undefined ? whole : whole.with(set, mix!));
      const deviating = set !== undefined && game.sets[set].player === player ? reply : changed(reply);
      return payoffsFrom(game, deviating, top)[player] - payoffsFrom(game, changed(behaviour), top)[player];
    };
    let excess = gainWith() - noise;
    for (const set of mixing) {
      if (excess <= 0) break;
      const used = [...behaviour[set].keys()].filter((move) => behaviour[set][move] > 0);
      budget.spend(2 * used.length * (cost + behaviour.length), JOB);
      const gains = used.map((move) => gainWith(set, pureMix(game.sets[set].moves, move))).sort((a, b) => a - b);
      excess -= slack * sumOf(gains, (gain) => Math.abs(gain - gains[gains.length >> 1]));
    }
    return excess > 0;
  });
}

/** The first of these subgames in which someone gains by deviating. */
export function firstDeviation(
  game: Extensive,
  behaviour: Behaviour,
  tops: readonly number[],
  slack: number,
  budget: Budget,
) {
  for (const top of tops) {
    const player = deviatorIn(game, behaviour, top, slack, budget);
    if (player >= 0) return { top, player };
  }
  return undefined;
}
