import type { Budget } from '../../../reference/budget.js';
import * as bandits from '../../../reference/learning/bandit.js';
import { moveCounts } from '../../../reference/learning/estimated-model.js';
import { learn, learnEach, learnFrom, type Learner, type Rate } from '../../../reference/learning/learn.js';
import { immediateReward } from '../../../reference/learning/returns.js';
import { BANDIT, type BanditModel } from '../../../spec/models/bandit.js';
import type { Reader } from '../../../spec/reader.js';
import { defineKind, type Surround } from '../../plugin/kind.js';
import { NUMBER } from '../../shapes.js';
import { called, optional } from '../../plugin/options.js';
import { entriesOption, ESTIMATES, LEARNER, rateInWords, rateOption } from './options.js';
import { entriesInWords, namedLayout } from './tables.js';

export const armLayout = ({ arms }: BanditModel) => namedLayout(arms);

/** How estimates are learned from the pulls. */
export const learningOptions = {
  rate: optional(rateOption),
  initial: optional(
    called('starting values', entriesOption('The estimates before the first pull, 0 by default', armLayout)),
  ),
};

export interface Learning {
  readonly model: BanditModel;
  readonly rate?: Rate;
  readonly initial?: Float64Array;
  readonly followed: readonly string[];
  readonly use: Surround['use'];
  readonly budget: Budget;
  readonly reader: Reader;
}

export function armLearner({ model, rate = 'average', initial, use }: Learning): Learner {
  return use(LEARNER)({ method: immediateReward, rate, initial: initial ?? new Float64Array(model.arms.list.length) });
}

export function learningInWords(given: Learning): string[] {
  const { rate, initial } = armLearner(given);
  const start = `The estimates start at ${entriesInWords(armLayout(given.model), initial)}.`;
  return [
    rate === 'average' ? 'Once an arm has been pulled, its estimate is the mean of its rewards.' : rateInWords(rate),
    ...(given.followed.includes('initial') ? [] : [start]),
  ];
}

function pullCount({ model, reader }: Pick<Learning, 'model' | 'reader'>): number {
  return model.pulls.length || reader.stop('this question needs the model to have "pulls"');
}

export const armValues = defineKind({
  ask: 'arm-values',
  needs: BANDIT,
  dependsOn: [ESTIMATES],
  options: learningOptions,
  prompt: () => "Find each arm's estimate after the pulls.",
  conventions: (given) => [...learningInWords(given), 'An arm that is never pulled is not graded.'],
  shape(given) {
    pullCount(given);
    const counts = moveCounts(given.model.experience);
    return armLayout(given.model).shape((arm) => counts[arm] > 0);
  },
  solve: (given) => learn(given.model.experience, armLearner(given), given.budget),
  each: {
    count: pullCount,
    solve: (given) => learnEach(given.model.experience, armLearner(given), given.budget),
    follow: (given, tables) => learnFrom(given.model.experience, armLearner(given), tables, given.budget),
  },
  input: (given) => armLearner(given).initial,
});

export const exploringPulls = defineKind({
  ask: 'exploring-pulls',
  needs: BANDIT,
  options: learningOptions,
  prompt: () => 'An $\\varepsilon$-greedy agent made these pulls. At which of them did it surely explore?',
  conventions: (given) => [
    ...learningInWords(given),
    'Pulls count from 1. Where estimates tie for the best, each of those arms is greedy.',
  ],
  shape: (given) => ({
    form: 'set',
    names: { noun: 'pull', list: Array.from({ length: pullCount(given) }, (_, t) => String(t + 1)) },
  }),
  solve: (given) =>
    bandits.exploringPulls(given.model.experience, armLearner(given), given.budget).map((t) => String(t + 1)),
});

function meansOf({ model, reader }: Pick<Learning, 'model' | 'reader'>): readonly number[] {
  return model.means ?? reader.stop('this question needs the model to have "means"');
}

export const regret = defineKind({
  ask: 'regret',
  needs: BANDIT,
  options: {},
  prompt: () => 'Find the total regret of these pulls.',
  conventions: (given) => [
    `The true means are ${entriesInWords(armLayout(given.model), meansOf(given))}.`,
    "A pull's regret is the best true mean minus the true mean of the arm pulled.",
  ],
  shape: () => NUMBER,
  solve(given) {
    pullCount(given);
    return bandits.regret(given.model.experience, meansOf(given));
  },
});
