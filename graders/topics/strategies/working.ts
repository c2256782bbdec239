import { dot } from '../../../common/numbers.js';
import { code, plain } from '../../../common/prose.js';
import {
  type Behaviour,
  endOf,
  type Extensive,
  oddsAt,
  payoffsFrom,
  subgamesOf,
} from '../../../reference/extensive/game.js';
import { pureMix } from '../../../reference/games/maximin.js';
import { weighted } from '../../working/arithmetic.js';
import { compute, found, heading, say, type Step } from '../../working/step.js';
import type { Play } from './given.js';

/** Each leaf that can be reached, with its chance. */
function outcomesOf(
  game: Extensive,
  behaviour: Behaviour,
  node = 0,
  chance = 1,
): { chance: number; payoffs: readonly number[] }[] {
  const { children, payoffs } = game.nodes[node];
  if (payoffs) return [{ chance, payoffs }];
  return oddsAt(game, behaviour, node).flatMap((odds, move) =>
    odds > 0 ? outcomesOf(game, behaviour, children[move], chance * odds) : [],
  );
}

export function* payoffSteps(
  { game, players }: Play,
  behaviour: Behaviour,
  placeOf: (player: number) => Step['at'],
): Generator<Step> {
  const outcomes = outcomesOf(game, behaviour);
  for (const [player, total] of payoffsFrom(game, behaviour).entries()) {
    const formula = weighted(
      outcomes.map(({ chance }) => chance),
      outcomes.map(({ payoffs }) => payoffs[player]),
    );
    yield compute(`${plain(players.list[player])} expects`, formula, total, placeOf(player));
  }
}

/** The strategies, and what each move would earn against the rest, which shows that no one gains by another. */
export function* equilibriumSteps(play: Play, behaviour: Behaviour): Generator<Step> {
  const { game, sets, moves, players } = play;
  const starts = subgamesOf(game);
  yield say(
    'Solve each subgame, from the smallest up. A player may mix only moves that are worth the same, and no other may be worth more.',
  );
  for (const [set, { player, nodes }] of [...game.sets.entries()].reverse()) {
    if (moves[set].list.length === 1) continue;
    const top = starts.findLast((start) => start <= nodes[0] && nodes.at(-1)! <= endOf(game, start))!;
    yield heading(`${code(sets.list[set])}, where ${plain(players.list[player])} moves`, [set]);
    for (const [move, name] of moves[set].list.entries()) {
      const outcomes = outcomesOf(game, behaviour.with(set, pureMix(moves[set].list.length, move)), top);
      const [chances, payoffs] = [
        outcomes.map(({ chance }) => chance),
        outcomes.map((outcome) => outcome.payoffs[player]),
      ];
      yield compute(`With ${code(name)} they expect`, weighted(chances, payoffs), dot(chances, payoffs), [set]);
    }
    for (const [move, odds] of behaviour[set].entries())
      if (odds > 0) yield found(`They play ${code(moves[set].list[move])} with probability`, odds, [set]);
  }
}
