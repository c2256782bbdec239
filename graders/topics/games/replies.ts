import { expectedPayoffs, type Mix, opponent } from '../../../reference/games/game.js';
import { maximin as secure } from '../../../reference/games/maximin.js';
import { bestResponses } from '../../../reference/games/pure.js';
import { isNearDistribution, isNearSecuring } from '../../../reference/games/rounding.js';
import type { Data } from '../../../common/data.js';
import type { Names } from '../../../spec/names.js';
import type { Reader } from '../../../spec/reader.js';
import { plain } from '../../../common/prose.js';
import { Either, ListOf, MapOf, Text } from '../../../spec/schema.js';
import { defineKind } from '../../plugin/kind.js';
import { choice, distribution } from '../../shapes.js';
import { option, readAuthored } from '../../plugin/options.js';
import { gameOf, gameOptions, onMatrix, PLAYER_NAMES, playerOption, SEATS, showFormula, STRATEGIES } from './common.js';
import { asRounded, NOT_A_DISTRIBUTION, sameMix } from './equilibria.js';

const againstOption = option(
  Either([Text(), ListOf(Text()), MapOf(Text())], "The other player's action, or their probability for each action"),
  // Its names depend on `player`, so the kind reads it.
  (written, reader) => ({ written, reader }),
  { follows: true, noun: "opponent's strategy" },
);

export function readMix({ written, reader }: { written: Data; reader: Reader }, actions: Names): Mix {
  const weights = (readAuthored(distribution(actions), written, reader) ?? []) as (number | undefined)[];
  const mix = reader.normalized(actions.list.map((_, action) => reader.probability(String(weights[action] ?? 0))));
  reader.settle();
  return mix;
}

export const bestResponse = defineKind({
  ask: 'best-response',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  options: { ...gameOptions, player: playerOption, against: againstOption },
  prompt: ({ player }) => `Give a best response of the ${PLAYER_NAMES[player]} player.`,
  conventions({ model, player, against, followed }) {
    if (followed.includes('against')) return [];
    const other = model.actions[opponent(player)];
    const { written } = against;
    if (typeof written === 'string') return [`The ${other.noun} player plays ${plain(written)}.`];
    const odds = readMix(against, other).map((p, action) => {
      const name = other.list[action];
      return `${plain(name)} with probability ${showFormula(Array.isArray(written) ? written[action] : written[name], p)}`;
    });
    return [`The ${other.noun} player plays ${odds.join(', ')}.`];
  },
  shape: ({ model, player }) => choice(model.actions[player]),
  solve(given) {
    const payoffs = gameOf(given)[given.player];
    const mix = readMix(given.against, given.model.actions[opponent(given.player)]);
    return { picks: bestResponses(payoffs, mix), worth: expectedPayoffs(payoffs, mix) };
  },
});

export const maximin = defineKind({
  ask: 'maximin',
  ...onMatrix,
  dependsOn: [SEATS, STRATEGIES],
  options: { ...gameOptions, player: playerOption },
  prompt: ({ player }) => `Find a maximin strategy of the ${PLAYER_NAMES[player]} player.`,
  conventions: ({ player }) => [
    `The ${PLAYER_NAMES[player]} player may randomise. Any strategy that secures the most, whatever the other player does, is right.`,
  ],
  shape: ({ model, player }) => distribution(model.actions[player]),
  solve: (given) => secure(gameOf(given)[given.player], given.budget).mix,
  judge(given, key, answer, tolerance) {
    const { player, budget } = given;
    const mix = asRounded(answer, tolerance);
    if (!isNearDistribution(mix, budget)) return `The probabilities ${NOT_A_DISTRIBUTION}.`;
    if (sameMix(answer, key, tolerance)) return true;
    const secures = isNearSecuring(gameOf(given)[player], key, mix, budget);
    return secures || 'Another strategy secures more against its worst reply.';
  },
});
