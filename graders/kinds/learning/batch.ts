/* Estimates from all the episodes at once. */
import * as estimated from '../../../reference/learning/estimated-model.js';
import { monteCarloValues } from '../../../reference/learning/returns.js';
import { quote } from '../../../spec/faults.js';
import { episodes } from '../../../spec/models/episodes.js';
import { defineKind } from '../../kind.js';
import { wordOption } from '../../options.js';
import { distribution } from '../../shapes.js';
import { discountOf } from '../mdp/model.js';
import type { Asked } from './options.js';
import { moveLayout, stateLayout, touchedBy } from './tables.js';

const VISITED_STATES = 'A state that no step starts from is not graded.';
const TRIED_ACTIONS = 'An action that was never tried in a state is not graded.';

const valuesShape = ({ model }: Asked) => stateLayout(model).shape(touchedBy(model, 'state'));

function checkEpisodesEnd({ model: { experience, states, terminal }, reader }: Asked): void {
  const cutOff = experience.episodes.findIndex((episode) => !terminal[episode.at(-1)!.next]);
  if (cutOff < 0) return;
  const state = quote(states.list[experience.episodes[cutOff].at(-1)!.next]);
  reader.stop(`Monte Carlo needs whole returns, but episode ${cutOff + 1} stops at ${state}, which is not terminal`);
}

export const mcValues = defineKind({
  ask: 'mc-values',
  models: [episodes],
  options: { visits: wordOption(['first', 'every'], "Whether only a state's first visit in each episode counts") },
  prompt: ({ visits }) => `Estimate $V$ by ${visits}-visit Monte Carlo.`,
  conventions: ({ visits }) => [
    `A state's value is the mean return after ${visits === 'first' ? 'its first visit in each episode' : 'every visit to it'}.`,
    VISITED_STATES,
  ],
  shape: valuesShape,
  solve(given) {
    const { model, visits, slip, budget } = given;
    checkEpisodesEnd(given);
    const options = { discount: discountOf(given), visits, wholeReturn: slip === 'whole-return' };
    return monteCarloValues(model.experience, options, budget);
  },
});

export const batchTd = defineKind({
  ask: 'batch-td',
  models: [episodes],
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
  models: [episodes],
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
  models: [episodes],
  options: {},
  prompt: () => 'Estimate $R(s, a)$ from the episodes.',
  conventions: () => ['Use the mean of the rewards that followed an action, whatever state came next.', TRIED_ACTIONS],
  shape: ({ model }) => moveLayout(model).shape(touchedBy(model, 'move')),
  solve: ({ model, budget }) => moveLayout(model).nest(estimated.estimatedRewards(model.experience, budget)),
});
