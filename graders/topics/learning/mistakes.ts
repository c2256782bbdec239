import type { Learner } from '../../../reference/learning/learn.js';
import { EPISODES } from '../../../spec/models/episodes.js';
import { withModel, withOptions, type Problem } from '../../pose/problem.js';
import { onModel, replacing, type Mistake } from '../../plugin/mistake.js';
import type { Solution } from '../../solve/solution.js';
import { armValues } from './bandits.js';
import { batchTd, mcValues, RETURN_FROM } from './batch.js';
import { armOdds, LOGARITHM } from './exploration.js';
import { linearWeights } from './linear.js';
import { TARGET_OF, type MethodName } from './methods.js';
import { RATIO } from './off-policy.js';
import { ESTIMATES, LEARNER, TD_UPDATES } from './options.js';
import { SCORE } from './policy-gradient.js';
import { expectedSarsa, tdValues } from './tabular.js';

const RATED = [TD_UPDATES, ESTIMATES];

const ofMethod =
  (...methods: MethodName[]) =>
  ({ problem: { ask, options } }: Solution) =>
    methods.includes((options.method ?? (ask === tdValues.ask ? 'td' : ask)) as MethodName);

const onLearner = (change: (learner: Learner) => Partial<Learner>) =>
  replacing(LEARNER, (learner) => ({ ...learner, ...change(learner) }));

const withoutTerminals = onModel(EPISODES, (model) => ({
  ...model,
  experience: { ...model.experience, terminal: new Uint8Array(model.terminal.length) },
}));

/** Changes an option, where the question has it. */
function changing(name: string, change: (written: string) => string | undefined) {
  return (problem: Problem) => {
    const written = problem.options[name];
    const changed = typeof written === 'string' ? change(written) : undefined;
    return changed === undefined ? undefined : withOptions(problem, { [name]: changed });
  };
}

export const learningMistakes: Mistake[] = [
  {
    code: 'sarsa-for-q',
    hint: 'The target seems to use the action that was taken next, which is what SARSA does.',
    about: [TD_UPDATES],
    where: ofMethod('q-learning', 'expected-sarsa'),
    twists: [replacing(TARGET_OF, () => 'sarsa')],
  },
  {
    code: 'q-for-sarsa',
    hint: 'The target seems to use the best next action, which is what Q-learning does.',
    about: [TD_UPDATES],
    where: ofMethod('sarsa', 'expected-sarsa'),
    twists: [replacing(TARGET_OF, () => 'q-learning')],
  },
  {
    code: 'rate-swapped',
    about: RATED,
    hint: 'The learning rate weights the new target, and one minus the rate weights the old estimate.',
    changeProblem: changing('rate', (rate) => (rate === 'average' ? undefined : `1-(${rate})`)),
  },
  {
    code: 'rate-one',
    about: RATED,
    hint: 'The learning rate seems to be left out: an update moves only part of the way to its target.',
    changeProblem: changing('rate', () => '1'),
  },
  {
    code: 'mean-for-rate',
    about: [armValues.ask],
    hint: 'With a fixed learning rate, recent rewards count for more, so an estimate is not a plain mean.',
    changeProblem: changing('rate', () => 'average'),
  },
  {
    code: 'no-bootstrap',
    about: [TD_UPDATES, batchTd.ask],
    hint: 'The target seems to be the reward alone, without the estimate of what comes next.',
    changeProblem: (problem) => withModel(problem, { discount: '0' }),
  },
  {
    code: 'stale-table',
    hint: 'Each target must use the estimates as the earlier updates left them, not the initial ones.',
    about: [TD_UPDATES],
    twists: [onLearner(({ initial }) => ({ targetWeights: initial }))],
  },
  {
    code: 'no-decay',
    hint: 'An update adds the rate times the error, which is the target minus the old estimate, not the target alone.',
    about: [ESTIMATES],
    twists: [onLearner(() => ({ errorOf: (target) => target }))],
  },
  {
    code: 'terminal-counted',
    hint: 'A terminal state is worth 0, whatever the other states start at.',
    about: [TD_UPDATES],
    where: ofMethod('td'),
    twists: [withoutTerminals],
  },
  {
    code: 'weights-in-turn',
    hint: 'Work out the error once for each step, and use it for all the weights.',
    about: [linearWeights.ask],
    twists: [onLearner(() => ({ oneByOne: true }))],
  },
  {
    code: 'visits-swapped',
    about: [mcValues.ask],
    hint: 'Check whether every visit to a state counts, or only the first in each episode.',
    changeProblem: changing('visits', (visits) => (visits === 'first' ? 'every' : 'first')),
  },
  {
    code: 'whole-return',
    hint: "A state's return counts only the rewards from that visit on.",
    twists: [replacing(RETURN_FROM, 'start')],
  },
  {
    code: 'mc-for-batch',
    about: [batchTd.ask],
    hint: 'These seem to be mean returns, but batch TD values a state through the values of the states that follow it.',
    changeProblem: (problem) =>
      ['first', 'every'].map((visits) => ({ ...problem, ask: mcValues.ask, options: { visits } })),
  },
  {
    code: 'n-off',
    about: [EPISODES],
    hint: 'Count the rewards in each return again: there seems to be one too many or too few.',
    changeProblem: (problem) => ['-1', '+1'].flatMap((by) => changing('n', (n) => `(${n})${by}`)(problem) ?? []),
  },
  {
    code: 'traces-swapped',
    about: [EPISODES],
    hint: 'Check whether a second visit adds to its trace, or resets it.',
    changeProblem: changing('traces', (traces) => (traces === 'replacing' ? 'accumulating' : 'replacing')),
  },
  {
    code: 'greedy-share',
    about: [armOdds.ask, expectedSarsa.ask],
    hint: 'Check whether an exploring step may also draw a greedy choice.',
    changeProblem: (problem) =>
      withOptions(problem, { explore: problem.options.explore === 'others' ? 'all' : 'others' }),
  },
  {
    code: 'log-ten',
    hint: 'The bonus uses the natural logarithm, not base 10.',
    twists: [replacing(LOGARITHM, Math.log10)],
  },
  {
    code: 'ratio-inverted',
    hint: "A ratio has the target policy's probability above the line.",
    twists: [replacing(RATIO, (target, behaviour) => (target > 0 ? behaviour / target : 0))],
  },
  {
    code: 'weighting-swapped',
    hint: 'Check what the sum is divided by: the count, or the sum of the ratios.',
    about: ['off-policy-values'],
    changeProblem: (problem) =>
      withOptions(problem, { weighting: problem.options.weighting === 'weighted' ? 'ordinary' : 'weighted' }),
  },
  {
    code: 'gradient-uncentred',
    hint: "The gradient of a softmax's logarithm has a second term, from the other actions.",
    twists: [replacing(SCORE, (own) => own)],
  },
];
