import { fold } from '../../spec/spellings.js';
import type { BooleanShape } from '../shapes.js';
import type { Form } from './form.js';

export function booleanIn(text: string): boolean | undefined {
  const word = fold(text);
  if (['true', 'yes'].includes(word)) return true;
  return ['false', 'no'].includes(word) ? false : undefined;
}

export const booleanForm: Form<BooleanShape, boolean> = {
  read(_, written, reading) {
    const value = typeof written === 'string' ? booleanIn(written) : written;
    if (typeof value !== 'boolean') return reading.flaw('expected true or false');
    reading.understood++;
    return value;
  },
  compare: (_, key, answer, tally) => tally.count(key === answer),
  write: (_, value) => value,
  describe: () => 'true or false',
};
