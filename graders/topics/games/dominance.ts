import { distinct } from '../../../common/collections.js';
import { plural } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import {
  type Dominance,
  dominantActions,
  undominated as eliminate,
  weakElimination,
} from '../../../reference/games/dominance.js';
import { forBoth, type Pair } from '../../../reference/games/game.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { indexOfName } from '../../../spec/names.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption, numberOption, optional } from '../../plugin/options.js';
import { rule } from '../../plugin/rule.js';
import { say } from '../../working/step.js';
import { byPlayer, forEachPlayer, gameOf, gameOptions, onMatrix, PLAYER_NAMES, SEATS, STRATEGIES } from './common.js';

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
  options: {
    ...gameOptions,
    mixed: flagOption('May a mix of actions do the dominating?'),
    rounds: optional(numberOption('Stop after so many rounds', { min: 1, whole: true })),
  },
  prompt: () => "List each player's actions that survive the iterated elimination of strictly dominated actions.",
  conventions: ({ mixed, rounds }) => [
    ...(rounds ? [`Stop after ${plural(rounds, 'round')}. In a round, both players drop all that is dominated.`] : []),
    mixed
      ? 'An action is removed if another action, or a mix of others, always pays strictly more.'
      : 'An action is removed only if one other action always pays strictly more. Mixes do not count.',
  ],
  shape: ({ model }) => actionSets(model),
  solve(given) {
    const { model, mixed, use, budget } = given;
    const { sense, rounds } = use(ELIMINATION);
    const left = eliminate(gameOf(given), { mixed, sense, rounds: Math.min(rounds, given.rounds ?? Infinity) }, budget);
    return named(model, left);
  },
});

export const weakEliminationKind = defineKind({
  ask: 'weak-elimination',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  options: gameOptions,
  prompt: () => "List each player's actions that survive the iterated elimination of weakly dominated actions.",
  conventions: () => [
    'An action may be removed if one other never pays less, and sometimes pays more. Go on until none can be.',
    'The result may depend on the order. That of any order is right.',
  ],
  shape: ({ model }) => actionSets(model),
  solve(given) {
    const removed = weakElimination(gameOf(given), undefined, given.budget)!;
    const isKept = (own: number, kept: number) =>
      !removed.some(({ player, action }) => player === own && action === kept);
    return named(
      given.model,
      forBoth((player) => [...gameOf(given)[player].keys()].filter((action) => isKept(player, action))),
    );
  },
  judge(given, _, answer) {
    const kept = forBoth((player) =>
      distinct(answer[PLAYER_NAMES[player]].map((name) => indexOfName(given.model.actions[player], name))),
    );
    return (
      weakElimination(gameOf(given), kept, given.budget) !== undefined ||
      'No order of elimination ends at just these actions.'
    );
  },
  *explain(given, key) {
    for (const { player, action, by } of weakElimination(gameOf(given), undefined, given.budget)!) {
      const { list } = given.model.actions[player];
      yield say(
        `Against what is left, the ${PLAYER_NAMES[player]} player's ${code(list[by])} weakly dominates ${code(list[action])}, which goes.`,
      );
    }
    for (const name of PLAYER_NAMES) yield say(`The ${name} player keeps ${inWords(key[name].map(code))}.`);
  },
});
