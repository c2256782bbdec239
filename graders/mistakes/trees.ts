import { isOn } from '../../spec/schema.js';
import { type Problem, withModel, withOptions } from '../solve/problem.js';
import { type Mistake, slip } from './mistake.js';

const VALUES = ['node-values', 'best-move'];
const SEARCH = ['pruned', 'cutoffs'];
const PAYOFFS = ['node-payoffs', 'subgame-perfect'];

const isTicTacToe = ({ model }: Problem) => model?.type === 'tictactoe';

/** The same mistake, in those problems alone in which it can be made. */
function where(applies: (problem: Problem) => boolean, mistake: Mistake): Mistake {
  return { ...mistake, changeProblem: (problem) => (applies(problem) ? mistake.changeProblem!(problem) : undefined) };
}

const isZeroSum = ({ model }: Problem) => !model?.players;
const hasFixedOrder = ({ options }: Problem) => options.order !== 'optimal';

export const treeMistakes: Mistake[] = [
  {
    code: 'tie-rule',
    asks: SEARCH,
    hint: 'Check what this question says to do when a value equals the bound.',
    changeProblem: (problem) =>
      withOptions(problem, { pruneOnTie: String(!isOn(problem.options.pruneOnTie as string | undefined, true)) }),
  },
  where(hasFixedOrder, {
    code: 'order-reversed',
    asks: SEARCH,
    hint: 'Check from which side the children are to be searched.',
    changeProblem: (problem) =>
      withOptions(problem, { order: problem.options.order === 'right-to-left' ? 'left-to-right' : 'right-to-left' }),
  }),
  where(
    hasFixedOrder,
    slip(
      'shallow-pruning',
      SEARCH,
      'A node gets both bounds from its parent, so they can come from any node above it.',
    ),
  ),
  where(
    isZeroSum,
    slip(
      'players-swapped',
      [...VALUES, ...SEARCH],
      'Check which player moves at each node, and what that player wants.',
    ),
  ),
  where(
    isZeroSum,
    slip('chance-as-min', VALUES, 'A chance node is no opponent: it is worth the average of its children.'),
  ),
  slip('even-chance', [...VALUES, ...PAYOFFS], 'Weight each child of a chance node by its own probability.'),
  slip('random-skips-best', VALUES, 'When MIN moves at random, its best move is among those that it may pick.'),
  where(
    (problem) => !isZeroSum(problem),
    slip(
      'others-minimise',
      [...PAYOFFS, 'best-move'],
      "Each player looks at its own payoff, and does not try to lower another's.",
    ),
  ),
  where(isTicTacToe, {
    code: 'depth-off',
    asks: ['node-values', 'count'],
    hint: "Check how deep the tree goes: each player's move counts as one.",
    changeProblem: (problem) => ['deeper', 'shallower'].map((slip) => ({ ...problem, slip })),
  }),
  where(isTicTacToe, {
    code: 'symmetry-rule',
    asks: ['count'],
    hint: 'Check whether rotations and reflections of a board count as one position here.',
    changeProblem: (problem) =>
      withModel(problem, { symmetry: String(!isOn(problem.model!.symmetry as string | undefined)) }),
  }),
];
