import { sumOf } from '../../common/numbers.js';
import { MdpBuilder } from './builder.js';
import type { Mdp } from './mdp.js';

export const HEADINGS = [
  { name: 'up', down: -1, right: 0 },
  { name: 'down', down: 1, right: 0 },
  { name: 'left', down: 0, right: -1 },
  { name: 'right', down: 0, right: 1 },
  { name: 'up-left', down: -1, right: -1 },
  { name: 'up-right', down: -1, right: 1 },
  { name: 'down-left', down: 1, right: -1 },
  { name: 'down-right', down: 1, right: 1 },
  { name: 'stay', down: 0, right: 0 },
] as const;

/** An index into `HEADINGS`. */
export type Direction = number;
/** The usual four. */
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];
export const STAY: Direction = 8;

export const isDiagonal = (direction: Direction) => HEADINGS[direction].down * HEADINGS[direction].right !== 0;

export interface Cell {
  readonly reward: number;
  readonly terminal: boolean;
  readonly actions: readonly Direction[];
  /** The state that every action leads to. */
  readonly jump?: number;
}

/** A square that is no state: a move that would end on it ends in the state `to`, and pays this reward alone. */
export interface Reset {
  readonly reward: number;
  readonly to: number;
}

export interface Gridworld {
  readonly width: number;
  /** By square, in reading order: its state, or -1 at a wall or a reset. States count up in that order too. */
  readonly stateAt: Int32Array;
  /** By state. */
  readonly cells: readonly Cell[];
  /** By square. */
  readonly resets?: ReadonlyMap<number, Reset>;
  /** Those of all cells together. The usual four, if left out. */
  readonly actions?: readonly Direction[];
  readonly noise: number;
  /** By column: the rows that it lifts a move which starts there. */
  readonly wind?: readonly number[];
  /** Where there is wind, the chance that it is one more or one less. */
  readonly gusts?: number;
  readonly bumpReward: number;
  /** `state` pays for the cell that a move leaves, and a terminal is worth its reward. `entry` pays for where it ends. */
  readonly rewardOn: 'state' | 'entry';
  /** The share of the noise that goes backwards. The rest goes to the sides. */
  readonly backShare?: number;
  /** Whose wind acts on a move: that of the column where it starts, unless this says otherwise. */
  readonly windOf?: 'start' | 'end';
  /** A blocked move stays put, unless this says that it ends play, in one more terminal that is last and worth 0. */
  readonly whenBlocked?: 'stay' | 'end';
}

/** One way that an action may go, before the wind. */
interface Course {
  readonly down: number;
  readonly right: number;
  readonly chance: number;
}

/** A bound on the outcomes of all moves together. */
export function mostOutcomes(world: Gridworld): number {
  const courses = sumOf(world.actions ?? DIRECTIONS, (action) => coursesOf(world, action).length);
  return world.cells.length * courses * (world.gusts ? 3 : 1);
}

export function gridworldMdp(world: Gridworld): Mdp {
  const { cells, stateAt, actions = DIRECTIONS } = world;
  const courses = HEADINGS.map((_, action) => coursesOf(world, action));
  const hasSink = world.whenBlocked === 'end';
  const builder = new MdpBuilder(cells.length + Number(hasSink), actions.length * cells.length, mostOutcomes(world));
  for (let square = 0; square < stateAt.length; square++) {
    if (stateAt[square] >= 0) addCell(builder, world, square, courses);
  }
  if (hasSink) builder.addTerminal(0);
  return builder.build();
}

/** A move slips at right angles to itself. */
function coursesOf({ noise, backShare = 0 }: Gridworld, action: Direction): Course[] {
  const meant = HEADINGS[action];
  if (action === STAY) return [{ down: 0, right: 0, chance: 1 }];
  const back = noise * backShare;
  const side = (noise - back) / 2;
  const ahead = 1 - noise;
  return HEADINGS.flatMap(({ down, right }, heading) => {
    if (heading === STAY || isDiagonal(heading) !== isDiagonal(action)) return [];
    const along = down * meant.down + right * meant.right;
    const chance = along > 0 ? ahead : along < 0 ? back : side;
    return chance > 0 ? [{ down, right, chance }] : [];
  });
}

const within = (size: number, place: number) => (place < 0 ? 0 : place < size ? place : size - 1);

function addCell(builder: MdpBuilder, world: Gridworld, square: number, courses: readonly Course[][]): void {
  const { width, stateAt, cells, wind, gusts = 0, windOf } = world;
  const { reward, terminal, actions, jump } = cells[stateAt[square]];
  const onEntry = world.rewardOn === 'entry';
  if (terminal) return builder.addTerminal(onEntry ? 0 : reward);
  builder.addState();
  const column = square % width;
  for (let i = 0; i < actions.length; i++) {
    builder.addMove();
    if (jump !== undefined) {
      builder.addOutcome(jump, 1, onEntry ? cells[jump].reward : reward);
      continue;
    }
    const ways = courses[actions[i]];
    for (let way = 0; way < ways.length; way++) {
      const { down, right, chance } = ways[way];
      const lift = wind ? wind[windOf === 'end' ? within(width, column + right) : column] : 0;
      const gust = lift === 0 ? 0 : gusts;
      addLanding(builder, world, square, down - lift, right, chance * (1 - gust));
      if (gust === 0) continue;
      addLanding(builder, world, square, down - lift - 1, right, (chance * gust) / 2);
      addLanding(builder, world, square, down - lift + 1, right, (chance * gust) / 2);
    }
  }
}

/** A shift is cut off at each edge. It is blocked if that leaves nothing of it, or if it ends in a wall. */
function addLanding(builder: MdpBuilder, world: Gridworld, from: number, down: number, right: number, chance: number) {
  const { width, stateAt, cells } = world;
  const column = from % width;
  const to = within(stateAt.length / width, (from - column) / width + down) * width + within(width, column + right);
  const { reward } = cells[stateAt[from]];
  const onEntry = world.rewardOn === 'entry';
  const next = stateAt[to];
  if (next >= 0 && (to !== from || (down === 0 && right === 0))) {
    return builder.addOutcome(next, chance, onEntry ? cells[next].reward : reward);
  }
  const reset = world.resets?.get(to);
  if (reset) builder.addOutcome(reset.to, chance, reset.reward);
  else if (world.whenBlocked === 'end') builder.addOutcome(cells.length, chance, onEntry ? 0 : reward);
  else builder.addOutcome(stateAt[from], chance, reward + world.bumpReward);
}
