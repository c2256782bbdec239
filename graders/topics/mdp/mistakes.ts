import type { Data } from '../../../common/data.js';
import { qValue } from '../../../reference/mdp/backup.js';
import { movesOf } from '../../../reference/mdp/mdp.js';
import { largestMagnitude } from '../../../common/numbers.js';
import { ENVIRONMENT } from '../../../spec/models/environments/index.js';
import { isOn } from '../../../spec/schema.js';
import type { Draft } from '../../plugin/kind.js';
import { withModel, withOptions, type Problem } from '../../pose/problem.js';
import { asksForNumbers, asksForTable, onModel, replacing, solving, type Mistake } from '../../plugin/mistake.js';
import { BACKUPS, BEST_ACTIONS, MOVES, ONE_STEP_ODDS, REWARDS, TIME_ORDER, VALUES } from './facts.js';
import { TERMINALS_FITTED } from './fit.js';
import { discountOf } from './model.js';
import { isStepList } from './policy-option.js';
import { stoppingEarly } from './stopping.js';
import { qValues, values } from './value-tables.js';
import { ALWAYS_IN_PLACE, asKey, lookAhead, type Valued } from './values.js';
import { onWorld, resetsPayTwice, rewardsDiscounted, terminalsRepeat } from './wrong-models.js';

/** A mistake that changes a gridworld which has this field. */
function onGrid(field: string, changes: Record<string, string>): Mistake['changeProblem'] {
  return (problem) => (problem.model?.grid && field in problem.model ? withModel(problem, changes) : undefined);
}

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

function gapInRow(given: Valued, values: Float64Array, answer: Draft<(number[] | undefined)[]>, state: number): number {
  const { mdp } = given.model;
  const gaps = movesOf(mdp, state).map(
    (move, i) => qValue(mdp, discountOf(given), values, move) - (answer[state]?.[i] ?? 0),
  );
  return largestMagnitude(gaps);
}

export const mdpMistakes: readonly Mistake[] = [
  {
    code: 'reward-timing',
    hint: 'Check whether a step pays for the cell that the agent is in, or for the cell where its move ends.',
    about: [REWARDS],
    changeProblem: (problem) =>
      onGrid('rewardOn', { rewardOn: problem.model?.rewardOn === 'state' ? 'entry' : 'state' })!(problem),
  },
  {
    code: 'no-step-reward',
    hint: 'Plain cells have a reward too, and every step counts it.',
    about: [REWARDS],
    changeProblem: onGrid('stepReward', { stepReward: '0' }),
  },
  {
    code: 'no-noise',
    hint: 'A move does not always go as intended: weigh each outcome by its probability.',
    about: [MOVES],
    changeProblem: onGrid('noise', { noise: '0' }),
  },
  {
    code: 'noise-doubled',
    hint: 'The chance of slipping is shared between the two sides, not given to each.',
    about: [MOVES],
    where: asksForTable,
    twists: [onWorld(({ noise }) => noise > 0 && { noise: Math.min(1, 2 * noise) })],
  },
  {
    code: 'noise-any-way',
    hint: 'A move slips only at right angles, never backwards.',
    about: [MOVES],
    where: asksForTable,
    twists: [onWorld(({ noise }) => noise > 0 && { backShare: 1 / 3 })],
  },
  {
    code: 'blocked-dropped',
    hint: 'A blocked move still happens: its probability goes to staying put.',
    about: [VALUES, ONE_STEP_ODDS],
    twists: [onWorld(() => ({ whenBlocked: 'end' }))],
  },
  {
    code: 'no-wind',
    hint: 'The wind of its column is added to every move.',
    about: [MOVES],
    twists: [onWorld(({ wind }) => wind && { wind: undefined })],
  },
  {
    code: 'wind-after-move',
    hint: 'A move gets the wind of the column where it starts, not of the one that it leads to.',
    about: [MOVES],
    where: asksForTable,
    twists: [onWorld(({ wind }) => wind && { windOf: 'end' })],
  },
  {
    code: 'no-gusts',
    hint: 'The wind is not always the same: weigh each strength by its probability.',
    about: [MOVES],
    where: asksForTable,
    changeProblem: onGrid('gusts', { gusts: '0' }),
  },
  {
    code: 'reset-pays-twice',
    hint: 'Being sent back is part of the same move, which pays the reward of the marked cell and nothing else.',
    about: [REWARDS],
    where: asksForNumbers,
    twists: [resetsPayTwice],
  },
  {
    code: 'discount-first',
    hint: 'The discount applies to what comes after a step, not to the reward of that step.',
    about: [BACKUPS],
    where: asksForTable,
    twists: rewardsDiscounted,
  },
  {
    code: 'terminal-repeats',
    hint: 'Play ends at a terminal, so its reward counts only once.',
    about: [VALUES],
    twists: [terminalsRepeat],
  },
  {
    code: 'in-place',
    hint: 'Each sweep should use only the values of the sweep before, not those just updated.',
    twists: [replacing(ALWAYS_IN_PLACE, true)],
  },
  {
    code: 'stopped-early',
    hint: 'These values are still on their way: sweep on until they stop changing.',
    where: ({ problem: { at, over, options } }) => !at && !over && !('steps' in options) && !isStepList(options.policy),
    twists: [
      solving(
        values,
        stoppingEarly(asKey, (_, table, answer, s) => Math.abs(table[s] - (answer[s] ?? 0))),
      ),
      solving(qValues, stoppingEarly(lookAhead, gapInRow)),
    ],
  },
  {
    code: 'done-ignored',
    hint: 'Nothing counts after an outcome that is done: leave out the value of the state that it leads to.',
    about: [VALUES],
    twists: [
      onModel(ENVIRONMENT, (model) =>
        model.table.done.includes(1) ? { ...model, mdp: model.table.endless } : undefined,
      ),
    ],
  },
  {
    code: 'not-in-place',
    hint: 'These sweeps are in place: each state uses the values that were just updated.',
    about: [VALUES],
    changeProblem: (problem) => (sweepsInPlace(problem) ? withOptions(problem, { inPlace: 'false' }) : undefined),
  },
  {
    code: 'max-for-policy',
    hint: "Follow the given policy's action in each state, not the best one.",
    about: [VALUES],
    changeProblem: withoutPolicy,
  },
  {
    code: 'mean-for-max',
    hint: 'Take the best action in each state, not the average over its actions.',
    about: [VALUES],
    changeProblem: (problem) => ('policy' in problem.options ? undefined : withOptions(problem, { policy: 'uniform' })),
  },
  {
    code: 'greedy-on-reward',
    hint: 'Rank the actions by what follows them too, not by their reward alone.',
    about: [BEST_ACTIONS],
    changeProblem: (problem) => withModel(problem, { discount: '0' }),
  },
  {
    code: 'players-swapped',
    hint: 'Check which player moves in each state, and which of them wants the least.',
    about: [BACKUPS],
    changeProblem: playersSwapped,
  },
  {
    code: 'no-opponent',
    hint: 'Where the opponent moves, it picks the action of least value.',
    about: [BACKUPS],
    changeProblem: (problem) => (problem.model?.minimizer ? withModel(problem, { minimizer: [] }) : undefined),
  },
  {
    code: 'time-reversed',
    hint: 'Check which end of the list is the first step.',
    about: [TIME_ORDER],
    changeKey: ({ shape, value }) =>
      shape.form === 'list' ? [{ value: Array.from(value as unknown[]).reverse() }] : [],
  },
  {
    code: 'terminals-swapped',
    hint: 'Check whether the terminal states count in the fit.',
    twists: [replacing(TERMINALS_FITTED, (count) => !count)],
  },
];
