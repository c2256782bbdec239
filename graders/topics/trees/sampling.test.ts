import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listOf } from '../../../reference/arbitraries.testing.js';
import { ask } from '../../grading.testing.js';

const dice = (leaves) => ({
  type: 'tree',
  root: { max: leaves.map((pairs) => ({ chance: pairs.map((min) => ({ min })) })) },
});

describe('leaves within bounds', () => {
  const textbook = dice([
    [
      [2, 2],
      [1, 2],
    ],
    [
      [0, 2],
      [-1, 0],
    ],
  ]);

  test('spare the last three leaves of AIMA 3e, exercise 5.16', () => {
    expect(ask(textbook, { ask: 'pruned', bounds: [-2, 2] }).key()).toEqual(['2.1.2', '2.2']);
    expect(ask(textbook, { ask: 'node-ranges', seen: 2, bounds: [-2, 2], at: '1' }).key()).toEqual({
      least: 0,
      most: 2,
    });
    expect(ask(textbook, { ask: 'node-ranges', seen: 6, at: 'root' }).key()).toEqual({ least: 1.5, most: 'inf' });
  });

  test('a child of a chance node stops only once the mean must pass beta', () => {
    // After 5, the mean reaches 4 if the second child is worth 3. No value of the first is enough alone.
    const tree = { type: 'tree', root: { min: [4, { chance: [{ max: [3, 5] }, { max: [4, 1] }] }] } };
    expect(ask(tree, { ask: 'pruned', bounds: [0, 6] }).key()).toEqual(['2.2.2']);
  });

  test('each child keeps its own odds in a search from the right', () => {
    const tree = { type: 'tree', root: { max: [{ chance: [6, 0], probs: [0.25, 0.75] }, 3] } };
    expect(ask(tree, { ask: 'pruned', bounds: [0, 6], order: 'right-to-left' }).key()).toEqual(['1.1']);
  });

  test('no pruned leaf can change the value of the root', async () => {
    await fc.assert(
      fc.property(listOf(listOf(listOf(fc.nat(6), 2), 3), 3), fc.constantFrom(0, 6), (leaves, worth) => {
        const pruned = ask(dice(leaves), { ask: 'pruned', bounds: [0, 6] }).key();
        const isPruned = (...path) =>
          pruned.some((name) => `${path.map((i) => i + 1).join('.')}.`.startsWith(`${name}.`));
        const changed = leaves.map((pairs, i) =>
          pairs.map((pair, j) => pair.map((leaf, k) => (isPruned(i, j, k) ? worth : leaf))),
        );
        const rootOf = (own) =>
          Math.max(...own.map((pairs) => pairs.reduce((total, pair) => total + Math.min(...pair), 0)));
        expect(rootOf(changed)).toBe(rootOf(leaves));
      }),
    );
  });
});

describe('a round of Monte Carlo tree search (AIMA 4e, figure 5.10)', () => {
  const node = (wins, visits, moves) => ({ wins, visits, moves });
  const tree = {
    type: 'search-tree',
    winsOf: 'mover',
    root: node(37, 100, { a: node(60, 79), b: node(1, 10), c: node(2, 11) }),
  };

  test('selects the 60/79 node at c = 1.4, and the 2/11 node at 1.5', () => {
    expect([1.4, 1.5].map((c) => ask(tree, { ask: 'mcts-selection', c }).key())).toEqual(['a', 'c']);
  });

  test("an opponent picks by the root player's losses, and a lone player by the wins", () => {
    const root = node(6, 10, { a: node(5, 8, { c: node(3, 4), d: node(1, 2) }), b: node(0, 1) });
    const scoresWith = (players) => ask({ ...tree, winsOf: 'root', players, root }, { ask: 'uct-scores', c: 0 }).key();
    expect(scoresWith(2)).toEqual({ a: 0.625, 'a.c': 0.25, 'a.d': 0.5, b: 0 });
    expect(scoresWith(1)).toEqual({ a: 0.625, 'a.c': 0.75, 'a.d': 0.5, b: 0 });
  });

  test('either of two tied leaves may be updated, but not both', () => {
    const { score } = ask(
      { ...tree, root: node(2, 4, { a: node(1, 2), b: node(1, 2) }) },
      { ask: 'mcts-update', c: 1, result: 1 },
    );
    expect(['a', 'b'].map((leaf) => score({ root: [2, 5], [leaf]: [2, 3] }))).toEqual([1, 1]);
    expect(score({ root: [2, 5], a: [2, 3], b: [2, 3] })).toBeLessThan(1);
  });

  test("credits the winner's nodes alone, and a count that is copied unchanged costs nothing", () => {
    const { key, score } = ask(tree, { ask: 'mcts-update', c: 1.4, result: 1 });
    expect(key()).toEqual({ root: { wins: 37, visits: 101 }, a: { wins: 61, visits: 80 } });
    expect(score({ ...key(), b: [1, 10] })).toBe(1);
    expect(score({ root: [37, 100], a: [60, 79], b: [1, 10] })).toBeLessThan(0.2);
  });
});
