import { Budget } from '../budget.js';
import { bestMeeting, MARGIN_NOISE } from '../linear/margin.js';
import { allCells, type Cell, type Game, opponent, payoffAt, type Player, PLAYERS } from './game.js';

/** What a joint distribution over the cells, row by row, must give no less than 0. */
export interface Incentive {
  readonly player: Player;
  /** The action that the player is told, unless they must decide beforehand. */
  readonly told?: number;
  readonly instead: number;
  readonly terms: readonly number[];
}

export function incentivesIn(game: Game, isCoarse: boolean): Incentive[] {
  const cells = allCells(game);
  return PLAYERS.flatMap((player) => {
    const actions = [...game[player].keys()];
    const lead = (cell: Cell, instead: number) =>
      payoffAt(game, player, cell) - game[player][instead][cell[opponent(player)]];
    return (isCoarse ? [undefined] : actions).flatMap((told) =>
      actions
        .filter((instead) => instead !== told)
        .map((instead) => ({
          player,
          told,
          instead,
          terms: cells.map((cell) => (isCoarse || cell[player] === told ? lead(cell, instead) : 0)),
        })),
    );
  });
}

export const welfareOf = (game: Game): number[] =>
  allCells(game).map((cell) => payoffAt(game, 0, cell) + payoffAt(game, 1, cell));

const HALVINGS = 45;

/** The joint distribution with the most total payoff that meets the incentives. */
export function bestCorrelated(game: Game, incentives: readonly Incentive[], budget: Budget): number[] {
  const welfare = welfareOf(game);
  const reaching = (level: number) =>
    bestMeeting([...incentives.map(({ terms }) => terms), welfare.map((total) => total - level)], budget);
  let [low, high] = [Math.min(...welfare), Math.max(...welfare)];
  if (reaching(high).value >= -MARGIN_NOISE) low = high;
  for (let i = 0; i < HALVINGS && low < high; i++) {
    const middle = (low + high) / 2;
    if (reaching(middle).value >= -MARGIN_NOISE) low = middle;
    else high = middle;
  }
  return Array.from(reaching(low).row, (weight) => (weight < 1e-7 ? 0 : weight));
}
