import { Unsolvable } from '../../../reference/budget.js';
import { forBoth, isConstantSum, transpose, type Game } from '../../../reference/games/game.js';
import { pureMaximin, pureMix } from '../../../reference/games/maximin.js';
import { indifferentMixes } from '../../../reference/games/mixed.js';
import { pureNash } from '../../../reference/games/pure.js';
import type { MatrixModel } from '../../../spec/models/matrix.js';
import { isOn } from '../../../spec/schema.js';
import { replacing, solving, type Mistake } from '../../plugin/mistake.js';
import { withOptions, type Problem } from '../../pose/problem.js';
import type { Solution } from '../../solve/solution.js';
import { BELIEF, REGRET } from './adaptive.js';
import { gameValue, payoffs } from './cells.js';
import { byPlayer, GAME, gameOf, PLAYER_NAMES, SEATS, STRATEGIES, type GameGiven } from './common.js';
import { COARSE } from './correlated.js';
import { dominant, ELIMINATION, undominated } from './dominance.js';
import { allEquilibria, nash, sameMix } from './equilibria.js';
import { INVADER } from './evolution.js';
import { PURE_PUNISHER } from './folk.js';
import { discountThreshold, repeatedPayoffs } from './repeated.js';
import { maximin } from './replies.js';

/** Turning the table over gives an answer of the same shape only if the table is square, or the answer is a number. */
function mayTurnOver({ posed }: Solution): boolean {
  const [rows, columns] = (posed.model as MatrixModel).actions;
  return rows.list.length === columns.list.length || posed.whole.form === 'number';
}

const payoffsExchanged = ([toRow, toColumn]: Game): Game => [transpose(toColumn), transpose(toRow)];
const ownIndifference = (given: GameGiven) => byPlayer(indifferentMixes(payoffsExchanged(gameOf(given))));

function bothMaximise(game: Game): Game {
  if (!isConstantSum(game)) throw new Unsolvable('the mistake needs a zero-sum game');
  return [game[0], transpose(game[0])];
}

function pureMixes(given: GameGiven) {
  const game = gameOf(given);
  return pureNash(game).map((cell) => byPlayer(forBoth((player) => pureMix(game[player].length, cell[player]))));
}

const flipping = (option: string) => (problem: Problem) =>
  withOptions(problem, { [option]: String(!isOn(problem.options[option] as string | undefined)) });

const playersSwapped = {
  code: 'players-swapped',
  hint: 'The two players may be mixed up: check who picks the row, and whose payoff each number is.',
};
const weakForStrict = {
  code: 'weak-for-strict',
  hint: 'Check how ties count: strict dominance allows none, and weak dominance does.',
};

export const gameMistakes: Mistake[] = [
  { ...playersSwapped, about: [SEATS], twists: [replacing(GAME, payoffsExchanged)] },
  {
    ...playersSwapped,
    about: [SEATS],
    where: mayTurnOver,
    twists: [replacing(GAME, ([toRow, toColumn]) => [toColumn, toRow])],
  },
  {
    ...playersSwapped,
    about: [payoffs.ask, gameValue.ask],
    where: mayTurnOver,
    twists: [replacing(GAME, ([toRow, toColumn]) => [transpose(toRow), transpose(toColumn)])],
  },
  {
    code: 'column-maximises',
    hint: "In a zero-sum game the column player wants the row player's payoff to be small, not large.",
    about: [STRATEGIES],
    twists: [replacing(GAME, bothMaximise)],
  },
  {
    code: 'own-indifference',
    hint: "A player's mix must make the other player indifferent, so it comes from the other's payoffs.",
    twists: [
      solving(nash, { solve: ownIndifference }),
      solving(allEquilibria, { solve: (given) => [...pureMixes(given), ownIndifference(given)] }),
    ],
  },
  {
    code: 'pure-only',
    hint: 'Look for equilibria in which the players randomise, too.',
    twists: [solving(allEquilibria, { solve: pureMixes })],
  },
  { ...weakForStrict, about: [dominant.ask], changeProblem: flipping('weak') },
  { ...weakForStrict, twists: [replacing(ELIMINATION, { ...ELIMINATION.right, sense: 'weak' })] },
  {
    code: 'one-round',
    hint: 'Removing an action can leave others dominated, so repeat until nothing changes.',
    twists: [replacing(ELIMINATION, { ...ELIMINATION.right, rounds: 1 })],
  },
  {
    code: 'pure-dominance',
    hint: 'An action that no single action beats may still be beaten by a mix of others.',
    about: [undominated.ask],
    changeProblem: (problem) => withOptions(problem, { mixed: 'false' }),
  },
  {
    code: 'pure-maximin',
    hint: 'A player may secure more by randomising than with any single action.',
    twists: [
      solving(gameValue, { solve: (given) => pureMaximin(gameOf(given)[0]).value }),
      solving(maximin, {
        solve: (given) => pureMaximin(gameOf(given)[given.player]).mix,
        judge: (given, key, answer, tolerance) =>
          answer.includes(1) || sameMix(answer, key, tolerance)
            ? maximin.judge!(given, key, answer, tolerance)
            : 'It is a mix.',
      }),
    ],
  },
  {
    code: 'nash-for-maximin',
    hint: "A maximin strategy comes from the player's own payoffs, and need not be part of an equilibrium.",
    twists: [solving(maximin, { solve: (given) => indifferentMixes(gameOf(given))[given.player] })],
  },
  {
    code: 'one-player',
    hint: 'The discount must be high enough for both players, whose temptations may differ.',
    about: [discountThreshold.ask],
    changeProblem: (problem) =>
      'player' in problem.options ? undefined : PLAYER_NAMES.map((player) => withOptions(problem, { player })),
  },
  {
    code: 'punished-for-ever',
    hint: 'The punishment ends, and the players then return to their agreement.',
    about: [discountThreshold.ask, repeatedPayoffs.ask],
    changeProblem({ options: { rounds, ...options }, ...problem }) {
      return rounds === undefined ? undefined : { ...problem, options };
    },
  },
  {
    code: 'sum-for-average',
    hint: 'Check whether the discounted sum is asked for, or that sum times one minus the discount.',
    about: [repeatedPayoffs.ask],
    changeProblem: flipping('average'),
  },
  {
    code: 'nash-for-stable',
    hint: 'An equilibrium need not be stable: check how a mutant does against itself.',
    twists: [replacing(INVADER, () => undefined)],
  },
  {
    code: 'coarse-swapped',
    hint: 'Check whether a player decides before or after hearing their action.',
    twists: [replacing(COARSE, (coarse) => !coarse)],
  },
  {
    code: 'last-round-only',
    hint: 'A player responds to all the rounds so far, not only to the last.',
    twists: [replacing(BELIEF, (counts, last) => (last === undefined ? counts : pureMix(counts.length, last)))],
  },
  {
    code: 'regret-reversed',
    hint: 'A regret is what the other action would have earned, less what was earned.',
    twists: [replacing(REGRET, (other, own) => own - other)],
  },
  {
    code: 'punisher-swapped',
    hint: 'Check whether the punisher may randomise.',
    twists: [replacing(PURE_PUNISHER, (pure) => !pure)],
  },
];
