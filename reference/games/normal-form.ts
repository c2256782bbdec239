import { combinations, subsetsOf } from '../../common/collections.js';
import { dot, greatest, largestMagnitude, sum } from '../../common/numbers.js';
import { Budget, Unsolvable } from '../budget.js';
import { rootNear } from '../linear/dense.js';
import { TIE } from '../ties.js';
import { comparePayoffs } from '../trees/tree.js';
import { type Game, makeGame, type Mix } from './game.js';
import { pureMix } from './maximin.js';
import { mixedNash } from './mixed.js';
import { someNash } from './nash.js';
/** A game of any number of players. */
export interface NormalForm {
  /** How many actions each has. */
  readonly sizes: readonly number[];
  /** By profile, with the last player's action changing fastest. */
  readonly payoffs: readonly (readonly number[])[];
}

const actionsOf = (size: number) => Array.from({ length: size }, (_, action) => action);
export const profilesOf = ({ sizes }: Pick<NormalForm, 'sizes'>): number[][] => [...combinations(sizes.map(actionsOf))];
export const payoffsAt = ({ sizes, payoffs }: NormalForm, profile: readonly number[]): readonly number[] =>
  payoffs[profile.reduce((place, action, player) => place * sizes[player] + action, 0)];

/** What each of each player's actions earns against the others' mixes. */
export function actionWorths(game: NormalForm, mixes: readonly Mix[]): number[][] {
  const worths = game.sizes.map((size) => new Array<number>(size).fill(0));
  profilesOf(game).forEach((profile, place) => {
    profile.forEach((own, player) => {
      worths[player][own] += profile.reduce(
        (product, action, other) => (other === player ? product : product * mixes[other][action]),
        game.payoffs[place][player],
      );
    });
  });
  return worths;
}

const noiseIn = ({ payoffs }: NormalForm) => TIE * largestMagnitude(payoffs.map(largestMagnitude));

export function isEquilibrium(game: NormalForm, mixes: readonly Mix[], slack = noiseIn(game)): boolean {
  return actionWorths(game, mixes).every((worths, player) => greatest(worths) <= dot(worths, mixes[player]) + slack);
}

export function pureNashProfiles(game: NormalForm): number[][] {
  const isBest = (profile: number[], player: number) =>
    actionsOf(game.sizes[player]).every(
      (action) =>
        comparePayoffs(payoffsAt(game, profile.with(player, action))[player], payoffsAt(game, profile)[player]) <= 0,
    );
  return profilesOf(game).filter((profile) => profile.every((_, player) => isBest(profile, player)));
}

/** The game of two of its players, when the others have one action each. */
export function asMatrixGame({ sizes, payoffs }: NormalForm, [first, second]: readonly number[] = [0, 1]): Game {
  const paidTo = (player: number) =>
    actionsOf(sizes[first]).map((i) => actionsOf(sizes[second]).map((j) => payoffs[i * sizes[second] + j][player]));
  return makeGame(paidTo(first), paidTo(second));
}

const STARTS = [0.5, 0.15, 0.85, 0.3, 0.7];

/** Mixes on these supports that leave each player indifferent within their own. */
function* indifferentOn(game: NormalForm, supports: readonly number[][], budget: Budget): Generator<Mix[]> {
  const mixesOf = (point: readonly number[]) => {
    const left = [...point];
    return supports.map(([first, ...rest], player) => {
      const mix = actionsOf(game.sizes[player]).map((action) => (rest.includes(action) ? left.shift()! : 0));
      return mix.with(first, 1 - sum(mix));
    });
  };
  const gaps = (point: number[]) => {
    budget.spend(40 * game.payoffs.length * supports.length ** 2, 'searching for an equilibrium');
    const worths = actionWorths(game, mixesOf(point));
    return supports.flatMap(([first, ...rest], player) =>
      rest.map((action) => worths[player][action] - worths[player][first]),
    );
  };
  for (const turn of STARTS.keys()) {
    const start = supports.flatMap(({ length }, player) =>
      Array.from({ length: length - 1 }, () => STARTS[(turn * (player + 1)) % STARTS.length] / (length - 1)),
    );
    const root = rootNear(gaps, start);
    if (root) yield mixesOf(root);
  }
}

/** One equilibrium. With `isMixed`, one in which someone randomises. For three or more players it tries each support. */
export function someEquilibrium(game: NormalForm, isMixed: boolean, budget: Budget): Mix[] {
  const { sizes } = game;
  const [pure] = isMixed ? [] : pureNashProfiles(game);
  if (pure) return pure.map((action, player) => pureMix(sizes[player], action));
  const choosers = [...sizes.keys()].filter((player) => sizes[player] > 1);
  if (choosers.length === 2) {
    const found = (isMixed ? mixedNash : someNash)(asMatrixGame(game, choosers), budget);
    if (found) return sizes.map((_, player) => found[choosers.indexOf(player)] ?? [1]);
  } else {
    budget.spend(2 ** sum(sizes), 'searching for an equilibrium');
    for (const supports of combinations(sizes.map((size) => [...subsetsOf(actionsOf(size))]))) {
      if (supports.every(({ length }) => length === 1)) continue;
      for (const mixes of indifferentOn(game, supports, budget)) {
        const fits = supports.every((support, player) => support.every((action) => mixes[player][action] > TIE));
        if (fits && isEquilibrium(game, mixes)) return mixes;
      }
    }
  }
  throw new Unsolvable(`no equilibrium${isMixed ? ' in which a player randomises' : ''} was found`);
}
