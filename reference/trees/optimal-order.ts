import { sumOf } from '../../common/numbers.js';
import type { Order } from './alpha-beta.js';
import { nodeValues, picksBest } from './minimax.js';
import { comparePayoffs, LEAF, MAX, type Tree } from './tree.js';

/** What the search must show of a node: its exact value, or that it is no better for one player than the root's. */
type Goal = 'exact' | 'at-most' | 'at-least';

type Task = readonly [node: number, goal: Goal];

interface Proofs {
  readonly cost: number;
  /** The children that a cheapest proof can try first. Undefined where the order makes no difference. */
  readonly firsts: readonly (number | undefined)[];
  /** The children that are then visited, with what is shown of each. */
  tasks(first: number | undefined): Task[];
}

/**
 * Every search visits a proof of the root's value (Knuth and Moore's minimal tree), and a search that tries each
 * proof's own move first visits nothing else. This finds the proofs with the fewest leaves, in linear time.
 */
function cheapestProofs(tree: Tree, pruneOnTie: boolean, avoid: ReadonlySet<number>): (task: Task) => Proofs {
  const { nodes } = tree;
  const values = nodeValues(tree);

  // The value that a node is compared with: the root's, or that of the child of the nearest node that averages.
  const target = Float64Array.from(values);
  nodes.forEach(({ children }, node) => {
    if (picksBest(tree, node)) for (const child of children) target[child] = target[node];
  });

  const known: Record<Goal, Proofs[]> = { exact: [], 'at-most': [], 'at-least': [] };
  const proofsOf = ([node, goal]: Task) => (known[goal][node] ??= prove(node, goal));
  const costOf = (...task: Task) => proofsOf(task).cost;

  function cheapest(children: readonly number[], cost: (child: number) => number): number[] {
    const least = children.reduce((best, child) => Math.min(best, cost(child)), Infinity);
    return children.filter((child) => cost(child) === least);
  }

  function proofs(tasks: Proofs['tasks'], firsts: Proofs['firsts'] = [undefined]): Proofs {
    return { cost: sumOf(tasks(firsts[0]), (task) => costOf(...task)), firsts, tasks };
  }

  function prove(node: number, goal: Goal): Proofs {
    const { mover, children } = nodes[node];
    // One more leaf outweighs all the avoided ones together.
    if (mover === LEAF) return { ...proofs(() => []), cost: nodes.length + Number(avoid.has(node)) };
    if (!picksBest(tree, node)) return proofs(() => children.map((child) => [child, 'exact']));

    const noBetter = mover === MAX ? 'at-most' : 'at-least';
    if (goal === noBetter) return proofs(() => children.map((child) => [child, goal]));

    const gain = (child: number) => (mover === MAX ? 1 : -1) * comparePayoffs(values[child], target[node]);
    if (goal !== 'exact') {
      const refuting = children.filter((child) => gain(child) >= (pruneOnTie ? 0 : 1));
      const firsts = cheapest(refuting, (child) => costOf(child, goal));
      return proofs((first) => [[first!, goal]], firsts);
    }

    const best = children.filter((child) => gain(child) >= 0);
    if (!pruneOnTie) {
      return proofs(() => children.map((child) => [child, gain(child) >= 0 ? 'exact' : noBetter]), [best[0]]);
    }
    const firsts = cheapest(best, (child) => costOf(child, 'exact') - costOf(child, noBetter));
    return proofs((first) => children.map((child) => [child, child === first ? 'exact' : noBetter]), firsts);
  }

  return proofsOf;
}

/**
 * Orders in which alpha-beta visits the fewest leaves, and of those the fewest in `avoid`: at least one order for
 * each set of leaves that it can then visit. Of the children that are not `distinct`, one stands for all.
 * No node may have two parents.
 */
export function* optimalOrders(
  tree: Tree,
  pruneOnTie: boolean,
  avoid: ReadonlySet<number> = new Set(),
  distinct: (node: number) => boolean = () => true,
): Generator<Order> {
  const proofsOf = cheapestProofs(tree, pruneOnTie, avoid);
  // An odometer, with a digit for each node in the order met. Digits past its end are 0.
  let digits: number[] = [];
  for (;;) {
    const firstChild = new Map<number, number | undefined>();
    const sizes: number[] = [];
    const follow = (task: Task): void => {
      const { firsts: all, tasks } = proofsOf(task);
      const standIn = all.find((child) => child === undefined || !distinct(child));
      const firsts = all.filter((child) => child === standIn || distinct(child!));
      const first = firsts[(digits[sizes.length] ??= 0)];
      sizes.push(firsts.length);
      firstChild.set(task[0], first);
      tasks(first).forEach(follow);
    };
    follow([0, 'exact']);
    yield (node) => {
      const first = firstChild.get(node);
      const { children } = tree.nodes[node];
      return first === undefined ? children : [first, ...children.filter((child) => child !== first)];
    };
    const turning = digits.findLastIndex((digit, i) => digit + 1 < sizes[i]);
    if (turning < 0) return;
    digits = [...digits.slice(0, turning), digits[turning] + 1];
  }
}
