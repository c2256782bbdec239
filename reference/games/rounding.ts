/**
 * Is a student's mix a right one, rounded? We look for an exact answer within the tolerance of every entry.
 * That is a question about probabilities, so the scale of the payoffs plays no part.
 */
import type { Budget } from '../budget.js';
import { bestMargin, MARGIN_NOISE } from '../linear/margin.js';
import {
  expectedPayoffs,
  forBoth,
  type Game,
  type Matrix,
  type Mix,
  opponent,
  type Pair,
  PLAYERS,
  transpose,
} from './game.js';
import { securityNoise } from './maximin.js';

/** For each action, the least and the most weight that its entry may have been rounded from. */
export type Rounded = readonly { readonly low: number; readonly high: number }[];

/** Includes the edge of the tolerance, whatever floating point makes of it. */
const EDGE = 1e-12;

/** Is there a distribution within `mix`, on the `allowed` actions alone, with `condition · z ≥ 0` for each condition? */
function isNear(mix: Rounded, allowed: number[], conditions: Matrix, budget: Budget): boolean {
  if (allowed.length === 0 || mix.some(({ low, high }) => high < -EDGE || low > 1 + EDGE)) return false;
  const bounds = allowed.flatMap((action) => [
    allowed.map((each) => Number(each === action) - mix[action].low + EDGE),
    allowed.map((each) => mix[action].high + EDGE - Number(each === action)),
  ]);
  const restricted = conditions.map((terms) => allowed.map((action) => terms[action]));
  return bestMargin([...bounds, ...restricted], budget) >= -MARGIN_NOISE;
}

export const isNearDistribution = (mix: Rounded, budget: Budget, conditions: Matrix = []): boolean =>
  isNear(mix, [...mix.keys()], conditions, budget);

/** Does some mix near this one secure as much as `best` does? */
export function isNearSecuring(payoffs: Matrix, best: Mix, mix: Rounded, budget: Budget): boolean {
  const replies = transpose(payoffs);
  const least = Math.min(...expectedPayoffs(replies, best)) - securityNoise(payoffs);
  const surpluses = replies.map((reply) => reply.map((payoff) => payoff - least));
  return isNear(mix, [...mix.keys()], surpluses, budget);
}

/** An entry that may be 0 is `open`: it may stand for an unused action, or for a rare best response. */
type Role = 'best' | 'unused' | 'open';

/** Is there an equilibrium near these mixes? */
export function isNearNash(game: Game, mixes: Pair<Rounded>, budget: Budget): boolean {
  const roles = forBoth((player) => mixes[player].map(({ low }): Role => (low > EDGE ? 'best' : 'open')));
  const actions = (list: Role[], ...wanted: Role[]) => [...list.keys()].filter((each) => wanted.includes(list[each]));

  /** Can each player, using only actions in these roles, make all the other's `best` actions best responses? */
  const possible = (...usable: Role[]): boolean =>
    PLAYERS.every((player) => {
      const other = opponent(player);
      const conditions = bestResponseConditions(game[other], actions(roles[other], 'best'));
      return isNear(mixes[player], actions(roles[player], ...usable), conditions, budget);
    });

  function settle(): boolean {
    if (possible('best')) return true;
    const undecided = roles.find((list) => list.includes('open'));
    if (!undecided || !possible('best', 'open')) return false;
    const action = undecided.indexOf('open');
    const settled = (['best', 'unused'] as const).some((role) => {
      undecided[action] = role;
      return settle();
    });
    undecided[action] = 'open';
    return settled;
  }

  return settle();
}

/** The first of `best` earns no less than any action, and the rest no less than it. */
function bestResponseConditions(payoffs: Matrix, best: number[]): Matrix {
  if (best.length === 0) return [];
  const lead = (a: number, b: number) => payoffs[a].map((payoff, j) => payoff - payoffs[b][j]);
  return [
    ...payoffs.map((_, action) => lead(best[0], action)),
    ...best.slice(1).map((action) => lead(action, best[0])),
  ];
}
