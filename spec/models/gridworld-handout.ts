/* A gridworld as students see it. */
import type { Gridworld } from '../../reference/mdp/gridworld.js';
import { cellName, type NumberedGrid } from '../cell-numbering.js';
import { distinct } from '../collections.js';
import { MAX_DRAWN, type Figure, type GridCell } from '../figures.js';
import type { Names } from '../names.js';
import { tidy } from '../phrases.js';
import { code, inWords } from '../prose.js';
import type { Tile } from './gridworld.js';

const REWARD_TIMING = {
  state: 'Each step pays the reward of the cell that the agent is in, and a terminal cell is worth its reward.',
  entry: 'Each move pays the reward of the cell where it ends, and a terminal cell is then worth 0.',
};

export function gridFigures({ list, grid }: Names, tiles: readonly Tile[], start: number | undefined): Figure[] {
  const { cells } = grid!;
  if (cells.length > MAX_DRAWN) return [];
  const drawn = (s: number): GridCell => {
    const { token, terminal } = tiles[s];
    const label = token === '.' || (token === 'S' && s === start) ? '' : token;
    return { name: list[s], label, ...(terminal && { terminal }), ...(s === start && { start: true }) };
  };
  return [{ ...grid!, type: 'grid', cells: cells.map((s) => (s < 0 ? null : drawn(s))) }];
}

export function gridConventions(world: Gridworld, states: Names, tiles: readonly Tile[], stepReward: number): string[] {
  const { noise, bumpReward, rewardOn } = world;
  const bump = bumpReward === 0 ? '' : `, and adds ${tidy(bumpReward)} to the reward`;
  return [
    numberingInWords(states.grid!),
    noise === 0
      ? 'A move up, down, left or right goes as intended.'
      : `A move up, down, left or right goes as intended with probability ${tidy(1 - noise)}, ` +
        `and to each side with probability ${tidy(noise / 2)}.`,
    `A move into a wall or off the grid stays put${bump}.`,
    `A plain cell's reward is ${tidy(stepReward)}.`,
    ...new Set(distinct(tiles).flatMap((tile) => tileInWords(tile, states, stepReward))),
    REWARD_TIMING[rewardOn],
  ];
}

function numberingInWords(grid: NumberedGrid): string {
  const { width, height, numbering } = grid;
  const last = width * height - 1;
  const between = (from: number, to: number, first: string, second: string) =>
    `from ${cellName(grid, from)} at the ${first} left to ${cellName(grid, to)} at the ${second} right`;
  if (numbering === 'row-column') return `Cells are (row,column), ${between(0, last, 'top', 'bottom')}.`;
  if (numbering === 'index')
    return `Cells are numbered row by row, ${between(0, last, 'top', 'bottom')}. Walls count too.`;
  return `Cells are (x,y), ${between(last + 1 - width, width - 1, 'bottom', 'top')}.`;
}

function tileInWords(
  { token, reward, terminal, actionNames, jump }: Tile,
  states: Names,
  stepReward: number,
): string[] {
  const traits = [
    ...(terminal ? ['is terminal'] : []),
    ...(!terminal && actionNames.list.length < 4 ? [`allows only ${inWords(actionNames.list)}`] : []),
    ...(jump === undefined ? [] : [`sends every action to ${states.list[jump]}`]),
  ];
  const isPlain = (token === '.' || token === 'S') && traits.length === 0 && reward === stepReward;
  if (isPlain) return [];
  if (terminal && Number(token) === reward) return ['A numbered cell is terminal, with that reward.'];
  const subject = token === 'S' ? 'The start cell' : `A cell marked ${code(token)}`;
  return [`${subject} ${inWords([`has the reward ${tidy(reward)}`, ...traits])}.`];
}
