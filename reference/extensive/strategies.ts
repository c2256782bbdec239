import { combinations } from '../../common/collections.js';
import { sum, sumOf } from '../../common/numbers.js';
import { Budget, Unsolvable } from '../budget.js';
import type { Mix } from '../games/game.js';
import { pureMix } from '../games/maximin.js';
import type { NormalForm } from '../games/normal-form.js';
import { type Behaviour, type Extensive, lastOwnMoves, payoffsFrom } from './game.js';
const MAX_PROFILES = 100_000;

/** A move for each of one player's sets, by set. A reduced strategy has none where its own moves rule the set out. */
export type Plan = ReadonlyMap<number, number>;

export const setsOf = ({ sets }: Extensive, player: number): number[] =>
  [...sets.keys()].filter((set) => sets[set].player === player);

/** Each player's pure strategies. To reduce them takes perfect recall. */
export function pureStrategies(game: Extensive, isReduced: boolean): Plan[][] {
  let profiles = 1;
  return Array.from({ length: game.players }, (_, player) => {
    const last = lastOwnMoves(game, player);
    let plans: Plan[] = [new Map()];
    for (const set of setsOf(game, player)) {
      const { moves, nodes } = game.sets[set];
      const before = last[nodes[0]];
      plans = plans.flatMap((plan) =>
        isReduced && before && plan.get(before[0]) !== before[1]
          ? [plan]
          : Array.from({ length: moves }, (_, move) => new Map(plan).set(set, move)),
      );
      if (profiles * plans.length > MAX_PROFILES)
        throw new Unsolvable(`too large to solve: the game has more than ${MAX_PROFILES} profiles of pure strategies`);
    }
    profiles *= plans.length;
    return plans;
  });
}

export const behaviourUnder = ({ sets }: Extensive, profile: readonly Plan[]): Behaviour =>
  sets.map(({ player, moves }, set) => pureMix(moves, profile[player].get(set) ?? 0));

/** The payoffs of each profile, in the order of `combinations`. */
export function normalForm(game: Extensive, plans: readonly Plan[][], budget: Budget): NormalForm {
  budget.spend(
    plans.reduce((count, { length }) => count * length, 30 * (game.nodes.length + game.sets.length)),
    'writing the normal form',
  );
  return {
    sizes: plans.map(({ length }) => length),
    payoffs: Array.from(combinations(plans), (profile) => payoffsFrom(game, behaviourUnder(game, profile))),
  };
}

/** The odds at each set that play as these mixes of reduced strategies do (Kuhn's theorem). */
export function asBehaviour({ sets }: Extensive, plans: readonly Plan[][], mixes: readonly Mix[]): Behaviour {
  return sets.map(({ player, moves }, set) => {
    const weights = Array.from({ length: moves }, (_, move) =>
      sumOf(plans[player].keys(), (i) => (plans[player][i].get(set) === move ? mixes[player][i] : 0)),
    );
    const total = sum(weights);
    return total > 0 ? weights.map((weight) => weight / total) : pureMix(moves, 0);
  });
}
