import type { Data } from '../../common/data.js';
import { inWords, plain } from '../../common/prose.js';
import { MAX_ACTIONS, MAX_PAYOFF } from '../../reference/games/game.js';
import { profilesOf } from '../../reference/games/normal-form.js';
import { readDeclared } from '../declared.js';
import { MAX_DRAWN } from '../figures.js';
import { defineModel } from '../model-type.js';
import type { Names } from '../names.js';
import { Reader } from '../reader.js';
import { Anything, Fields, ListOf, MapOf, OneOf, Text } from '../schema.js';
import { PAYOFFS } from './facts.js';
import { showExactly } from './matrix.js';
import { ANY_GAME, type AnyGame } from './strategic.js';

export const MAX_PLAYERS = 20;
export const MAX_PROFILES = 100_000;

/** One list for each action of the first player, within it one for each of the second's, and so on down to the payoffs. */
function readProfiles(
  written: Data,
  players: readonly string[],
  actions: readonly Names[],
  depth: number,
  reader: Reader,
): number[][] {
  const [count, noun] =
    depth < players.length
      ? [actions[depth].list.length, `action of ${players[depth]}`]
      : [players.length, "player's payoff"];
  if (!Array.isArray(written) || written.length !== count)
    return reader.stop(`expected a list of ${count}, with an item for each ${noun}`);
  const items: readonly Data[] = written;
  if (depth < players.length)
    return items.flatMap((item, i) => readProfiles(item, players, actions, depth + 1, reader.at(i)));
  const bounds = { min: -MAX_PAYOFF, max: MAX_PAYOFF };
  return [
    items.map((text, i) =>
      typeof text === 'string' ? reader.at(i).number(text, bounds, 'a payoff') : reader.at(i).stop('expected a number'),
    ),
  ];
}

export const normalFormModel = defineModel({
  type: 'normal-form',
  provides: [ANY_GAME],
  schema: Fields({
    type: OneOf(['normal-form']),
    players: MapOf(ListOf(Text()), "Each player's actions"),
    payoffs: Anything(
      "Lists within lists, by the first player's action, then the second's, and so on. The innermost has each player's payoff",
    ),
  }),
  compile(spec, reader): Required<Omit<AnyGame, 'sequential'>> {
    const { list: players } = readDeclared(Object.keys(spec.players), 'player', reader.at('players'), MAX_PLAYERS);
    if (players.length < 2) reader.at('players').stop('a game needs two players or more');
    const actions = players.map((player) =>
      readDeclared(spec.players[player], 'action', reader.at('players', player), MAX_ACTIONS),
    );
    const sizes = actions.map(({ list }) => list.length);
    if (sizes.reduce((count, size) => count * size) > MAX_PROFILES)
      reader.at('players').stop(`the limit is ${MAX_PROFILES} profiles of actions`);
    const form = { sizes, payoffs: readProfiles(spec.payoffs, players, actions, 0, reader.at('payoffs')) };
    return { players, strategic: () => ({ form, actions }) };
  },
  figures({ players, strategic }) {
    const { form, actions } = strategic();
    if (form.payoffs.length > MAX_DRAWN) return [];
    const rows = profilesOf(form).map((profile, i) => [
      ...profile.map((action, player) => actions[player].list[action]),
      form.payoffs[i].map(showExactly).join(', '),
    ]);
    return [{ type: 'table', title: 'Payoffs', headings: [...players, 'Payoffs'], rows, shows: [PAYOFFS] }];
  },
  conventions: ({ players }) => [
    `All choose at once. The payoffs are those of ${inWords(players.map(plain))}, in that order.`,
  ],
});
