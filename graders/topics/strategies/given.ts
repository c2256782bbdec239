import { cached } from '../../../common/collections.js';
import { quote, tidy } from '../../../common/phrases.js';
import { code, inWords, plain } from '../../../common/prose.js';
import { forgetfulSet } from '../../../reference/extensive/game.js';
import { repeated, type Repeated } from '../../../reference/extensive/repeated.js';
import { setsOf, type Plan } from '../../../reference/extensive/strategies.js';
import type { NormalForm } from '../../../reference/games/normal-form.js';
import type { AnyGame, Sequential, Strategic } from '../../../spec/models/strategic.js';
import type { Names } from '../../../spec/names.js';
import { Reader, SHARE } from '../../../spec/reader.js';
import { numberOption, optional } from '../../plugin/options.js';
import { distribution, table, type TableShape } from '../../shapes.js';
export interface GivenPlay {
  readonly model: AnyGame;
  readonly reader: Reader;
  readonly rounds?: number;
  readonly discount?: number;
}

/** A game of either sort in extensive form, with its names. */
export interface Play extends Sequential {
  readonly players: Names;
  /** For a game whose players move at once. */
  readonly stage?: { readonly form: NormalForm; readonly whole: Repeated };
}

export const repeatOptions = {
  rounds: optional(numberOption('Play a matrix or normal-form game so many times', { min: 1, whole: true })),
  discount: optional(numberOption('With rounds: what a later round is discounted by (default 1)', SHARE)),
};

function repeatedPlay({ form, actions }: Strategic, players: Names, rounds: number, discount: number): Play {
  const whole = repeated(form, rounds, discount);
  const named = (profile: readonly number[]) => profile.map((action, player) => actions[player].list[action]).join('/');
  const list = whole.occasions.map(
    ({ player, history }) =>
      players.list[player] + (history.length > 0 ? ` after ${history.map(named).join(' ')}` : ''),
  );
  const sets = { noun: rounds > 1 ? 'decision' : 'player', list };
  return {
    game: whole.game,
    sets,
    moves: whole.occasions.map(({ player }) => actions[player]),
    players,
    stage: { form, whole },
  };
}

const plays = new WeakMap<AnyGame, Map<string, Play>>();

export function playOf({ model, reader, rounds, discount }: GivenPlay): Play {
  if (!model.players) return reader.stop('this needs a tree with "players" and payoff tuples');
  if (model.sequential && (rounds ?? discount) !== undefined)
    reader.stop('only a matrix or normal-form game can be repeated');
  const players = { noun: 'player', list: model.players };
  return cached(
    cached(plays, model, () => new Map<string, Play>()),
    `${rounds} ${discount}`,
    () =>
      model.sequential
        ? { ...model.sequential(), players }
        : repeatedPlay(model.strategic!(), players, rounds ?? 1, discount ?? 1),
  );
}

/** For whatever rests on best replies, or on what a player's own moves rule out. */
export function withRecall(given: GivenPlay): Play {
  const play = playOf(given);
  const set = forgetfulSet(play.game);
  if (set < 0) return play;
  const player = play.players.list[play.game.sets[set].player];
  return given.reader.stop(
    `this needs perfect recall, but at the set ${quote(play.sets.list[set])} ${player} has forgotten an earlier move, or what they knew then`,
  );
}

export function roundsInWords({ rounds = 1, discount = 1 }: GivenPlay): string[] {
  if (rounds === 1) return [];
  const later = discount === 1 ? 'with no discount' : `each discounted by ${tidy(discount)} more than the one before`;
  return [
    `The game is played for ${rounds} rounds, and all moves are seen after each. A payoff is the sum over the rounds, ${later}.`,
  ];
}

/** The odds of each move at each set that has a choice. */
export const behaviourShape = ({ sets, moves }: Play): TableShape =>
  table(
    sets,
    moves.map((names) => distribution(names)),
    { free: moves.map(({ list }) => list.length === 1) },
  );

/** As it was written, with the forced moves put in. */
export const oddsIn = ({ moves }: Play, entries: ArrayLike<ArrayLike<number | undefined> | undefined>): number[][] =>
  moves.map(({ list }, set) => list.map((_, move) => (list.length === 1 ? 1 : (entries[set]?.[move] ?? 0))));

export function mixInWords({ list }: Names, mix: readonly number[]): string {
  const used = list.flatMap((name, i) =>
    mix[i] > 0 ? [mix[i] === 1 ? code(name) : `${code(name)} with probability ${tidy(mix[i])}`] : [],
  );
  return inWords(used);
}

const planName = ({ game, moves }: Play, player: number, plan: Plan): string =>
  setsOf(game, player)
    .map((set) => moves[set].list[plan.get(set) ?? -1] ?? '*')
    .join('/') || '*';

export const planNames = (play: Play, plans: readonly Plan[][]): Names[] =>
  plans.map((own, player) => ({
    noun: `strategy of ${play.players.list[player]}`,
    list: own.map((plan) => planName(play, player, plan)),
  }));

export function plansInWords(play: Play, isReduced: boolean): string[] {
  const { game, players, sets } = play;
  if (game.sets.length <= players.list.length && players.list.every((_, player) => setsOf(game, player).length <= 1))
    return [];
  const orders = players.list.map(
    (name, player) =>
      `${plain(name)} at ${
        setsOf(game, player)
          .map((set) => code(sets.list[set]))
          .join(', ') || 'none'
      }`,
  );
  return [
    `A strategy lists a move for each of the player's information sets, joined by \`/\`, in this order: ${orders.join('; ')}.`,
    ...(isReduced ? ["A `*` stands where the strategy's own moves rule a set out."] : []),
  ];
}
