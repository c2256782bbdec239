import type { Data } from '../../spec/data.js';
import { withOptions } from '../solve/problem.js';
import { within } from '../tolerance.js';
import { leavesOf } from '../walk.js';
import { slip, type Mistake } from './mistake.js';

const FILTERED = ['belief', 'likelihood'];
const INFERRED = [...FILTERED, 'smoothed'];

/** A mistake that can be made in several ways, each with a slip of its own. */
function slips(code: string, ways: readonly string[], asks: readonly string[], hint: string): Mistake {
  return { code, hint, asks, changeProblem: (problem) => ways.map((way) => ({ ...problem, slip: way })) };
}

export const beliefMistakes: readonly Mistake[] = [
  {
    ...slips(
      'not-normalized',
      ['not-normalized', 'never-normalized'],
      ['belief', 'smoothed'],
      'A belief must sum to 1: divide the weights by their sum.',
    ),
    // Over a long history the weights fade, until zeros would match them.
    tells: ({ shape, value, tolerance }) =>
      leavesOf(shape, value).some(({ leaf }) => typeof leaf === 'number' && !within(0, leaf, tolerance)),
  },
  slip(
    'no-prediction',
    [...INFERRED, 'likeliest-path'],
    'The state can change at each step: apply the transitions before the observation.',
  ),
  slip('observed-first', FILTERED, 'A step moves first, and the observation is of the state reached.'),
  {
    code: 'first-move-skipped',
    hint: 'The prior is about the state before step 1, so that step has a move too.',
    asks: ['belief', 'smoothed'],
    // With one step, this is `no-prediction`.
    changeProblem: (problem) =>
      (problem.options.history as Data[]).length === 1 ? undefined : { ...problem, slip: 'first-move-skipped' },
  },
  {
    code: 'first-move-added',
    hint: 'The prior is already about the state at step 1, so that step has no move.',
    asks: [...INFERRED, 'likeliest-path'],
    changeProblem: (problem) =>
      problem.options.priorAt === 'first' ? withOptions(problem, { priorAt: 'before' }) : undefined,
  },
  slip('sensor-ignored', ['belief', 'smoothed'], 'Weigh each state by how likely it makes the observation.'),
  slips(
    'transposed',
    ['transposed', 'sensor-transposed'],
    INFERRED,
    'Check which way round you read the transition and sensor tables: each row is for one given state.',
  ),
  {
    code: 'uniform-prior',
    hint: 'Begin from the belief that the question gives, which is not even.',
    asks: [...INFERRED, 'belief-value'],
    changeProblem: (problem) => withOptions(problem, { prior: 'uniform' }),
  },
  slip('filtered-for-smoothed', ['smoothed'], 'Smoothing uses the later observations too, not only those so far.'),
  slips(
    'stepwise-path',
    ['stepwise-path', 'stepwise-filtered'],
    ['likeliest-path'],
    'The likeliest state at each step, taken alone, need not make the likeliest path.',
  ),
];
