import { type Budget, Unsolvable } from '../budget.js';
import { forBoth, type Game, type Mix, opponent } from './game.js';
import { allNash, type Equilibrium, someNash } from './nash.js';

/** It is above 0 only if the mix randomises. */
export const secondWeight = (mix: Mix): number => mix.toSorted((a, b) => b - a).at(1) ?? 0;

const mixing = (equilibrium: Equilibrium): number => Math.max(...equilibrium.map(secondWeight));

/** An equilibrium in which a player randomises, if there is one. */
export function mixedNash(game: Game, budget: Budget): Equilibrium | undefined {
  const first = someNash(game, budget);
  if (mixing(first) > 0) return first;
  const extreme = allNash(game, budget);
  const most = extreme.reduce((best, each) => (mixing(each) > mixing(best) ? each : best));
  return mixing(most) > 0 ? most : betweenPure(extreme);
}

/** Where two pure equilibria share one player's action, the other player may randomise between them. */
function betweenPure(pure: Equilibrium[]): Equilibrium | undefined {
  const seen = forBoth(() => new Map<number, Equilibrium>());
  for (const each of pure) {
    for (const [player, mix] of each.entries()) {
      const other = seen[player].get(mix.indexOf(1));
      if (other) return forBoth((p) => each[p].map((weight, action) => (weight + other[p][action]) / 2));
      seen[player].set(mix.indexOf(1), each);
    }
  }
  return undefined;
}

/** In a 2 by 2 game, each player's mix that leaves the other indifferent. */
export function indifferentMixes(game: Game): Equilibrium {
  if (game.some((payoffs) => payoffs.length !== 2)) throw new Unsolvable('the game is not 2 by 2');
  return forBoth((player) => {
    const [[a, b], [c, d]] = game[opponent(player)];
    const first = (d - b) / (a - c + d - b);
    if (!(first > 0 && first < 1)) throw new Unsolvable('no mix leaves the other player indifferent');
    return [first, 1 - first];
  });
}
