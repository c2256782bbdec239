import { asData } from '../../../common/data.js';
import { makeGame, MAX_ACTIONS } from '../../../reference/games/game.js';
import { pureNash } from '../../../reference/games/pure.js';
import { defineGenerator } from '../../model-type.js';
import { Fields, Flag, isOn, Optional } from '../../schema.js';
import { drawUntil, RangeOf, readRange } from './settings.js';

export const matrixGenerator = defineGenerator({
  schema: Fields({
    payoffs: RangeOf('The payoffs'),
    zeroSum: Optional(Flag('Draw one payoff for each cell, which the column player loses')),
    mixed: Optional(Flag('Draw only games in which every equilibrium is mixed')),
  }),
  draw({ payoffs, zeroSum, mixed }, { random, reader, spec }) {
    const range = readRange(payoffs, reader.at('payoffs'));
    const [rows, columns] = [spec.rows, spec.columns ?? spec.rows].map((names) =>
      Array.isArray(names) ? names.length : 0,
    );
    if (rows * columns === 0 || Math.max(rows, columns) > MAX_ACTIONS)
      reader.stop(`name 1 to ${MAX_ACTIONS} "rows" beside "generate"`);
    function table(): number[][] {
      const numbers = random.distinct(rows * columns, ...range);
      return Array.from({ length: rows }, (_, i) => numbers.slice(i * columns, (i + 1) * columns));
    }
    function tables(): number[][][] {
      const toRow = table();
      return [toRow, isOn(zeroSum) ? toRow.map((row) => row.map((payoff) => -payoff)) : table()];
    }
    const isFit = ([toRow, toColumn]: number[][][]) => !isOn(mixed) || pureNash(makeGame(toRow, toColumn)).length === 0;
    const [toRow, toColumn] = drawUntil(
      tables,
      isFit,
      reader.at('mixed'),
      'each such game has a pure equilibrium; give each player two actions, or widen the payoffs',
    );
    return {
      payoffs: asData(isOn(zeroSum) ? toRow : toRow.map((row, i) => row.map((payoff, j) => [payoff, toColumn[i][j]]))),
    };
  },
});
