import { defineGenerator } from '../../model-type.js';
import { Fields, ListOf, Optional, Text } from '../../schema.js';
import { moved } from '../environments/environment.js';
import { drawUntil, readCount } from './settings.js';

const MAX_SIDE = 100;

/** Whether each square that is no wall can be reached from the start, without passing a terminal. */
function isOpen(tokens: readonly string[], width: number): boolean {
  const reached = new Set([tokens.indexOf('S')]);
  for (const square of reached) {
    if (tokens[square] !== '.' && tokens[square] !== 'S') continue;
    for (const move of ['up', 'down', 'left', 'right']) {
      const next = moved(square, move, width, tokens.length / width);
      if (tokens[next] !== '#') reached.add(next);
    }
  }
  return reached.size === tokens.filter((token) => token !== '#').length;
}

export const gridGenerator = defineGenerator({
  schema: Fields({
    width: Text(),
    height: Text(),
    terminals: ListOf(Text(), 'The reward of each terminal cell'),
    walls: Optional(Text('How many walls. Default 0')),
  }),
  draw(settings, { random, reader }) {
    const [width, height] = (['width', 'height'] as const).map((side) =>
      readCount(settings[side], 1, MAX_SIDE, reader.at(side)),
    );
    const rewards = settings.terminals.map((text, i) => reader.at('terminals', i).number(text));
    const size = width * height;
    if (rewards.length === 0 || rewards.length >= size)
      reader.at('terminals').stop('a drawn grid needs a terminal, and room for a start');
    const walls = readCount(settings.walls ?? '0', 0, size - rewards.length - 1, reader.at('walls'));
    const placed = [
      'S',
      ...rewards.map((reward) => (reward > 0 ? `+${reward}` : String(reward))),
      ...'#'.repeat(walls),
    ];
    function scattered(): string[] {
      const tokens = new Array<string>(size).fill('.');
      random.distinct(placed.length, 0, size - 1).forEach((square, i) => (tokens[square] = placed[i]));
      return tokens;
    }
    const tokens = drawUntil(
      scattered,
      (drawn) => isOpen(drawn, width),
      reader,
      'so many walls and terminals shut cells in; ask for fewer',
    );
    return {
      grid: Array.from({ length: height }, (_, row) => tokens.slice(row * width, (row + 1) * width).join(' ')).join(
        '\n',
      ),
    };
  },
});
