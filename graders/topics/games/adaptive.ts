import { dot, sum, sumOf } from '../../../common/numbers.js';
import { plural, tidy } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import {
  type Cell,
  forBoth,
  largestPayoff,
  opponent,
  type Pair,
  payoffAt,
  type Player,
  PLAYERS,
} from '../../../reference/games/game.js';
import { bestResponses } from '../../../reference/games/pure.js';
import { TIE } from '../../../reference/ties.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { Anything, ListOf, Text } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption, numberOption, option, readAuthored } from '../../plugin/options.js';
import { asItIs, rule } from '../../plugin/rule.js';
import { choice, distribution, fields, list, table } from '../../shapes.js';
import { divided, minus, plus, weighted } from '../../working/arithmetic.js';
import { compute, heading, say } from '../../working/step.js';
import {
  byPlayer,
  type ByPlayer,
  forEachPlayer,
  type GameGiven,
  gameOf,
  gameOptions,
  onMatrix,
  PLAYER_NAMES,
  playerOption,
  SEATS,
} from './common.js';
import { readCell } from './repeated.js';
/* Players who learn from the rounds so far. */

const MAX_ROUNDS = 1000;

const countsOption = option(
  Anything('How often each action counts as played already: one number, or {row: {action: count}, column: {...}}'),
  (written, reader, model: MatrixModel) => {
    if (typeof written === 'string')
      return forBoth((player) => model.actions[player].list.map(() => reader.number(written, { min: 0 })));
    const given = (readAuthored(
      forEachPlayer(model, (names) => table(names)),
      written,
      reader,
    ) ?? {}) as Partial<ByPlayer<(number | undefined)[]>>;
    return forBoth((player) =>
      model.actions[player].list.map((_, action) =>
        reader.number(String(given[PLAYER_NAMES[player]]?.[action] ?? 0), { min: 0 }, 'a count'),
      ),
    );
  },
  { absent: (model) => forBoth((player) => model.actions[player].list.map(() => 1)) },
);

type Fictitious = GameGiven & { readonly rounds: number; readonly counts: Pair<number[]>; readonly inTurn: boolean };

/** What a player believes of the other, from the counts and that player's last action. */
export const BELIEF = asItIs<readonly number[], [last: number | undefined]>();

function* fictitiousRounds(given: Fictitious) {
  const counts = given.counts.map((own) => [...own]);
  let last: Cell | undefined;
  for (let round = 0; round < given.rounds; round++) {
    const seen: (readonly number[])[] = [];
    const before = counts.map((own) => [...own]);
    const cell = forBoth((player) => {
      seen[player] = given.use(BELIEF)(
        [...(given.inTurn ? counts : before)[opponent(player)]],
        last?.[opponent(player)],
      );
      const [action] = bestResponses(gameOf(given)[player], seen[player]);
      counts[player][action]++;
      return action;
    });
    last = cell;
    yield { cell, seen };
  }
}

export const fictitiousPlay = defineKind({
  ask: 'fictitious-play',
  ...onMatrix,
  dependsOn: [SEATS],
  options: {
    ...gameOptions,
    rounds: numberOption('How many rounds', { min: 1, max: MAX_ROUNDS, whole: true }),
    counts: countsOption,
    inTurn: flagOption("The column player sees the row player's move of the same round"),
  },
  prompt: ({ rounds }) => `Give both players' actions in the first ${plural(rounds, 'round')} of fictitious play.`,
  conventions: ({ model, counts, inTurn }) => [
    `Each plays a best response to the other's counts so far. Of tied actions they take the first. ${inTurn ? "The row player's move is counted before the column player chooses." : 'They choose at once.'}`,
    ...PLAYERS.map(
      (player) =>
        `The ${PLAYER_NAMES[player]} player's counts start at ${inWords(counts[player].map((count, i) => `${tidy(count)} for ${code(model.actions[player].list[i])}`))}.`,
    ),
  ],
  shape: ({ model, rounds }) => list(forEachPlayer(model, choice, true), 'round', { length: rounds }),
  solve: (given) =>
    Array.from(fictitiousRounds(given), ({ cell }) => byPlayer(forBoth((player) => ({ picks: [cell[player]] })))),
  *explain(given) {
    for (const [round, { cell, seen }] of [...fictitiousRounds(given)].entries()) {
      yield heading(`Round ${round + 1}`, [round]);
      for (const player of PLAYERS) {
        const { list: names } = given.model.actions[player];
        for (const [action, row] of gameOf(given)[player].entries())
          yield compute(
            `By the counts, the ${PLAYER_NAMES[player]} player's ${code(names[action])} earns`,
            weighted(seen[player], row),
            dot(seen[player], row),
            [round],
          );
        yield say(`So they play ${code(names[cell[player]])}.`, [round]);
      }
    }
  },
});

type Regretting = GameGiven & { readonly player: Player; readonly history: readonly Cell[] };

export const REGRET = rule((other: number, own: number) => other - own);

/** By action, then round: what it would have earned, and what was earned. */
const comparisons = ({ player, history, ...given }: Regretting) =>
  gameOf(given)[player].map((row) =>
    history.map((cell) => [row[cell[opponent(player)]], payoffAt(gameOf(given), player, cell)] as const),
  );

export const regretMatching = defineKind({
  ask: 'regret-matching',
  ...onMatrix,
  dependsOn: [SEATS],
  options: {
    ...gameOptions,
    player: playerOption,
    history: option(
      ListOf(ListOf(Text()), 'The cell of each round so far, as [row, column]'),
      (cells, reader, model: MatrixModel) =>
        cells.length > 0 && cells.length <= MAX_ROUNDS
          ? cells.map((cell, i) => readCell(cell, reader.at(i), model))
          : reader.stop(`the history has from 1 to ${MAX_ROUNDS} rounds`),
    ),
  },
  prompt: ({ player }) =>
    `Find the ${PLAYER_NAMES[player]} player's regret for each action, and the mix that regret matching plays next.`,
  conventions: ({ model, history }) => [
    `The rounds so far were ${inWords(history.map((cell) => `(${forBoth((player) => code(model.actions[player].list[cell[player]])).join(', ')})`))}.`,
    'A regret is the sum over the rounds, and may be negative. The mix is in proportion to the positive ones, and even if there are none.',
  ],
  shape: ({ model, player }) =>
    fields({ regrets: table(model.actions[player]), mix: distribution(model.actions[player]) }),
  solve(given) {
    const regrets = comparisons(given).map((rounds) => sumOf(rounds, ([other, own]) => given.use(REGRET)(other, own)));
    const positive = regrets.map((regret) => (regret > TIE * largestPayoff(gameOf(given)[given.player]) ? regret : 0));
    return {
      regrets,
      mix: positive.map((regret) => (sum(positive) > 0 ? regret / sum(positive) : 1 / positive.length)),
    };
  },
  *explain(given, { regrets, mix }) {
    const { list: names } = given.model.actions[given.player];
    const positive = regrets.filter((regret) => regret > 0);
    for (const [action, rounds] of comparisons(given).entries())
      yield compute(
        `The regret for ${code(names[action])}`,
        plus(...rounds.map(([other, own]) => `(${minus(other, own)})`)),
        regrets[action],
        [0, action],
      );
    for (const [action, weight] of mix.entries())
      if (weight > 0)
        yield compute(
          `The weight of ${code(names[action])}`,
          regrets[action] > 0 ? divided(regrets[action], plus(...positive)) : divided(1, mix.length),
          weight,
          [1, action],
        );
  },
});
