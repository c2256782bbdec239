import { findName } from '../../spec/names.js';
import type { ProofShape } from '../shapes.js';
import { Flaw, describeWritten, type Form } from './form.js';
import { nameIn, readName } from './name.js';

export const proofForm: Form<ProofShape, readonly number[]> = {
  read({ lines, ids = [] }, written, reading) {
    if (!Array.isArray(written)) return reading.flaw(`expected a list of lines, not ${describeWritten(written)}`);
    const labels = { noun: 'line', list: lines.map(({ label }) => label) };
    const authors = { noun: 'line', list: ids };
    const order: number[] = [];
    for (const item of written) {
      const byId = findName(authors, nameIn(item) ?? '');
      const line = byId >= 0 ? byId : readName(labels, item, reading);
      if (line instanceof Flaw) return line;
      order.push(line);
    }
    reading.understood += order.length;
    return order.length > 0 ? order : undefined;
  },
  compare: (_, key, answer, tally) => tally.count(key.join() === answer.join()),
  write: ({ lines }, order) => order.map((line) => lines[line].label),
  describe: () => 'a list of the labels of the lines that make a proof, in order',
};
