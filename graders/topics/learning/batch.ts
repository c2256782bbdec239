/* Estimates from all the episodes at once. */
import * as estimated from '../../../reference/learning/estimated-model.js';
import { monteCarloValues } from '../../../reference/learning/returns.js';
import { EPISODES } from '../../../spec/models/episodes.js';
import { defineKind } from '../../plugin/kind.js';
import { rule } from '../../plugin/rule.js';
import { distribution } from '../../shapes.js';
import { discountOf } from '../mdp/model.js';
import { wordOption } from '../../plugin/options.js';
import type { Asked } from './options.js';
import { moveLayout, stateLayout, touchedBy } from './tables.js';

const VISITED_STATES = 'A state that no step starts from is not graded.';
const TRIED_ACTIONS = 'An action that was never tried in a state is not graded.';

const valuesShape = ({ model }: Asked) => stateLayout(model).shape(touchedBy(model, 'state'));

const stopsEarly = ({ model: { experience, terminal } }: Asked) =>
  experience.episodes.some((episode) => !terminal[episode.at(-1)!.next]);

export const RETURN_FROM = rule<'visit' | 'start'>('visit');

export const mcValues = defineKind({
  ask: 'mc-values',
  needs: EPISODES,
  options: { visits: wordOption(['first', 'every'], "Whether only a state's first visit in each episode counts") },
  prompt: ({ visits }) => `Estimate $V$ by ${visits}-visit Monte Carlo.`,
  conventions: (given) => [
    `A state's value is the mean return after ${given.visits === 'first' ? 'its first visit in each episode' : 'every visit to it'}.`,
    ...(stopsEarly(given) ? ['Where an episode stops early, a return counts only the rewards that it shows.'] : []),
    VISITED_STATES,
  ],
  shape: valuesShape,
  solve(given) {
    const { model, visits, use, budget } = given;
    const options = { discount: discountOf(given), visits, from: use(RETURN_FROM) };
    return monteCarloValues(model.experience, options, budget);
  },
});

export const batchTd = defineKind({
  ask: 'batch-td',
  needs: EPISODES,
  options: {},
  prompt: () => 'Find the values that batch TD(0) converges to on these episodes.',
  conventions: () => [
    'All the steps are replayed, from $V = 0$ and at a small rate, until the values settle.',
    'A state that no step starts from stays at 0, and is not graded.',
  ],
  shape: valuesShape,
  solve: (given) => estimated.batchValues(given.model.experience, discountOf(given), given.budget),
});

export const estimatedTransitions = defineKind({
  ask: 'estimated-transitions',
  needs: EPISODES,
  options: {},
  prompt: () => "Estimate $T(s, a, s')$ from the episodes.",
  conventions: () => ['Use the observed frequencies, with no smoothing.', TRIED_ACTIONS],
  shape: ({ model }) => moveLayout(model).shape(touchedBy(model, 'move'), distribution(model.states, { sparse: true })),
  solve({ model }) {
    const rows = estimated
      .estimatedTransitions(model.experience)
      .map((shares) => (shares.size > 0 ? model.states.list.map((_, next) => shares.get(next) ?? 0) : undefined));
    return moveLayout(model).nest(rows);
  },
});

export const estimatedRewards = defineKind({
  ask: 'estimated-rewards',
  needs: EPISODES,
  options: {},
  prompt: () => 'Estimate $R(s, a)$ from the episodes.',
  conventions: () => ['Use the mean of the rewards that followed an action, whatever state came next.', TRIED_ACTIONS],
  shape: ({ model }) => moveLayout(model).shape(touchedBy(model, 'move')),
  solve: ({ model, budget }) => moveLayout(model).nest(estimated.estimatedRewards(model.experience, budget)),
});
