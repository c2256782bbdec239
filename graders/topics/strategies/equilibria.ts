import { record } from '../../../common/data.js';
import { sum } from '../../../common/numbers.js';
import { quote } from '../../../common/phrases.js';
import { code, plain } from '../../../common/prose.js';
import { Budget, Unsolvable } from '../../../reference/budget.js';
import { type Behaviour, payoffsFrom, subgamesOf } from '../../../reference/extensive/game.js';
import { mixedEquilibrium, perfectEquilibrium } from '../../../reference/extensive/perfect.js';
import { leavesStageEquilibria, withThreats } from '../../../reference/extensive/repeated.js';
import { firstDeviation } from '../../../reference/extensive/replies.js';
import { behaviourUnder, normalForm, pureStrategies } from '../../../reference/extensive/strategies.js';
import { secondWeight } from '../../../reference/games/mixed.js';
import { profilesOf, pureNashProfiles } from '../../../reference/games/normal-form.js';
import { isNearDistribution } from '../../../reference/games/rounding.js';
import { ANY_GAME } from '../../../spec/models/strategic.js';
import { defineKind, type Surround } from '../../plugin/kind.js';
import { flagOption } from '../../plugin/options.js';
import { asItIs } from '../../plugin/rule.js';
import { askedEntries, choice, fields, list } from '../../shapes.js';
import { shown } from '../../working/arithmetic.js';
import { say } from '../../working/step.js';
import { asRounded, NOT_A_DISTRIBUTION, sameMix } from '../games/equilibria.js';
import {
  behaviourShape,
  type GivenPlay,
  oddsIn,
  planNames,
  plansInWords,
  type Play,
  playOf,
  repeatOptions,
  roundsInWords,
  withRecall,
} from './given.js';
import { equilibriumSteps } from './working.js';

const perfectOption = flagOption('Ask for subgame perfection');
const topsFor = ({ game }: Play, perfect: boolean) => (perfect ? subgamesOf(game) : [0]);
const named = (perfect: boolean) => (perfect ? 'subgame-perfect' : 'Nash');

export const PERFECTION = asItIs<boolean>();

export const equilibrium = defineKind({
  ask: 'equilibrium',
  needs: ANY_GAME,
  options: {
    ...repeatOptions,
    perfect: perfectOption,
    mixed: flagOption('Accept only an equilibrium in which a player randomises'),
    beyondStage: flagOption('With rounds: accept only one in which some round is no equilibrium of the stage game'),
  },
  prompt: ({ perfect }) => `Find a ${named(perfect)} equilibrium.`,
  conventions: (given) => [
    ...roundsInWords(given),
    `Give the probability of each move wherever a player chooses, reached or not. Any ${named(given.perfect)} equilibrium is right.`,
    ...(given.mixed ? ['At least one player must randomise.'] : []),
    ...(given.beyondStage
      ? ['In some round that comes about, play must not be an equilibrium of the stage game.']
      : []),
  ],
  shape(given) {
    const shape = behaviourShape(withRecall(given));
    if (askedEntries(shape).length === 0) given.reader.stop('no player has a choice in this game');
    if (given.beyondStage && (given.rounds ?? 1) < 2) given.reader.stop('"beyondStage" needs "rounds" of 2 or more');
    return shape;
  },
  solve(given): Behaviour {
    const { game, stage } = playOf(given);
    if (given.mixed && !given.perfect && !given.beyondStage) return mixedEquilibrium(game, given.budget);
    if (!given.beyondStage) return perfectEquilibrium(game, given.mixed, given.budget);
    const threatening = withThreats(stage!.form, stage!.whole, given.budget);
    if (threatening && (!given.mixed || threatening.some((mix) => secondWeight(mix) > 0))) return threatening;
    throw new Unsolvable('no first round was found that the later ones can hold up');
  },
  judge(given, key, answer, tolerance) {
    const { budget, perfect, mixed, beyondStage } = given;
    const play = playOf(given);
    const { game, sets, players, stage } = play;
    const written = oddsIn(play, answer);
    if (written.every((mix, set) => sameMix(mix, key[set], tolerance))) return true;
    const faulty = written.findIndex((mix) => !(sum(mix) > 0 && isNearDistribution(asRounded(mix, tolerance), budget)));
    if (faulty >= 0) return `The probabilities at ${quote(sets.list[faulty])} ${NOT_A_DISTRIBUTION}.`;
    const behaviour = written
      .map((mix) => mix.map((odds) => Math.max(0, odds)))
      .map((mix) => mix.map((odds) => odds / sum(mix)));
    const slack = Math.max(tolerance.abs, tolerance.rel);
    const deviation = firstDeviation(game, behaviour, topsFor(play, perfect), slack, budget);
    if (deviation)
      return `${players.list[deviation.player]} would gain by deviating${deviation.top > 0 ? ' in a subgame, so some threat is empty' : ''}.`;
    if (mixed && !behaviour.some((mix) => secondWeight(mix) > slack))
      return 'The question asks for an equilibrium in which a player randomises.';
    return (
      !beyondStage ||
      leavesStageEquilibria(stage!.form, stage!.whole, behaviour, slack, budget) ||
      'Every round that comes about is an equilibrium of the stage game.'
    );
  },
  explain: (given, key) => equilibriumSteps(playOf(given), key),
});

type Listing = GivenPlay & { perfect: boolean; budget: Budget; use: Surround['use'] };

function pureProfiles(given: Listing): number[][] {
  const play = withRecall(given);
  const plans = pureStrategies(play.game, false);
  const tops = topsFor(play, given.use(PERFECTION)(given.perfect)).slice(1);
  const isPerfect = (profile: number[]) =>
    !firstDeviation(
      play.game,
      behaviourUnder(
        play.game,
        profile.map((plan, player) => plans[player][plan]),
      ),
      tops,
      0,
      given.budget,
    );
  return pureNashProfiles(normalForm(play.game, plans, given.budget)).filter(isPerfect);
}

const namesFor = (given: GivenPlay) => planNames(playOf(given), pureStrategies(playOf(given).game, false));

export const pureEquilibriaKind = defineKind({
  ask: 'pure-equilibria',
  needs: ANY_GAME,
  options: { perfect: perfectOption },
  prompt: ({ perfect }) => `List every ${named(perfect)} equilibrium in pure strategies. There may be none.`,
  conventions: (given) => plansInWords(playOf(given), false),
  shape(given) {
    const names = namesFor(given);
    return list(
      fields(record(playOf(given).players.list.map((player, i) => [player, choice(names[i])])), { tuple: true }),
      'equilibrium',
      { anyOrder: true },
    );
  },
  solve: (given) =>
    pureProfiles(given).map((profile) =>
      record(playOf(given).players.list.map((player, i) => [player, { picks: [profile[i]] }])),
    ),
  *explain(given) {
    const play = playOf(given);
    const plans = pureStrategies(play.game, false);
    const names = namesFor(given);
    const kept = new Set(pureProfiles(given).map(String));
    for (const profile of profilesOf({ sizes: plans.map(({ length }) => length) })) {
      const behaviour = behaviourUnder(
        play.game,
        profile.map((plan, player) => plans[player][plan]),
      );
      const deviation = kept.has(String(profile))
        ? undefined
        : firstDeviation(play.game, behaviour, topsFor(play, true), 0, given.budget);
      const verdict = deviation
        ? `${plain(play.players.list[deviation.player])} gains by deviating${deviation.top > 0 ? ' in a subgame' : ''}`
        : '**no one gains by deviating**';
      yield say(
        `${profile.map((plan, player) => code(names[player].list[plan])).join(', ')} pays (${payoffsFrom(play.game, behaviour).map(shown).join(', ')}), and ${verdict}.`,
      );
    }
  },
});
