import { type Data } from '../../../common/data.js';
import { sum } from '../../../common/numbers.js';
import { code } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import { type Behaviour, payoffScale, payoffsFrom } from '../../../reference/extensive/game.js';
import { perfectEquilibrium } from '../../../reference/extensive/perfect.js';
import { TIE } from '../../../reference/ties.js';
import { ANY_GAME } from '../../../spec/models/strategic.js';
import { Reader } from '../../../spec/reader.js';
import { Anything } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { option, optional, readAuthored } from '../../plugin/options.js';
import { table } from '../../shapes.js';
import { say } from '../../working/step.js';
import {
  behaviourShape,
  type GivenPlay,
  mixInWords,
  oddsIn,
  playOf,
  repeatOptions,
  roundsInWords,
  withRecall,
} from './given.js';
import { equilibriumSteps, payoffSteps } from './working.js';

type Profiled = GivenPlay & { profile?: { written: Data; reader: Reader }; budget: Budget };

function behaviourFor(given: Profiled): Behaviour {
  const play = playOf(given);
  if (given.profile) {
    const { written, reader } = given.profile;
    const odds = oddsIn(play, (readAuthored(behaviourShape(play), written, reader) ?? []) as number[][]);
    const mixes = odds.map((mix, set) =>
      reader.at(play.sets.list[set]).normalized(mix.map((p) => reader.probability(String(p)))),
    );
    reader.settle();
    return mixes;
  }
  const totals = play.game.nodes.flatMap(({ payoffs }) => (payoffs ? sum(payoffs) : []));
  if (
    play.players.list.length > 2 ||
    totals.some((total) => Math.abs(total - totals[0]) > TIE * payoffScale(play.game))
  )
    given.reader.stop('give a "profile": only a constant-sum game of two has the same payoffs in every equilibrium');
  return perfectEquilibrium(withRecall(given).game, false, given.budget);
}

export const expectedPayoffsKind = defineKind({
  ask: 'expected-payoffs',
  needs: ANY_GAME,
  options: {
    ...repeatOptions,
    // Its names depend on `rounds`, so the kind reads it.
    profile: optional(
      option(
        Anything('The odds of each move, by player or information set. Default: an equilibrium'),
        (written, reader) => ({ written, reader }),
        { follows: true, noun: 'strategies' },
      ),
    ),
  },
  prompt: ({ profile }) =>
    `Find each player's expected payoff ${profile ? 'under these strategies' : 'at an equilibrium'}.`,
  conventions(given) {
    const { sets, moves } = playOf(given);
    const stated = given.profile && !given.followed.includes('profile') ? behaviourFor(given) : [];
    return [
      ...roundsInWords(given),
      ...stated.flatMap((mix, set) =>
        mix.length > 1 ? `${code(sets.list[set])} plays ${mixInWords(moves[set], mix)}.` : [],
      ),
    ];
  },
  shape: (given) => table(playOf(given).players),
  solve: (given) => payoffsFrom(playOf(given).game, behaviourFor(given)),
  *explain(given) {
    const behaviour = behaviourFor(given);
    if (!given.profile) yield* equilibriumSteps(playOf(given), behaviour).map((step) => ({ ...step, at: undefined }));
    yield say('Weigh each outcome by the chance of reaching it.');
    yield* payoffSteps(playOf(given), behaviour, (player) => [player]);
  },
});
