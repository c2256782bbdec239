import * as fc from 'fast-check';
import { buildMdp, type StateRow } from './builder.js';
import { DIRECTIONS, gridworldMdp, type Cell } from './gridworld.js';
import { movesOf, type Mdp, type Outcome } from './mdp.js';
import { STOP, type Strategy } from './policy.js';

/** A move that surely leads to one state. */
export const to = (next: number, reward = 0): Outcome[] => [{ next, probability: 1, reward }];

export const terminal = (terminalValue = 0): StateRow => ({ moves: [], terminalValue });

interface Traits {
  readonly rewards?: readonly number[];
  readonly opponent?: boolean;
}

/** Up to four states with moves, then two terminals. Small whole rewards make ties and free loops common. */
export function anyMdp({ rewards = [-2, -1, 0, 0, 1, 3], opponent = false }: Traits = {}): fc.Arbitrary<Mdp> {
  return fc.integer({ min: 1, max: 4 }).chain((count) => {
    const outcome = fc.record({
      next: fc.nat(count + 1),
      probability: fc.integer({ min: 1, max: 4 }),
      reward: fc.constantFrom(...rewards),
    });
    const state = fc.record({
      moves: fc.array(fc.array(outcome, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 }),
      minimizer: opponent ? fc.boolean() : fc.constant(false),
    });
    return fc
      .array(state, { minLength: count, maxLength: count })
      .map((states) => buildMdp([...states, terminal(2), terminal(-1)]));
  });
}

export const anyDiscount = fc.constantFrom(0, 0.3, 0.9, 0.999);

export function allStrategies(mdp: Mdp): Strategy[] {
  let strategies: number[][] = [[]];
  for (let s = 0; s < mdp.stateCount; s++) {
    const moves = movesOf(mdp, s);
    strategies = strategies.flatMap((head) => (moves.length > 0 ? moves : [STOP]).map((move) => [...head, move]));
  }
  return strategies.map((moves) => Int32Array.from(moves));
}

/** `.` is a cell, `#` a wall, and `+` and `-` are terminals worth 1 and -1. */
export function gridOf(rows: readonly string[], stepReward: number, noise = 0.2): Mdp {
  const cells: Cell[] = [];
  const stateAt = Int32Array.from([...rows.join('')], (mark) => {
    if (mark === '#') return -1;
    const reward = mark === '.' ? stepReward : Number(`${mark}1`);
    return cells.push({ reward, terminal: mark !== '.', actions: DIRECTIONS }) - 1;
  });
  return gridworldMdp({ width: rows[0].length, stateAt, cells, noise, bumpReward: 0, rewardOn: 'state' });
}

export const FOUR_BY_THREE = ['...+', '.#.-', '....'];

export function certainOf(mdp: Mdp, state: number): Float64Array {
  return new Float64Array(mdp.stateCount).fill(1, state, state + 1);
}
