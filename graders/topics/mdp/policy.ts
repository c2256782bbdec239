import { dawdlingStates, firstOf } from '../../../reference/mdp/greedy.js';
import { movesWhere } from '../../../reference/mdp/mdp.js';
import { optimalStrategy } from '../../../reference/mdp/optimal.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind, Worked, worked } from '../../plugin/kind.js';
import { list } from '../../shapes.js';
import { optional } from '../../plugin/options.js';
import type { Tolerance } from '../../tolerance.js';
import { greedyChoices, isAmong, movesIn, type Choices } from './choices.js';
import { BEST_ACTIONS, BY_BACKUPS, TIME_ORDER } from './facts.js';
import { discountOf, policyShape } from './model.js';
import { initialOption, stepsOption, valuesOption } from './options.js';
import { planOption, policyAt } from './policy-option.js';
import { doubtCreditByState } from './useless-policy.js';
import { doubtSweeps, valuesByStep, valuesOf, type Valued } from './values.js';
import { policyInWords, sweepsInWords, tableInWords, TIES } from './wording.js';

/** Where the best actions could be put together into a loop that misses the optimal values, those are kept as work. */
function optimalChoices(given: Valued): Choices | Worked<Choices, Float64Array> {
  const { model, budget } = given;
  const discount = discountOf(given);
  const optimal = valuesOf(given);
  const greedy = greedyChoices(given, optimal);
  const best = movesIn(model, greedy);
  const looping = new Set(dawdlingStates(model.mdp, discount, optimal, best, best, budget));
  if (looping.size === 0) return greedy;
  const choices = greedyChoices(given, optimal, optimalStrategy(model.mdp, discount, optimal, budget));
  const key = choices.map((choice, s) => (looping.has(s) ? { ...choice!, mayLoop: true as const } : choice));
  return worked(key, optimal);
}

/** Where the answer's actions loop, only the key's own action is right. Wrong or absent entries close no loop. */
function withoutLoops(
  given: Valued,
  key: Choices,
  answer: ArrayLike<Choices[number]>,
  _: Tolerance,
  optimal?: Float64Array,
): Choices {
  if (!optimal) return key;
  const { model, budget } = given;
  const sound = key.map((best, s) =>
    isAmong(answer[s], best) ? answer[s] : best && { ...best, mixed: true as const },
  );
  const [best, chosen] = [movesIn(model, key), movesIn(model, sound)];
  const mixes = (s: number) => sound[s]?.mixed === true;
  const looping = new Set(dawdlingStates(model.mdp, discountOf(given), optimal, best, chosen, budget, mixes));
  return key.map((choice, s) => (looping.has(s) ? { ...choice, picks: choice!.picks.slice(0, 1) } : choice));
}

export const policy = defineKind({
  ask: 'policy',
  needs: MDP,
  dependsOn: [...BY_BACKUPS, BEST_ACTIONS],
  reveals: [BEST_ACTIONS],
  options: {
    steps: stepsOption,
    initial: initialOption,
    values: optional(valuesOption('The values to be greedy for')),
  },
  prompt: ({ steps, values }) =>
    values || steps !== undefined
      ? `Find a policy that is greedy for $V${values ? '' : `_{${steps}}`}$, looking one step ahead.`
      : 'Find an optimal policy.',
  conventions: (given) => [...sweepsInWords(given), ...tableInWords(given, 'values', '$V$', given.values), TIES],
  shape: policyShape,
  solve(given) {
    const { steps, initial, values, reader } = given;
    if (values && (steps !== undefined || initial)) reader.stop('give "values" or "steps", not both');
    return values || steps !== undefined ? greedyChoices(given, values ?? valuesOf(given)) : optimalChoices(given);
  },
  nearest: withoutLoops,
  doubt: (given) =>
    doubtSweeps(given) ?? (given.values || given.steps !== undefined ? undefined : doubtCreditByState(given)),
});

export const improve = defineKind({
  ask: 'improve',
  needs: MDP,
  dependsOn: [...BY_BACKUPS, BEST_ACTIONS, TIME_ORDER],
  reveals: [BEST_ACTIONS],
  options: { policy: planOption },
  prompt: ({ policy }) =>
    `Improve the policy once: ${policy.horizon ? 'for each time, ' : ''}find a policy that is greedy for $Q^\\pi$.`,
  conventions: (given) => [...policyInWords(given), TIES],
  shape(given) {
    const { horizon } = given.policy;
    return horizon ? list(policyShape(given), 'step', { length: horizon }) : policyShape(given);
  },
  solve(given) {
    const { model, policy } = given;
    const improved = (values: Float64Array, time: number) => {
      const taken = movesWhere(model.mdp, (move) => policyAt(policy, time)[move] > 0);
      return greedyChoices(given, values, firstOf(model.mdp, taken));
    };
    return policy.horizon ? valuesByStep(given, 1).map(improved) : improved(valuesOf(given), 0);
  },
});
