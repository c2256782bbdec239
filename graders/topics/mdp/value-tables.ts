import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption, optional } from '../../plugin/options.js';
import { NUMBER } from '../../shapes.js';
import { BEST_ACTIONS, BY_BACKUPS, TIME_ORDER, VALUES } from './facts.js';
import { byMove, byState } from './model.js';
import { horizonOf, initialOption, stepCount, stepsOption, zeros } from './options.js';
import { diagnoseQValues, diagnoseValues, sweepsFrom } from './own-values.js';
import { planOption } from './policy-option.js';
import { doubtStopping, stopAtOption, stoppingAllowance, stoppingInWords } from './stopping.js';
import { asKey, doubtSweeps, lookAhead, valuesByStep, valuesOf, type Valued } from './values.js';
import { policyInWords, sweepsInWords, tableInWords } from './wording.js';

const options = {
  policy: optional(planOption),
  steps: stepsOption,
  initial: initialOption,
  stopAt: stopAtOption,
  inPlace: flagOption('Each state sees the new values of those written before it'),
};

function prompt(letter: string, given: Valued): string {
  const { policy, steps } = given;
  if (policy?.horizon) return `Find $${letter}^\\pi$ for the ${horizonOf(given)} steps of the policy.`;
  if (steps === undefined) return policy ? `Find $${letter}^\\pi$ for the policy.` : `Find $${letter}^*$.`;
  return `Find $${letter}_{${steps}}$ by ${policy ? 'iterative policy evaluation' : 'value iteration'}.`;
}

function conventions(given: Valued & { readonly followed: readonly string[] }): string[] {
  if (!given.policy?.horizon) return [...policyInWords(given), ...sweepsInWords(given), ...stoppingInWords(given)];
  const end = 'After the last step every value';
  return [
    ...policyInWords(given),
    `Time runs forwards from 1 to ${horizonOf(given)}. A single table is for time 1, and a list starts there.`,
    ...(given.initial ? tableInWords(given, 'initial', end, given.initial) : [`${end} is 0, terminals included.`]),
  ];
}

export const values = defineKind({
  ask: 'values',
  needs: MDP,
  dependsOn: [...BY_BACKUPS, VALUES, TIME_ORDER],
  options,
  prompt: (given) => prompt('V', given),
  conventions,
  doubt: (given, tolerance) => doubtSweeps(given) ?? doubtStopping(given, tolerance),
  allowance: stoppingAllowance,
  shape: ({ model }) => byState(model),
  solve: (given) => asKey(given, valuesOf(given)),
  each: {
    count: stepCount,
    solve: (given) => valuesByStep(given).map((table) => asKey(given, table)),
    follow: sweepsFrom,
    runsBackwards: ({ policy }) => !!policy?.horizon,
  },
  diagnose: diagnoseValues,
  input: ({ model, initial }) => initial ?? zeros(model),
});

export const qValues = defineKind({
  ask: 'q-values',
  needs: MDP,
  dependsOn: [...BY_BACKUPS, VALUES, TIME_ORDER],
  reveals: [BEST_ACTIONS, 'action values'],
  options,
  prompt: (given) => prompt('Q', given),
  conventions: (given) => [
    ...conventions(given),
    ...(given.steps === undefined || given.policy?.horizon ? [] : ['$Q_k$ looks one step ahead on $V_{k-1}$.']),
  ],
  doubt: (given, tolerance) => doubtSweeps(given) ?? doubtStopping(given, tolerance),
  allowance: stoppingAllowance,
  shape: ({ model }) => byMove(model, NUMBER, { anyColumnOrder: true }),
  solve: (given) => lookAhead(given, valuesOf(given, 1)),
  diagnose: diagnoseQValues,
  each: { count: stepCount, solve: (given) => valuesByStep(given, 1).map((table) => lookAhead(given, table)) },
});
