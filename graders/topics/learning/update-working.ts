import { code } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import type { Episode, Experience, Sample } from '../../../reference/learning/experience.js';
import { linearValue, oneHot } from '../../../reference/learning/features.js';
import { learn, type Learner } from '../../../reference/learning/learn.js';
import type { EpisodesModel } from '../../../spec/models/episodes.js';
import { call, minus, plus, power, shown, times, weighted, type Term } from '../../working/arithmetic.js';
import { compute, heading, say, type Step } from '../../working/step.js';
import { discountOf } from '../mdp/model.js';
import { behaviourOf, bootstrapOf, type MethodName, type Setting } from './methods.js';
import type { Layout } from './tables.js';

/* The updates of the one learning loop, written out. */

/** More than any working shows. */
const MOST_UPDATES = 500;

interface Update {
  readonly sample: Sample;
  readonly episode: Episode;
  readonly t: number;
  readonly error: number;
  readonly rate: number;
  /** Each weight that moves: its trace, and its value after. */
  readonly moved: readonly (readonly [weight: number, trace: number, after: number])[];
}

/** Each update in turn, with the table before it. That array goes on changing. */
export function* updatesOf(
  experience: Experience,
  learner: Learner,
  budget: Budget,
): Generator<[Update, Float64Array]> {
  const samples = experience.episodes.flatMap((episode) => episode.map((sample, t) => ({ sample, episode, t })));
  const updates: Update[] = [];
  const counts = new Map<number, number>();
  learn(experience, learner, budget, (weights, error, trace) => {
    if (updates.length >= MOST_UPDATES) return;
    const step = samples[updates.length];
    const entry = learner.method.entry(step.sample);
    counts.set(entry, (counts.get(entry) ?? 0) + 1);
    const rate = learner.rate === 'average' ? 1 / counts.get(entry)! : learner.rate;
    updates.push({ ...step, error, rate, moved: Array.from(trace, ([weight, z]) => [weight, z, weights[weight]]) });
  });
  const table = learner.initial.slice();
  for (const update of updates) {
    yield [update, table];
    for (const [weight, , after] of update.moved) table[weight] = after;
  }
}

/** The rewards of some samples, discounted, and then what lies ahead. */
export function returnFormula(samples: readonly Sample[], discount: number, ahead?: Term): string {
  const terms = [...samples.map(({ reward }) => reward), ...(ahead === undefined ? [] : [ahead])];
  return plus(
    ...terms.map((term, k) =>
      k === 0 || discount === 1 ? term : times(k === 1 ? discount : power(discount, k), term),
    ),
  );
}

function sampleInWords({ states, actionsAt, firstMove }: EpisodesModel, { state, move, reward, next }: Sample): string {
  return `${code(states.list[state])}, ${code(actionsAt[state].list[move - firstMove[state]])}, ${shown(reward)}, ${code(states.list[next])}`;
}

function targetFormula(setting: Setting, { episode, t }: Update, estimate: (entry: number) => number): string {
  const { model, method, n = 1 } = setting;
  const samples = episode.slice(t, t + n);
  const last = samples.at(-1)!;
  if (model.terminal[last.next]) return returnFormula(samples, discountOf(setting));
  const options = model.actionsAt[last.next].list.map((_, action) => model.firstMove[last.next] + action);
  const ahead =
    method === 'q-learning'
      ? call('max', ...options.map(estimate))
      : method === 'expected-sarsa'
        ? weighted(behaviourOf(setting)(last.next, options.map(estimate)), options.map(estimate))
        : bootstrapOf(setting).ahead(last, estimate);
  return returnFormula(samples, discountOf(setting), ahead);
}

const TARGETS: Record<MethodName, string> = {
  td: "r + \\gamma V(s') - V(s)",
  'q-learning': "r + \\gamma \\max_{a'} Q(s', a') - Q(s, a)",
  sarsa: "r + \\gamma Q(s', a') - Q(s, a)",
  'expected-sarsa': "r + \\gamma \\sum_{a'} \\pi(a' \\mid s') Q(s', a') - Q(s, a)",
};

interface Asking {
  /** Of the table or the weights that are learned. */
  readonly layout: Layout;
  readonly each: boolean;
  /** The errors are the answer. */
  readonly ofErrors?: boolean;
}

export function* updateSteps(setting: Setting, learner: Learner, { layout, each, ofErrors }: Asking): Generator<Step> {
  const { model, method, n, budget } = setting;
  const { features, traces } = learner;
  const by = features ? ' times its feature' : traces ? ' times its trace' : '';
  yield say(
    `The error is $\\delta = ${TARGETS[method]}$${n ? `, with up to ${n} rewards before the estimate` : ''}. ${features ? 'Each weight' : traces ? 'Each entry' : 'The entry'} then gains $\\alpha \\delta$${by}. A terminal is worth 0.`,
  );
  let time = 0;
  for (const [update, table] of updatesOf(model.experience, learner, budget)) {
    const { sample, error, rate, moved } = update;
    const estimate = (entry: number) => linearValue(table, (features ?? oneHot)(entry));
    const entry = learner.method.entry(sample);
    const placeOf = (weight?: number) =>
      ofErrors
        ? [time]
        : each
          ? [time, ...(weight === undefined ? [] : layout.place(weight))]
          : layout.place(weight ?? moved[0]?.[0] ?? 0);
    yield heading(`Update ${time + 1}: ${sampleInWords(model, sample)}`, placeOf());
    const vector = features?.(entry);
    if (vector)
      yield compute(
        'The estimate',
        plus(...vector.map(([weight, f]) => times(table[weight], f))),
        estimate(entry),
        placeOf(),
      );
    yield compute('$\\delta$', minus(targetFormula(setting, update, estimate), estimate(entry)), error, placeOf());
    for (const [weight, z, after] of moved) {
      yield compute(
        `${layout.label(weight)} becomes`,
        plus(table[weight], times(rate, error, ...(z === 1 ? [] : [z]))),
        after,
        placeOf(weight),
      );
    }
    time++;
  }
}
