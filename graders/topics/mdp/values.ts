import type { Budget } from '../../../reference/budget.js';
import { noiseFilter, qValue } from '../../../reference/mdp/backup.js';
import { sweptValues } from '../../../reference/mdp/horizon.js';
import { chainValues, optimalValues } from '../../../reference/mdp/optimal.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { rule } from '../../plugin/rule.js';
import { NUMBER } from '../../shapes.js';
import { defineKind, type Doubt, type Surround } from '../../plugin/kind.js';
import { flagOption, optional } from '../../plugin/options.js';
import { BEST_ACTIONS, BY_BACKUPS, TIME_ORDER, VALUES } from './facts.js';
import { byMove, byState, discountOf, tableOfMoves, type Asked } from './model.js';
import { horizonOf, initialOption, stepCount, stepsOption, zeros, type Timed } from './options.js';
import { planOption } from './policy-option.js';
import { policyInWords, sweepsInWords, tableInWords } from './wording.js';

export interface Valued extends Asked, Timed {
  readonly initial?: Float64Array;
  readonly inPlace?: boolean;
  readonly budget: Budget;
  readonly use: Surround['use'];
}

export const ALWAYS_IN_PLACE = rule(false);

/** The last `kept` of V after 0 to `steps` sweeps. A list policy is swept from its last step back to its first. */
function swept(given: Valued, steps: number, kept: number): Float64Array[] {
  const { model, policy, initial = zeros(model), budget, reader } = given;
  const inPlace = given.inPlace || given.use(ALWAYS_IN_PLACE);
  if (inPlace && policy?.horizon) reader.at('inPlace').stop('a list policy cannot be swept in place');
  const last = horizonOf(given)! - 1;
  const modelAt = (done: number) => policy?.chainAt(last - done) ?? model.mdp;
  return sweptValues({ steps, modelAt, discount: discountOf(given), initial, inPlace }, kept, budget);
}

/** V over the question's horizon, less some steps, or with no horizon. */
export function valuesOf(given: Valued, fewer = 0): Float64Array {
  const { model, policy, initial, budget, reader } = given;
  const steps = horizonOf(given);
  if (steps !== undefined && steps < fewer) reader.at('steps').stop(`steps must be at least ${fewer} here`);
  if (steps !== undefined) return swept(given, steps - fewer, 1)[0];
  const discount = discountOf(given);
  if (initial && discount === 1) reader.stop('at discount 1 the limit may depend on "initial", so it needs "steps"');
  return policy ? chainValues(policy.chainAt(0), discount, budget) : optimalValues(model.mdp, discount, budget);
}

/** Where and how sweeps start does not change their limit, so an author who says so may have left out `steps`. */
export function doubtSweeps(given: Valued): Doubt | undefined {
  if (horizonOf(given) !== undefined || !(given.initial || given.inPlace)) return undefined;
  const option = given.initial ? 'initial' : 'inPlace';
  return {
    message: `without "steps" the values converge, and "${option}" changes nothing`,
    fix: 'Give steps, or remove it.',
  };
}

/** One table for each step: by sweep, or for a list policy in time order. */
export function valuesByStep(given: Valued, fewer = 0): Float64Array[] {
  const steps = stepCount(given);
  const tables = swept(given, steps - fewer, steps);
  return given.policy?.horizon ? tables.reverse() : tables;
}

const asKey = ({ model }: Asked, values: Float64Array) => values.map(noiseFilter(model.mdp, values));

function lookAhead(given: Asked, values: Float64Array) {
  const discount = discountOf(given);
  const withoutNoise = noiseFilter(given.model.mdp, values);
  return tableOfMoves(given.model, (move) => withoutNoise(qValue(given.model.mdp, discount, values, move)));
}

const options = {
  policy: optional(planOption),
  steps: stepsOption,
  initial: initialOption,
  inPlace: flagOption('Each state sees the new values of those written before it'),
};

function prompt(letter: string, given: Valued): string {
  const { policy, steps } = given;
  if (policy?.horizon) return `Find $${letter}^\\pi$ for the ${horizonOf(given)} steps of the policy.`;
  if (steps === undefined) return policy ? `Find $${letter}^\\pi$ for the policy.` : `Find $${letter}^*$.`;
  return `Find $${letter}_{${steps}}$ by ${policy ? 'iterative policy evaluation' : 'value iteration'}.`;
}

function conventions(given: Valued & { readonly followed: readonly string[] }): string[] {
  if (!given.policy?.horizon) return [...policyInWords(given), ...sweepsInWords(given)];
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
  doubt: doubtSweeps,
  shape: ({ model }) => byState(model),
  solve: (given) => asKey(given, valuesOf(given)),
  each: { count: stepCount, solve: (given) => valuesByStep(given).map((table) => asKey(given, table)) },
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
  doubt: doubtSweeps,
  shape: ({ model }) => byMove(model, NUMBER, { anyColumnOrder: true }),
  solve: (given) => lookAhead(given, valuesOf(given, 1)),
  each: { count: stepCount, solve: (given) => valuesByStep(given, 1).map((table) => lookAhead(given, table)) },
});
