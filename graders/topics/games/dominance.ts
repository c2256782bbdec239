import { type Dominance, dominantActions, undominated as eliminate } from '../../../reference/games/dominance.js';
import { forBoth, type Pair } from '../../../reference/games/game.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption } from '../../plugin/options.js';
import { rule } from '../../plugin/rule.js';
import { byPlayer, forEachPlayer, gameOf, gameOptions, onMatrix, SEATS, STRATEGIES } from './common.js';

const actionSets = (model: MatrixModel) => forEachPlayer(model, (names) => ({ form: 'set', names }));

const named = ({ actions }: MatrixModel, sets: Pair<number[]>) =>
  byPlayer(forBoth((player) => sets[player].map((action) => actions[player].list[action])));

const MEANINGS: Record<Dominance, string> = {
  strict: 'it pays more than each of the others, whatever the other player does',
  weak: 'against each of the others, it never pays less and sometimes pays more',
  'never-worse': 'it never pays less than any of the others, even if it never pays more',
};

const senseOf = (weak: boolean, strictGain: boolean): Dominance =>
  weak ? (strictGain ? 'weak' : 'never-worse') : 'strict';

export const dominant = defineKind({
  ask: 'dominant',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  options: {
    ...gameOptions,
    weak: flagOption('Ask for weakly dominant actions'),
    strictGain: flagOption('Must a weakly dominant action sometimes pay more than each other action?', true),
  },
  prompt: ({ weak }) => `List each player's ${weak ? 'weakly' : 'strictly'} dominant actions. There may be none.`,
  conventions: ({ weak, strictGain }) => [`An action counts as dominant if ${MEANINGS[senseOf(weak, strictGain)]}.`],
  shape: ({ model }) => actionSets(model),
  solve(given) {
    const game = gameOf(given);
    const sense = senseOf(given.weak, given.strictGain);
    return named(
      given.model,
      forBoth((player) => dominantActions(game[player], sense)),
    );
  },
});

export const ELIMINATION = rule<{ sense: 'strict' | 'weak'; rounds: number }>({ sense: 'strict', rounds: Infinity });

export const undominated = defineKind({
  ask: 'undominated',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  options: { ...gameOptions, mixed: flagOption('May a mix of actions do the dominating?') },
  prompt: () => "List each player's actions that survive the iterated elimination of strictly dominated actions.",
  conventions: ({ mixed }) => [
    mixed
      ? 'An action is removed if another action, or a mix of others, always pays strictly more.'
      : 'An action is removed only if one other action always pays strictly more. Mixes do not count.',
  ],
  shape: ({ model }) => actionSets(model),
  solve(given) {
    const { model, mixed, use, budget } = given;
    const left = eliminate(gameOf(given), { mixed, ...use(ELIMINATION) }, budget);
    return named(model, left);
  },
});
