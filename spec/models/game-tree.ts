import { CHANCE, countTree, LEAF, MAX, type Tree, unfold } from '../../reference/trees/tree.js';
import { MAX_DRAWN, type TreeFigure, type DrawnNode } from '../figures.js';
import type { Provision } from '../model-type.js';
import type { Names } from '../names.js';

/** The most nodes that a written tree may have, or that alpha-beta is asked about. */
export const MAX_TREE_NODES = 100_000;

/** What `tree` and `tictactoe` both compile to. */
export interface GameTree {
  readonly tree: Tree;
  /** One for each node. */
  readonly names: Names;
  /** Set where leaves hold a payoff for each player. */
  readonly players?: readonly string[];
  /** Some information set has several nodes. */
  readonly hidesMoves?: boolean;
  /** Where leaves are scored by a rule: each weight with the counts that it multiplies, for and against. */
  scoreOfLeaf?(node: number): (readonly [weight: number, own: number, other: number])[];
  /** Where the game is cut off at a depth: the tree that looks further, or less far. Shared nodes keep their index. */
  withDepthChanged?(change: number): Tree | undefined;
}

export const GAME_TREE: Provision<GameTree> = 'game tree';

function roleOf({ players }: GameTree, mover: number): DrawnNode['role'] {
  if (mover === LEAF) return 'leaf';
  if (mover === CHANCE) return 'chance';
  return players ? 'player' : mover === MAX ? 'max' : 'min';
}

/** The tree with a node for each path, or nothing if that is too large to draw. */
export function treeFigure(
  model: GameTree,
  describe: (node: number) => Pick<DrawnNode, 'edge' | 'label' | 'board'>,
): TreeFigure | undefined {
  if (countTree(model.tree).nodes > MAX_DRAWN) return undefined;
  const { tree, origin } = unfold(model.tree);
  const parents = [-1];
  tree.nodes.forEach(({ children }, node) => children.forEach((child) => (parents[child] = node)));
  const nodes = tree.nodes.map(({ mover }, node) => ({
    name: model.names.list[origin[node]],
    parent: parents[node],
    role: roleOf(model, mover),
    ...describe(origin[node]),
  }));
  return { type: 'tree', nodes };
}
