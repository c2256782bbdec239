import { greatest } from '../../../common/numbers.js';
import { code, inWords } from '../../../common/prose.js';
import { rewardScale } from '../../../reference/learning/experience.js';
import { greedyActions } from '../../../reference/learning/exploration.js';
import type { BanditModel } from '../../../spec/models/bandit.js';
import { explained } from '../../plugin/kind.js';
import { call, divided, minus, plus, times } from '../../working/arithmetic.js';
import { compute, say, type Step } from '../../working/step.js';
import { armLearner, armValues, exploringPulls, regret, type Learning } from './bandits.js';
import { armOdds, estimatesOf, historyOf, scoresOf, ucbArm, ucbScores, type Bounding } from './exploration.js';
import { updatesOf } from './update-working.js';

const armName = ({ arms }: BanditModel, arm: number) => code(arms.list[arm]);

/** `before` adds steps about the estimates that a pull starts from. */
function* pullSteps(
  given: Learning,
  placeOf: (time: number, arm: number) => Step['at'],
  before?: (table: Float64Array, time: number) => Step,
): Generator<Step> {
  const { model, budget } = given;
  yield say('Each pull moves its estimate towards the reward: $Q + \\alpha (r - Q)$.');
  let time = 0;
  for (const [{ sample, rate, moved }, table] of updatesOf(model.experience, armLearner(given), budget)) {
    const { move: arm, reward } = sample;
    if (before) yield before(table, time);
    yield compute(
      `After pull ${time + 1}, ${armName(model, arm)}`,
      plus(table[arm], times(rate, minus(reward, table[arm]))),
      moved[0][2],
      placeOf(time++, arm),
    );
  }
}

function* scoreSteps(given: Bounding, isAnswer: boolean): Generator<Step> {
  const { counts, t } = historyOf(given);
  const [estimates, scores] = [estimatesOf(given), scoresOf(given)];
  if (!given.estimates) yield* pullSteps(given, () => undefined);
  yield say('A score is $Q(a) + c \\sqrt{\\ln t / N(a)}$.');
  for (const [arm, count] of counts.entries()) {
    const name = armName(given.model, arm);
    const formula = plus(estimates[arm], times(given.c, call('sqrt', divided(call('ln', t), count))));
    yield count === 0
      ? say(`${name} was never pulled, so it goes first.`)
      : compute(name, formula, scores[arm], isAnswer ? [arm] : undefined);
  }
}

export const explainedBanditKinds = [
  explained(armValues, (given, _, each) => pullSteps(given, (time, arm) => (each ? [time, arm] : [arm]))),

  explained(exploringPulls, function* (given, pulls) {
    const { model } = given;
    yield* pullSteps(
      given,
      () => undefined,
      (table, time) => {
        const greedy = greedyActions(table, rewardScale(model.experience)).map((arm) => armName(model, arm));
        const verdict = pulls.includes(String(time + 1)) ? 'surely explored' : 'may have been greedy';
        return say(
          `Greedy now: ${inWords(greedy, 'or')}. Pull ${time + 1} takes ${armName(model, model.pulls[time].arm)}, so it ${verdict}.`,
        );
      },
    );
  }),

  explained(regret, function* ({ model: { means, pulls, ...model } }, total) {
    const best = greatest(means!);
    const byArm = [...Map.groupBy(pulls, ({ arm }) => arm)];
    yield compute('The best mean', call('max', ...means!), best);
    const terms = byArm.map(([arm, { length }]) => times(length, minus(best, means![arm])));
    yield compute(
      `The pulls of ${inWords(byArm.map(([arm]) => code(model.arms.list[arm])))}, each times its gap`,
      plus(...terms),
      total,
    );
  }),

  explained(armOdds, function* (given, odds) {
    const { model, epsilon, explore } = given;
    if (!given.estimates) yield* pullSteps(given, () => undefined);
    const greedy = greedyActions(estimatesOf(given), rewardScale(model.experience));
    const isShared = explore === 'all' || greedy.length === odds.length;
    const exploring = divided(epsilon, isShared ? odds.length : odds.length - greedy.length);
    yield say(
      `Greedy: ${inWords(greedy.map((arm) => armName(model, arm)))}. That gets $1 - \\varepsilon$, and $\\varepsilon$ is shared among ${isShared ? 'all the arms' : 'the others'}.`,
    );
    for (const [arm, chance] of odds.entries()) {
      const formula = greedy.includes(arm)
        ? plus(divided(minus(1, epsilon), greedy.length), ...(isShared ? [exploring] : []))
        : exploring;
      yield compute(armName(model, arm), formula, chance, [arm]);
    }
  }),

  explained(ucbScores, (given) => scoreSteps(given, true)),

  explained(ucbArm, function* (given, { picks }) {
    yield* scoreSteps(given, false);
    yield say(
      `So it pulls ${inWords(
        picks.map((arm) => armName(given.model, arm)),
        'or',
      )}.`,
    );
  }),
];
