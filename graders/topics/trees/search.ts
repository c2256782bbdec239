import { sumOf } from '../../../common/numbers.js';
import { alphaBeta, leftToRight, type Order, rightToLeft, type Search } from '../../../reference/trees/alpha-beta.js';
import { CHANCE, countTree, type Tree, unfold } from '../../../reference/trees/tree.js';
import { MAX_TREE_NODES } from '../../../spec/models/game-tree.js';
import { flagOption, withDefault, wordOption } from '../../plugin/options.js';
import { rule } from '../../plugin/rule.js';
import { type GivenGame, leavesOption, stateLeaves, zeroSumTree } from './game.js';

const ORDERS = {
  'left-to-right': 'Children are searched from left to right.',
  'right-to-left': 'Children are searched from right to left.',
  optimal: 'Children are searched in an order that visits the fewest leaves. Any such order will do.',
};

export const searchOptions = {
  pruneOnTie: flagOption('Whether a value equal to the bound cuts off the search (default: true).', true),
  order: withDefault(
    wordOption(['left-to-right', 'right-to-left', 'optimal'], 'The order of the children (default: left-to-right).'),
    'left-to-right',
  ),
  leaves: leavesOption,
};

export interface GivenSearch extends GivenGame {
  readonly pruneOnTie: boolean;
  readonly order: keyof typeof ORDERS;
}

export function searchConventions(given: GivenSearch): string[] {
  const { nodes, minRandom } = given.model.tree;
  const averages = minRandom > 0 || nodes.some(({ mover }) => mover === CHANCE);
  return [
    ORDERS[given.order],
    given.pruneOnTie
      ? 'A tie prunes: MAX stops when $v \\ge \\beta$, and MIN when $v \\le \\alpha$.'
      : 'A tie does not prune: MAX stops when $v > \\beta$, and MIN when $v < \\alpha$.',
    ...(averages
      ? ['A node that averages visits all its children, each with $\\alpha = -\\infty$ and $\\beta = \\infty$.']
      : []),
    ...stateLeaves(given),
  ];
}

export function checkSearchable({ model, reader }: GivenGame): void {
  const { nodes } = countTree(model.tree);
  if (nodes > MAX_TREE_NODES) {
    reader.stop(`the search tree has ${nodes} nodes, and the limit is ${MAX_TREE_NODES}; set a "depth" or a "board"`);
  }
}

/** The tree with a node for each path, as alpha-beta sees it. */
export interface SearchTree {
  readonly tree: Tree;
  /** The model's node for each of these. */
  readonly origin: readonly number[];
  /** Searches in the given order, or else in the question's fixed one. */
  search(order?: Order): Search;
}

export const PASSED_DOWN = rule<'all' | 'own'>('all');

export function searchTree(given: GivenSearch): SearchTree {
  const { tree, origin } = unfold(zeroSumTree(given));
  const fixed = (given.order === 'right-to-left' ? rightToLeft : leftToRight)(tree);
  const rules = { pruneOnTie: given.pruneOnTie, passedDown: given.use(PASSED_DOWN) };
  return { tree, origin, search: (order = fixed) => alphaBeta(tree, { ...rules, order }) };
}

/** Whether the key is the only right answer, which spares a search for each student. */
export const hasOneAnswer = (given: GivenSearch) => given.order !== 'optimal' && !repeats(given);

function repeats({ model: { tree } }: GivenGame): boolean {
  return sumOf(tree.nodes, ({ children }) => children.length) >= tree.nodes.length;
}
