import { subsetsOf } from '../../common/collections.js';
import type { Budget } from '../budget.js';
import { bestMargin, MARGIN_NOISE } from '../linear/margin.js';
import { forBoth, type Game, type Matrix, opponent, type Pair, type Player, PLAYERS, transpose } from './game.js';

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

/** An action, and one that weakly dominates it. */
export interface Removal {
  readonly player: Player;
  readonly action: number;
  readonly by: number;
}

function weaklyDominated(game: Game, left: Pair<readonly number[]>, budget: Budget): Removal[] {
  return PLAYERS.flatMap((player) => {
    const paid = (action: number) => left[opponent(player)].map((other) => game[player][action][other]);
    budget.spend(20 * left[player].length ** 2 * left[opponent(player)].length, 'iterated elimination');
    return left[player].flatMap((action) => {
      const by = left[player].find((other) => dominates(paid(other), paid(action), 'weak'));
      return by === undefined ? [] : [{ player, action, by }];
    });
  });
}

/**
 * Steps that remove weakly dominated actions, one or several at once, until none is left. With `kept`, they end at just
 * those actions, and there may be none that do.
 */
export function weakElimination(
  game: Game,
  kept: Pair<readonly number[]> | undefined,
  budget: Budget,
): Removal[] | undefined {
  const tried = new Set<string>();
  function from(left: Pair<readonly number[]>): Removal[] | undefined {
    if (tried.has(left.join(' '))) return undefined;
    tried.add(left.join(' '));
    const dominated = weaklyDominated(game, left, budget);
    if (dominated.length === 0)
      return !kept || PLAYERS.every((player) => left[player].length === kept[player].length) ? [] : undefined;
    for (const step of subsetsOf(dominated.filter(({ player, action }) => !kept?.[player].includes(action)))) {
      budget.spend(500, 'trying each order of elimination');
      const rest = from(
        forBoth((own) =>
          left[own].filter((other) => !step.some(({ player, action }) => player === own && action === other)),
        ),
      );
      if (rest) return [...step, ...rest];
    }
    return undefined;
  }
  return from(forBoth((player) => [...game[player].keys()]));
}
