import { cached } from '../../common/collections.js';
import { findName, type Names } from '../../spec/names.js';
import type { ProofShape } from '../shapes.js';
import { Flaw, describeWritten, type Form, type Written } from './form.js';
import { nameIn, readName } from './name.js';

const lettersOf = (id: string) => id.replace(/\P{L}/gu, '').toLowerCase();

/** A number, a single letter, or a stem that several ids have, with a number. */
function isGuessable(id: string, ids: readonly string[]): boolean {
  const stem = lettersOf(id);
  return stem.length <= 1 || (/\d/.test(id) && ids.some((other) => other !== id && lettersOf(other) === stem));
}

interface LineNames {
  /** Each set of labels that an answer may use, starting with those that are shown. */
  readonly labelSets: readonly Names[];
  readonly ids: Names;
  readonly guessable: readonly boolean[];
}

const lineNames = new WeakMap<ProofShape, LineNames>();

function namesOf({ lines, formerLabels = [], aliases = [], ids = [] }: ProofShape): LineNames {
  return {
    labelSets: [lines.map(({ label }) => label), formerLabels, ...aliases].map((list) => ({ noun: 'line', list })),
    ids: { noun: 'line', list: ids },
    guessable: ids.map((id) => isGuessable(id, ids)),
  };
}

/** The number of a label may stand for it, unless the label is a former one, which the student may never have seen. */
function findLabel(labels: Names, written: Written, isFormer: boolean): number {
  const name = nameIn(written)?.trim() ?? '';
  const line = findName(labels, name);
  if (line >= 0 || isFormer || !/^\d+$/.test(name)) return line;
  return labels.list.findIndex((label) => label.replace(/^L+/, '') === name);
}

export const proofForm: Form<ProofShape, readonly number[]> = {
  read(shape, written, reading) {
    if (!Array.isArray(written)) return reading.flaw(`expected a list of lines, not ${describeWritten(written)}`);
    const { labelSets, ids, guessable } = cached(lineNames, shape, () => namesOf(shape));
    const isAuthor = reading.params !== undefined;
    const find = (labels: Names, item: Written) => {
      const byId = findName(ids, nameIn(item) ?? '');
      if (byId >= 0 && (isAuthor || !guessable[byId])) return byId;
      return findLabel(labels, item, labels.list === shape.formerLabels);
    };
    // One answer comes from one kit, so its labels are never read from two sets.
    const labels = labelSets.find((set) => written.every((item) => find(set, item) >= 0)) ?? labelSets[0];
    const order: number[] = [];
    for (const item of written) {
      const found = find(labels, item);
      const line = found >= 0 ? found : readName(labels, item, reading);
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
