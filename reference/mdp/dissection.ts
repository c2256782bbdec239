import type { Budget } from '../budget.js';
import { isTerminal, statesWhere, type Mdp } from './mdp.js';
import { arrivalsOf } from './reach.js';

/** A part this small costs less to eliminate than to split. */
const SMALL_PART = 24;

/**
 * The non-terminal states of a chain, in an order that keeps elimination sparse. This is George's nested dissection:
 * a thin band of states that cuts a part in two goes after both halves. An n by n grid then takes n³ steps, not n⁴.
 */
export function dissectionOrder(chain: Mdp, budget: Budget): number[] {
  const whole = statesWhere(chain, (s) => !isTerminal(chain, s));
  if (whole.length <= SMALL_PART) return whole;
  const levelsFrom = levelSearch(chain, budget);
  const waiting = new Uint8Array(chain.stateCount);
  const lastFirst: number[] = [];
  const parts = [whole];
  for (let part = parts.pop(); part; part = parts.pop()) {
    for (const s of part) waiting[s] = 1;
    for (const root of part) {
      if (!waiting[root]) continue;
      const probe = levelsFrom(root, waiting);
      const piece = probe.flat();
      if (piece.length <= SMALL_PART) {
        lastFirst.push(...piece);
        continue;
      }
      for (const s of piece) waiting[s] = 1;
      const levels = levelsFrom(piece[piece.length - 1], waiting);
      const cut = thinnestCut(levels, piece.length);
      for (const s of levels[cut]) lastFirst.push(s);
      parts.push(levels.slice(0, cut).flat(), levels.slice(cut + 1).flat());
    }
  }
  return lastFirst.reverse();
}

/** The level that is smallest beside the lesser side that it cuts off, or the last if none has two sides. */
function thinnestCut(levels: readonly number[][], size: number): number {
  let cut = levels.length - 1;
  let least = Infinity;
  let before = 0;
  levels.forEach(({ length }, level) => {
    const cost = length / Math.min(before, size - before - length);
    if (cost < least) [cut, least] = [level, cost];
    before += length;
  });
  return cut;
}

/** A breadth-first search that follows moves both ways, through the waiting states, and takes those that it finds. */
function levelSearch(chain: Mdp, budget: Budget): (root: number, waiting: Uint8Array) => number[][] {
  const { firstMove, firstOutcome, next } = chain;
  const { first, move, owner } = arrivalsOf(chain);
  return (root, waiting) => {
    const levels = [[root]];
    let links = 0;
    const take = (state: number, level: number[]) => {
      links++;
      if (waiting[state]) level.push(state);
      waiting[state] = 0;
    };
    waiting[root] = 0;
    for (const level of levels) {
      const beyond: number[] = [];
      for (const s of level) {
        for (let o = firstOutcome[firstMove[s]]; o < firstOutcome[firstMove[s + 1]]; o++) take(next[o], beyond);
        for (let i = first[s]; i < first[s + 1]; i++) take(owner[move[i]], beyond);
      }
      if (beyond.length > 0) levels.push(beyond);
    }
    budget.spend(4 * links, 'ordering the states');
    return levels;
  };
}
