import { meantFraction } from '../../reference/games/fractions.js';
import {
  allCells,
  forBoth,
  type Game,
  makeGame,
  MAX_ACTIONS,
  MAX_PAYOFF,
  type Pair,
  payoffAt,
} from '../../reference/games/game.js';
import { toDigits } from '../../common/numbers.js';
import type { Data } from '../../common/data.js';
import { MAX_DRAWN } from '../figures.js';
import type { Names } from '../names.js';
import { plural, quote, tidy } from '../../common/phrases.js';
import type { Reader } from '../reader.js';
import { Either, Fields, ListOf, OneOf, Optional, Text } from '../schema.js';
import { readDeclared } from '../declared.js';
import { defineModel, type Provision } from '../model-type.js';
import { PAYOFFS } from './facts.js';
import { matrixGenerator } from './generators/matrix.js';
import { ANY_GAME, type AnyGame } from './strategic.js';

interface Payoffs {
  readonly game: Game;
  /** Written as pairs, and not as the row player's numbers in a zero-sum game. */
  readonly paired: boolean;
}

export interface MatrixModel extends Payoffs, AnyGame {
  /** By player. */
  readonly actions: Pair<Names>;
}

export const MATRIX: Provision<MatrixModel> = 'matrix';

const schema = Fields({
  type: OneOf(['matrix']),
  rows: ListOf(Text(), "The row player's actions"),
  columns: Optional(ListOf(Text(), "The column player's actions, if they differ from the rows")),
  payoffs: ListOf(
    ListOf(Either([Text(), ListOf(Text())])),
    "A list for each row: the row player's payoffs in a zero-sum game, or [row, column] pairs",
  ),
});

function readCell(cell: Data, paired: boolean, reader: Reader): number[] {
  const number = (text: string, at: Reader) => at.number(text, { min: -MAX_PAYOFF, max: MAX_PAYOFF }, 'a payoff');
  if (!paired && typeof cell === 'string') {
    const payoff = number(cell, reader);
    return [payoff, -payoff];
  }
  if (paired && Array.isArray(cell) && cell.length === 2 && cell.every((part) => typeof part === 'string')) {
    return cell.map((text, player) => number(text, reader.at(player)));
  }
  reader.fault(`expected ${paired ? 'a pair of payoffs, [row, column]' : 'one number'}: all cells take the same form`);
  return [];
}

/** An author's table or a student's, whose size has been checked. */
export function readPayoffs(table: readonly (readonly Data[])[], reader: Reader): Payoffs {
  const paired = typeof table[0][0] !== 'string';
  const cells = table.map((row, i) => row.map((cell, j) => readCell(cell, paired, reader.at(i, j))));
  reader.settle();
  const paidTo = (player: number) => cells.map((row) => row.map((cell) => cell[player]));
  return { game: makeGame(paidTo(0), paidTo(1)), paired };
}

export function checkSize(table: readonly (readonly Data[])[], [rows, columns]: Pair<Names>, reader: Reader): void {
  if (table.length !== rows.list.length) {
    reader.stop(`${reader.path.at(-1)} has ${plural(table.length, 'row')}, but "rows" names ${rows.list.length}`);
  }
  table.forEach((row, i) => {
    if (row.length === columns.list.length) return;
    const wanted = plural(columns.list.length, 'column');
    const advice = String(row[0]).startsWith('(') ? '; write a pair in square brackets' : '';
    reader
      .at(i)
      .fault(`row ${i + 1}, ${quote(rows.list[i])}, has ${plural(row.length, 'payoff')} for ${wanted}${advice}`);
  });
  reader.settle();
}

export function readActions(spec: { rows: string[]; columns?: string[] }, reader: Reader): Pair<Names> {
  const rows = readDeclared(spec.rows, 'row', reader.at('rows'), MAX_ACTIONS);
  return [
    rows,
    spec.columns
      ? readDeclared(spec.columns, 'column', reader.at('columns'), MAX_ACTIONS)
      : { ...rows, noun: 'column' },
  ];
}

const LARGEST_SHOWN_DENOMINATOR = 1000;

/** A third is shown as 1/3, since students must see the ties that the solver sees. */
export function showExactly(x: number): string {
  if (Number.isInteger(x) || Number(tidy(x)) === x) return String(x);
  const fraction = meantFraction(x, Math.abs(x));
  return fraction.d <= LARGEST_SHOWN_DENOMINATOR ? fraction.toFraction() : String(toDigits(x, 13));
}

export const matrix = defineModel({
  type: 'matrix',
  provides: [ANY_GAME],
  schema,
  generator: matrixGenerator,
  compile(spec, reader): MatrixModel {
    const [rows, columns] = readActions(spec, reader);
    checkSize(spec.payoffs, [rows, columns], reader.at('payoffs'));
    const { game, paired } = readPayoffs(spec.payoffs, reader.at('payoffs'));
    const strategic = () => ({
      form: {
        sizes: game.map(({ length }) => length),
        payoffs: allCells(game).map((cell) => forBoth((player) => payoffAt(game, player, cell))),
      },
      actions: [rows, columns].map((names) => ({ ...names, noun: 'action' })),
    });
    return { actions: [rows, columns], game, paired, players: ['row', 'column'], strategic };
  },
  figures({ actions: [rows, columns], game, paired }) {
    if (rows.list.length * columns.list.length > MAX_DRAWN) return [];
    const cells = game[0].map((row, i) =>
      row.map((payoff, j) => (paired ? [payoff, game[1][j][i]] : [payoff]).map(showExactly).join(', ')),
    );
    return [{ type: 'matrix', rows: rows.list, columns: columns.list, cells, shows: [PAYOFFS] }];
  },
  conventions: ({ paired }) => [
    paired
      ? "Each cell holds the row player's payoff, then the column player's."
      : "The game is zero-sum. Each cell holds the row player's payoff, which the column player loses.",
  ],
});
