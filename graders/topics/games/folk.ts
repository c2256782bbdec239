import { tidy } from '../../../common/phrases.js';
import { inWords } from '../../../common/prose.js';
import { Budget } from '../../../reference/budget.js';
import { atLeast, feasibleCorners, isWithin, type Point } from '../../../reference/games/folk.js';
import { forBoth, PLAYERS, transpose } from '../../../reference/games/game.js';
import { maximin } from '../../../reference/games/maximin.js';
import { bestReplyPayoffs } from '../../../reference/games/pure.js';
import { comparePayoffs } from '../../../reference/trees/tree.js';
import { ListOf, Text } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { flagOption, option } from '../../plugin/options.js';
import { asItIs } from '../../plugin/rule.js';
import { BOOLEAN, fields, list } from '../../shapes.js';
import { call, shown, weighted } from '../../working/arithmetic.js';
import { compute, found, say, type Step } from '../../working/step.js';
import { byPlayer, type GameGiven, gameOf, gameOptions, onMatrix, PAIR, PLAYER_NAMES, SEATS } from './common.js';
type Asked = GameGiven & { readonly pure: boolean; readonly budget: Budget };

const options = { ...gameOptions, pure: flagOption('The punisher may not randomise') };
const punisherInWords = ({ pure }: Asked) =>
  `A minimax payoff is the least that the other can hold a player to, ${pure ? 'without randomising' : 'randomising if that helps'}.`;

export const PURE_PUNISHER = asItIs<boolean>();

const floorsOf = (given: Asked): Point =>
  forBoth((player) => {
    const payoffs = gameOf(given)[player];
    return given.use(PURE_PUNISHER)(given.pure)
      ? Math.min(...bestReplyPayoffs(payoffs))
      : maximin(payoffs, given.budget).value;
  });

function* floorSteps(given: Asked): Generator<Step> {
  for (const player of PLAYERS) {
    const payoffs = gameOf(given)[player];
    const holding = maximin(
      transpose(payoffs).map((column) => column.map((payoff) => -payoff)),
      given.budget,
    ).mix;
    const formula = given.pure
      ? call('min', ...transpose(payoffs).map((column) => call('max', ...column)))
      : call('max', ...payoffs.map((row) => weighted(holding, row)));
    const how = given.pure ? 'each action' : `the mix (${holding.map(shown).join(', ')})`;
    yield compute(
      `With a best response to ${how}, the ${PLAYER_NAMES[player]} player is held to`,
      formula,
      floorsOf(given)[player],
    );
  }
}

const cornersInWords = (corners: readonly Point[]) =>
  inWords(corners.map((corner) => `(${corner.map(shown).join(', ')})`));

export const minimaxPayoffs = defineKind({
  ask: 'minimax-payoffs',
  ...onMatrix,
  dependsOn: [SEATS],
  options,
  prompt: () => "Find each player's minimax payoff.",
  conventions: (given) => [punisherInWords(given)],
  shape: () => PAIR,
  solve: (given) => byPlayer(floorsOf(given)),
  explain: floorSteps,
});

export const folkRegion = defineKind({
  ask: 'folk-region',
  ...onMatrix,
  dependsOn: [SEATS],
  options,
  prompt: () => 'List the corners of the set of average payoffs that the folk theorem gives.',
  conventions: (given) => [
    'Those are the feasible payoffs that give each player at least their minimax payoff.',
    punisherInWords(given),
  ],
  shape: () => list(PAIR, 'corner', { anyOrder: true }),
  solve: (given) => atLeast(feasibleCorners(gameOf(given)), floorsOf(given)).map(byPlayer),
  *explain(given, corners) {
    yield say(`The feasible payoffs are the hull of ${cornersInWords(feasibleCorners(gameOf(given)))}.`);
    yield* floorSteps(given);
    yield say('Cut off what lies below either.');
    for (const [i, { row, column }] of corners.entries())
      yield* [found(`Corner ${i + 1} gives the row player`, row), found('and the column player', column)];
  },
});

export const enforceable = defineKind({
  ask: 'enforceable',
  ...onMatrix,
  options: {
    ...options,
    average: option(ListOf(Text(), 'The average payoffs to test, as [row, column]'), (texts, reader): Point =>
      texts.length === 2
        ? forBoth((player) => reader.at(player).number(texts[player]))
        : reader.stop('expected [row, column]'),
    ),
  },
  prompt: () => 'Are these average payoffs feasible, and are they individually rational?',
  conventions: (given) => [
    `The payoffs are (${given.average.map(tidy).join(', ')}).`,
    'They are rational if each is above its minimax payoff.',
    punisherInWords(given),
  ],
  shape: () => fields({ feasible: BOOLEAN, rational: BOOLEAN }),
  solve: (given) => ({
    feasible: isWithin(feasibleCorners(gameOf(given)), given.average),
    rational: floorsOf(given).every((floor, player) => comparePayoffs(given.average[player], floor) > 0),
  }),
  *explain(given, { feasible, rational }) {
    yield say(
      `They lie ${feasible ? 'within' : 'outside'} the hull of ${cornersInWords(feasibleCorners(gameOf(given)))}.`,
    );
    yield* floorSteps(given);
    yield say(rational ? 'Each is above that.' : 'Not both are above that.');
  },
});
