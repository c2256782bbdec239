/* What a bandit's agent does next. */
import { moveCounts } from '../../../reference/learning/estimated-model.js';
import { rewardScale } from '../../../reference/learning/experience.js';
import * as exploration from '../../../reference/learning/exploration.js';
import { learn } from '../../../reference/learning/learn.js';
import { sum } from '../../../common/numbers.js';
import { BANDIT, type BanditModel } from '../../../spec/models/bandit.js';
import { tidy } from '../../../common/phrases.js';
import { MapOf, Text } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { rule } from '../../plugin/rule.js';
import { choice, distribution } from '../../shapes.js';
import { numberOption, option, optional } from '../../plugin/options.js';
import { armLayout, armLearner, learningInWords, learningOptions, type Learning } from './bandits.js';
import { entriesOption, epsilonInWords, epsilonOption, exploreOption } from './options.js';
import { entriesInWords } from './tables.js';

const estimateOptions = {
  ...learningOptions,
  estimates: optional(entriesOption("The arms' estimates, in place of those learned from the pulls", armLayout)),
};

export interface Estimating extends Learning {
  readonly estimates?: Float64Array;
}

export function estimatesOf(given: Estimating): Float64Array {
  const { model, estimates, rate, initial, reader, budget } = given;
  if (!estimates) return learn(model.experience, armLearner(given), budget);
  if (rate !== undefined || initial)
    reader.stop('with "estimates", nothing is learned: leave out "rate" and "initial"');
  return estimates;
}

function estimatesInWords(given: Estimating): string[] {
  const { model, estimates, followed } = given;
  if (!estimates) return learningInWords(given);
  return followed.includes('estimates') ? [] : [`The estimates are ${entriesInWords(armLayout(model), estimates)}.`];
}

export const armOdds = defineKind({
  ask: 'arm-odds',
  needs: BANDIT,
  options: { epsilon: epsilonOption, explore: exploreOption, ...estimateOptions },
  prompt: () => 'With what probability does an $\\varepsilon$-greedy agent pull each arm next?',
  conventions: (given) => [...estimatesInWords(given), epsilonInWords(given.epsilon, given.explore, 'arm')],
  shape: ({ model }) => distribution(model.arms),
  solve: (given) => exploration.epsilonGreedyOdds(estimatesOf(given), given, rewardScale(given.model.experience)),
});

const countsOption = option(
  MapOf(Text(), 'How often each arm was pulled, for a model without "pulls"'),
  (written, reader, { arms, pulls }: BanditModel) => {
    if (pulls.length > 0) reader.fault('the model has "pulls", which give the counts');
    const counts = arms.list.map(() => 0);
    for (const [arm, text, here] of reader.entries(written, arms)) {
      counts[arm] = here.number(text, { min: 0, whole: true }, 'a count');
    }
    return counts;
  },
);

const ucbOptions = {
  c: numberOption('The weight of the bonus, c·sqrt(ln t / N)', { min: 0 }),
  t: optional(numberOption('The t in the bonus. Default: the number of pulls so far', { min: 1 })),
  counts: optional(countsOption),
  ...estimateOptions,
};

export interface Bounding extends Estimating {
  readonly c: number;
  readonly t?: number;
  readonly counts?: readonly number[];
}

export function historyOf({ model, counts = [...moveCounts(model.experience)], t, reader }: Bounding) {
  const pulls = sum(counts);
  if (pulls === 0) reader.stop('UCB needs the model to have "pulls", or the question "counts"');
  return { counts, t: t ?? pulls };
}

export const LOGARITHM = rule(Math.log);

export function scoresOf(given: Bounding): Float64Array {
  const { counts, t } = historyOf(given);
  if (given.counts && !given.estimates) given.reader.stop('"counts" needs "estimates"');
  const log = given.use(LOGARITHM);
  return exploration.ucbScores(estimatesOf(given), counts, { c: given.c, t, log });
}

function ucbInWords(given: Bounding): string[] {
  const { model, c, counts } = given;
  return [
    ...estimatesInWords(given),
    ...(counts ? [`The numbers of pulls are ${entriesInWords(armLayout(model), counts)}.`] : []),
    `An arm's score is $Q(a) + c\\sqrt{\\ln t / N(a)}$, with $c = ${tidy(c)}$ and $t = ${tidy(historyOf(given).t)}$.`,
  ];
}

export const ucbScores = defineKind({
  ask: 'ucb-scores',
  needs: BANDIT,
  options: ucbOptions,
  prompt: () => "Find each arm's upper confidence bound.",
  conventions: (given) => [...ucbInWords(given), 'An arm that was never pulled is not graded.'],
  shape(given) {
    const { counts } = historyOf(given);
    return armLayout(given.model).shape((arm) => counts[arm] > 0);
  },
  solve(given) {
    const { counts } = historyOf(given);
    return Array.from(scoresOf(given), (score, arm) => (counts[arm] > 0 ? score : undefined));
  },
});

export const ucbArm = defineKind({
  ask: 'ucb-arm',
  needs: BANDIT,
  options: ucbOptions,
  prompt: () => 'Which arm does UCB pull next?',
  conventions: (given) => [
    ...ucbInWords(given),
    'An arm that was never pulled goes first. Any arm that ties is right.',
  ],
  shape: ({ model }) => choice(model.arms),
  solve(given) {
    const scores = scoresOf(given);
    // Margins must be finite, and beside an untried arm no score matters.
    const worth = scores.includes(Infinity) ? scores.map((score) => Number(score === Infinity)) : scores;
    return { picks: exploration.greedyActions(worth, 0), worth };
  },
});
