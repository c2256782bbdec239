import { sum, sumOf } from '../../../common/numbers.js';
import type { Sample } from '../../../reference/learning/experience.js';
import { linearValue } from '../../../reference/learning/features.js';
import type { EpisodesModel } from '../../../spec/models/episodes.js';
import { explained, type AnyKind } from '../../plugin/kind.js';
import { divided, mean, plus, power, times, weighted } from '../../working/arithmetic.js';
import { compute, say } from '../../working/step.js';
import { nameAt } from '../mdp/backup-working.js';
import { discountOf } from '../mdp/model.js';
import { batchTd, estimatedRewards, estimatedTransitions, mcValues } from './batch.js';
import { initialOf, lambdaReturns, nStepReturns, tdErrors } from './by-step.js';
import { linearLearner, linearQValues, linearValues, linearWeights, vectorsFor, weightLayout } from './linear.js';
import { layoutFor, learnerOf, type MethodName } from './methods.js';
import { moveLayout } from './tables.js';
import { eligibilityTraces, expectedSarsa, qLearning, sarsa, tdValues } from './tabular.js';
import { returnFormula, updateSteps } from './update-working.js';

/** Each sample with its place in the one list, and the rest of its episode. */
const samplesAhead = ({ experience }: EpisodesModel) =>
  experience.episodes.flatMap((episode) => episode.map((_, t) => episode.slice(t)));
const worthOfEnd = ({ terminal }: EpisodesModel, values: Float64Array, { next }: Sample) =>
  terminal[next] ? undefined : values[next];
const samplesByMove = ({ experience }: EpisodesModel) => Map.groupBy(experience.episodes.flat(), ({ move }) => move);

function estimateSteps(kind: typeof linearValues, method: MethodName): AnyKind {
  return explained(kind, function* (given) {
    const layout = layoutFor(method)(given.model);
    yield say('An estimate is the sum of each weight times its feature.');
    for (const [entry, vector] of vectorsFor(given, method)) {
      const formula = plus(...vector.map(([weight, f]) => times(given.weights[weight], f)));
      yield compute(layout.label(entry)!, formula, linearValue(given.weights, vector), layout.place(entry));
    }
  });
}

export const explainedEpisodeKinds = [
  tdValues,
  qLearning,
  sarsa,
  expectedSarsa,

  explained(tdErrors, (given) => {
    const { model, weights, reader } = given;
    const layout = weights ? weightLayout(model, reader) : layoutFor(given.method)(model);
    return updateSteps(given, weights ? linearLearner(given, weights) : learnerOf(given, initialOf(given)), {
      layout,
      each: false,
      ofErrors: true,
    });
  }),

  explained(eligibilityTraces, function* (given) {
    const { model, method, lambda, traces } = given;
    const layout = layoutFor(method)(model);
    const episode = model.experience.episodes.at(-1)!;
    const decay = discountOf(given) * lambda;
    yield compute(
      'Only the last episode counts. At each step a trace is multiplied by $\\gamma\\lambda$',
      times(discountOf(given), lambda),
      decay,
    );
    for (const [entry, visits] of Map.groupBy(episode.keys(), (t) => episode[t][method === 'td' ? 'state' : 'move'])) {
      const ages = (traces === 'replacing' ? visits.slice(-1) : visits).map((t) => episode.length - 1 - t);
      const formula = plus(...ages.map((age) => (age === 0 ? 1 : power(decay, age))));
      yield compute(
        `${layout.label(entry)}, from ${traces === 'replacing' ? 'its last visit' : 'each visit'}`,
        formula,
        sumOf(ages, (age) => decay ** age),
        layout.place(entry),
      );
    }
  }),

  explained(nStepReturns, function* (given, returns) {
    const { model, n, values } = given;
    yield say(`$G = r_1 + \\gamma r_2 + \\dots + \\gamma^n V(s_n)$, with $n = ${n}$ or as many rewards as are left.`);
    for (const [i, ahead] of samplesAhead(model).entries()) {
      const taken = ahead.slice(0, n);
      yield compute(
        `From step ${i + 1}`,
        returnFormula(taken, discountOf(given), worthOfEnd(model, values, taken.at(-1)!)),
        returns[i],
        [i],
      );
    }
  }),

  explained(lambdaReturns, function* (given, returns) {
    const { model, lambda, values } = given;
    yield say(
      "Work back from each episode's end: $G = r + \\gamma [(1 - \\lambda) V(s') + \\lambda G']$, where $G'$ is the next step's return.",
    );
    for (const [i, [sample, following]] of [...samplesAhead(model).entries()].reverse()) {
      const worth = worthOfEnd(model, values, sample);
      const ahead = following ? weighted([1 - lambda, lambda], [worth ?? 0, returns[i + 1]]) : worth;
      yield compute(`From step ${i + 1}`, returnFormula([sample], discountOf(given), ahead), returns[i], [i]);
    }
  }),

  explained(mcValues, function* (given, values) {
    const { model, visits } = given;
    const discount = discountOf(given);
    const counted = model.experience.episodes.flatMap((episode, e) =>
      episode.flatMap(({ state }, t) =>
        visits === 'every' || episode.findIndex((other) => other.state === state) === t
          ? [{ state, e, t, episode }]
          : [],
      ),
    );
    yield say(
      `A state's value is the mean of the returns after ${visits === 'first' ? 'its first visit in each episode' : 'each visit'}.`,
    );
    for (const [state, own] of Map.groupBy(counted, (visit) => visit.state)) {
      const returns: number[] = [];
      for (const { e, t, episode } of own) {
        returns.push(episode.slice(t).reduceRight((later, { reward }) => reward + discount * later, 0));
        yield compute(
          `After ${nameAt(model, state)} at step ${t + 1} of episode ${e + 1}`,
          returnFormula(episode.slice(t), discount),
          returns.at(-1)!,
          [state],
        );
      }
      yield compute(`$V$ at ${nameAt(model, state)}`, mean(returns), values[state], [state]);
    }
  }),

  explained(batchTd, function* (given, values) {
    const { model } = given;
    yield say(
      "Batch TD settles where each state's value is the mean of its targets, $r + \\gamma V(s')$. Solving those equations gives values that check:",
    );
    for (const [state, samples] of Map.groupBy(model.experience.episodes.flat(), (sample) => sample.state)) {
      const targets = samples.map((sample) =>
        returnFormula([sample], discountOf(given), worthOfEnd(model, values, sample)),
      );
      yield compute(`$V$ at ${nameAt(model, state)}`, mean(targets), values[state], [state]);
    }
  }),

  explained(estimatedTransitions, function* ({ model }) {
    const layout = moveLayout(model);
    yield say('Divide the times that an action led to a state by the times that it was taken.');
    for (const [move, samples] of samplesByMove(model)) {
      for (const [next, { length }] of Map.groupBy(samples, (sample) => sample.next)) {
        yield compute(
          `${layout.label(move)} to ${nameAt(model, next)}`,
          divided(length, samples.length),
          length / samples.length,
          [...layout.place(move), next],
        );
      }
    }
  }),

  explained(estimatedRewards, function* ({ model }) {
    const layout = moveLayout(model);
    yield say('Take the mean of the rewards that followed each action.');
    for (const [move, samples] of samplesByMove(model)) {
      const rewards = samples.map(({ reward }) => reward);
      yield compute(layout.label(move)!, mean(rewards), sum(rewards) / rewards.length, layout.place(move));
    }
  }),

  explained(linearWeights, (given, _, each) =>
    updateSteps(given, linearLearner(given, given.weights), { layout: weightLayout(given.model, given.reader), each }),
  ),
  estimateSteps(linearValues, 'td'),
  estimateSteps(linearQValues, 'q-learning'),
];
