import type { Order } from './alpha-beta';
import { nodeValues, picksBest } from './minimax';
import { compareValues, LEAF, MAX, type Tree } from './tree';

/** What the search must show of a node: its exact value, or that it is no better for one player than the root's. */
type Goal = 'exact' | 'at-most' | 'at-least';

interface Proof {
  readonly cost: number;
  readonly first?: number;
  /** The children visited, with what is shown of each. */
  readonly parts: readonly (readonly [child: number, goal: Goal])[];
}

/**
 * An order in which alpha-beta visits the fewest leaves; of those, one that visits the fewest leaves in `avoid`.
 * Every search visits a proof of the root's value (Knuth and Moore's minimal tree), and a search that tries each
 * proof's own move first visits nothing else. So the cheapest proof gives the order, in linear time.
 * No node may have two parents.
 */
export function optimalOrder(tree: Tree, pruneOnTie: boolean, avoid: ReadonlySet<number> = new Set()): Order {
  const { nodes } = tree;
  const values = nodeValues(tree);
  const known = { exact: [] as Proof[], 'at-most': [] as Proof[], 'at-least': [] as Proof[] };

  // The value that a node is compared with: the root's, or that of the child of the nearest node that averages.
  const target = Float64Array.from(values);
  nodes.forEach(({ children }, node) => {
    if (picksBest(tree, node)) for (const child of children) target[child] = target[node];
  });

  const costOf = (child: number, goal: Goal) => (known[goal][child] ??= prove(child, goal)).cost;
  const cheapest = (children: readonly number[], cost: (child: number) => number) =>
    children.reduce((best, child) => (cost(child) < cost(best) ? child : best));
  const proofOf = (parts: Proof['parts'], first?: number): Proof => ({
    cost: parts.reduce((sum, part) => sum + costOf(...part), 0),
    parts,
    first,
  });

  function prove(node: number, goal: Goal): Proof {
    const { mover, children } = nodes[node];
    // One more leaf outweighs all the avoided ones together.
    if (mover === LEAF) return { cost: nodes.length + Number(avoid.has(node)), parts: [] };
    if (!picksBest(tree, node)) return proofOf(children.map((child) => [child, 'exact']));

    const noBetter = mover === MAX ? 'at-most' : 'at-least';
    if (goal === noBetter) return proofOf(children.map((child) => [child, goal]));

    const gain = (child: number) => (mover === MAX ? 1 : -1) * compareValues(values[child], target[node]);
    if (goal !== 'exact') {
      const refuting = children.filter((child) => gain(child) >= (pruneOnTie ? 0 : 1));
      const first = cheapest(refuting, (child) => costOf(child, goal));
      return proofOf([[first, goal]], first);
    }

    const best = children.filter((child) => gain(child) >= 0);
    const first = pruneOnTie ? cheapest(best, (child) => costOf(child, 'exact') - costOf(child, noBetter)) : best[0];
    const isExact = (child: number) => (pruneOnTie ? child === first : gain(child) >= 0);
    const parts = children.map((child) => [child, isExact(child) ? 'exact' : noBetter] as const);
    return proofOf(parts, first);
  }

  const firstChild = new Map<number, number | undefined>();
  function follow(node: number, goal: Goal): void {
    const { first, parts } = known[goal][node];
    firstChild.set(node, first);
    for (const part of parts) follow(...part);
  }
  costOf(0, 'exact');
  follow(0, 'exact');

  return (node) => {
    const first = firstChild.get(node);
    const { children } = nodes[node];
    return first === undefined ? children : [first, ...children.filter((child) => child !== first)];
  };
}
