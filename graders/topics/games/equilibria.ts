import { Unsolvable } from '../../../reference/budget.js';
import { forBoth, type Mix } from '../../../reference/games/game.js';
import { mixedNash, secondWeight } from '../../../reference/games/mixed.js';
import { allNash, someNash } from '../../../reference/games/nash.js';
import { isNearDistribution, isNearNash, type Rounded } from '../../../reference/games/rounding.js';
import { defineKind } from '../../plugin/kind.js';
import { distribution, list } from '../../shapes.js';
import { type Tolerance, within } from '../../tolerance.js';
import { flagOption } from '../../plugin/options.js';
import {
  AN_EQUILIBRIUM,
  byPlayer,
  forEachPlayer,
  gameOf,
  gameOptions,
  onMatrix,
  PLAYER_NAMES,
  PURE_EQUILIBRIA,
  SEATS,
  STRATEGIES,
} from './common.js';

export const NOT_A_DISTRIBUTION = 'must sum to 1, with none below 0';

/** The weights that each entry may have been rounded from. */
export const asRounded = (mix: Mix, { abs, rel }: Tolerance): Rounded =>
  mix.map((weight) => ({
    low: Math.min(weight - abs, weight / (1 + rel)),
    high: Math.max(weight + abs, rel < 1 ? weight / (1 - rel) : 1),
  }));

export const sameMix = (answer: Mix, key: Mix, tolerance: Tolerance) =>
  key.every((weight, action) => within(answer[action], weight, tolerance));

export const nash = defineKind({
  ask: 'nash',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  reveals: [AN_EQUILIBRIUM],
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
    const found = (given.mixed ? mixedNash : someNash)(game, given.budget);
    if (!found) throw new Unsolvable('no player randomises in any equilibrium of this game');
    return byPlayer(found);
  },
  judge(given, key, answer, tolerance) {
    const { budget, mixed } = given;
    if (PLAYER_NAMES.every((name) => sameMix(answer[name], key[name], tolerance))) return true;
    const mixes = forBoth((player) => asRounded(answer[PLAYER_NAMES[player]], tolerance));
    const faulty = PLAYER_NAMES.find((_, player) => !isNearDistribution(mixes[player], budget));
    if (faulty) return `The ${faulty} player's probabilities ${NOT_A_DISTRIBUTION}.`;
    if (!isNearNash(gameOf(given), mixes, budget)) {
      return 'A player would gain by deviating from these strategies.';
    }
    const randomises = mixes.some((mix) => secondWeight(mix.map(({ low }) => low)) > 0);
    return !mixed || randomises || 'The question asks for an equilibrium in which a player randomises.';
  },
});

export const allEquilibria = defineKind({
  ask: 'all-nash',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  reveals: [AN_EQUILIBRIUM, PURE_EQUILIBRIA, 'all equilibria'],
  options: gameOptions,
  prompt: () => 'List every Nash equilibrium, pure and mixed.',
  conventions: () => ['If equilibria form a continuum, list only the extreme ones, such as the two ends of a segment.'],
  shape: ({ model }) => list(forEachPlayer(model, distribution), 'equilibrium', { anyOrder: true }),
  solve: (given) => allNash(gameOf(given), given.budget).map(byPlayer),
});
