import type { Data } from '../../../common/data.js';
import { Unsolvable } from '../../../reference/budget.js';
import { filter, smooth, type Filtered } from '../../../reference/pomdp/filter.js';
import { standStill, transposed } from '../../../reference/pomdp/pomdp.js';
import { argmaxAll } from '../../../reference/ties.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { asksForNumbers, asksForTable, replacing, solving, type Mistake } from '../../plugin/mistake.js';
import { withOptions } from '../../pose/problem.js';
import { within } from '../../tolerance.js';
import { leavesOf } from '../../walk.js';
import { belief, likeliestPath, smoothed } from './inference.js';
import { WEIGHT } from './particles.js';
import { FILTER, infer, MOVE, SENSOR, stepsOf, type Inference } from './steps.js';

const scaled = (belief: Float64Array, logFactor: number) => belief.map((p) => p * Math.exp(logFactor));

/** Weights that are never scaled, or are scaled at every step but the last. */
const unscaled = [false, true].flatMap((never) => {
  const weights = (given: Inference) =>
    infer(given, filter).map(({ belief, logLikelihood }, t, all) =>
      scaled(belief, logLikelihood - (never ? 0 : (all[t - 1]?.logLikelihood ?? 0))),
    );
  const smoothedWeights = (given: Inference) => {
    const logs = infer(given, filter).map(({ logLikelihood }) => logLikelihood);
    return infer(given, smooth).map((belief, t) => scaled(belief, logs.at(-1)! - (never ? 0 : logs[t])));
  };
  return [
    solving(belief, { solve: (given) => weights(given).at(-1)!, each: { ...belief.each!, solve: weights } }),
    solving(smoothed, { solve: smoothedWeights }),
  ];
});

/** Each step becomes two, so that the move comes after the observation. */
function observingFirst(given: Inference): Filtered[] {
  const transitions = standStill(given.model.mdp.stateCount);
  const steps = stepsOf({ ...given, priorAt: 'before' }).flatMap((step) => [
    { transitions, evidence: step.evidence },
    { transitions: step.transitions },
  ]);
  return filter(given.prior, steps, given.budget).filter((_, t) => t % 2 === 1);
}

function transposedTable(table: readonly Float64Array[]): Float64Array[] {
  if (table.length !== table[0]?.length) throw new Unsolvable('only a square sensor can be transposed');
  return table.map((odds, o) => odds.map((_, s) => table[s][o]));
}

const filteredBeliefs = (given: Inference) => infer(given, filter).map(({ belief }) => belief);
const likeliestOfEach = (beliefs: Float64Array[]) => beliefs.map((belief) => ({ picks: argmaxAll(belief) }));

export const beliefMistakes: readonly Mistake[] = [
  {
    code: 'not-normalized',
    hint: 'A belief must sum to 1: divide the weights by their sum.',
    twists: unscaled,
    // Over a long history the weights fade, until zeros would match them.
    tells: ({ shape, value, tolerance }) =>
      leavesOf(shape, value).some(({ leaf }) => typeof leaf === 'number' && !within(0, leaf, tolerance)),
  },
  {
    code: 'no-prediction',
    hint: 'The state can change at each step: apply the transitions before the observation.',
    twists: [replacing(MOVE, (_, __, still) => still)],
  },
  {
    code: 'observed-first',
    hint: 'A step moves first, and the observation is of the state reached.',
    twists: [replacing(FILTER, observingFirst)],
  },
  {
    code: 'first-move-skipped',
    hint: 'The prior is about the state before step 1, so that step has a move too.',
    // With one step, this is `no-prediction`.
    where: (right) => asksForTable(right) && (right.problem.options.history as Data[] | undefined)?.length !== 1,
    twists: [replacing(MOVE, (move, t, still) => (t === 0 ? still : move))],
  },
  {
    code: 'first-move-added',
    hint: 'The prior is already about the state at step 1, so that step has no move.',
    about: [MDP],
    changeProblem: (problem) =>
      problem.options.priorAt === 'first' ? withOptions(problem, { priorAt: 'before' }) : undefined,
  },
  {
    code: 'sensor-ignored',
    hint: 'Weigh each state by how likely it makes the observation.',
    where: asksForTable,
    twists: [replacing(SENSOR, (tables) => tables.map(() => []))],
  },
  {
    code: 'transposed',
    hint: 'Check which way round you read the transition and sensor tables: each row is for one given state.',
    where: asksForNumbers,
    twists: [replacing(MOVE, (move) => transposed(move)), replacing(SENSOR, (tables) => tables.map(transposedTable))],
  },
  {
    code: 'uniform-prior',
    hint: 'Begin from the belief that the question gives, which is not even.',
    about: [MDP],
    where: asksForNumbers,
    changeProblem: (problem) => withOptions(problem, { prior: 'uniform' }),
  },
  {
    code: 'filtered-for-smoothed',
    hint: 'Smoothing uses the later observations too, not only those so far.',
    twists: [solving(smoothed, { solve: filteredBeliefs })],
  },
  {
    code: 'stepwise-path',
    hint: 'The likeliest state at each step, taken alone, need not make the likeliest path.',
    twists: [
      solving(likeliestPath, { solve: (given) => likeliestOfEach(infer(given, smooth)) }),
      solving(likeliestPath, { solve: (given) => likeliestOfEach(filteredBeliefs(given)) }),
    ],
  },
  {
    code: 'unweighted',
    hint: 'Weigh each particle by the observation before you resample.',
    twists: [replacing(WEIGHT, () => 1)],
  },
];
