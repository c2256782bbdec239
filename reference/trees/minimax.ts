import { CHANCE, expectation, LEAF, MAX, MIN, type Tree } from './tree.js';

/** Whether the node's value is that of its best child. Only such a node can cut off its search. */
export function picksBest(tree: Tree, node: number): boolean {
  const { mover } = tree.nodes[node];
  return mover === MAX || (mover === MIN && tree.minRandom === 0);
}

/** A node's value from its children's: expectiminimax, with an ε-greedy MIN worth (1 − ε)·min + ε·mean. */
export function backUp(tree: Tree, node: number, childValues: readonly number[]): number {
  const { mover, odds, payoffs } = tree.nodes[node];
  if (mover === LEAF) return payoffs![0];
  if (mover === CHANCE) return expectation(odds!, childValues);
  const best = childValues.reduce((a, b) => (mover === MAX ? Math.max(a, b) : Math.min(a, b)));
  if (picksBest(tree, node)) return best;
  const skipped = tree.randomSkipsBest && childValues.length > 1 ? 1 : 0;
  const share = tree.minRandom / (childValues.length - skipped);
  return expectation([1 - tree.minRandom - skipped * share, ...childValues.map(() => share)], [best, ...childValues]);
}

/** Every node's value to MAX. */
export function nodeValues(tree: Tree): Float64Array {
  const values = new Float64Array(tree.nodes.length);
  for (let node = values.length - 1; node >= 0; node--) {
    const childValues = tree.nodes[node].children.map((child) => values[child]);
    values[node] = backUp(tree, node, childValues);
  }
  return values;
}
