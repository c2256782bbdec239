import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../budget.js';
import { ample } from '../budget.testing.js';
import { backwardInduction } from './backward-induction.js';
import { nodeValues } from './minimax.js';
import { CHANCE, LEAF, MAX, MIN, type Tree } from './tree.js';
import { at, product, randomTrees, treeOf } from './tree.testing.js';

function isSubgamePerfect(tree: Tree, moves: readonly (number | undefined)[]): boolean {
  const worth = (node: number, player: number): number => {
    const { mover, children, payoffs } = tree.nodes[node];
    if (mover === LEAF) return payoffs![player];
    if (mover === CHANCE) return children.reduce((sum, child) => sum + worth(child, player) / children.length, 0);
    return worth(moves[node]!, player);
  };
  return tree.nodes.every(
    ({ mover, children }, node) => mover < 0 || children.every((it) => worth(it, mover) <= worth(node, mover) + 1e-9),
  );
}

test('how the second player breaks a tie decides what the first one does', () => {
  const tree = treeOf(at(0, [1, 5], at(1, [0, 2], [3, 2])));
  const preferring = (move: number) => backwardInduction(tree, ample(), (_node, _payoffs, it) => -Number(it === move));
  expect(preferring(3).payoffs[0]).toEqual([1, 5]);
  expect(preferring(4).payoffs[0]).toEqual([3, 2]);
  expect(preferring(4).possibleMoves[0]).toEqual([1, 2]);
});

test('the result is the subgame-perfect equilibrium nearest to any strategy profile', async () => {
  const profiles = (tree: Tree) => tree.nodes.map(({ mover, children }) => (mover < 0 ? [undefined] : children));
  const games = randomTrees([0, 1, 2, CHANCE], fc.array(fc.nat(2), { minLength: 3, maxLength: 3 }), 3).filter(
    (tree) => profiles(tree).reduce((count, { length }) => count * length, 1) <= 500,
  );
  await fc.assert(
    fc.property(games, fc.nat(), (tree, pick) => {
      const all = product<number | undefined>(profiles(tree));
      const wanted = all[pick % all.length];
      const distance = (moves: typeof wanted) => wanted.filter((move, node) => moves[node] !== move).length;
      const { moves } = backwardInduction(tree, ample(), (node, _payoffs, move) => Number(move !== wanted[node]));
      expect(isSubgamePerfect(tree, moves)).toBe(true);
      expect(distance(moves)).toBe(Math.min(...all.filter((it) => isSubgamePerfect(tree, it)).map(distance)));
    }),
  );
});

test('with opposite payoffs it is minimax', async () => {
  const opposite = fc.integer({ min: -9, max: 9 }).map((worth) => [worth, -worth]);
  await fc.assert(
    fc.property(randomTrees([MAX, MIN, CHANCE], opposite, 4), (tree) => {
      const { payoffs } = backwardInduction(tree, ample());
      nodeValues(tree).forEach((value, node) => expect(payoffs[node][0]).toBeCloseTo(value, 9));
    }),
  );
});

test('ties that multiply under chance are refused', () => {
  const ties = Array.from({ length: 40 }, (_, i) => at(0, [0, 0], [0, 2 ** i]));
  expect(() => backwardInduction(treeOf(at(CHANCE, ...ties)), new Budget(1e7))).toThrow(/too large/);
});
