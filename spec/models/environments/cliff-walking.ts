import { moved, named, upTo, type Result } from './environment.js';

const MAP = ['.'.repeat(12), '.'.repeat(12), '.'.repeat(12), `S${'C'.repeat(10)}G`];
const TILES = MAP.join('');
const MOVES = ['up', 'right', 'down', 'left'];
const START = TILES.indexOf('S');

export const cliffWalking = named({}, () => ({
  start: START,
  states: upTo(TILES.length),
  actions: () => upTo(MOVES.length),
  outcomes(state: number, action: number): Result<number>[] {
    const next = moved(state, MOVES[action], MAP[0].length, MAP.length);
    return [TILES[next] === 'C' ? [1, START, -100] : [1, next, -1, TILES[next] === 'G']];
  },
  meanings: MOVES,
  map: MAP,
  rules: [
    "This is Gymnasium's `CliffWalking-v1`. States are numbered in reading order.",
    'A move goes as intended, and an edge stops it. Play starts at S, and ends at G.',
    'A move pays −1. One into the cliff, C, pays −100 instead, and ends at S.',
  ],
}));
