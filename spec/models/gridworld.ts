import { DIRECTIONS, gridworldMdp, type Cell, type Direction, type Gridworld } from '../../reference/mdp/gridworld.js';
import { cellName, NUMBERINGS, type Numbering } from '../cell-numbering.js';
import { distinct } from '../collections.js';
import { suggestion, type Names } from '../names.js';
import { quote } from '../phrases.js';
import { SHARE, type Reader } from '../reader.js';
import { Fields, Flag, isOn, ListOf, MapOf, OneOf, Optional, Text, type Static } from '../schema.js';
import { readGridText, type GridText, type Run } from './grid-text.js';
import { gridConventions, gridFigures } from './gridworld-handout.js';
import { completeModel, conventionsOf, figuresOf, NO_ACTIONS, sharedFields, type MdpModel } from './mdp-model.js';
import { defineModel } from './model-type.js';

const legendEntry = Fields({
  reward: Optional(Text('In place of stepReward')),
  terminal: Optional(Flag('Whether play ends here')),
  actions: Optional(ListOf(Text(), 'The only moves that are allowed here')),
  jump: Optional(Text('The cell that every action leads to, such as "(2,1)"')),
});

const schema = Fields({
  type: OneOf(['gridworld']),
  grid: Text('Rows of tokens, top row first: . is a cell, S the start, # a wall, a number a terminal, x*5 five of x'),
  cells: Optional(
    OneOf(
      NUMBERINGS,
      'How cells are named. xy (default) and xy0 count from (1,1) and (0,0) at the bottom left, ' +
        'row-column from (0,0) at the top left, and index from 0 in reading order',
    ),
  ),
  legend: Optional(MapOf(legendEntry, 'What any other token means')),
  noise: Optional(Text('The chance of slipping, split between the two right angles. Default 0')),
  stepReward: Optional(Text('The reward of a cell that has none of its own. Default 0')),
  bumpReward: Optional(Text('Added when a move is blocked. Default 0')),
  rewardOn: OneOf(['state', 'entry'], 'state pays for the cell that the agent is in; entry for where a move ends'),
  ...sharedFields,
});

type Spec = Static<typeof schema> & { readonly slip?: string };

/** What a token stands for. */
export interface Tile extends Cell {
  readonly token: string;
  readonly actionNames: Names;
}

const MOVES: Names = { noun: 'action', list: ['up', 'down', 'left', 'right'], spelling: 'move' };
const NUMBERED_CELL = /^[-+−]?\.?\d[\d./]*(e[-+]?\d+)?$/i;

export const gridworld = defineModel({
  type: 'gridworld',
  schema,
  compile,
  figures: figuresOf,
  conventions: conventionsOf,
});

let lastLayout: { grid: string; text: GridText; states: Names; stateAt: Int32Array } | undefined;

/** Variants and mistakes compile one grid again and again, and its layout depends on no param. */
function layoutOf({ grid, cells = 'xy' }: Spec, reader: Reader) {
  if (lastLayout?.grid !== grid || lastLayout.states.grid!.numbering !== cells) {
    const text = readGridText(grid, reader.at('grid'));
    const states = cellNames(text, cells);
    lastLayout = { grid, text, states, stateAt: Int32Array.from(states.grid!.cells) };
  }
  return lastLayout;
}

function compile(spec: Spec, reader: Reader): MdpModel {
  const { text, states, stateAt } = layoutOf(spec, reader);
  const number = (field: 'noise' | 'stepReward' | 'bumpReward', bounds = {}) =>
    reader.at(field).number(spec[field] ?? '0', bounds);
  const stepReward = number('stepReward');
  const tiles = readTiles(spec, text, states, stepReward, reader);
  const terminal = tiles.map((tile) => tile.terminal);
  if (!terminal.includes(false)) reader.at('grid').fault('the grid has only walls and terminals');
  const world: Gridworld = {
    width: text.width,
    stateAt,
    cells: spec.slip === 'terminal-repeats' ? tiles.map(neverEnding) : tiles,
    noise: number('noise', SHARE),
    bumpReward: number('bumpReward'),
    rewardOn: spec.rewardOn,
    slip: spec.slip as Gridworld['slip'],
  };
  const starts = spec.start === undefined ? startCells(tiles, reader.at('grid')) : [];
  reader.settle();
  const mdp = gridworldMdp(world);
  const model: MdpModel = {
    mdp,
    states,
    terminal,
    actionsAt: tiles.map((tile) => tile.actionNames),
    actions: MOVES,
    start: starts.map((s) => new Float64Array(mdp.stateCount).fill(1, s, s + 1))[0],
    draw: () => gridFigures(states, tiles, starts[0]),
    explain: () => gridConventions(world, states, tiles, stepReward),
  };
  return completeModel(spec, model, reader);
}

function cellNames({ width, height, runs }: GridText, numbering: Numbering): Names {
  const list: string[] = [];
  const cells: number[] = [];
  const grid = { width, height, numbering, cells };
  for (const { token, count } of runs) {
    for (let i = 0; i < count; i++) {
      cells.push(token === '#' ? -1 : list.push(cellName(grid, cells.length)) - 1);
    }
  }
  return { noun: 'cell', list, ...(numbering !== 'index' && { spelling: 'cell' }), grid };
}

/** By state. */
function readTiles(spec: Spec, { runs }: GridText, states: Names, stepReward: number, reader: Reader): Tile[] {
  const plain = { reward: stepReward, terminal: false, actions: DIRECTIONS, actionNames: MOVES };
  const known = new Map<string, Tile>(['.', 'S'].map((token) => [token, { ...plain, token }]));
  for (const [token, entry] of Object.entries(spec.legend ?? {})) {
    const here = reader.at('legend', token);
    if (token === '.' || token === '#') here.fault(`${quote(token)} cannot be redefined; use another token`, true);
    known.set(token, readLegendEntry(entry, { ...plain, token }, states, here));
  }
  const unlisted = ({ token, row }: Run): Tile => {
    const here = reader.at('grid');
    if (NUMBERED_CELL.test(token)) return ending({ ...plain, token, reward: here.number(token) });
    const advice = /^[.#S]{2}/.test(token) ? '; put spaces between cells' : suggestion(token, [...known.keys(), '#']);
    here.fault(`row ${row} of the grid has the token ${quote(token)}, which is not in the legend${advice}`);
    return { ...plain, token };
  };
  const tiles = new Array<Tile>(states.list.length);
  let filled = 0;
  for (const run of runs.filter(({ token }) => token !== '#')) {
    if (!known.has(run.token)) known.set(run.token, unlisted(run));
    tiles.fill(known.get(run.token)!, filled, (filled += run.count));
  }
  return tiles;
}

function readLegendEntry(entry: Static<typeof legendEntry>, plain: Tile, states: Names, reader: Reader): Tile {
  const tile = {
    ...plain,
    reward: entry.reward === undefined ? plain.reward : reader.at('reward').number(entry.reward),
  };
  if (isOn(entry.terminal)) {
    if (entry.actions || entry.jump) reader.fault('a terminal cell has no actions and no jump');
    return ending(tile);
  }
  const jump = entry.jump === undefined ? undefined : reader.at('jump').index(states, entry.jump);
  if (!entry.actions) return { ...tile, jump };
  const actions = distinct(entry.actions.map((name, i) => reader.at('actions', i).index(MOVES, name)));
  if (actions.length === 0) reader.at('actions').fault('a cell needs an action, unless it has "terminal: true"');
  const actionNames = { ...MOVES, list: actions.map((action) => MOVES.list[action]) };
  return { ...tile, jump, actions: actions as Direction[], actionNames };
}

function ending(tile: Tile): Tile {
  return { ...tile, terminal: true, actions: [], actionNames: NO_ACTIONS };
}

function neverEnding(cell: Cell, state: number): Cell {
  return cell.terminal ? { reward: cell.reward, terminal: false, actions: [0], jump: state } : cell;
}

function startCells(tiles: readonly Tile[], reader: Reader): number[] {
  const starts: number[] = [];
  tiles.forEach(({ token }, s) => token === 'S' && starts.push(s));
  if (starts.length > 1) reader.fault(`the grid has ${starts.length} cells marked S; mark one, or give "start"`);
  return starts;
}
