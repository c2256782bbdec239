import { TIE } from '../ties.js';

/** Who moves at a node. With payoff tuples, a mover from 0 up is that player's index. */
export const MAX = 0;
export const MIN = 1;
export const CHANCE = -1;
export const LEAF = -2;

export interface TreeNode {
  readonly mover: number;
  /** Left to right. */
  readonly children: readonly number[];
  /** At a chance node, the probability of each child. */
  readonly odds?: readonly number[];
  /** At a leaf: what each player gets. A zero-sum game lists MAX's payoff alone. */
  readonly payoffs?: readonly number[];
}

/** Node 0 is the root, and a child comes after its parent. Parents may share a child, as moves transpose. */
export interface Tree {
  readonly nodes: readonly TreeNode[];
  /** The probability that MIN picks evenly among all its moves, the best included. */
  readonly minRandom: number;
  /** A random move is drawn only from those that are not the best. */
  readonly randomSkipsBest?: boolean;
}

/** The sign of a − b, where values that differ by rounding alone tie. */
export function comparePayoffs(a: number, b: number): number {
  if (a === b) return 0;
  const gap = a - b;
  return Number.isFinite(gap) && Math.abs(gap) <= TIE * Math.max(Math.abs(a), Math.abs(b)) ? 0 : Math.sign(gap);
}

/** Σ odds·value. Terms that cancel give exactly 0, so that the result still ties with a leaf of 0. */
export function expectation(odds: readonly number[], values: readonly number[]): number {
  let sum = 0;
  let size = 0;
  values.forEach((value, i) => {
    if (odds[i] === 0) return;
    sum += odds[i] * value;
    size += Math.abs(odds[i] * value);
  });
  return Number.isFinite(sum) && Math.abs(sum) <= 16 * Number.EPSILON * size ? 0 : sum;
}

/** The leaves at or below the given nodes, in index order. */
export function leavesBelow(tree: Tree, tops: Iterable<number>): number[] {
  const reached = new Uint8Array(tree.nodes.length);
  for (const top of tops) reached[top] = 1;
  const leaves: number[] = [];
  tree.nodes.forEach(({ mover, children }, node) => {
    if (!reached[node]) return;
    if (mover === LEAF) leaves.push(node);
    for (const child of children) reached[child] = 1;
  });
  return leaves;
}

/** How many moves lead to each node. */
export function plies(tree: Tree): Int32Array {
  const ply = new Int32Array(tree.nodes.length);
  tree.nodes.forEach(({ children }, node) => children.forEach((child) => (ply[child] = ply[node] + 1)));
  return ply;
}

/** `positions` counts a shared node once; `nodes` once for each path to it; `games` counts the paths to a leaf. */
export function countTree(tree: Tree): { positions: number; nodes: number; games: number } {
  const paths = new Float64Array(tree.nodes.length);
  paths[0] = 1;
  const count = { positions: tree.nodes.length, nodes: 0, games: 0 };
  tree.nodes.forEach(({ mover, children }, node) => {
    count.nodes += paths[node];
    if (mover === LEAF) count.games += paths[node];
    for (const child of children) paths[child] += paths[node];
  });
  return count;
}

/** The same game with a node for each path, in reading order. `origin` maps its nodes to those of `shared`. */
export function unfold(shared: Tree): { tree: Tree; origin: number[] } {
  const nodes: TreeNode[] = [];
  const origin: number[] = [];
  const copy = (source: number): number => {
    const node = origin.push(source) - 1;
    const children: number[] = [];
    nodes.push({ ...shared.nodes[source], children });
    for (const child of shared.nodes[source].children) children.push(copy(child));
    return node;
  };
  copy(0);
  return { tree: { ...shared, nodes }, origin };
}
