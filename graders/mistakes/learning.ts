import { withModel, withOptions, type Problem } from '../solve/problem.js';
import { slip, type Mistake } from './mistake.js';

const TABULAR = ['td-values', 'q-learning', 'sarsa', 'expected-sarsa'];
const TD = [...TABULAR, 'td-errors', 'linear-weights'];
const RATED = [...TD, 'arm-values'];

function methodOf({ ask, options }: Problem): string {
  return (options.method as string | undefined) ?? (ask === 'td-values' ? 'td' : ask);
}

/** A slip that only some methods allow. */
function slipOfMethods(methods: readonly string[], code: string, hint: string): Mistake {
  const changeProblem = (problem: Problem) =>
    methods.includes(methodOf(problem)) ? { ...problem, slip: code } : undefined;
  return { code, hint, asks: TD, changeProblem };
}

/** Changes an option, where the question has it. */
function changing(name: string, change: (written: string) => string | undefined) {
  return (problem: Problem) => {
    const written = problem.options[name];
    const changed = typeof written === 'string' ? change(written) : undefined;
    return changed === undefined ? undefined : withOptions(problem, { [name]: changed });
  };
}

export const learningMistakes: Mistake[] = [
  slipOfMethods(
    ['q-learning', 'expected-sarsa'],
    'sarsa-for-q',
    'The target seems to use the action that was taken next, which is what SARSA does.',
  ),
  slipOfMethods(
    ['sarsa', 'expected-sarsa'],
    'q-for-sarsa',
    'The target seems to use the best next action, which is what Q-learning does.',
  ),
  {
    code: 'rate-swapped',
    asks: RATED,
    hint: 'The learning rate weights the new target, and one minus the rate weights the old estimate.',
    changeProblem: changing('rate', (rate) => (rate === 'average' ? undefined : `1-(${rate})`)),
  },
  {
    code: 'rate-one',
    asks: RATED,
    hint: 'The learning rate seems to be left out: an update moves only part of the way to its target.',
    changeProblem: changing('rate', () => '1'),
  },
  {
    code: 'mean-for-rate',
    asks: ['arm-values'],
    hint: 'With a fixed learning rate, recent rewards count for more, so an estimate is not a plain mean.',
    changeProblem: changing('rate', () => 'average'),
  },
  {
    code: 'no-bootstrap',
    asks: [...TD, 'batch-td'],
    hint: 'The target seems to be the reward alone, without the estimate of what comes next.',
    changeProblem: (problem) => withModel(problem, { discount: '0' }),
  },
  slip('stale-table', TD, 'Each target must use the estimates as the earlier updates left them, not the initial ones.'),
  slip(
    'no-decay',
    [...TABULAR, 'linear-weights', 'arm-values'],
    'An update adds the rate times the error, which is the target minus the old estimate, not the target alone.',
  ),
  slipOfMethods(['td'], 'terminal-counted', 'A terminal state is worth 0, whatever the other states start at.'),
  slip('weights-in-turn', ['linear-weights'], 'Work out the error once for each step, and use it for all the weights.'),
  {
    code: 'visits-swapped',
    asks: ['mc-values'],
    hint: 'Check whether every visit to a state counts, or only the first in each episode.',
    changeProblem: changing('visits', (visits) => (visits === 'first' ? 'every' : 'first')),
  },
  slip('whole-return', ['mc-values'], "A state's return counts only the rewards from that visit on."),
  {
    code: 'mc-for-batch',
    asks: ['batch-td'],
    hint: 'These seem to be mean returns, but batch TD values a state through the values of the states that follow it.',
    changeProblem: (problem) =>
      ['first', 'every'].map((visits) => ({ ...problem, ask: 'mc-values', options: { visits } })),
  },
  {
    code: 'n-off',
    asks: ['n-step-returns', 'td-values', 'sarsa'],
    hint: 'Count the rewards in each return again: there seems to be one too many or too few.',
    changeProblem: (problem) => ['-1', '+1'].flatMap((by) => changing('n', (n) => `(${n})${by}`)(problem) ?? []),
  },
  {
    code: 'traces-swapped',
    asks: ['td-values', 'sarsa', 'eligibility-traces'],
    hint: 'Check whether a second visit adds to its trace, or resets it.',
    changeProblem: changing('traces', (traces) => (traces === 'replacing' ? 'accumulating' : 'replacing')),
  },
  {
    code: 'greedy-share',
    asks: ['arm-odds', 'expected-sarsa'],
    hint: 'Check whether an exploring step may also draw a greedy choice.',
    changeProblem: (problem) =>
      withOptions(problem, { explore: problem.options.explore === 'others' ? 'all' : 'others' }),
  },
  slip('log-ten', ['ucb-scores', 'ucb-arm'], 'The bonus uses the natural logarithm, not base 10.'),
];
