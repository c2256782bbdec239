import type { Problem } from '../solve/problem.js';
import { type Mistake, slip } from './mistake.js';

/** The kinds that ask what the players should do. */
const STRATEGIES = ['nash', 'all-nash', 'pure-nash', 'dominant', 'undominated', 'best-response', 'maximin'];

function isSquare({ model }: Problem): boolean {
  const { rows, columns = rows } = model as unknown as { rows: string[]; columns?: string[] };
  return rows.length === columns.length;
}

/** Turning the table over gives an answer of the same shape only if the table is square, or the answer is a number. */
function waysToSwap(problem: Problem): string[] {
  if (problem.ask === 'game-value') return ['payoffs-exchanged', 'seats-exchanged', 'read-transposed'];
  if (!isSquare(problem)) return ['payoffs-exchanged'];
  return ['payoffs-exchanged', 'seats-exchanged', ...(problem.ask === 'payoffs' ? ['read-transposed'] : [])];
}

export const gameMistakes: Mistake[] = [
  {
    code: 'players-swapped',
    asks: [...STRATEGIES, 'payoffs', 'game-value', 'pareto'],
    hint: 'The two players may be mixed up: check who picks the row, and whose payoff each number is.',
    changeProblem: (problem) => waysToSwap(problem).map((way) => ({ ...problem, slip: way })),
  },
  slip(
    'column-maximises',
    STRATEGIES,
    "In a zero-sum game the column player wants the row player's payoff to be small, not large.",
  ),
  slip(
    'own-indifference',
    ['nash', 'all-nash'],
    "A player's mix must make the other player indifferent, so it comes from the other's payoffs.",
  ),
  slip('pure-only', ['all-nash'], 'Look for equilibria in which the players randomise, too.'),
  slip(
    'weak-for-strict',
    ['dominant', 'undominated'],
    'Check how ties count: strict dominance allows none, and weak dominance does.',
  ),
  slip('one-round', ['undominated'], 'Removing an action can leave others dominated, so repeat until nothing changes.'),
  slip(
    'pure-dominance',
    ['undominated'],
    'An action that no single action beats may still be beaten by a mix of others.',
  ),
  slip(
    'pure-maximin',
    ['maximin', 'game-value'],
    'A player may secure more by randomising than with any single action.',
  ),
  slip(
    'nash-for-maximin',
    ['maximin'],
    "A maximin strategy comes from the player's own payoffs, and need not be part of an equilibrium.",
  ),
  slip(
    'one-player',
    ['discount-threshold'],
    'The discount must be high enough for both players, whose temptations may differ.',
  ),
  slip(
    'punished-for-ever',
    ['discount-threshold', 'repeated-payoffs'],
    'The punishment ends, and the players then return to their agreement.',
  ),
  slip(
    'sum-for-average',
    ['repeated-payoffs'],
    'Check whether the discounted sum is asked for, or that sum times one minus the discount.',
  ),
];
