import { dot, greatest, sum } from '../../../common/numbers.js';
import { plural } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import {
  allCells,
  forBoth,
  opponent,
  payoffAt,
  PLAYERS,
  transpose,
  type Cell,
  type Mix,
  type Pair,
  type Player,
} from '../../../reference/games/game.js';
import { leastDiscount, type Incentives } from '../../../reference/games/repeated.js';
import { argmaxAll } from '../../../reference/ties.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { explained } from '../../plugin/kind.js';
import { call, divided, minus, plus, power, shown, times, weighted } from '../../working/arithmetic.js';
import { compute, found, heading, say, type Step } from '../../working/step.js';

import { undominated as eliminate } from '../../../reference/games/dominance.js';
import { maximin as secure } from '../../../reference/games/maximin.js';
import { gameValue, pareto, payoffs, pureEquilibria } from './cells.js';
import { gameOf, PLAYER_NAMES, type ByPlayer, type GameGiven } from './common.js';
import { nashNotDominant } from './counterexample.js';
import { dominant, undominated } from './dominance.js';
import { allEquilibria, nash } from './equilibria.js';
import { discountThreshold, incentivesOf, repeatedPayoffs, type Trigger } from './repeated.js';
import { bestResponse, maximin, readMix } from './replies.js';

const actionName = ({ actions }: MatrixModel, player: Player, action: number) => code(actions[player].list[action]);
const cellInWords = (model: MatrixModel, cell: Cell) =>
  `(${forBoth((player) => actionName(model, player, cell[player])).join(', ')})`;
const orNone = (items: string[]) => (items.length > 0 ? inWords(items) : 'none');
const cellsIn = (key: readonly ByPlayer<{ picks: number[] }>[]) =>
  key.map(({ row, column }): Cell => [row.picks[0], column.picks[0]]);

/** What each of a player's actions earns against the other's mix. */
export function* payoffSteps(given: GameGiven, player: Player, against: Mix): Generator<Step> {
  for (const [action, row] of gameOf(given)[player].entries()) {
    const text = `The ${PLAYER_NAMES[player]} player's ${actionName(given.model, player, action)} earns`;
    yield compute(text, weighted(against, row), dot(against, row));
  }
}

/** A mix, with the indifference equations that give it where two actions meet two. */
function* mixSteps(given: GameGiven, player: Player, mixes: Pair<Mix>): Generator<Step> {
  const { model } = given;
  const other = opponent(player);
  const [own, theirs] = [player, other].map((one) => [...mixes[one].keys()].filter((action) => mixes[one][action] > 0));
  const rows = theirs.map((action) => own.map((mine) => gameOf(given)[other][action][mine]));
  const textOf = (action: number) =>
    `The ${PLAYER_NAMES[player]} player's chance of ${actionName(model, player, action)}`;
  const isSolvable = own.length === 2 && theirs.length === 2 && rows[0][0] - rows[1][0] !== rows[0][1] - rows[1][1];
  if (own.length > 1 && theirs.length > 1) {
    const sides = rows.map((row) => plus(...row.map((payoff, i) => times(payoff, `p${i + 1}`))));
    yield say(
      `The ${PLAYER_NAMES[player]} player's chances, which sum to 1, must leave the other indifferent among ${inWords(theirs.map((action) => actionName(model, other, action)))}: ${sides.join(' = ')}.`,
    );
  }
  if (!isSolvable) return yield* own.map((action) => found(textOf(action), mixes[player][action]));
  const [[a, b], [c, d]] = rows;
  yield compute(textOf(own[0]), divided(minus(d, b), plus(minus(a, c), minus(d, b))), mixes[player][own[0]]);
  yield compute(textOf(own[1]), minus(1, mixes[player][own[0]]), mixes[player][own[1]]);
}

function* equilibriumSteps(given: GameGiven, { row, column }: ByPlayer<Mix>): Generator<Step> {
  for (const player of PLAYERS) yield* mixSteps(given, player, [row, column]);
  yield say('Check that no action earns more than those that are played.');
  yield* payoffSteps(given, 0, column);
  yield* payoffSteps(given, 1, row);
}

function* securitySteps(given: GameGiven & { budget: Budget }, player: Player): Generator<Step> {
  const { model, budget } = given;
  const payoffs = gameOf(given)[player];
  const { mix, value } = secure(payoffs, budget);
  yield say(
    `Choose the ${PLAYER_NAMES[player]} player's chances so that the worst reply pays as much as it can. That makes the replies that matter pay alike, and is a linear program. Its solution is:`,
  );
  for (const [action, chance] of mix.entries())
    if (chance > 0) yield found(`The chance of ${actionName(model, player, action)}`, chance);
  const earned = transpose(payoffs).map((column) => dot(mix, column));
  for (const [reply, column] of transpose(payoffs).entries()) {
    yield compute(
      `Against ${actionName(model, opponent(player), reply)} it earns`,
      weighted(mix, column),
      earned[reply],
    );
  }
  yield compute('So it secures', call('min', ...earned), value);
}

function* bestReplySteps(given: GameGiven): Generator<Step> {
  for (const player of PLAYERS) {
    for (const [other, column] of transpose(gameOf(given)[player]).entries()) {
      const best = argmaxAll(column, 0).map((action) => actionName(given.model, player, action));
      const text = `Against ${actionName(given.model, opponent(player), other)}, the ${PLAYER_NAMES[player]} player does best with ${inWords(best, 'or')}`;
      yield compute(text, call('max', ...column), greatest(column));
    }
  }
}

function* incentiveSteps(given: Trigger, player: Player): Generator<Step, Incentives> {
  const incentives = incentivesOf(given, player);
  yield heading(`The ${PLAYER_NAMES[player]} player`);
  yield found('A round of the agreement pays $c$', incentives.cooperation);
  yield found('The best other action pays $d$', incentives.deviation);
  yield found('A round of punishment pays $p$', incentives.punishment);
  return incentives;
}

const laterRounds = (discount: number, rounds: number) =>
  divided(rounds === Infinity ? discount : times(discount, minus(1, power(discount, rounds))), minus(1, discount));

export const explainedGameKinds = [
  explained(payoffs, function* (given) {
    const { model } = given;
    yield say('Apply the rules to each pair of actions.');
    for (const cell of allCells(gameOf(given))) {
      for (const player of model.paired ? PLAYERS : [0 as const]) {
        yield found(
          `At ${cellInWords(model, cell)} the ${PLAYER_NAMES[player]} player gets`,
          payoffAt(gameOf(given), player, cell),
          cell,
        );
      }
    }
  }),

  explained(nash, equilibriumSteps),

  explained(allEquilibria, function* (given, all) {
    yield say(
      `Try each pair of sets of actions that the players might use. That leaves ${plural(all.length, 'equilibrium', 'equilibria')}.`,
    );
    for (const [i, mixes] of all.entries()) {
      yield heading(`Equilibrium ${i + 1}`);
      yield* equilibriumSteps(given, mixes);
    }
  }),

  explained(pureEquilibria, function* (given, key) {
    yield* bestReplySteps(given);
    yield say(
      `A cell is an equilibrium if each action is a best reply to the other: ${orNone(cellsIn(key).map((cell) => cellInWords(given.model, cell)))}.`,
    );
  }),

  explained(pareto, function* (given, key) {
    const game = gameOf(given);
    const paid = (cell: Cell) => forBoth((player) => payoffAt(game, player, cell));
    const told = (cell: Cell) => `${cellInWords(given.model, cell)}, which pays ${paid(cell).map(shown).join(' and ')}`;
    const best = cellsIn(key);
    for (const cell of allCells(game)) {
      const better = best.find(
        (other) => PLAYERS.every((i) => paid(other)[i] >= paid(cell)[i]) && sum(paid(other)) > sum(paid(cell)),
      );
      yield say(
        better
          ? `${told(cell)}, is beaten by ${told(better)}.`
          : `${told(cell)}, is beaten by no cell, so it is Pareto optimal.`,
      );
    }
  }),

  explained(gameValue, (given) => securitySteps(given, 0)),
  explained(maximin, (given) => securitySteps(given, given.player)),

  explained(dominant, function* (given, key) {
    yield say(`A dominant action must be ${given.weak ? 'a' : 'the only'} best reply to everything.`);
    yield* bestReplySteps(given);
    for (const name of PLAYER_NAMES)
      yield say(`So the ${name} player's dominant actions are: ${orNone(key[name].map(code))}.`);
  }),

  explained(undominated, function* (given, key) {
    const { model, mixed, budget } = given;
    const game = gameOf(given);
    let left: Pair<number[]> = forBoth((player) => [...game[player].keys()]);
    for (let rounds = 1; left.flat().length > key.row.length + key.column.length; rounds++) {
      const [before, after] = [left, eliminate(game, { mixed, rounds }, budget)];
      yield heading(`Round ${rounds}`);
      for (const player of PLAYERS) {
        const paid = (action: number) => before[opponent(player)].map((other) => game[player][action][other]);
        const told = (action: number) => `${actionName(model, player, action)} (${paid(action).map(shown).join(', ')})`;
        for (const gone of before[player].filter((action) => !after[player].includes(action))) {
          const better = before[player].find((action) => paid(action).every((payoff, j) => payoff > paid(gone)[j]));
          yield say(
            `The ${PLAYER_NAMES[player]} player's ${told(gone)} always pays less than ${better === undefined ? 'a mix of the others' : told(better)}.`,
          );
        }
      }
      left = after;
    }
    if (!given.rounds) yield say('Nothing more is dominated.');
    for (const name of PLAYER_NAMES) yield say(`The ${name} player keeps ${inWords(key[name].map(code))}.`);
  }),

  explained(bestResponse, function* (given, { picks }) {
    const { model, player, against } = given;
    yield* payoffSteps(given, player, readMix(against, model.actions[opponent(player)]));
    yield say(
      `So the best is ${inWords(
        picks.map((action) => actionName(model, player, action)),
        'or',
      )}.`,
    );
  }),

  explained(nashNotDominant, (_, { row, column }) => [
    say('Take a game in which both players get 1 if they match, and otherwise 0.'),
    found('Choose the cell in row', row),
    found('and in column', column),
    say(
      'Leaving it alone pays 0, so it is an equilibrium. But against the second action the first pays less, so it is not dominant.',
    ),
  ]),

  explained(discountThreshold, function* (given, threshold) {
    const { player: only, rounds } = given;
    const later = rounds === Infinity ? '\\delta / (1 - \\delta)' : `(\\delta + \\dots + \\delta^{${rounds}})`;
    yield say(
      `Deviating gains $d - c$ once, and loses $c - p$ in each round of punishment. It does not pay if $d - c \\le (c - p) ${later}$.`,
    );
    const least: number[] = [];
    for (const player of only === undefined ? PLAYERS : [only]) {
      const incentives = yield* incentiveSteps(given, player);
      const { cooperation, deviation, punishment } = incentives;
      const discount = leastDiscount(incentives, rounds)!;
      least.push(discount);
      const isPlain = rounds === Infinity && discount > 0;
      yield compute(
        'The least such $\\delta$',
        isPlain ? divided(minus(deviation, cooperation), minus(deviation, punishment)) : shown(discount),
        discount,
      );
      if (!isPlain && discount > 0)
        yield compute(
          'There the loss equals the gain',
          times(minus(cooperation, punishment), laterRounds(discount, rounds)),
          deviation - cooperation,
        );
    }
    if (least.length > 1) yield compute('Both must keep to it, so', call('max', ...least), threshold);
  }),

  explained(repeatedPayoffs, function* (given, [cooperate, deviate]) {
    const { rounds, average } = given;
    const discount = given.discount.value;
    const { cooperation, deviation, punishment } = yield* incentiveSteps(given, given.player);
    const asked = (total: string) => (average ? times(minus(1, discount), total) : total);
    const back =
      rounds === Infinity ? [] : [divided(times(cooperation, power(discount, rounds + 1)), minus(1, discount))];
    yield compute('To cooperate pays $c$ for ever', asked(divided(cooperation, minus(1, discount))), cooperate, [0]);
    yield compute(
      `To deviate pays $d$, and then $p$${rounds === Infinity ? ' for ever' : ', and then $c$ again'}`,
      asked(plus(deviation, times(punishment, laterRounds(discount, rounds)), ...back)),
      deviate,
      [1],
    );
  }),
];
