import { CELLS, isReachable, type TicTacToe, ticTacToeTree } from '../../reference/trees/tictactoe.js';
import { MAX } from '../../reference/trees/tree.js';
import { boardText, EMPTY_BOARD, readBoard } from '../boards.js';
import type { TreeFigure } from '../figures.js';
import type { Names } from '../names.js';
import { plural, quote, tidy } from '../../common/phrases.js';
import type { Reader } from '../reader.js';
import { Fields, Flag, isOn, ListOf, OneOf, Optional, Text } from '../schema.js';
import { POSITIONS, TREE_SIZE } from './facts.js';
import { GAME_TREE, treeFigure, type GameTree } from './game-tree.js';
import { defineModel } from '../model-type.js';

interface TicTacToeModel extends GameTree {
  readonly game: TicTacToe;
}

function startingBoard(text: string, reader: Reader): number {
  const board = readBoard(text) ?? reader.stop(`${quote(text)} is not a board: write three rows, such as X../.O./...`);
  if (!isReachable(board)) reader.stop('no game reaches this board: X moves first, and play stops at three in a line');
  return board;
}

const emptyCells = (board: number) => boardText(board).replace(/[^.]/g, '').length;
const stopsEarly = ({ board, depth }: TicTacToe) => depth < emptyCells(board);

/** Empty for a finished game. */
function leafScore({ weights }: TicTacToe, board: string) {
  const marks = board.replaceAll('/', '');
  const lines = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
    [...line]
      .map((cell) => marks[+cell])
      .join('')
      .replaceAll('.', ''),
  );
  const count = (line: string) => lines.filter((other) => other === line).length;
  if (!marks.includes('.') || count('XXX') + count('OOO') > 0) return [];
  return weights.map((weight, i) => [weight, count('X'.repeat(i + 1)), count('O'.repeat(i + 1))] as const);
}

export const ticTacToeModel = defineModel({
  type: 'tictactoe',
  provides: [GAME_TREE],
  schema: Fields({
    type: OneOf(['tictactoe']),
    board: Optional(Text('The starting position, such as X../.O./... (default: empty).')),
    depth: Optional(Text("Moves to look ahead, each player's counted singly (default: to the end).")),
    weights: Optional(ListOf(Text(), 'The worth of an open line with one mark and with two (default: [1, 3]).')),
    symmetry: Optional(Flag('Whether rotations and reflections of a board are one position.')),
  }),

  compile({ board = EMPTY_BOARD, depth = `${CELLS}`, weights = ['1', '3'], symmetry }, reader): TicTacToeModel {
    if (weights.length !== 2) reader.at('weights').stop('expected two weights: for a line with one mark, and with two');
    const game: TicTacToe = {
      board: startingBoard(board, reader.at('board')),
      depth: reader.at('depth').number(depth, { min: 0, whole: true }),
      weights: [reader.at('weights', 0).number(weights[0]), reader.at('weights', 1).number(weights[1])],
      symmetry: isOn(symmetry),
    };
    const { tree, boards } = ticTacToeTree(game);
    let names: Names | undefined;
    return {
      game,
      tree,
      // A count needs no names, and the whole game has thousands.
      get names() {
        const spelling = game.symmetry ? 'symmetricBoard' : 'board';
        return (names ??= { noun: 'board', list: boards.map(boardText), spelling });
      },
      scoreOfLeaf: (node) => leafScore(game, boardText(boards[node])),
      withDepthChanged: (change) =>
        stopsEarly(game) && game.depth + change > 0
          ? ticTacToeTree({ ...game, depth: game.depth + change }).tree
          : undefined,
    };
  },

  figures(model): TreeFigure[] {
    const whole = treeFigure(model, (node) => ({ edge: '', label: '', board: model.names.list[node] }));
    if (whole) return [{ ...whole, shows: [POSITIONS, TREE_SIZE] }];
    const board = boardText(model.game.board);
    const role = model.tree.nodes[0].mover === MAX ? 'max' : 'min';
    return [{ type: 'tree', nodes: [{ name: board, parent: -1, role, edge: '', label: '', board }] }];
  },

  conventions({ game }) {
    const [one, two] = game.weights.map(tidy);
    const horizon = [
      `The tree stops after ${plural(game.depth, 'move')}, counting each player's singly.`,
      `There, an unfinished game is worth $${one}(X_1 - O_1) + ${two}(X_2 - O_2)$, where $X_n$ counts the lines with $n$ X's and no O, and $O_n$ the reverse.`,
    ];
    return [
      `A board is written row by row from the top, with a dot for an empty cell. Play starts from \`${boardText(game.board)}\`.`,
      'X opened the game and is MAX. A finished game is worth 1 if X won, −1 if O won, and 0 if drawn.',
      'Left to right, moves are in the reading order of their cells.',
      ...(stopsEarly(game) ? horizon : []),
      ...(game.symmetry ? ['Rotations and reflections of a board are one position, and any of them names it.'] : []),
    ];
  },
});
