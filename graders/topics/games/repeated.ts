import { type Budget, Unsolvable } from '../../../reference/budget.js';
import { type Cell, forBoth, opponent, payoffAt, type Player, PLAYERS } from '../../../reference/games/game.js';
import { maximin } from '../../../reference/games/maximin.js';
import { bestReplyPayoffs, isPureNash } from '../../../reference/games/pure.js';
import { discountedPayoffs, type Incentives, leastDiscount } from '../../../reference/games/repeated.js';
import { plural } from '../../../common/phrases.js';
import { plain } from '../../../common/prose.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { SHARE, type Reader } from '../../../spec/reader.js';
import { Either, ListOf, Text } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { NUMBER, table } from '../../shapes.js';
import { flagOption, numberOption, option, optional, withDefault } from '../../plugin/options.js';
import { type GameGiven, gameOf, gameOptions, onMatrix, PLAYER_NAMES, playerOption, showFormula } from './common.js';

const THREATS = { noun: 'punishment', list: ['pure-minimax', 'mixed-minimax'] } as const;
const MAX_ROUNDS = 1_000_000;

export function readCell(written: string[], reader: Reader, { actions }: MatrixModel): Cell {
  if (written.length !== 2) reader.stop('a cell is [row, column]');
  return forBoth((player) => reader.at(player).index(actions[player], written[player]));
}

const triggerOptions = {
  ...gameOptions,
  target: option(ListOf(Text(), 'The cell that the players agree on, as [row, column]'), readCell),
  punishment: option(
    Either(
      [Text(), ListOf(Text())],
      'What follows a deviation: an equilibrium [row, column], pure-minimax or mixed-minimax',
    ),
    (written, reader, model: MatrixModel) =>
      typeof written === 'string' ? THREATS.list[reader.index(THREATS, written)] : readCell(written, reader, model),
  ),
  rounds: withDefault(
    numberOption('How many rounds the punishment lasts; for ever if left out', {
      min: 1,
      max: MAX_ROUNDS,
      whole: true,
    }),
    Infinity,
  ),
};

export interface Trigger extends GameGiven {
  readonly target: Cell;
  readonly punishment: Cell | (typeof THREATS.list)[number];
  readonly rounds: number;
  readonly budget: Budget;
}

function triggerConventions({ model: { actions }, target, punishment, rounds }: Trigger): string[] {
  const show = (cell: Cell) => `(${forBoth((player) => plain(actions[player].list[cell[player]])).join(', ')})`;
  const means = punishment === 'pure-minimax' ? 'without randomising' : 'randomising if that helps';
  const threat =
    typeof punishment === 'string'
      ? `the other holds the deviator to their minimax payoff, ${means},`
      : `they play ${show(punishment)}`;
  const length =
    rounds === Infinity ? 'for ever' : `for ${plural(rounds, 'round')}, and then they return to ${show(target)}`;
  return [
    'The game is repeated for ever. Both players discount by $\\delta$ a round, and the first round is not discounted.',
    `They play ${show(target)} until one deviates. From the next round ${threat} ${length}.`,
  ];
}

function punishedPayoff(given: Trigger, player: Player): number {
  const { punishment, budget } = given;
  const game = gameOf(given);
  if (punishment === 'mixed-minimax') return maximin(game[player], budget).value;
  if (punishment === 'pure-minimax') return Math.min(...bestReplyPayoffs(game[player]));
  if (!isPureNash(game, punishment)) {
    throw new Unsolvable(
      'the punishment is no Nash equilibrium of the stage game; name one, or use pure-minimax or mixed-minimax',
    );
  }
  return payoffAt(game, player, punishment);
}

export function incentivesOf(given: Trigger, player: Player): Incentives {
  const { target } = given;
  const replies = gameOf(given)[player].map((row) => row[target[opponent(player)]]);
  const deviation = Math.max(...replies.toSpliced(target[player], 1));
  return { cooperation: replies[target[player]], deviation, punishment: punishedPayoff(given, player) };
}

export const discountThreshold = defineKind({
  ask: 'discount-threshold',
  ...onMatrix,
  options: { ...triggerOptions, player: optional(playerOption) },
  prompt: () => 'Find the least discount factor $\\delta$ that sustains the agreement.',
  conventions: (given) => [
    ...triggerConventions(given),
    given.player === undefined
      ? 'Neither player may gain by deviating.'
      : `Only the ${PLAYER_NAMES[given.player]} player's deviations count.`,
  ],
  shape: () => NUMBER,
  solve(given) {
    const { player: only, rounds } = given;
    const thresholds = (only === undefined ? PLAYERS : [only]).map((player) => {
      const least = leastDiscount(incentivesOf(given, player), rounds);
      if (least !== undefined) return least;
      throw new Unsolvable(`the ${PLAYER_NAMES[player]} player gains by deviating, however near 1 the discount is`);
    });
    return Math.max(...thresholds);
  },
});

const PLANS = { noun: 'plan', list: ['cooperate', 'deviate'] };

export const repeatedPayoffs = defineKind({
  ask: 'repeated-payoffs',
  ...onMatrix,
  options: {
    ...triggerOptions,
    player: playerOption,
    discount: option(Text("Both players' discount factor, below 1"), (written, reader) => ({
      written,
      value: reader.number(written, SHARE),
    })),
    average: flagOption('Ask for (1 - discount) times the discounted sum'),
  },
  prompt: () => 'Find the payoff from keeping to the agreement, and that from deviating in the first round.',
  conventions: (given) => [
    ...triggerConventions(given),
    `Give the ${PLAYER_NAMES[given.player]} player's discounted sum${given.average ? ' times $1 - \\delta$' : ''}.`,
    `The discount is ${showFormula(given.discount.written, given.discount.value)}.`,
    'To deviate is to play the best of the other actions, once.',
  ],
  shape: () => table(PLANS),
  solve(given) {
    const { player, rounds, average } = given;
    const discount = given.discount.value;
    if (discount === 1) throw new Unsolvable('the discount must be below 1');
    const { cooperate, deviate } = discountedPayoffs(incentivesOf(given, player), discount, rounds);
    const factor = average ? 1 - discount : 1;
    return [factor * cooperate, factor * deviate];
  },
});
