/**
 * Optimal play at discount 1. A loop that pays nothing is worth 0, so a player who can keep one up may as well stop.
 * With that choice added, the best play surely ends, and policy iteration from a strategy that ends will find it.
 */
import { Unsolvable, type Budget } from '../budget.js';
import { TIE } from '../ties.js';
import { ENDLESS } from './evaluate.js';
import { bestMoves } from './greedy.js';
import { lastingMoves, loopsOf } from './loops.js';
import { isTerminal, movesOf, movesWhere, playerAt, statesWhere, type Mdp, type MoveSet, type Player } from './mdp.js';
import { hasMove, STOP, type Strategy } from './policy.js';
import { stepsTo, UNREACHED } from './reach.js';
import { iterateStrategy, play, solveDiscounted, type Play } from './strategy-iteration.js';

const NEARLY_ONE = [1 - 1e-3, 1 - 1e-6, 1 - 1e-9, 1 - 1e-12];

/** `guess` only saves time. */
export function solveUndiscounted(mdp: Mdp, guess: Strategy, budget: Budget): Play {
  return mdp.minimizer.includes(1) ? solveGame(mdp, guess, budget) : bestResponse(mdp, 1, guess, budget);
}

/**
 * Strategies that are optimal for every discount near 1 are optimal at 1 (Blackwell). So try discounts ever nearer,
 * until the best responses to the two players' strategies have the same values, which proves both optimal.
 */
function solveGame(mdp: Mdp, guess: Strategy, budget: Budget): Play {
  let strategy = guess;
  let failure: Unsolvable | undefined;
  for (const discount of NEARLY_ONE) {
    strategy = solveDiscounted(mdp, discount, strategy, budget).strategy;
    try {
      const most = bestResponse(mdp, 1, strategy, budget);
      const least = bestResponse(mdp, -1, strategy, budget);
      const open = most.values.findIndex(
        (value, s) => value - least.values[s] > TIE * (most.sizes[s] + least.sizes[s]),
      );
      if (open < 0) return { ...most, strategy };
      failure = new Unsolvable('no defined value at discount 1: the two players’ best play does not settle', open);
    } catch (error) {
      if (!(error instanceof Unsolvable)) throw error;
      failure = error;
    }
  }
  throw failure;
}

/** The player's best play while the other keeps to `given`. */
function bestResponse(mdp: Mdp, player: Player, given: Strategy, budget: Budget): Play {
  const usable = movesWhere(mdp, (move, s) => playerAt(mdp, s) === player || move === given[s]);
  const unpaid = movesWhere(mdp, (move) => usable[move] === 1 && mdp.expectedReward[move] === 0);
  const idle = lastingMoves(mdp, unpaid);
  const mayStop = (s: number) => hasMove(mdp, idle, s);
  // Only this player may stop. The other's idle moves lead on to this player, or loop and pay nothing.
  const first = endingStrategy(mdp, usable, given, mayStop).map((move, s) =>
    move === STOP && playerAt(mdp, s) !== player ? given[s] : move,
  );
  const best = iterateStrategy(mdp, 1, player, first, (strategy) => play(mdp, 1, strategy, budget), mayStop);
  refuseSwings(mdp, player, usable, best, budget);
  const idleMove = (s: number) => movesOf(mdp, s).find((move) => idle[move]) ?? STOP;
  return { ...best, strategy: best.strategy.map((move, s) => (move === STOP ? idleMove(s) : move)) };
}

/** A strategy that surely ends or stops. It keeps the guess wherever that can reach a terminal. */
function endingStrategy(mdp: Mdp, usable: MoveSet, guess: Strategy, mayStop: (state: number) => boolean): Strategy {
  const guessed = movesWhere(mdp, (move, s) => move === guess[s]);
  const terminals = statesWhere(mdp, (s) => isTerminal(mdp, s));
  const byGuess = stepsTo(mdp, terminals, guessed);
  const ends = statesWhere(mdp, (s) => byGuess[s] !== UNREACHED || mayStop(s));
  const steps = stepsTo(mdp, ends, usable);
  if (steps.includes(UNREACHED)) throw new Unsolvable(ENDLESS, steps.indexOf(UNREACHED));
  const progress = (move: number, s: number) => {
    let chance = 0;
    for (let o = mdp.firstOutcome[move]; o < mdp.firstOutcome[move + 1]; o++) {
      if (steps[mdp.next[o]] < steps[s]) chance += mdp.probability[o];
    }
    return usable[move] * chance;
  };
  return guess.map((move, s) => {
    if (byGuess[s] !== UNREACHED) return move;
    return mayStop(s) ? STOP : movesOf(mdp, s).reduce((a, b) => (progress(b, s) > progress(a, s) ? b : a));
  });
}

/** A loop whose rewards cancel has no total. That matters when, part of the way round, it beats every way to end. */
function refuseSwings(mdp: Mdp, player: Player, usable: MoveSet, { values, sizes }: Play, budget: Budget): void {
  const loops = loopsOf(mdp, bestMoves(mdp, 1, values, usable), budget);
  const swinging = loops.flat().find((s) => player * values[s] < -TIE * sizes[s]);
  if (swinging !== undefined) {
    throw new Unsolvable(
      'no defined value at discount 1: the best play loops, and its total swings for ever',
      swinging,
    );
  }
}
