import { sumOf } from '../../../common/numbers.js';
import { tidy } from '../../../common/phrases.js';
import {
  alphaBeta,
  type Bounds,
  leftToRight,
  type Order,
  rightToLeft,
  type Search,
} from '../../../reference/trees/alpha-beta.js';
import { CHANCE, countTree, type Tree, unfold } from '../../../reference/trees/tree.js';
import { type GameTree, MAX_TREE_NODES } from '../../../spec/models/game-tree.js';
import { ListOf, Text } from '../../../spec/schema.js';
import { flagOption, option, optional, withDefault, wordOption } from '../../plugin/options.js';
import { asItIs, rule } from '../../plugin/rule.js';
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

export const boundsOption = optional(
  option(
    ListOf(Text(), 'The least and the most that a leaf is known to be worth, as [from, to].'),
    (ends, reader, { tree }: GameTree): Bounds => {
      const [alpha, beta] = ends.map((end, i) => reader.at(i).number(end));
      if (ends.length !== 2 || alpha >= beta) reader.stop('bounds are [from, to], and must rise');
      const outside = tree.nodes.find(({ payoffs }) => payoffs && (payoffs[0] < alpha || payoffs[0] > beta));
      if (outside) reader.fault(`a leaf is worth ${tidy(outside.payoffs![0])}, which is outside these bounds`);
      return { alpha, beta };
    },
  ),
);

export const boundsInWords = (bounds?: Bounds): string[] =>
  bounds ? [`Every leaf is known to lie between ${tidy(bounds.alpha)} and ${tidy(bounds.beta)}.`] : [];

export interface GivenSearch extends GivenGame {
  readonly bounds?: Bounds;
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
    ...boundsInWords(given.bounds),
    ...(given.bounds
      ? [
          'Those start as $\\alpha$ and $\\beta$. A chance node stops once its mean must lie past a bound, and passes down what each child would need.',
        ]
      : []),
    ...(averages && !given.bounds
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

export const RANGE = asItIs<Bounds | undefined>();
export const PASSED_DOWN = rule<'all' | 'own'>('all');

export function searchTree(given: GivenSearch): SearchTree {
  const { tree, origin } = unfold(zeroSumTree(given));
  const fixed = (given.order === 'right-to-left' ? rightToLeft : leftToRight)(tree);
  const rules = {
    pruneOnTie: given.pruneOnTie,
    passedDown: given.use(PASSED_DOWN),
    range: given.bounds && given.use(RANGE)(given.bounds),
  };
  return { tree, origin, search: (order = fixed) => alphaBeta(tree, { ...rules, order }) };
}

/** Whether the key is the only right answer, which spares a search for each student. */
export const hasOneAnswer = (given: GivenSearch) => given.order !== 'optimal' && !repeats(given);

function repeats({ model: { tree } }: GivenGame): boolean {
  return sumOf(tree.nodes, ({ children }) => children.length) >= tree.nodes.length;
}
