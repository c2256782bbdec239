import { dominantActions } from '../../../reference/games/dominance.js';
import { MAX_ACTIONS, PLAYERS } from '../../../reference/games/game.js';
import { isPureNash } from '../../../reference/games/pure.js';
import { asData, type Data } from '../../../common/data.js';
import type { Fault } from '../../../spec/faults.js';
import { readPayoffs } from '../../../spec/models/matrix.js';
import { Params } from '../../../spec/params.js';
import { Reader } from '../../../spec/reader.js';
import { collectFaults } from '../../faults.js';
import { COUNT, fields, list, NUMBER } from '../../shapes.js';
import { defineKind } from '../../plugin/kind.js';

const PAYOFFS = 'a list of rows of equal length, each a list of [row, column] payoffs';

const shape = fields({
  payoffs: {
    form: 'data',
    description: PAYOFFS,
    inputs: list(list(fields({ row: NUMBER, column: NUMBER }, { tuple: true }), 'column'), 'row'),
    example: asData([
      [
        [0, 0],
        [0, 0],
      ],
      [
        [0, 0],
        [0, 0],
      ],
    ]),
  },
  row: COUNT,
  column: COUNT,
});

const COORDINATION = asData([
  [
    [1, 1],
    [0, 0],
  ],
  [
    [0, 0],
    [1, 1],
  ],
]);

function isTable(data: Data): data is Data[][] {
  const isList = (part: unknown) => Array.isArray(part) && part.length > 0;
  return isList(data) && (data as Data[][]).every((row, _, [first]) => isList(row) && row.length === first.length);
}

const gameOf = (payoffs: Data[][]) => readPayoffs(payoffs, new Reader(new Params())).game;

export const nashNotDominant = defineKind({
  ask: 'nash-not-dominant',
  options: {},
  prompt: () => 'Give a two-player game and a cell that is a Nash equilibrium but no dominant-strategy equilibrium.',
  conventions: () => [
    'Rows and columns count from 1.',
    'An action counts as dominant if it never pays less than any of the others, even if it never pays more.',
  ],
  shape: () => shape,
  solve: () => ({ payoffs: COORDINATION, row: 1, column: 1 }),
  flawIn({ payoffs, row, column }) {
    if (!isTable(payoffs)) return `The payoffs must be ${PAYOFFS}.`;
    if (Math.max(payoffs.length, payoffs[0].length) > MAX_ACTIONS)
      return `A player may have at most ${MAX_ACTIONS} actions.`;
    const faults: Fault[] = [];
    collectFaults(faults, () => gameOf(payoffs));
    const [at, across] = faults[0]?.path.map(Number) ?? [];
    if (faults.length > 0) return `Row ${at + 1}, column ${across + 1}: ${faults[0].message}.`;
    return payoffs[row - 1]?.[column - 1] === undefined
      ? 'The game has no such cell. Rows and columns count from 1.'
      : undefined;
  },
  judge(_given, _key, { payoffs, row, column }) {
    const game = gameOf(payoffs as Data[][]);
    const cell = [row - 1, column - 1] as const;
    if (!isPureNash(game, cell)) return 'A player gains by leaving this cell.';
    const dominant = PLAYERS.every((player) => dominantActions(game[player], 'never-worse').includes(cell[player]));
    return !dominant || 'Both actions are dominant, at least weakly.';
  },
});
