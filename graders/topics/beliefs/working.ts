import { dot, greatest, sum, sumOf } from '../../../common/numbers.js';
import { code, inWords } from '../../../common/prose.js';
import { filter } from '../../../reference/pomdp/filter.js';
import { transposed, type Transitions } from '../../../reference/pomdp/pomdp.js';
import { moveFor } from '../../../spec/models/mdp-model.js';
import { explained } from '../../plugin/kind.js';
import { NEGLIGIBLE } from '../../tolerance.js';
import { call, divided, plus, scaledBy, shown, times, weighted } from '../../working/arithmetic.js';
import { compute, found, heading, placeIn, say, type Step } from '../../working/step.js';
import { nameAt, playedStates } from '../mdp/backup-working.js';
import { belief, likeliestPath, likelihood, smoothed } from './inference.js';
import {
  alphaVectors,
  beliefAction,
  beliefValue,
  firstActions,
  planCount,
  usefulPlans,
  type Planning,
} from './plans.js';
import { infer, stepsOf, type Inference } from './steps.js';

type Terms = [weight: number, chance: number][];

/** By state reached: each weight that flows into it, with its chance. */
function inflows({ from, to, logProbability }: Transitions, weights: ArrayLike<number>): Terms[] {
  const terms = Array.from(weights, (): Terms => []);
  from.forEach((s, e) => weights[s] > 0 && terms[to[e]].push([weights[s], Math.exp(logProbability[e])]));
  return terms;
}

const productsIn = (terms: Terms) => terms.map((pair) => times(...pair));
const totalOf = (terms: Terms) => sumOf(terms, ([weight, chance]) => weight * chance);

/** Prediction, weights and scaling, for each step. */
function* filterSteps(
  given: Inference,
  placeOf: (t: number, ...entry: number[]) => Step['at'],
): Generator<Step, number[]> {
  const { model, prior } = given;
  yield say(
    "Each step predicts, $\\bar b(s') = \\sum_s b(s) P(s' \\mid s)$. It then weighs by $P(o \\mid s')$, and scales the weights to sum to 1.",
  );
  const totals: number[] = [];
  let belief: ArrayLike<number> = prior;
  for (const [t, { transitions, evidence }] of stepsOf(given).entries()) {
    yield heading(`Step ${t + 1}`, placeOf(t));
    const flows = inflows(transitions, belief);
    const predicted = flows.map(totalOf);
    const possible = [...predicted.keys()].filter((s) => predicted[s] > 0);
    for (const s of possible)
      yield compute(`Predicted at ${nameAt(model, s)}`, plus(...productsIn(flows[s])), predicted[s], placeOf(t, s));
    const weights = predicted.map((p, s) => p * (evidence?.[s] ?? 1));
    const total = sum(weights);
    totals.push(total);
    belief = weights.map((weight) => weight / total);
    if (!evidence) continue;
    for (const s of possible)
      yield compute(`Weight of ${nameAt(model, s)}`, times(predicted[s], evidence[s]), weights[s], placeOf(t, s));
    yield compute('Their sum, the chance of this observation', plus(...weights.filter(Boolean)), total, placeOf(t));
    for (const s of possible)
      yield compute(`Belief in ${nameAt(model, s)}`, divided(weights[s], total), belief[s], placeOf(t, s));
  }
  return totals;
}

function* planSteps(given: Planning): Generator<Step> {
  const { model } = given;
  yield say(
    "A plan takes an action, and then follows a shorter plan for each observation: $\\alpha(s) = R(s, a) + \\gamma \\sum_{s'} P(s' \\mid s, a) \\sum_o P(o \\mid s') \\alpha_o(s')$. Build them from the last step back, and drop each that is best at no belief. These are left:",
  );
  for (const [i, plan] of usefulPlans(given).entries()) {
    yield heading(`Plan ${i + 1}`);
    for (const s of playedStates(model)) yield found(`From ${nameAt(model, s)}`, plan[s]);
  }
}

function* actionSteps(given: Planning & { prior: Float64Array }): Generator<Step, ReturnType<typeof firstActions>> {
  const { model, prior } = given;
  const { mdp } = model;
  const result = firstActions(given);
  yield say(
    "An action is worth its expected reward, and then the best plan's value for each observation that may follow: $Q(b, a) = \\sum_s b(s) R(s, a) + \\gamma \\sum_o P(o \\mid b, a) V(b')$.",
  );
  for (const [action, worth] of result.worth.entries()) {
    const paid = Array.from(prior, (_, s) =>
      model.terminal[s] ? mdp.terminalValue[s] : mdp.expectedReward[moveFor(model, s, action)],
    );
    const name = code(model.actions?.list[action] ?? 'go');
    yield compute(`The expected reward of ${name}`, weighted(prior, paid), dot(prior, paid));
    yield compute(
      `With the discounted value of what follows, ${name} is worth`,
      plus(dot(prior, paid), worth - dot(prior, paid)),
      worth,
    );
  }
  return result;
}

export const explainedBeliefKinds = [
  explained(belief, (given, _, each) =>
    filterSteps(given, (time, ...entry) =>
      placeIn({ each, time, isAnswer: time === given.history.length - 1 }, ...(each ? entry : [])),
    ),
  ),

  explained(likelihood, function* (given, key) {
    const totals = (yield* filterSteps(given, () => undefined)).filter((total) => Math.abs(total - 1) > NEGLIGIBLE);
    const formula = given.log
      ? plus(...totals.map((total) => call('ln', total)))
      : times(...(totals.length > 0 ? totals : [1]));
    yield compute(given.log ? 'Add the logarithms of those chances' : 'Multiply those chances', formula, key);
  }),

  explained(smoothed, function* (given, key) {
    const { model } = given;
    yield* filterSteps(given, () => undefined);
    const [steps, filtered] = [stepsOf(given), infer(given, filter)];
    yield say(
      "Now go back. The chance of the later observations is $\\beta(s) = \\sum_{s'} P(s' \\mid s) P(o \\mid s') \\beta'(s')$, and 1 at the last step. Multiply each belief by it, and scale.",
    );
    let later = model.terminal.map(() => 1);
    for (let t = steps.length - 1; t >= 0; t--) {
      yield heading(`Back at step ${t + 1}`, [t]);
      if (t < steps.length - 1) {
        const { transitions, evidence } = steps[t + 1];
        const flows = inflows(
          transposed(transitions),
          later.map((beta, s) => beta * (evidence?.[s] ?? 1)),
        );
        later = flows.map(totalOf);
        for (const [s, terms] of flows.entries())
          yield compute(`$\\beta$ at ${nameAt(model, s)}`, plus(...productsIn(terms)), later[s], [t, s]);
      }
      const { belief } = filtered[t];
      const total = dot(belief, later);
      for (const s of [...belief.keys()].filter((state) => key[t][state] > 0)) {
        yield compute(
          `Smoothed at ${nameAt(model, s)}`,
          total > NEGLIGIBLE ? divided(times(belief[s], later[s]), total) : shown(key[t][s]),
          key[t][s],
          [t, s],
        );
      }
    }
  }),

  explained(likeliestPath, function* (given, path) {
    const { model } = given;
    yield say(
      "Keep the best path into each state: $m'(s') = P(o \\mid s') \\max_s m(s) P(s' \\mid s)$. Step 1 sums over the prior instead.",
    );
    let weights: ArrayLike<number> = given.prior;
    for (const [t, { transitions, evidence }] of stepsOf(given).entries()) {
      yield heading(`Step ${t + 1}`);
      const flows = inflows(transitions, weights);
      weights = flows.map(
        (terms, s) =>
          (evidence?.[s] ?? 1) * (t === 0 ? totalOf(terms) : greatest([0, ...terms.map(([a, b]) => a * b)])),
      );
      for (const [s, terms] of flows.entries()) {
        const into = t === 0 ? plus(...productsIn(terms)) : call('max', ...productsIn(terms));
        if (weights[s] > 0) yield compute(`$m$ at ${nameAt(model, s)}`, scaledBy(evidence?.[s] ?? 1, into), weights[s]);
      }
    }
    yield say(
      `Take the largest at the end, and trace back where each maximum came from: ${path.map(({ picks }) => nameAt(model, picks[0])).join(', ')}.`,
    );
  }),

  explained(alphaVectors, planSteps),

  explained(planCount, function* (given, count) {
    yield* planSteps(given);
    yield found('The number of plans', count);
  }),

  explained(beliefValue, function* (given, value) {
    yield compute('The value is the best of those', call('max', ...(yield* actionSteps(given)).worth), value);
  }),

  explained(beliefAction, function* (given) {
    const { best } = yield* actionSteps(given);
    yield say(
      `So take ${inWords(
        best.map((action) => code(given.model.actions!.list[action])),
        'or',
      )}.`,
    );
  }),
];
