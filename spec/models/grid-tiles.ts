/* What the tokens of a grid stand for. */
import { DIRECTIONS, HEADINGS, type Cell, type Direction, type Reset } from '../../reference/mdp/gridworld.js';
import { distinct } from '../../common/collections.js';
import { suggestion, type Names } from '../names.js';
import { quote } from '../../common/phrases.js';
import type { Reader } from '../reader.js';
import { Fields, Flag, isOn, ListOf, Optional, Text, type Static } from '../schema.js';
import type { GridText, Run } from './grid-text.js';
import { NO_ACTIONS } from './mdp-model.js';
import type { ModelDoubt } from '../model-type.js';

export const legendEntry = Fields({
  reward: Optional(Text('In place of stepReward')),
  terminal: Optional(Flag('Whether play ends here')),
  actions: Optional(ListOf(Text(), 'The only moves that are allowed here')),
  jump: Optional(Text('The cell that every action leads to, such as "(2,1)"')),
  reset: Optional(
    Text('As at a cliff: a move that would end here ends in this cell at once, and pays this reward alone'),
  ),
});

type LegendEntry = Static<typeof legendEntry>;

interface TileSpec {
  readonly legend?: Readonly<Record<string, LegendEntry>>;
  readonly actions?: readonly string[];
  readonly rewardOn: string;
}

/** A token that is a state. */
export interface Tile extends Cell {
  readonly token: string;
  readonly actionNames: Names;
}

export interface ResetTile extends Reset {
  readonly token: string;
}

const NUMBERED_CELL = /^[-+−]?\.?\d[\d./]*(e[-+]?\d+)?$/i;

function moving(actions: readonly Direction[]): Pick<Tile, 'actions' | 'actionNames'> {
  const list = actions.map((action) => HEADINGS[action].name);
  return { actions, actionNames: { noun: 'action', list, spelling: 'move' } };
}

const ALL_MOVES = moving([...HEADINGS.keys()]).actionNames;

/** The tile of `.`, which has all the grid's actions. */
export function plainTile({ actions }: TileSpec, reward: number, reader: Reader): Tile {
  const here = reader.at('actions');
  const directions = actions?.map((name, i) => here.at(i).index(ALL_MOVES, name)) ?? DIRECTIONS;
  here.settle();
  if (directions.length === 0) here.stop('a gridworld needs an action');
  const twice = directions.findIndex((direction, i) => directions.indexOf(direction) < i);
  if (twice >= 0) here.at(twice).stop(`the move ${HEADINGS[directions[twice]].name} is listed twice`);
  return { token: '.', reward, terminal: false, ...moving(directions) };
}

/** The tokens that are no states. */
export function statelessTokens({ legend = {} }: TileSpec): string[] {
  return ['#', ...Object.keys(legend).filter((token) => legend[token].reset !== undefined)];
}

/** The tiles by state, and the resets by square. */
export function readTiles(spec: TileSpec, { runs }: GridText, states: Names, plain: Tile, reader: Reader) {
  const known = new Map<string, Tile | ResetTile>(['.', 'S'].map((token) => [token, { ...plain, token }]));
  for (const [token, entry] of Object.entries(spec.legend ?? {})) {
    const here = reader.at('legend', token);
    if (token === '.' || token === '#') here.fault(`${quote(token)} cannot be redefined; use another token`, true);
    const reward = entry.reward === undefined ? plain.reward : here.at('reward').number(entry.reward);
    const read = entry.reset === undefined ? readTile : readReset;
    known.set(token, read(entry, { ...plain, token, reward }, spec, states, here));
  }
  const unlisted = ({ token, row }: Run): Tile => {
    const here = reader.at('grid');
    if (NUMBERED_CELL.test(token)) return ending({ ...plain, token, reward: here.number(token) });
    const advice = /^[.#S]{2}/.test(token) ? '; put spaces between cells' : suggestion(token, [...known.keys(), '#']);
    here.fault(`row ${row} of the grid has the token ${quote(token)}, which is not in the legend${advice}`);
    return { ...plain, token };
  };
  const tiles = new Array<Tile>(states.list.length);
  const resets = new Map<number, ResetTile>();
  let filled = 0;
  let end = 0;
  for (const run of runs) {
    end += run.count;
    if (run.token === '#') continue;
    if (!known.has(run.token)) known.set(run.token, unlisted(run));
    const tile = known.get(run.token)!;
    if ('to' in tile) for (let square = end - run.count; square < end; square++) resets.set(square, tile);
    else tiles.fill(tile, filled, (filled += run.count));
  }
  return { tiles, resets };
}

function readTile(entry: LegendEntry, tile: Tile, spec: TileSpec, states: Names, reader: Reader): Tile {
  if (isOn(entry.terminal)) {
    if (entry.actions || entry.jump) reader.fault('a terminal cell has no actions and no jump');
    return ending(tile);
  }
  const jump = entry.jump === undefined ? undefined : reader.at('jump').index(states, entry.jump);
  if (!entry.actions) return { ...tile, jump };
  const picks = distinct(entry.actions.map((name, i) => reader.at('actions', i).index(tile.actionNames, name)));
  if (picks.length === 0) reader.at('actions').fault('a cell needs an action, unless it has "terminal: true"');
  if (spec.actions) picks.sort((a, b) => a - b);
  return { ...tile, jump, ...moving(picks.flatMap((pick) => tile.actions[pick] ?? [])) };
}

function readReset(
  entry: LegendEntry,
  { token, reward }: Tile,
  spec: TileSpec,
  states: Names,
  reader: Reader,
): ResetTile {
  if (isOn(entry.terminal) || entry.actions || entry.jump !== undefined) {
    reader.fault('the agent is never in a cell with "reset", so it takes no "terminal", "actions" or "jump"');
  }
  const here = reader.at('reset');
  if (token === 'S') here.stop('the start must be a state, and a cell with "reset" is none');
  if (spec.rewardOn !== 'entry') here.fault('"reset" needs "rewardOn: entry", since the agent is never in this cell');
  return { token, reward, to: here.index(states, entry.reset!) };
}

function ending(tile: Tile): Tile {
  return { ...tile, terminal: true, actions: [], actionNames: NO_ACTIONS };
}

/** A jump with a penalty costs a step more than the cliff that it looks like. Its `actions` show that this is meant. */
export function doubtJumps({ legend, rewardOn }: TileSpec, tiles: readonly Tile[], plain: Tile): ModelDoubt[] {
  const timing = rewardOn === 'entry' ? '' : ', with "rewardOn: entry"';
  return distinct(tiles)
    .filter(
      ({ token, jump, reward }) => jump !== undefined && reward < Math.min(0, plain.reward) && !legend![token].actions,
    )
    .map(({ token }) => ({
      path: ['legend', token, 'jump'],
      message: `is ${quote(token)} a cliff? With "jump" the agent stands in it, and needs one more step to leave`,
      fix:
        `For a cliff, which sends the agent back at once, write "reset" in place of "jump"${timing}. ` +
        `If the step is meant, say so by giving this cell "actions: [${plain.actionNames.list.join(', ')}]".`,
    }));
}
