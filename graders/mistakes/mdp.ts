import type { Data } from '../../spec/data.js';
import { isOn } from '../../spec/schema.js';
import { withModel, withOptions, type Problem } from '../solve/problem.js';
import { slip, type Mistake } from './mistake.js';

/** The rarer mistakes are named only for tables of numbers, which no answer matches by chance. */
const VALUES = ['values', 'q-values'];
const ABOUT_VALUES = [...VALUES, 'policy', 'improve', 'return', 'bellman-error', 'policy-iteration'];
const ABOUT_REWARDS = [...ABOUT_VALUES, 'rewards', 'alpha-vectors', 'belief-value'];
const FROM_VALUES = ['contraction', 'plan-count', 'belief-action'];
const ABOUT_PLACES = ['transitions', 'occupancy', 'long-run', 'belief', 'smoothed'];

/** A mistake that changes a gridworld which has this field. */
function onGrid(field: string, changes: Record<string, string>): Mistake['changeProblem'] {
  return (problem) =>
    problem.model?.type === 'gridworld' && field in problem.model ? withModel(problem, changes) : undefined;
}

const hasReset = ({ model }: Problem) =>
  Object.values((model?.legend ?? {}) as Record<string, object>).some((entry) => 'reset' in entry);

function withoutPolicy(problem: Problem): Problem | undefined {
  const { policy, ...options } = problem.options;
  return policy === undefined || Array.isArray(policy) ? undefined : { ...problem, options };
}

function playersSwapped(problem: Problem): Problem | undefined {
  const { transitions, minimizer } = problem.model as { transitions?: Record<string, Data>; minimizer?: string[] };
  if (!transitions || !minimizer) return undefined;
  const opponents = new Set(minimizer);
  return withModel(problem, { minimizer: Object.keys(transitions).filter((state) => !opponents.has(state)) });
}

const sweepsInPlace = ({ options }: Problem) => isOn(options.inPlace as string | undefined);

export const mdpMistakes: readonly Mistake[] = [
  {
    code: 'reward-timing',
    hint: 'Check whether a step pays for the cell that the agent is in, or for the cell where its move ends.',
    asks: [...ABOUT_REWARDS, ...FROM_VALUES],
    changeProblem: (problem) =>
      onGrid('rewardOn', { rewardOn: problem.model?.rewardOn === 'state' ? 'entry' : 'state' })!(problem),
  },
  {
    code: 'no-step-reward',
    hint: 'Plain cells have a reward too, and every step counts it.',
    asks: ABOUT_REWARDS,
    changeProblem: onGrid('stepReward', { stepReward: '0' }),
  },
  {
    code: 'no-noise',
    hint: 'A move does not always go as intended: weigh each outcome by its probability.',
    asks: [...ABOUT_REWARDS, ...FROM_VALUES, ...ABOUT_PLACES, 'likelihood', 'likeliest-path', 'proper'],
    changeProblem: onGrid('noise', { noise: '0' }),
  },
  {
    code: 'noise-doubled',
    hint: 'The chance of slipping is shared between the two sides, not given to each.',
    asks: [...VALUES, ...ABOUT_PLACES, 'rewards'],
    changeProblem: onGrid('noise', { slip: 'noise-doubled' }),
  },
  {
    code: 'noise-any-way',
    hint: 'A move slips only at right angles, never backwards.',
    asks: [...VALUES, ...ABOUT_PLACES, 'rewards'],
    changeProblem: onGrid('noise', { slip: 'noise-any-way' }),
  },
  {
    code: 'blocked-dropped',
    hint: 'A blocked move still happens: its probability goes to staying put.',
    asks: [...VALUES, 'transitions', 'occupancy', 'belief'],
    changeProblem: onGrid('grid', { slip: 'blocked-dropped' }),
  },
  {
    code: 'no-wind',
    hint: 'The wind of its column is added to every move.',
    asks: [...ABOUT_REWARDS, ...ABOUT_PLACES],
    changeProblem: onGrid('wind', { slip: 'no-wind' }),
  },
  {
    code: 'wind-after-move',
    hint: 'A move gets the wind of the column where it starts, not of the one that it leads to.',
    asks: [...VALUES, ...ABOUT_PLACES],
    changeProblem: onGrid('wind', { slip: 'wind-after-move' }),
  },
  {
    code: 'no-gusts',
    hint: 'The wind is not always the same: weigh each strength by its probability.',
    asks: [...VALUES, ...ABOUT_PLACES],
    changeProblem: onGrid('gusts', { gusts: '0' }),
  },
  {
    code: 'reset-pays-twice',
    hint: 'Being sent back is part of the same move, which pays the reward of the marked cell and nothing else.',
    asks: [...VALUES, 'rewards', 'return'],
    changeProblem: (problem) => (hasReset(problem) ? withModel(problem, { slip: 'reset-pays-twice' }) : undefined),
  },
  {
    code: 'discount-first',
    hint: 'The discount applies to what comes after a step, not to the reward of that step.',
    asks: [...VALUES, 'policy-iteration'],
    changeProblem: (problem) =>
      ['discount-first', 'discount-terminals-too'].map((slip) => withModel(problem, { slip })),
  },
  {
    code: 'terminal-repeats',
    hint: 'Play ends at a terminal, so its reward counts only once.',
    asks: VALUES,
    changeProblem: (problem) => withModel(problem, { slip: 'terminal-repeats' }),
  },
  {
    code: 'in-place',
    hint: 'Each sweep should use only the values of the sweep before, not those just updated.',
    asks: [...VALUES, 'policy', 'bellman-error'],
    changeProblem: (problem) =>
      'steps' in problem.options && !sweepsInPlace(problem) ? { ...problem, slip: 'in-place' } : undefined,
  },
  {
    code: 'not-in-place',
    hint: 'These sweeps are in place: each state uses the values that were just updated.',
    asks: VALUES,
    changeProblem: (problem) => (sweepsInPlace(problem) ? withOptions(problem, { inPlace: 'false' }) : undefined),
  },
  {
    code: 'max-for-policy',
    hint: "Follow the given policy's action in each state, not the best one.",
    asks: VALUES,
    changeProblem: withoutPolicy,
  },
  {
    code: 'mean-for-max',
    hint: 'Take the best action in each state, not the average over its actions.',
    asks: VALUES,
    changeProblem: (problem) => ('policy' in problem.options ? undefined : withOptions(problem, { policy: 'uniform' })),
  },
  slip(
    'greedy-on-reward',
    ['policy', 'improve'],
    'Rank the actions by what follows them too, not by their reward alone.',
  ),
  {
    code: 'players-swapped',
    hint: 'Check which player moves in each state, and which of them wants the least.',
    asks: ABOUT_VALUES,
    changeProblem: playersSwapped,
  },
  {
    code: 'no-opponent',
    hint: 'Where the opponent moves, it picks the action of least value.',
    asks: ABOUT_VALUES,
    changeProblem: (problem) => (problem.model?.minimizer ? withModel(problem, { minimizer: [] }) : undefined),
  },
  {
    code: 'time-reversed',
    hint: 'Check which end of the list is the first step.',
    asks: [...VALUES, 'improve', 'occupancy'],
    changeKey: ({ shape, value }) =>
      shape.form === 'list' ? [{ value: Array.from(value as unknown[]).reverse() }] : [],
  },
];
