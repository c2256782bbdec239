import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../budget.js';
import { alphaBeta, type Cutoff, leftToRight, rightToLeft, type Search } from './alpha-beta.js';
import { nodeValues } from './minimax.js';
import { optimalOrderByCutoffs } from './optimal-cutoffs.js';
import { optimalOrders } from './optimal-order.js';
import { CHANCE, leavesBelow, MAX, MIN, type Tree } from './tree.js';
import { allOrders, at, countOrders, randomTrees, treeOf } from './tree.testing.js';

function optimalOrder(...problem: Parameters<typeof optimalOrders>) {
  const [first] = optimalOrders(...problem);
  return first;
}

const movers = [MAX, MAX, MAX, MIN, MIN, MIN, CHANCE];
const trees = randomTrees(movers, fc.integer({ min: -3, max: 3 }), 5);
const skipped = (tree: Tree, { visited }: Search) => leavesBelow(tree, [0]).filter((leaf) => !visited[leaf]);
const skippedWorths = (tree: Tree, search: Search) => skipped(tree, search).map((n) => tree.nodes[n].payoffs![0]);
const search = (tree: Tree, pruneOnTie = true) => alphaBeta(tree, { pruneOnTie, order: leftToRight(tree) });

test("Russell and Norvig's two-ply tree is worth 3, and 4 and 6 are pruned", () => {
  const tree = treeOf(at(MAX, at(MIN, 3, 12, 8), at(MIN, 2, 4, 6), at(MIN, 14, 5, 2)));
  expect(search(tree).value).toBe(3);
  expect(skippedWorths(tree, search(tree))).toEqual([4, 6]);
  expect(search(tree).cutoffs).toEqual([{ node: 5, child: 6, seen: 2, alpha: 3, beta: Infinity }]);
});

test('an ε-greedy MIN mixes its best move with all of them, and never cuts off', () => {
  const tree = treeOf(at(MAX, 50, at(MIN, 10, 20, 60)), 0.5);
  expect(nodeValues(tree)[2]).toBeCloseTo(20, 12);
  expect(skipped(tree, search(tree))).toEqual([]);
});

test('values that differ only by rounding tie', () => {
  const tree = treeOf(at(MAX, 0, at(MIN, at(CHANCE, 0.1, 0.2, -0.3), 7)));
  expect(skippedWorths(tree, search(tree))).toEqual([7]);
  expect(skippedWorths(tree, search(tree, false))).toEqual([]);
});

test('a shallow search misses the cut-off that a bound from three plies up allows', () => {
  const tree = treeOf(at(MAX, 5, at(MIN, at(MAX, at(MIN, 1, 9), 6))));
  expect(skippedWorths(tree, search(tree))).toEqual([9]);
  expect(skipped(tree, alphaBeta(tree, { pruneOnTie: true, order: leftToRight(tree), passedDown: 'own' }))).toEqual([]);
});

test('alpha-beta equals minimax, whatever the pruned leaves hold', async () => {
  const orders = fc.constantFrom(leftToRight, rightToLeft, optimalOrder);
  await fc.assert(
    fc.property(trees, fc.boolean(), orders, fc.integer(), (tree, pruneOnTie, orderOf, other) => {
      const found = alphaBeta(tree, { pruneOnTie, order: orderOf(tree, pruneOnTie) });
      expect(found.value).toBeCloseTo(nodeValues(tree)[0], 9);
      const nodes = tree.nodes.map((node, i) => (found.visited[i] ? node : { ...node, payoffs: [other * (-1) ** i] }));
      expect(nodeValues({ ...tree, nodes })[0]).toBeCloseTo(found.value, 9);
    }),
  );
});

describe('against a search of every order', () => {
  const small = randomTrees(movers, fc.integer({ min: 0, max: 3 }), 4).filter(
    (tree) => countOrders(tree) >= 16 && countOrders(tree) <= 600,
  );

  function optimalSearches(tree: Tree, pruneOnTie: boolean): Search[] {
    const searches = allOrders(tree).map((order) => alphaBeta(tree, { pruneOnTie, order }));
    const most = Math.max(...searches.map((it) => skipped(tree, it).length));
    return searches.filter((it) => skipped(tree, it).length === most);
  }

  test('the optimal order prunes the most leaves, and of those the most that are asked for', async () => {
    await fc.assert(
      fc.property(small, fc.boolean(), fc.uniqueArray(fc.nat(20)), (tree, pruneOnTie, wanted) => {
        const overlap = (it: Search) => skipped(tree, it).filter((leaf) => wanted.includes(leaf)).length;
        const best = optimalSearches(tree, pruneOnTie);
        const found = alphaBeta(tree, { pruneOnTie, order: optimalOrder(tree, pruneOnTie, new Set(wanted)) });
        expect(skipped(tree, found)).toHaveLength(skipped(tree, best[0]).length);
        expect(overlap(found)).toBe(Math.max(...best.map(overlap)));
      }),
    );
  });

  test('the optimal orders give every set of leaves that can be pruned', async () => {
    await fc.assert(
      fc.property(small, fc.boolean(), (tree, pruneOnTie) => {
        const sets = (searches: Search[]) => new Set(searches.map((it) => skipped(tree, it).join()));
        const found = [...optimalOrders(tree, pruneOnTie)].map((order) => alphaBeta(tree, { pruneOnTie, order }));
        expect(sets(found)).toEqual(sets(optimalSearches(tree, pruneOnTie)));
      }),
    );
  });

  test('the cut-offs of any optimal order can be found again', async () => {
    const text = ({ node, child, alpha, beta }: Cutoff) => `${node} ${child} ${alpha} ${beta}`;
    await fc.assert(
      fc.property(small, fc.boolean(), fc.nat(), (tree, pruneOnTie, pick) => {
        const best = optimalSearches(tree, pruneOnTie);
        const wanted = new Set(best[pick % best.length].cutoffs.map(text));
        const order = optimalOrderByCutoffs(tree, pruneOnTie, (it) => (wanted.has(text(it)) ? -1 : 1), new Budget(1e9));
        expect(new Set(alphaBeta(tree, { pruneOnTie, order }).cutoffs.map(text))).toEqual(wanted);
      }),
    );
  });
});

test('a node too wide to try every order is refused', () => {
  const tree = treeOf(at(MAX, ...Array.from({ length: 40 }, (_, i) => i)));
  expect(() => optimalOrderByCutoffs(tree, true, () => 0, new Budget(1e9))).toThrow(/too large/);
});
