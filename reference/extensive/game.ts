import { cached } from '../../common/collections.js';
import { largestMagnitude } from '../../common/numbers.js';
import type { Mix } from '../games/game.js';
import type { TreeNode } from '../trees/tree.js';
/** Nodes at which one player cannot tell where they are. Each lists its children in the same order of moves. */
export interface InformationSet {
  readonly player: number;
  readonly moves: number;
  readonly nodes: readonly number[];
}

/** A game in extensive form. No node is shared, and each subtree's nodes come in one run. */
export interface Extensive {
  readonly players: number;
  readonly nodes: readonly TreeNode[];
  /** In the order of their first nodes. */
  readonly sets: readonly InformationSet[];
  /** By node, and -1 where no player moves. */
  readonly setOf: readonly number[];
}

/** By information set: the odds of each move. */
export type Behaviour = readonly Mix[];

/** Nodes with the same label make one set. Gives each set's label too. */
export function withSets<Label>(
  players: number,
  nodes: readonly TreeNode[],
  labelOf: (node: number) => Label,
): { game: Extensive; labels: Label[] } {
  const groups = Map.groupBy(
    [...nodes.keys()].filter((node) => nodes[node].mover >= 0),
    labelOf,
  );
  const sets = Array.from(groups.values(), (own) => ({
    player: nodes[own[0]].mover,
    moves: nodes[own[0]].children.length,
    nodes: own,
  }));
  const setOf = nodes.map(() => -1);
  sets.forEach((set, i) => set.nodes.forEach((node) => (setOf[node] = i)));
  return { game: { players, nodes, sets, setOf }, labels: [...groups.keys()] };
}

export const oddsAt = ({ nodes, setOf }: Extensive, behaviour: Behaviour, node: number): Mix =>
  nodes[node].odds ?? behaviour[setOf[node]];

/** What each player expects from this node on. */
export function payoffsFrom(game: Extensive, behaviour: Behaviour, node = 0): readonly number[] {
  const { children, payoffs } = game.nodes[node];
  if (payoffs) return payoffs;
  const totals = new Array<number>(game.players).fill(0);
  oddsAt(game, behaviour, node).forEach((chance, move) => {
    if (chance !== 0)
      payoffsFrom(game, behaviour, children[move]).forEach((payoff, player) => (totals[player] += chance * payoff));
  });
  return totals;
}

const ends = new WeakMap<Extensive, number[]>();

/** The last node of the subtree. */
export function endOf(game: Extensive, top: number): number {
  return cached(ends, game, () => {
    const last = [...game.nodes.keys()];
    for (let node = last.length - 1; node >= 0; node--)
      for (const child of game.nodes[node].children) last[node] = Math.max(last[node], last[child]);
    return last;
  })[top];
}

/** The inner nodes whose subtrees cut no information set, the root first. */
export function subgamesOf(game: Extensive): number[] {
  const { nodes, sets, setOf } = game;
  const first = nodes.map((_, node) => sets[setOf[node]]?.nodes[0] ?? node);
  const last = nodes.map((_, node) => sets[setOf[node]]?.nodes.at(-1) ?? node);
  for (let node = nodes.length - 1; node >= 0; node--) {
    for (const child of nodes[node].children)
      [first[node], last[node]] = [Math.min(first[node], first[child]), Math.max(last[node], last[child])];
  }
  return [...nodes.keys()].filter(
    (node) => nodes[node].children.length > 0 && first[node] === node && last[node] <= endOf(game, node),
  );
}

/** By node: the last move that the player made on the way there, as its set and its place. */
export function lastOwnMoves(
  { nodes, setOf }: Extensive,
  player: number,
): (readonly [set: number, move: number] | undefined)[] {
  const last = new Array<readonly [number, number] | undefined>(nodes.length);
  nodes.forEach(({ mover, children }, node) =>
    children.forEach((child, move) => (last[child] = mover === player ? [setOf[node], move] : last[node])),
  );
  return last;
}

/** A set at which its player would have to have forgotten a move, or what they knew. -1 if recall is perfect. */
export function forgetfulSet(game: Extensive): number {
  const last = Array.from({ length: game.players }, (_, player) => lastOwnMoves(game, player));
  return game.sets.findIndex(({ player, nodes }) =>
    nodes.some((node) => String(last[player][node]) !== String(last[player][nodes[0]])),
  );
}

export const payoffScale = ({ nodes }: Extensive, from = 0, to = nodes.length - 1): number =>
  largestMagnitude(nodes.slice(from, to + 1).flatMap(({ payoffs }) => payoffs ?? []));
