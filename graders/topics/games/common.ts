import { makeGame, type Game, type Pair, type Player } from '../../../reference/games/game.js';
import { tiedEquilibria } from '../../../reference/games/pure.js';
import type { Fact } from '../../../spec/figures.js';
import { isPlainNumber } from '../../../spec/formula.js';
import { plain } from '../../../common/prose.js';
import { MATRIX, showExactly, type MatrixModel } from '../../../spec/models/matrix.js';
import { Anything, OneOf } from '../../../spec/schema.js';
import type { Surround } from '../../plugin/kind.js';
import { asItIs } from '../../plugin/rule.js';
import { fields, NUMBER, type Shape, table } from '../../shapes.js';
import type { Names } from '../../../spec/names.js';
import { option, optional, readAuthored } from '../../plugin/options.js';

export const PLAYER_NAMES = ['row', 'column'] as const;

export interface ByPlayer<T> {
  row: T;
  column: T;
}

export const byPlayer = <T>([row, column]: Pair<T>): ByPlayer<T> => ({ row, column });

/** `{row, column}`, each over that player's actions. */
export const forEachPlayer = ({ actions }: MatrixModel, shape: (actions: Names) => Shape, tuple?: true) =>
  fields({ row: shape(actions[0]), column: shape(actions[1]) }, tuple && { tuple });

export const playerOption = option(OneOf([...PLAYER_NAMES], 'Whose choice is asked for'), (name): Player =>
  name === 'row' ? 0 : 1,
);

/** A formula over params is shown beside its value, since `over` may leave them free. */
export function showFormula(written: string | undefined, value: number): string {
  const hasParams = written !== undefined && !isPlainNumber(written) && /\p{L}/u.test(written);
  return hasParams ? `${plain(written)} = ${showExactly(value)}` : showExactly(value);
}

export const PAIR = fields({ row: NUMBER, column: NUMBER }, { tuple: true });

export const payoffTable = ({ actions: [rows, columns], paired }: MatrixModel) =>
  table(rows, table(columns, paired ? PAIR : NUMBER));

type Entry = number | Partial<ByPlayer<number>> | undefined;

const payoffsOption = option(
  Anything("Payoffs in place of the model's, as {answerTo: ID} of a question that asks for them"),
  (written, reader, model: MatrixModel): Game => {
    const entries = (readAuthored(payoffTable(model), written, reader) ?? reader.stop('no payoffs are given')) as (
      Entry[] | undefined
    )[];
    const paidTo = (player: Player) =>
      model.game[0].map((row, i) =>
        row.map((_, j) => {
          const entry = entries[i]?.[j] ?? 0;
          return typeof entry === 'number' ? (player === 0 ? entry : -entry) : (entry[PLAYER_NAMES[player]] ?? 0);
        }),
      );
    return makeGame(paidTo(0), paidTo(1));
  },
  { follows: true },
);

/** Every kind that solves a game has these. */
export const gameOptions = { payoffs: optional(payoffsOption) };

export interface GameGiven {
  readonly model: MatrixModel;
  readonly payoffs?: Game;
  readonly use: Surround['use'];
}

export const GAME = asItIs<Game>();

export const gameOf = ({ model, payoffs = model.game, use }: GameGiven): Game => use(GAME)(payoffs);

/** The answer says what the players should do. */
export const STRATEGIES: Fact = 'strategies';
/** The answer rests on whose payoff each number is, and which player picks the row. */
export const SEATS: Fact = 'seats';
export const AN_EQUILIBRIUM: Fact = 'an equilibrium';
export const PURE_EQUILIBRIA: Fact = 'pure equilibria';

/** What all kinds on a matrix share. A lazy table is full of ties, so that many of its cells are equilibria. */
export const onMatrix = { needs: MATRIX, ties: (given: GameGiven) => tiedEquilibria(gameOf(given)).length };
