import type { Names } from './names.js';
import { plural, quote } from '../common/phrases.js';
import type { Reader } from './reader.js';

/** The most actions, arms or features in one list. */
const MAX_LISTED = 1000;

/** A list that declares its names, each once. */
export function readDeclared(list: readonly string[], noun: string, reader: Reader, limit = MAX_LISTED): Names {
  if (list.length === 0) reader.stop(`the list needs at least one ${noun}`);
  if (list.length > limit) reader.stop(`there are ${plural(list.length, noun)}, and the limit is ${limit}`);
  const seen = new Set<string>();
  list.forEach((name, i) => {
    if (name.trim() === '') reader.at(i).fault(`this ${noun} has no name`);
    else if (seen.has(name)) reader.at(i).fault(`${noun} ${quote(name)} is given twice`);
    seen.add(name);
  });
  return { noun, list };
}
