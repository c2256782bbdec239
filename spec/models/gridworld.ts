import { cached } from '../../common/collections.js';
import { gridworldMdp, mostOutcomes, type Gridworld } from '../../reference/mdp/gridworld.js';
import { cellName, NUMBERINGS, type Numbering } from '../cell-numbering.js';
import type { Names } from '../names.js';
import { plural } from '../../common/phrases.js';
import { SHARE, type Reader } from '../reader.js';
import { Fields, Flag, isOn, ListOf, MapOf, OneOf, Optional, type Static, Text } from '../schema.js';
import { gridGenerator } from './generators/grid.js';
import { readGridText, type GridText } from './grid-text.js';
import { doubtJumps, legendEntry, plainTile, readTiles, statelessTokens, type Tile } from './grid-tiles.js';
import { gridConventions, gridFigures, type DrawnWorld } from './gridworld-handout.js';
import { completeModel, conventionsOf, figuresOf, MDP, sharedFields, type MdpModel } from './mdp-model.js';
import { defineModel, type ModelDoubt, type Provision } from '../model-type.js';
import { programTable } from './program-table.js';

/** What the largest grid needs with four moves, each of which may go any way. */
const MAX_OUTCOMES = 8_000_000;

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
  actions: Optional(
    ListOf(
      Text(),
      'The moves in order: up, down, left, right (default), up-left, up-right, down-left, down-right, stay',
    ),
  ),
  legend: Optional(MapOf(legendEntry, 'What any other token means')),
  noise: Optional(Text('The chance of slipping, split between the two right angles. Default 0')),
  wind: Optional(ListOf(Text(), 'For each column, the cells that its wind lifts a move which starts there')),
  gusts: Optional(Text('Where there is wind, the chance that it is one more or one less, evenly. Default 0')),
  stepReward: Optional(Text('The reward of a cell that has none of its own. Default 0')),
  bumpReward: Optional(Text('Added when a move is blocked. Default 0')),
  rewardOn: OneOf(['state', 'entry'], 'state pays for the cell that the agent is in; entry for where a move ends'),
  sink: Optional(Flag('Let students add an absorbing state to their answers. It is passed over')),
  ...sharedFields,
});

type Spec = Static<typeof schema>;

export const GRIDWORLD: Provision<GridModel> = 'gridworld';

export interface GridModel extends MdpModel {
  readonly world: Gridworld;
  readonly doubts: () => ModelDoubt[];
}

export const gridworld = defineModel({
  type: 'gridworld',
  provides: [MDP],
  schema,
  compile,
  figures: figuresOf,
  conventions: conventionsOf,
  generator: gridGenerator,
  forPrograms: programTable,
  doubts: (model: GridModel) => model.doubts(),
});

/** Variants compile one grid again and again, and its layout depends on no param. */
const SINK_NOTE =
  'You may add an absorbing state named `sink`, worth 0. It is not graded, and what reaches a terminal cell still counts there.';

const layouts = new WeakMap<Spec, { text: GridText; states: Names; stateAt: Int32Array }>();

function layoutOf(spec: Spec, reader: Reader) {
  return cached(layouts, spec, () => {
    const text = readGridText(spec.grid, reader.at('grid'));
    const states = cellNames(text, spec.cells ?? 'xy', new Set(statelessTokens(spec)));
    return { text, states, stateAt: Int32Array.from(states.grid!.cells) };
  });
}

function compile(spec: Spec, reader: Reader): GridModel {
  const { text, states, stateAt } = layoutOf(spec, reader);
  const number = (field: 'noise' | 'gusts' | 'stepReward' | 'bumpReward', bounds = {}) =>
    reader.at(field).number(spec[field] ?? '0', bounds);
  const plain = plainTile(spec, number('stepReward'), reader);
  const { tiles, resets } = readTiles(spec, text, states, plain, reader);
  const terminal = tiles.map((tile) => tile.terminal);
  if (!terminal.includes(false)) reader.at('grid').fault('the grid has only walls and terminals');
  const world: DrawnWorld = {
    width: text.width,
    stateAt,
    cells: tiles,
    resets,
    actions: plain.actions,
    noise: number('noise', SHARE),
    wind: readWind(spec, text.width, reader),
    gusts: number('gusts', SHARE),
    bumpReward: number('bumpReward'),
    rewardOn: spec.rewardOn,
  };
  const starts = spec.start === undefined ? startCells(tiles, reader.at('grid')) : [];
  const outcomes = mostOutcomes(world);
  if (outcomes > MAX_OUTCOMES) {
    reader.at('grid').fault(`the grid's moves have up to ${outcomes} outcomes, and the limit is ${MAX_OUTCOMES}`);
  }
  reader.settle();
  const mdp = gridworldMdp(world);
  const model: MdpModel = {
    mdp,
    states: isOn(spec.sink) ? { ...states, takesSink: true } : states,
    terminal,
    actionsAt: tiles.map((tile) => tile.actionNames),
    actions: plain.actionNames,
    start: starts.map((s) => new Float64Array(mdp.stateCount).fill(1, s, s + 1))[0],
    draw: () => gridFigures(world, states, starts[0]),
    explain: () => [...gridConventions(world, states, plain), ...(isOn(spec.sink) ? [SINK_NOTE] : [])],
  };
  return { ...completeModel(spec, model, reader), world, doubts: () => doubtJumps(spec, tiles, plain) };
}

function cellNames({ width, height, runs }: GridText, numbering: Numbering, stateless: ReadonlySet<string>): Names {
  const list: string[] = [];
  const cells: number[] = [];
  const grid = { width, height, numbering, cells };
  for (const { token, count } of runs) {
    const isState = !stateless.has(token);
    for (let i = 0; i < count; i++) cells.push(isState ? list.push(cellName(grid, cells.length)) - 1 : -1);
  }
  return { noun: 'cell', list, ...(numbering !== 'index' && { spelling: 'cell' }), grid };
}

/** Undefined where it is calm. */
function readWind({ wind, gusts }: Spec, width: number, reader: Reader): number[] | undefined {
  if (!wind && gusts !== undefined) reader.at('gusts').fault('"gusts" needs "wind"');
  if (wind && wind.length !== width) {
    reader.at('wind').fault(`"wind" has ${plural(wind.length, 'number')}, but the grid has ${plural(width, 'column')}`);
  }
  const lifts = wind?.map((lift, column) => reader.at('wind', column).number(lift, { whole: true }));
  return lifts?.some((lift) => lift !== 0) ? lifts : undefined;
}

function startCells(tiles: readonly Tile[], reader: Reader): number[] {
  const starts: number[] = [];
  tiles.forEach(({ token }, s) => token === 'S' && starts.push(s));
  if (starts.length > 1) reader.fault(`the grid has ${starts.length} cells marked S; mark one, or give "start"`);
  return starts;
}
