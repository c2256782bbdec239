import { moved, named, upTo, type Result } from './environment.js';

const MAPS: Record<string, string[]> = {
  '4x4': ['SFFF', 'FHFH', 'FFFH', 'HFFG'],
  '8x8': ['SFFFFFFF', 'FFFFFFFF', 'FFFHFFFF', 'FFFFFHFF', 'FFFHFFFF', 'FHHFFFHF', 'FHFFHFHF', 'FFFHFFFG'],
};
const MOVES = ['left', 'down', 'right', 'up'];

function rowsOf(map: string | string[]): string[] {
  const rows = Array.isArray(map) ? map : Object.hasOwn(MAPS, map) ? MAPS[map] : undefined;
  if (!rows) throw new Error('the map must be 4x4, 8x8, or a list of rows such as [SFH, FFG]');
  const odd = rows.findIndex((row) => !/^[SFHG]+$/.test(row) || row.length !== rows[0].length);
  if (odd >= 0) throw new Error(`row ${odd + 1} of the map must be as long as the first, and hold only S, F, H and G`);
  if (!rows.some((row) => row.includes('S'))) throw new Error('the map needs a start, S');
  return rows;
}

export const frozenLake = named({ map: '4x4' as string | string[], slippery: true }, ({ map, slippery }) => {
  const rows = rowsOf(map);
  const tiles = rows.join('');
  const states = upTo(tiles.length);
  const starts = states.filter((s) => tiles[s] === 'S');
  const ends = (s: number) => tiles[s] === 'H' || tiles[s] === 'G';
  return {
    states,
    starts: starts.map((s) => [1 / starts.length, s] as const),
    actions: () => upTo(MOVES.length),
    outcomes(state: number, action: number): Result<number>[] {
      if (ends(state)) return [[1, state, 0, true]];
      const turns = slippery ? [-1, 0, 1] : [0];
      return turns.map((turn) => {
        const next = moved(state, MOVES[(action + turn + 4) % 4], rows[0].length, rows.length);
        return [1 / turns.length, next, tiles[next] === 'G' ? 1 : 0, ends(next)];
      });
    },
    meanings: MOVES,
    map: rows.map((row) => row.replaceAll('F', '.')),
    rules: [
      `This is Gymnasium's \`FrozenLake-v1\`${slippery ? '' : ', with `is_slippery=False`'}. States are numbered in reading order.`,
      slippery
        ? 'A move goes as intended, or to either side, each with probability 1/3. An edge stops it.'
        : 'A move goes as intended. An edge stops it.',
      'Play starts at S, and ends in a hole, H, or at the goal, G. Reaching the goal pays 1, and nothing else pays.',
    ],
  };
});
