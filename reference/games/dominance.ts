import type { Budget } from '../budget.js';
import { bestMargin, MARGIN_NOISE } from '../linear/margin.js';
import { forBoth, type Game, type Matrix, opponent, type Pair, transpose } from './game.js';

/** `strict`: always better. `weak`: never worse, and sometimes better. `never-worse`: just that. */
export type Dominance = 'strict' | 'weak' | 'never-worse';

function dominates(better: readonly number[], worse: readonly number[], sense: Dominance): boolean {
  if (sense === 'strict') return better.every((payoff, j) => payoff > worse[j]);
  if (better.some((payoff, j) => payoff < worse[j])) return false;
  return sense === 'never-worse' || better.some((payoff, j) => payoff > worse[j]);
}

/** The actions that dominate each of the player's others. */
export function dominantActions(payoffs: Matrix, sense: Dominance): number[] {
  return [...payoffs.keys()].filter((a) => payoffs.every((other, b) => a === b || dominates(payoffs[a], other, sense)));
}

interface Elimination {
  /** May a mix of actions do the dominating? Mixes always dominate strictly. */
  mixed: boolean;
  sense?: Exclude<Dominance, 'never-worse'>;
  /** Stop early. In one round both players drop all that is dominated. */
  rounds?: number;
}

/** The actions left by iterated elimination. With strict dominance the order of removal does not matter. */
export function undominated(game: Game, rule: Elimination, budget: Budget): Pair<number[]> {
  let left = forBoth((player) => [...game[player].keys()]);
  for (let round = 0; round < (rule.rounds ?? Infinity); round++) {
    const before = left;
    left = forBoth((player) => {
      const payoffs = before[player].map((own) => before[opponent(player)].map((other) => game[player][own][other]));
      budget.spend(payoffs.length ** 2 * payoffs[0].length, 'iterated elimination');
      return before[player].filter((_, action) => !isDominated(payoffs, action, rule, budget));
    });
    if (left.flat().length === before.flat().length) break;
  }
  return left;
}

function isDominated(payoffs: Matrix, action: number, rule: Elimination, budget: Budget): boolean {
  const own = payoffs[action];
  const others = payoffs.toSpliced(action, 1);
  if (others.some((other) => dominates(other, own, rule.sense ?? 'strict'))) return true;
  if (!rule.mixed || own.some((payoff, j) => others.every((other) => other[j] <= payoff))) return false;
  const gains = others.map((other) => other.map((payoff, j) => payoff - own[j]));
  return bestMargin(transpose(gains), budget) > MARGIN_NOISE;
}
