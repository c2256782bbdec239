import { Unsolvable } from '../../../reference/budget.js';
import { forBoth, type Game, type Mix, type Pair, transpose } from '../../../reference/games/game.js';
import { indifferentMixes, mixedNash, secondWeight } from '../../../reference/games/mixed.js';
import { allNash, someNash } from '../../../reference/games/nash.js';
import { pureMix } from '../../../reference/games/maximin.js';
import { pureNash } from '../../../reference/games/pure.js';
import { isNearDistribution, isNearNash, type Rounded } from '../../../reference/games/rounding.js';
import { defineKind } from '../kind.js';
import { distribution, list } from '../../shapes.js';
import { type Tolerance, within } from '../../tolerance.js';
import { flagOption } from '../options.js';
import { byPlayer, forEachPlayer, gameOf, gameOptions, onMatrix, PLAYER_NAMES } from './common.js';

export const NOT_A_DISTRIBUTION = 'must sum to 1, with none below 0';

/** The weights that each entry may have been rounded from. */
export const asRounded = (mix: Mix, { abs, rel }: Tolerance): Rounded =>
  mix.map((weight) => ({
    low: Math.min(weight - abs, weight / (1 + rel)),
    high: Math.max(weight + abs, rel < 1 ? weight / (1 - rel) : 1),
  }));

export const sameMix = (answer: Mix, key: Mix, tolerance: Tolerance) =>
  key.every((weight, action) => within(answer[action], weight, tolerance));

const ownIndifference = ([toRow, toColumn]: Game): Pair<Mix> =>
  indifferentMixes([transpose(toColumn), transpose(toRow)]);

export const nash = defineKind({
  ask: 'nash',
  ...onMatrix,
  options: { ...gameOptions, mixed: flagOption('Accept only an equilibrium in which a player randomises') },
  prompt: () => 'Find a Nash equilibrium.',
  conventions: ({ mixed }) => [
    mixed
      ? 'At least one player must randomise. Any such equilibrium is right.'
      : 'Any equilibrium, pure or mixed, is right.',
  ],
  shape: ({ model }) => forEachPlayer(model, distribution),
  solve(given) {
    const game = gameOf(given);
    if (given.slip === 'own-indifference') return byPlayer(ownIndifference(game));
    const found = (given.mixed ? mixedNash : someNash)(game, given.budget);
    if (!found) throw new Unsolvable('no player randomises in any equilibrium of this game');
    return byPlayer(found);
  },
  judge(given, key, answer, tolerance) {
    const { budget, slip, mixed } = given;
    if (PLAYER_NAMES.every((name) => sameMix(answer[name], key[name], tolerance))) return true;
    const mixes = forBoth((player) => asRounded(answer[PLAYER_NAMES[player]], tolerance));
    const faulty = PLAYER_NAMES.find((_, player) => !isNearDistribution(mixes[player], budget));
    if (faulty) return `The ${faulty} player's probabilities ${NOT_A_DISTRIBUTION}.`;
    if (slip === 'own-indifference' || !isNearNash(gameOf(given), mixes, budget)) {
      return 'A player would gain by deviating from these strategies.';
    }
    const randomises = mixes.some((mix) => secondWeight(mix.map(({ low }) => low)) > 0);
    return !mixed || randomises || 'The question asks for an equilibrium in which a player randomises.';
  },
});

export const allEquilibria = defineKind({
  ask: 'all-nash',
  ...onMatrix,
  options: gameOptions,
  prompt: () => 'List every Nash equilibrium, pure and mixed.',
  conventions: () => ['If equilibria form a continuum, list only the extreme ones, such as the two ends of a segment.'],
  shape: ({ model }) => list(forEachPlayer(model, distribution), 'equilibrium', { anyOrder: true }),
  solve(given) {
    const game = gameOf(given);
    const pure = () => pureNash(game).map((cell) => forBoth((player) => pureMix(game[player].length, cell[player])));
    if (given.slip === 'pure-only') return pure().map(byPlayer);
    if (given.slip === 'own-indifference') return [...pure(), ownIndifference(game)].map(byPlayer);
    return allNash(game, given.budget).map(byPlayer);
  },
});
