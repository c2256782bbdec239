/* Acting on beliefs. */
import type { Budget } from '../../../reference/budget.js';
import { distinctPlans, lookAhead, MAX_BACKUPS, PLAN_MARGIN } from '../../../reference/pomdp/value-iteration.js';
import { plural } from '../../../common/phrases.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind } from '../../plugin/kind.js';
import { choice, COUNT, list, NUMBER } from '../../shapes.js';
import { MOVES, REWARDS } from '../mdp/facts.js';
import { byState, discountOf, type Asked } from '../mdp/model.js';
import { numberOption, optional } from '../../plugin/options.js';
import { plansOf, pomdpOf } from './pomdp.js';
import { priorInWords, priorOption } from './prior.js';

const steps = optional(
  numberOption('The number of actions still to take. Without it, values are converged', {
    min: 1,
    max: MAX_BACKUPS,
    whole: true,
  }),
);

export interface Planning extends Asked {
  readonly steps: number | undefined;
  readonly budget: Budget;
}

function plansWith(steps: number | undefined, { model, budget, reader }: Planning) {
  if (!model.sensor) reader.stop('the model needs a "sensor"; for none at all, write sensor: {"*": {nothing: 1}}');
  return plansOf(model, discountOf({ model, reader }), steps, budget);
}

export function usefulPlans(given: Planning) {
  return distinctPlans(plansWith(given.steps, given), given.budget);
}

export function firstActions(given: Planning & { prior: Float64Array }) {
  const later = plansWith(given.steps && given.steps - 1, given);
  return lookAhead(pomdpOf(given.model), discountOf(given), later, given.prior);
}

function horizonInWords({ steps }: Planning): string {
  if (steps === undefined) return 'There is no limit on the number of steps.';
  return `A plan takes ${plural(steps, 'action')}, and nothing is paid after the last.`;
}

const USEFUL = `A vector counts only if it beats all the others at some belief, by more than ${PLAN_MARGIN}.`;

export const alphaVectors = defineKind({
  ask: 'alpha-vectors',
  needs: MDP,
  dependsOn: [MOVES, REWARDS],
  reveals: ['useful plans', 'number of plans'],
  options: { steps },
  prompt: () =>
    'Find the alpha vectors of the optimal value function: each gives the value of a plan from every state.',
  conventions: (given) => [horizonInWords(given), USEFUL],
  shape: ({ model }) => list(byState(model), 'plan', { anyOrder: true }),
  solve: usefulPlans,
});

export const planCount = defineKind({
  ask: 'plan-count',
  needs: MDP,
  dependsOn: [MOVES, REWARDS],
  reveals: ['number of plans'],
  options: { steps },
  prompt: () => 'How many alpha vectors does the optimal value function have?',
  conventions: (given) => [horizonInWords(given), USEFUL],
  shape: () => COUNT,
  solve: (given) => usefulPlans(given).length,
});

export const beliefValue = defineKind({
  ask: 'belief-value',
  needs: MDP,
  dependsOn: [MOVES, REWARDS],
  options: { steps, prior: priorOption },
  prompt: () => 'Find the optimal value of the prior belief.',
  conventions: (given) => [...priorInWords(given), horizonInWords(given)],
  shape: () => NUMBER,
  solve: (given) => Math.max(...firstActions(given).worth),
});

export const beliefAction = defineKind({
  ask: 'belief-action',
  needs: MDP,
  dependsOn: [MOVES, REWARDS],
  options: { steps, prior: priorOption },
  prompt: () => 'Find a best action at the prior belief.',
  conventions: (given) => [...priorInWords(given), horizonInWords(given)],
  shape: ({ model, reader }) => choice(model.actions ?? reader.stop('this model has no actions to choose from')),
  solve(given) {
    const { best, worth } = firstActions(given);
    return { picks: best, worth };
  },
});
