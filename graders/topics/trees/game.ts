import type { Budget } from '../../../reference/budget.js';
import { LEAF, type Tree, type TreeNode } from '../../../reference/trees/tree.js';
import type { Data } from '../../../common/data.js';
import { tidy } from '../../../common/phrases.js';
import { plain } from '../../../common/prose.js';
import type { Fact } from '../../../spec/figures.js';
import type { GameTree } from '../../../spec/models/game-tree.js';
import type { Names } from '../../../spec/names.js';
import type { Reader } from '../../../spec/reader.js';
import { MapOf, Text } from '../../../spec/schema.js';
import type { Surround } from '../../plugin/kind.js';
import { asItIs } from '../../plugin/rule.js';
import { NUMBER, table, type TableShape } from '../../shapes.js';
import { option, optional, readAuthored } from '../../plugin/options.js';

/** The answer is backed up from the leaves of a zero-sum tree. */
export const MINIMAX: Fact = 'minimax';
/** The answer is backed up from payoff tuples. */
export const INDUCTION: Fact = 'backward induction';
export const PRUNING: Fact = 'pruning';
export const BEST_MOVE: Fact = 'best move';

/** By node. */
type NodeNumbers = readonly (number | undefined)[];

export interface GivenGame {
  readonly model: GameTree;
  readonly budget: Budget;
  readonly reader: Reader;
  readonly use: Surround['use'];
  readonly followed: readonly string[];
  readonly leaves?: NodeNumbers;
}

export const isLeaf = ({ mover }: TreeNode) => mover === LEAF;
export const isInner = (node: TreeNode) => !isLeaf(node);

/** A table over the nodes that are `asked`. Entries for the others are passed over. */
export function nodeTable(
  { names, tree }: GameTree,
  asked: (node: TreeNode) => boolean,
  entry: TableShape['entry'] = NUMBER,
): TableShape {
  return table(names, entry, { free: tree.nodes.map((node) => !asked(node)) });
}

export function namesOf({ names }: GameTree, nodes: readonly number[], noun = names.noun): Names {
  return { ...names, noun, list: nodes.map((node) => names.list[node]) };
}

/** An option that gives numbers to some nodes, and may be an earlier answer. */
export function nodeNumbersOption(description: string, asked: (node: TreeNode) => boolean) {
  const read = (written: Data, reader: Reader, model: GameTree) =>
    readAuthored(nodeTable(model, asked), written, reader) as NodeNumbers;
  return optional(option(MapOf(Text(), description), read, { follows: true }));
}

export const leavesOption = nodeNumbersOption("Values for leaves, in place of the model's.", isLeaf);

export function stateNumbers({ model, followed }: GivenGame, name: string, numbers?: NodeNumbers): string[] {
  if (!numbers || followed.includes(name)) return [];
  const stated = numbers.flatMap((it, node) =>
    it === undefined ? [] : `${plain(model.names.list[node])}: ${tidy(it)}`,
  );
  return [`Use these values: ${stated.join(', ')}.`];
}

export const stateLeaves = (given: GivenGame) => stateNumbers(given, 'leaves', given.leaves);

const STEPS_PER_NODE = 300;

export const changeNodes = (
  tree: Tree,
  change: (node: TreeNode, index: number) => Partial<TreeNode> | false,
): Tree => ({
  ...tree,
  nodes: tree.nodes.map((node, index) => ({ ...node, ...change(node, index) })),
});

export const TREE = asItIs<Tree, [model: GameTree]>();

/** The tree to solve: the model's, with the question's leaves. */
export function treeToSolve(given: GivenGame): Tree {
  const { model, leaves, budget } = given;
  if (model.hidesMoves)
    given.reader.stop(
      'this needs perfect information, and the tree has information sets; ask for equilibrium or pure-equilibria',
    );
  budget.spend(STEPS_PER_NODE * model.tree.nodes.length, 'searching the tree');
  const tree = leaves
    ? changeNodes(model.tree, (_, node) => leaves[node] !== undefined && { payoffs: [leaves[node]] })
    : model.tree;
  return given.use(TREE)(tree, model);
}

export function zeroSumTree(given: GivenGame): Tree {
  if (given.model.players) {
    given.reader.stop('this tree has payoff tuples: ask for node-payoffs, subgame-perfect or best-move');
  }
  return treeToSolve(given);
}
