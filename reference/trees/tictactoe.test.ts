import { expect, test } from 'vitest';
import { nodeValues } from './minimax.js';
import { isReachable, type TicTacToe, ticTacToeTree } from './tictactoe.js';
import { countTree, plies, unfold } from './tree.js';

const game = (changes: Partial<TicTacToe> = {}) =>
  ticTacToeTree({ board: 0, depth: 9, weights: [1, 3], symmetry: false, ...changes });

test('the whole game has the well-known counts, and is a draw', () => {
  expect(countTree(game().tree)).toEqual({ positions: 5478, nodes: 549946, games: 255168 });
  expect(countTree(game({ symmetry: true }).tree)).toMatchObject({ positions: 765, games: 26830 });
  expect(nodeValues(game().tree)[0]).toBe(0);
});

test('a board is reachable just when the game holds it', () => {
  const reachable: number[] = [];
  for (let board = 0; board < 2 ** 18; board++) {
    if (!(board & (board >> 9)) && isReachable(board)) reachable.push(board);
  }
  expect(reachable).toEqual(game().boards.sort((a, b) => a - b));
});

test('two moves ahead, the corner, the edge and the centre are worth −1, −2 and 1', () => {
  const { tree } = game({ depth: 2, symmetry: true });
  expect([...nodeValues(tree).slice(0, 4)]).toEqual([1, -1, -2, 1]);
  expect(plies(tree).filter((ply) => ply === 2)).toHaveLength(12);
});

test('unfolding gives each path its own node, with the same value', () => {
  const shared = game({ depth: 3 }).tree;
  const { tree, origin } = unfold(shared);
  const values = nodeValues(shared);
  expect(tree.nodes).toHaveLength(1 + 9 + 72 + 504);
  expect([...nodeValues(tree)]).toEqual(origin.map((node) => values[node]));
});
