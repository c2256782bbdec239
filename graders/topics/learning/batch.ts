/* Estimates from all the episodes at once. */
import { sumOf } from '../../../common/numbers.js';
import { code } from '../../../common/prose.js';
import * as estimated from '../../../reference/learning/estimated-model.js';
import type { Sample } from '../../../reference/learning/experience.js';
import { monteCarloValues } from '../../../reference/learning/returns.js';
import { EPISODES } from '../../../spec/models/episodes.js';
import { defineKind } from '../../plugin/kind.js';
import { rule } from '../../plugin/rule.js';
import { distribution, entryShape, NUMBER, table, type TableShape } from '../../shapes.js';
import { mean } from '../../working/arithmetic.js';
import { compute } from '../../working/step.js';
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

function outcomesSeen({ model }: Asked) {
  const byMove = Map.groupBy(model.experience.episodes.flat(), ({ move }) => move);
  return new Map(Array.from(byMove, ([move, samples]) => [move, Map.groupBy(samples, ({ next }) => next)]));
}

const meanReward = (samples: readonly Sample[]) => sumOf(samples, ({ reward }) => reward) / samples.length;

export const estimatedOutcomeRewards = defineKind({
  ask: 'estimated-outcome-rewards',
  needs: EPISODES,
  options: {},
  prompt: () => "Estimate $R(s, a, s')$ from the episodes.",
  conventions: () => ['Use the mean of the rewards seen. A step that was never seen is not graded.'],
  shape(given) {
    const { model } = given;
    const seen = outcomesSeen(given);
    const whole = moveLayout(model).shape((move) => seen.has(move));
    const rowsAt = (s: number) =>
      model.actionsAt[s].list.map((_, action) =>
        table(model.states, NUMBER, {
          free: model.states.list.map((_, next) => !seen.get(model.firstMove[s] + action)?.has(next)),
        }),
      );
    return {
      ...whole,
      entry: model.states.list.map((_, s) => ({
        ...(entryShape(whole, s) as TableShape),
        entry: rowsAt(s),
        anyColumnOrder: undefined,
      })),
    };
  },
  solve(given) {
    const { model } = given;
    const seen = outcomesSeen(given);
    const rowOf = (_: unknown, move: number) =>
      seen.has(move)
        ? model.states.list.map((_, next) =>
            seen.get(move)!.has(next) ? meanReward(seen.get(move)!.get(next)!) : undefined,
          )
        : undefined;
    return moveLayout(model).nest(Array.from({ length: moveLayout(model).size }, rowOf));
  },
  *explain(given) {
    const layout = moveLayout(given.model);
    for (const [move, byNext] of outcomesSeen(given))
      for (const [next, samples] of byNext)
        yield compute(
          `${layout.label(move)}, to ${code(given.model.states.list[next])}`,
          mean(samples.map(({ reward }) => reward)),
          meanReward(samples),
          [...layout.place(move), next],
        );
  },
});
