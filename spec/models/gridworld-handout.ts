/* A gridworld as students see it. */
import { isDiagonal, STAY, type Gridworld } from '../../reference/mdp/gridworld.js';
import { cellName, type NumberedGrid } from '../cell-numbering.js';
import { distinct } from '../../common/collections.js';
import { MAX_DRAWN, type Figure, type GridCell } from '../figures.js';
import type { Names } from '../names.js';
import { tidy } from '../../common/phrases.js';
import { code, inWords } from '../../common/prose.js';
import type { ResetTile, Tile } from './grid-tiles.js';

/** A world that still has its tokens. */
export interface DrawnWorld extends Gridworld {
  readonly cells: readonly Tile[];
  readonly resets: ReadonlyMap<number, ResetTile>;
}

const REWARD_TIMING = {
  state: 'Each step pays the reward of the cell that the agent is in, and a terminal cell is worth its reward.',
  entry: 'Each move pays the reward of the cell where it ends, and a terminal cell is then worth 0.',
};

export function gridFigures({ cells: tiles, resets, wind }: DrawnWorld, states: Names, start?: number): Figure[] {
  const grid = states.grid!;
  if (grid.cells.length > MAX_DRAWN) return [];
  const drawn = (s: number, square: number): GridCell | null => {
    const reset = resets.get(square);
    if (reset) return { name: cellName(grid, square), label: reset.token, resetsTo: states.list[reset.to] };
    if (s < 0) return null;
    const { token, terminal } = tiles[s];
    const label = token === '.' || (token === 'S' && s === start) ? '' : token;
    return { name: states.list[s], label, ...(terminal && { terminal }), ...(s === start && { start: true }) };
  };
  return [{ ...grid, type: 'grid', cells: grid.cells.map(drawn), ...(wind && { wind }) }];
}

export function gridConventions(world: DrawnWorld, states: Names, plain: Tile): string[] {
  return [
    numberingInWords(states.grid!),
    ...movesInWords(world, plain),
    ...windInWords(world),
    edgesInWords(world, plain),
    `A plain cell's reward is ${tidy(plain.reward)}.`,
    ...new Set(distinct(world.cells).flatMap((tile) => tileInWords(tile, states, plain))),
    ...distinct([...world.resets.values()]).map((reset) => resetInWords(reset, states)),
    REWARD_TIMING[world.rewardOn],
  ];
}

function numberingInWords(grid: NumberedGrid): string {
  const { width, height, numbering } = grid;
  const last = width * height - 1;
  const between = (from: number, to: number, first: string, second: string) =>
    `from ${cellName(grid, from)} at the ${first} left to ${cellName(grid, to)} at the ${second} right`;
  const downwards = between(0, last, 'top', 'bottom');
  if (numbering === 'row-column') return `Cells are (row,column), ${downwards}.`;
  if (numbering === 'index') return `Cells are numbered row by row, ${downwards}, with every square counted.`;
  return `Cells are (x,y), ${between(last + 1 - width, width - 1, 'bottom', 'top')}.`;
}

function movesInWords({ noise }: Gridworld, { actions, actionNames }: Tile): string[] {
  const moves = actionNames.list.filter((_, i) => actions[i] !== STAY);
  const side = actions.some(isDiagonal) ? 'at right angles to each side' : 'to each side';
  const slips =
    noise === 0 ? '' : ` with probability ${tidy(1 - noise)}, and ${side} with probability ${tidy(noise / 2)}`;
  return [
    ...(moves.length > 0 ? [`A move ${inWords(moves, 'or')} goes as intended${slips}.`] : []),
    ...(actions.includes(STAY)
      ? [`The action stay makes no move of its own${noise === 0 ? '' : ', and never slips'}.`]
      : []),
  ];
}

function windInWords({ wind, gusts, cells }: Gridworld): string[] {
  if (!wind) return [];
  const but = cells.some(({ jump }) => jump !== undefined) ? ', unless that cell sends every action elsewhere' : '';
  const gusty = `Where the wind is not 0, it is one more with probability ${tidy(gusts! / 2)}, and one less with the same.`;
  return [
    `The wind of the columns, from the left, is ${wind.join(', ')}. ` +
      `The wind of the column where a move starts shifts it up by so many cells more${but}.`,
    ...(gusts ? [gusty] : []),
  ];
}

function edgesInWords({ wind, bumpReward }: Gridworld, { actions }: Tile): string {
  const adds = `adds ${tidy(bumpReward)} to the reward`;
  if (!wind && !actions.some(isDiagonal)) {
    return `A move into a wall or off the grid stays put${bumpReward === 0 ? '' : `, and ${adds}`}.`;
  }
  return (
    `A move${wind ? ', with its wind,' : ''} is cut off at each edge, so it may slide along one. ` +
    'Only the cell where it ends counts: if that is a wall, it stays put.' +
    (bumpReward === 0 ? '' : ` A move that a wall or an edge keeps in its cell ${adds}.`)
  );
}

function tileInWords({ token, reward, terminal, actionNames, jump }: Tile, states: Names, plain: Tile): string[] {
  const isLimited = !terminal && actionNames.list.length < plain.actions.length;
  const traits = [
    ...(terminal ? ['is terminal'] : []),
    ...(isLimited ? [`allows only ${inWords(actionNames.list)}`] : []),
    ...(jump === undefined ? [] : [`sends every action to ${states.list[jump]}`]),
  ];
  const isPlain = (token === '.' || token === 'S') && traits.length === 0 && reward === plain.reward;
  if (isPlain) return [];
  if (terminal && Number(token) === reward) return ['A numbered cell is terminal, with that reward.'];
  const subject = token === 'S' ? 'The start cell' : `A cell marked ${code(token)}`;
  return [`${subject} ${inWords([`has the reward ${tidy(reward)}`, ...traits])}.`];
}

function resetInWords({ token, reward, to }: ResetTile, states: Names): string {
  return (
    `A move that would end in a cell marked ${code(token)} ends in ${states.list[to]} at once, ` +
    `and pays ${tidy(reward)} and nothing else. Such a cell is no state, and its entry in a table is not graded.`
  );
}
