import { TextError } from '../../faults.js';
import { readSelector, type Items, type Preamble } from './preamble.js';
import type { Words } from './words.js';

type Letter = 'T' | 'O' | 'R';

/** One `T:`, `O:` or `R:` with its data. */
export interface Entry {
  readonly offset: number;
  /** An index or ALL for each of the table's first axes. */
  readonly selectors: readonly number[];
  /** The number at a place in the block that the other axes span, row by row. */
  readonly data: (place: number) => number;
}

export function axesOf({ actions, states, observations }: Preamble): Record<Letter, Items[]> {
  const observed = observations ? [observations] : [];
  return { T: [actions, states, states], O: [actions, states, ...observed], R: [actions, states, states, ...observed] };
}

export function readEntries(words: Words, preamble: Preamble, start: Float64Array): Record<Letter, Entry[]> {
  const axes = axesOf(preamble);
  const entries: Record<Letter, Entry[]> = { T: [], O: [], R: [] };
  while (words.next !== '') {
    const { next: letter, offset } = words;
    if (letter !== 'T' && letter !== 'O' && letter !== 'R') {
      throw words.expected('"T:", "O:" or "R:" (the preamble comes first, then one start, then these entries)');
    }
    if (letter === 'O' && !preamble.observations) throw words.fault('an "O:" entry needs an "observations:" line');
    words.take();
    const selectors = readSelectors(words, axes[letter]);
    const sizes = axes[letter].slice(selectors.length).map((items) => items.names.length);
    const data = readShorthand(words, letter, sizes, start) ?? readNumbers(words, letter, sizes, offset);
    entries[letter].push({ offset, selectors, data });
  }
  return entries;
}

/** The data may be at most a matrix, so all axes but the last two need a selector. */
function readSelectors(words: Words, axes: readonly Items[]): number[] {
  const selectors: number[] = [];
  while (selectors.length < axes.length - 2 || (selectors.length < axes.length && words.next === ':')) {
    words.expect(':');
    selectors.push(readSelector(words, axes[selectors.length]));
  }
  return selectors;
}

function readShorthand(words: Words, letter: Letter, sizes: number[], start: Float64Array): Entry['data'] | undefined {
  const width = sizes.at(-1)!;
  const take = (allowed: boolean, place: string) => {
    if (!allowed) throw words.fault(`${words.shown()} may only stand for ${place}`);
    words.take();
  };
  switch (words.next) {
    case 'uniform':
      take(letter !== 'R' && sizes.length > 0, 'a row or matrix of T or O');
      return () => 1 / width;
    case 'identity':
      take(letter !== 'R' && sizes.length === 2 && sizes[0] === width, 'a square matrix of T or O');
      return (place) => Number(place % (width + 1) === 0);
    case 'reset':
      take(letter === 'T' && sizes.length === 1, 'a row of T');
      return (place) => start[place];
    default:
      return undefined;
  }
}

function readNumbers(words: Words, letter: Letter, sizes: number[], offset: number): Entry['data'] {
  const needed = sizes.reduce((product, size) => product * size, 1);
  const numbers: number[] = [];
  while (words.atNumber()) numbers.push(letter === 'R' ? words.number() : words.share('a probability'));
  if (numbers.length < needed && !words.atListEnd()) throw words.expected('a number');
  if (numbers.length !== needed) {
    const layout = sizes.length === 2 ? ` (${sizes[0]} rows of ${sizes[1]})` : '';
    const count = needed === 1 ? 'one number' : `${needed} numbers`;
    throw new TextError(`this "${letter}:" entry needs ${count}${layout}, but has ${numbers.length}`, offset);
  }
  return (place) => numbers[place];
}
