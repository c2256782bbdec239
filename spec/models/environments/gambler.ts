import { tidy } from '../../../common/phrases.js';
import { named, upTo, type Result } from './environment.js';

const MAX_GOAL = 2000;

export const gambler = named({ goal: 100, heads: 0.4 }, ({ goal, heads }) => {
  if (!Number.isInteger(goal) || goal < 2 || goal > MAX_GOAL)
    throw new Error(`the goal must be a whole number from 2 to ${MAX_GOAL}`);
  if (heads < 0 || heads > 1) throw new Error('heads must be from 0 to 1');
  return {
    states: upTo(goal + 1),
    actions: (capital: number) => upTo(Math.min(capital, goal - capital), 1),
    outcomes: (capital: number, stake: number): Result<number>[] => [
      [heads, capital + stake, capital + stake === goal ? 1 : 0],
      [1 - heads, capital - stake, 0],
    ],
    rules: [
      `A state is the gambler's capital, from 0 to ${goal}. Play ends at either end, and reaching ${goal} pays 1.`,
      'An action is a stake: from 1 to the capital, or to what is lacking if that is less.',
      `The stake is won with probability ${tidy(heads)}, and otherwise lost.`,
    ],
  };
});
