import * as fc from 'fast-check';
import type { Order } from './alpha-beta.js';
import { CHANCE, LEAF, type Tree, type TreeNode } from './tree.js';

/** A leaf's worth, a leaf's payoffs, or a mover with its children. Chance gives even odds. */
type Sketch = number | number[] | { mover: number; children: Sketch[] };

export const at = (mover: number, ...children: Sketch[]): Sketch => ({ mover, children });

export function treeOf(root: Sketch, minRandom = 0): Tree {
  const nodes: TreeNode[] = [];
  function add(sketch: Sketch): number {
    const node = nodes.length;
    if (typeof sketch === 'number' || Array.isArray(sketch)) {
      nodes.push({ mover: LEAF, children: [], payoffs: [sketch].flat() });
      return node;
    }
    const children: number[] = [];
    const odds = sketch.mover === CHANCE ? sketch.children.map(() => 1 / sketch.children.length) : undefined;
    nodes.push({ mover: sketch.mover, children, odds });
    children.push(...sketch.children.map(add));
    return node;
  }
  add(root);
  return { nodes, minRandom };
}

/** Uneven trees, in which players need not alternate. */
export function randomTrees(movers: number[], leaf: fc.Arbitrary<Sketch>, depth: number): fc.Arbitrary<Tree> {
  const inner = (levels: number): fc.Arbitrary<Sketch> => {
    const child = levels === 1 ? leaf : fc.oneof(leaf, { arbitrary: inner(levels - 1), weight: 3 });
    return fc.record({ mover: fc.constantFrom(...movers), children: fc.array(child, { minLength: 1, maxLength: 3 }) });
  };
  return inner(depth).map((root) => treeOf(root));
}

/** Every way to pick one item from each list. */
export function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}

function permutations(items: readonly number[]): number[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

export const countOrders = (tree: Tree) =>
  tree.nodes.reduce((count, { children }) => count * permutations(children).length, 1);

export function allOrders(tree: Tree): Order[] {
  return product(tree.nodes.map(({ children }) => permutations(children))).map((orders) => (node) => orders[node]);
}
