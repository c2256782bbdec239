import { MdpBuilder } from './builder.js';
import type { Mdp } from './mdp.js';

/** Up, down, left and right. A direction's opposite differs from it in the lowest bit. */
export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];

export interface Cell {
  readonly reward: number;
  readonly terminal: boolean;
  readonly actions: readonly Direction[];
  /** The state that every action leads to. */
  readonly jump?: number;
}

interface GridLayout {
  readonly width: number;
  /** By square, in reading order: its state, or -1 at a wall. States count up in that order too. */
  readonly stateAt: Int32Array;
}

/** Ways to get the moves wrong. With `blocked-dropped`, blocked moves go to one more terminal, last and worth 0. */
type GridSlip = 'noise-doubled' | 'noise-any-way' | 'blocked-dropped';

export interface Gridworld extends GridLayout {
  /** By state. */
  readonly cells: readonly Cell[];
  readonly noise: number;
  readonly bumpReward: number;
  /** `state` pays for the cell that a move leaves, and a terminal is worth its reward. `entry` pays for where it ends. */
  readonly rewardOn: 'state' | 'entry';
  readonly slip?: GridSlip;
}

const BLOCKED = -1;

export function gridworldMdp(world: Gridworld): Mdp {
  const { cells, stateAt, slip } = world;
  const odds = headingOdds(world);
  const headings = odds.filter((chance) => chance > 0).length;
  const hasSink = slip === 'blocked-dropped';
  const builder = new MdpBuilder(cells.length + Number(hasSink), 4 * cells.length, headings * cells.length);
  const around = new Int32Array(4);
  for (let square = 0; square < stateAt.length; square++) {
    if (stateAt[square] === BLOCKED) continue;
    findNeighbours(world, square, around);
    addCell(builder, world, stateAt[square], around, odds);
  }
  if (hasSink) builder.addTerminal(0);
  return builder.build();
}

/** At 4 × action + heading: the chance that the action moves the agent that way. */
function headingOdds({ noise, slip }: Gridworld): number[] {
  const back = slip === 'noise-any-way' ? noise / 3 : 0;
  const side = slip === 'noise-doubled' ? Math.min(noise, 0.5) : (noise - back) / 2;
  const ahead = 1 - (slip === 'noise-doubled' ? 2 * side : noise);
  const byTurn = [ahead, back, side, side];
  const odds: number[] = [];
  for (const action of DIRECTIONS) for (const heading of DIRECTIONS) odds.push(byTurn[action ^ heading]);
  return odds;
}

function findNeighbours({ width, stateAt }: GridLayout, square: number, around: Int32Array): void {
  const column = square % width;
  around[0] = square >= width ? stateAt[square - width] : BLOCKED;
  around[1] = square + width < stateAt.length ? stateAt[square + width] : BLOCKED;
  around[2] = column > 0 ? stateAt[square - 1] : BLOCKED;
  around[3] = column < width - 1 ? stateAt[square + 1] : BLOCKED;
}

function addCell(builder: MdpBuilder, world: Gridworld, state: number, around: Int32Array, odds: number[]): void {
  const { cells, bumpReward, rewardOn, slip } = world;
  const { reward, terminal, actions, jump } = cells[state];
  const onEntry = rewardOn === 'entry';
  if (terminal) return builder.addTerminal(onEntry ? 0 : reward);
  builder.addState();
  for (let i = 0; i < actions.length; i++) {
    builder.addMove();
    for (let heading = 0; heading < 4; heading++) {
      const chance = odds[4 * actions[i] + heading];
      if (chance === 0) continue;
      const next = jump ?? around[heading];
      if (next !== BLOCKED) builder.addOutcome(next, chance, onEntry ? cells[next].reward : reward);
      else if (slip === 'blocked-dropped') builder.addOutcome(cells.length, chance, onEntry ? 0 : reward);
      else builder.addOutcome(state, chance, reward + bumpReward);
    }
  }
}
