import { CHANCE, MAX, MIN, type Tree } from '../../../reference/trees/tree.js';
import type { GameTree } from '../../../spec/models/game-tree.js';
import { isOn } from '../../../spec/schema.js';
import { replacing, type Mistake } from '../../plugin/mistake.js';
import { withModel, withOptions } from '../../pose/problem.js';
import type { Solution } from '../../solve/solution.js';
import { count } from './counts.js';
import { changeNodes, INDUCTION, MINIMAX, PRUNING, TREE } from './game.js';
import { CREDITED, LOGARITHM, SIDES } from './monte-carlo.js';
import { PASSED_DOWN, RANGE } from './search.js';
import { nodeValuesKind } from './values.js';

const isZeroSum = ({ problem }: Solution) => !problem.model?.players;
const hasFixedOrder = ({ problem }: Solution) => problem.options.order !== 'optimal';
const isGenerated = ({ posed }: Solution) => !!(posed.model as GameTree).withDepthChanged;

const onNodes = (change: Parameters<typeof changeNodes>[1]) => replacing(TREE, (tree) => changeNodes(tree, change));

/** All but the first player become one new player, whose payoff is the opposite of the first's. */
function paranoid(tree: Tree, players: number): Tree {
  const nodes = tree.nodes.map((node) => ({
    ...node,
    mover: node.mover > 0 ? players : node.mover,
    payoffs: node.payoffs && [...node.payoffs, -node.payoffs[0]],
  }));
  return { ...tree, nodes };
}

export const treeMistakes: Mistake[] = [
  {
    code: 'tie-rule',
    hint: 'Check what this question says to do when a value equals the bound.',
    about: [PRUNING],
    changeProblem: (problem) =>
      withOptions(problem, { pruneOnTie: String(!isOn(problem.options.pruneOnTie as string | undefined, true)) }),
  },
  {
    code: 'order-reversed',
    hint: 'Check from which side the children are to be searched.',
    about: [PRUNING],
    where: hasFixedOrder,
    changeProblem: (problem) =>
      withOptions(problem, { order: problem.options.order === 'right-to-left' ? 'left-to-right' : 'right-to-left' }),
  },
  {
    code: 'shallow-pruning',
    hint: 'A node gets both bounds from its parent, so they can come from any node above it.',
    where: hasFixedOrder,
    twists: [replacing(PASSED_DOWN, 'own')],
  },
  {
    code: 'players-swapped',
    hint: 'Check which player moves at each node, and what that player wants.',
    about: [MINIMAX, PRUNING],
    where: isZeroSum,
    twists: [onNodes(({ mover }) => (mover === MAX ? { mover: MIN } : mover === MIN && { mover: MAX }))],
  },
  {
    code: 'chance-as-min',
    hint: 'A chance node is no opponent: it is worth the average of its children.',
    about: [MINIMAX],
    where: isZeroSum,
    twists: [onNodes(({ mover }) => mover === CHANCE && { mover: MIN })],
  },
  {
    code: 'even-chance',
    hint: 'Weight each child of a chance node by its own probability.',
    about: [MINIMAX, INDUCTION],
    twists: [onNodes(({ odds }) => ({ odds: odds?.map(() => 1 / odds.length) }))],
  },
  {
    code: 'random-skips-best',
    hint: 'When MIN moves at random, its best move is among those that it may pick.',
    about: [MINIMAX],
    twists: [replacing(TREE, (tree) => ({ ...tree, randomSkipsBest: true }))],
  },
  {
    code: 'others-minimise',
    hint: "Each player looks at its own payoff, and does not try to lower another's.",
    about: [INDUCTION],
    where: (right) => !isZeroSum(right),
    twists: [replacing(TREE, (tree, { players }) => paranoid(tree, players!.length))],
  },
  {
    code: 'depth-off',
    hint: "Check how deep the tree goes: each player's move counts as one.",
    about: [nodeValuesKind.ask, count.ask],
    where: isGenerated,
    twists: [1, -1].map((change) => replacing(TREE, (tree, model) => model.withDepthChanged!(change) ?? tree)),
  },
  {
    code: 'symmetry-rule',
    hint: 'Check whether rotations and reflections of a board count as one position here.',
    about: [count.ask],
    where: isGenerated,
    changeProblem: (problem) =>
      withModel(problem, { symmetry: String(!isOn(problem.model!.symmetry as string | undefined)) }),
  },
  {
    code: 'bounds-unused',
    hint: 'The bounds on the leaves let a chance node stop early too.',
    twists: [replacing(RANGE, () => undefined)],
  },
  {
    code: 'log-ten',
    hint: 'The logarithm in the bonus is the natural one.',
    twists: [replacing(LOGARITHM, Math.log10)],
  },
  {
    code: 'one-sided',
    hint: 'Check whose wins each node holds, and who is choosing.',
    twists: [replacing(SIDES, () => true), replacing(CREDITED, () => true)],
  },
];
