import { backUp, picksBest } from './minimax.js';
import { CHANCE, comparePayoffs, MAX, MIN, type Tree } from './tree.js';

export interface Bounds {
  readonly alpha: number;
  readonly beta: number;
}

export const UNBOUNDED: Bounds = { alpha: -Infinity, beta: Infinity };

/** A node that skips a child. Its bounds are those from before `child`, the last one seen, returned `seen`. */
export interface Cutoff extends Bounds {
  readonly node: number;
  readonly child: number;
  readonly seen: number;
}

/** A node's children, in the order that the search tries them. */
export type Order = (node: number) => readonly number[];

interface SearchRules {
  readonly pruneOnTie: boolean;
  readonly order: Order;
  /** The bounds that a node hands to its children: all that it knows, unless this says only its own. */
  readonly passedDown?: 'all' | 'own';
  /** The least and the most that any leaf is known to be worth. With these a chance node can stop early. */
  readonly range?: Bounds;
  /** Sees what a chance node may still be worth after each child. */
  watchChance?(node: number, child: number, seen: number, between: Bounds, skipped: readonly number[]): void;
  /** Sees each child's value as it comes back to a node that picks, with the bounds that the node then holds. */
  watch?(node: number, child: number, seen: number, bounds: Bounds, skipped: readonly number[]): void;
}

export interface Search {
  readonly value: number;
  readonly visited: Uint8Array;
  readonly cutoffs: Cutoff[];
  readonly order: Order;
}

export function leftToRight(tree: Tree): Order {
  return (node) => tree.nodes[node].children;
}

export function rightToLeft(tree: Tree): Order {
  return (node) => tree.nodes[node].children.toReversed();
}

/** Whether a child of this value ends the mover's search: v ≥ β at MAX, v ≤ α at MIN, or strictly so. */
export function refutes(mover: number, value: number, { alpha, beta }: Bounds, pruneOnTie: boolean): boolean {
  const excess = mover === MAX ? comparePayoffs(value, beta) : comparePayoffs(alpha, value);
  return excess > 0 || (excess === 0 && pruneOnTie);
}

/** The bounds once the mover knows that it can get `value`. */
export function tighten(mover: number, value: number, { alpha, beta }: Bounds): Bounds {
  return mover === MAX ? { alpha: Math.max(alpha, value), beta } : { alpha, beta: Math.min(beta, value) };
}

/**
 * Alpha-beta as Russell and Norvig give it: a node returns the best value that it saw, even outside its bounds.
 * A node that averages needs every child's exact value, so the search starts afresh below it, unless the leaves have a range.
 */
export function alphaBeta(
  tree: Tree,
  { pruneOnTie, order, passedDown, range, watch, watchChance }: SearchRules,
): Search {
  const visited = new Uint8Array(tree.nodes.length);
  const cutoffs: Cutoff[] = [];

  function search(node: number, inherited: Bounds): number {
    visited[node] = 1;
    const { mover } = tree.nodes[node];
    if (range && mover === CHANCE) return searchChance(node, inherited, range);
    if (!picksBest(tree, node)) {
      const exact = tree.nodes[node].children.map((child) => search(child, range ?? UNBOUNDED));
      return backUp(tree, node, exact);
    }
    const children = order(node);
    const returned: number[] = [];
    let bounds = inherited;
    let own = UNBOUNDED;
    for (const child of children) {
      const seen = search(child, passedDown === 'own' ? own : bounds);
      returned.push(seen);
      const stops = refutes(mover, seen, bounds, pruneOnTie);
      watch?.(node, child, seen, tighten(mover, seen, bounds), stops ? children.slice(returned.length) : []);
      if (stops) {
        if (returned.length < children.length) cutoffs.push({ node, child, seen, ...bounds });
        break;
      }
      bounds = tighten(mover, seen, bounds);
      own = tighten(mover, seen, own);
    }
    return backUp(tree, node, returned);
  }

  /** Ballard's Star1: a child gets the bounds past which the mean is out of the node's own, whatever the others hold. */
  function searchChance(node: number, bounds: Bounds, { alpha: least, beta: most }: Bounds): number {
    const { children: written, odds } = tree.nodes[node];
    const children = order(node);
    let [known, left] = [0, 1];
    for (const [i, child] of children.entries()) {
      const chance = odds![written.indexOf(child)];
      left = i === children.length - 1 ? 0 : left - chance;
      const needs = (bound: number, others: number) => (bound - known - left * others) / chance;
      const own = {
        alpha: Math.max(least, needs(bounds.alpha, most)),
        beta: Math.min(most, needs(bounds.beta, least)),
      };
      const seen = search(child, chance > 0 ? own : range!);
      known += chance * seen;
      const between = { alpha: known + left * least, beta: known + left * most };
      const stop = refutes(MIN, between.beta, bounds, pruneOnTie)
        ? between.beta
        : refutes(MAX, between.alpha, bounds, pruneOnTie)
          ? between.alpha
          : undefined;
      watchChance?.(node, child, seen, between, stop === undefined ? [] : children.slice(i + 1));
      if (stop !== undefined) return stop;
    }
    return known;
  }

  return { value: search(0, range ?? UNBOUNDED), visited, cutoffs, order };
}
