import { expectedPayoffsKind } from './payoffs.js';
import type { Plugin } from '../../plugin/registry.js';
import { sumOf } from '../../../common/numbers.js';
import { parseEfg } from '../../../spec/imports/gambit/efg.js';
import { continuousGame } from '../../../spec/models/continuous-game.js';
import { normalFormModel } from '../../../spec/models/normal-form.js';
import { stochasticGame } from '../../../spec/models/stochastic-game.js';
import { type Mistake, replacing, solving } from '../../plugin/mistake.js';
import { bestReplyKind, CONTINUOUS, continuousNash, stackelberg } from './continuous.js';
import { equilibrium, PERFECTION, pureEquilibriaKind } from './equilibria.js';
import { stateStrategies, stateValues } from './stochastic.js';
import { normalFormKind, subgames, SUBGAMES } from './structure.js';

const mistakes: Mistake[] = [
  {
    code: 'sets-cut',
    hint: 'A subgame may not cut through an information set.',
    twists: [
      replacing(SUBGAMES, ({ nodes, sets, setOf }) =>
        [...nodes.keys()].filter(
          (node) => nodes[node].children.length > 0 && (sets[setOf[node]]?.nodes.length ?? 1) === 1,
        ),
      ),
    ],
  },
  {
    code: 'perfection-swapped',
    hint: 'Check whether the strategies must be an equilibrium in every subgame, or only in the whole game.',
    twists: [replacing(PERFECTION, (perfect) => !perfect)],
  },
  {
    code: 'joint-payoff',
    hint: 'Each player looks only to their own payoff, not to the total.',
    twists: [
      replacing(CONTINUOUS, (game) => ({
        ...game,
        payoff: (_, point) => sumOf(game.ranges.keys(), (player) => game.payoff(player, point)),
      })),
    ],
  },
  {
    code: 'simultaneous',
    hint: 'The leader knows that the follower will see the choice and reply to it.',
    twists: [solving(stackelberg, { solve: continuousNash.solve })],
  },
];

/** Games beyond a matrix: information sets, many players, rounds, states, and choices of a number. */
export const strategyTopic: Plugin = {
  models: [normalFormModel, stochasticGame, continuousGame],
  kinds: [
    equilibrium,
    pureEquilibriaKind,
    expectedPayoffsKind,
    subgames,
    normalFormKind,
    stateValues,
    stateStrategies,
    bestReplyKind,
    continuousNash,
    stackelberg,
  ],
  mistakes,
  importers: { '.efg': parseEfg },
};
