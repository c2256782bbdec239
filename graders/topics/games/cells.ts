import { Unsolvable } from '../../../reference/budget.js';
import { type Cell, isConstantSum } from '../../../reference/games/game.js';
import { maximin } from '../../../reference/games/maximin.js';
import { paretoOptimal, pureNash } from '../../../reference/games/pure.js';
import { PAYOFFS } from '../../../spec/models/facts.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { choice, list, NUMBER } from '../../shapes.js';
import { defineKind } from '../../plugin/kind.js';
import {
  byPlayer,
  forEachPlayer,
  gameOf,
  gameOptions,
  onMatrix,
  payoffTable,
  PURE_EQUILIBRIA,
  SEATS,
  STRATEGIES,
} from './common.js';

export const payoffs = defineKind({
  ask: 'payoffs',
  ...onMatrix,
  dependsOn: [SEATS],
  reveals: [PAYOFFS],
  options: {},
  prompt: () => "Write down the game's payoff matrix.",
  shape: ({ model }) => payoffTable(model),
  solve(given) {
    const [toRow, toColumn] = gameOf(given);
    return toRow.map((row, i) =>
      row.map((payoff, j) => (given.model.paired ? byPlayer([payoff, toColumn[j][i]]) : payoff)),
    );
  },
});

export const gameValue = defineKind({
  ask: 'game-value',
  ...onMatrix,
  dependsOn: [SEATS],
  options: gameOptions,
  prompt: () => 'Find the value of the game.',
  conventions: () => ["The value is the row player's expected payoff at an equilibrium. Players may randomise."],
  shape: () => NUMBER,
  solve(given) {
    const game = gameOf(given);
    if (!isConstantSum(game)) {
      throw new Unsolvable('only a zero-sum or constant-sum game has a value; ask for "maximin" or "nash" instead');
    }
    return maximin(game[0], given.budget).value;
  },
});

const cellSet = (model: MatrixModel) => list(forEachPlayer(model, choice, true), 'cell', { anyOrder: true });
const asChoices = ([row, column]: Cell) => byPlayer([{ picks: [row] }, { picks: [column] }]);

export const pureEquilibria = defineKind({
  ask: 'pure-nash',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  reveals: [PURE_EQUILIBRIA],
  options: gameOptions,
  prompt: () => 'List every Nash equilibrium in pure strategies. There may be none.',
  shape: ({ model }) => cellSet(model),
  solve: (given) => pureNash(gameOf(given)).map(asChoices),
});

export const pareto = defineKind({
  ask: 'pareto',
  ...onMatrix,
  dependsOn: [SEATS],
  options: gameOptions,
  prompt: () => 'List every Pareto optimal cell.',
  conventions: () => ['A cell is Pareto optimal if no other cell is better for one player and no worse for the other.'],
  shape: ({ model }) => cellSet(model),
  solve: (given) => paretoOptimal(gameOf(given)).map(asChoices),
});
