import { cached, compareText } from '../../../common/collections.js';
import { quote } from '../../../common/phrases.js';
import { inWords } from '../../../common/prose.js';
import type { Reader } from '../../../spec/reader.js';
import { Fields, ListOf, MapOf, Optional, Text } from '../../../spec/schema.js';
import type { ProofShape } from '../../shapes.js';
import { defineKind } from '../../plugin/kind.js';
import { option, withDefault } from '../../plugin/options.js';
import { say } from '../../working/step.js';
import { dealsOfLabels, labelsByPlace, placesByText } from './proof-labels.js';

const MAX_PROOF_LINES = 100;

interface Line {
  id: string;
  text: string;
  /** The ids of the lines that it needs. A distractor has none. */
  after?: string[];
}

/** The lines in the author's order, as far as `after` allows. */
function inValidOrder(lines: Line[], reader: Reader): Line[] {
  const placed = new Map<string, Line>();
  while (placed.size < lines.length) {
    const waiting = lines.filter(({ id }) => !placed.has(id));
    const next = waiting.find(({ after }) => after!.every((id) => placed.has(id)));
    if (!next) reader.stop(`"after" goes in a circle among the lines ${waiting.map(({ id }) => id).join(', ')}`);
    placed.set(next.id, next);
  }
  return [...placed.values()];
}

const linesOption = option(
  MapOf(
    Fields({ text: Text(), after: Optional(ListOf(Text(), 'The lines that it needs.')) }),
    'The lines of the proof, by id.',
  ),
  (written, reader) => {
    const names = { noun: 'line', list: Object.keys(written) };
    if (names.list.length < 2 || names.list.length > MAX_PROOF_LINES)
      reader.stop(`a proof has 2 to ${MAX_PROOF_LINES} lines`);
    const lines = names.list.map((id) => ({ id, after: [], ...written[id] }));
    for (const { id, after } of lines) after.forEach((needed, i) => reader.at(id, 'after', i).index(names, needed));
    reader.settle();
    return inValidOrder(lines, reader);
  },
);

const distractorsOption = option(MapOf(Text(), 'Lines that belong in no proof, by id.'), (written, reader) => {
  if (Object.keys(written).length > MAX_PROOF_LINES) reader.stop(`the limit is ${MAX_PROOF_LINES} distractors`);
  return Object.entries(written).map(([id, text]): Line => ({ id, text }));
});

interface Parts {
  lines: Line[];
  distractors: Line[];
  questionId: string;
  reader: Reader;
}

/** Whether these lines make a proof as they stand, once the distractors are struck out. */
function standsInOrder(shown: Line[]): boolean {
  const places = new Map(shown.map(({ id }, place) => [id, place]));
  return shown.every(({ after = [] }, place) => after.every((needed) => places.get(needed)! < place));
}

interface Arrangement {
  shown: Line[];
  shape: ProofShape;
}

/** Sorts the lines by the first deal of labels that does not leave them in a right order. */
function arrange({ lines, distractors, questionId, reader }: Parts): Arrangement {
  const all = [...lines, ...distractors];
  for (const field of ['id', 'text'] as const) {
    const repeated = all.find((line, i) => all.findIndex((other) => other[field] === line[field]) !== i);
    if (repeated) reader.stop(`two lines have the ${field} ${quote(repeated[field])}`);
  }
  const ids = all.map(({ id }) => id);
  const sortedBy = (labels: string[]) => [...all.keys()].sort((a, b) => compareText(labels[a], labels[b]));
  const isRight = (order: number[]) => standsInOrder(order.map((line) => all[line]));
  const deals = dealsOfLabels(questionId, ids);
  const labels = deals.find((deal) => !isRight(sortedBy(deal))) ?? deals[0];
  const order = sortedBy(labels);
  const asShown = <T>(byLine: T[]) => order.map((line) => byLine[line]);

  const places = placesByText(all.map(({ text }) => text));
  const countingWins = isRight([...all.keys()].sort((a, b) => places[a] - places[b]));
  // An edit of `after` or of the question's id may choose another deal, and the files of the earlier kit must still be read.
  const aliases = [...deals.filter((deal) => deal !== labels), ...(countingWins ? [] : [places.map(String)])];
  return {
    shown: asShown(all),
    shape: {
      form: 'proof',
      lines: order.map((line) => ({ label: labels[line], text: all[line].text })),
      formerLabels: asShown(labelsByPlace(places, ids)),
      aliases: aliases.map(asShown),
      ids: asShown(ids),
    },
  };
}

const arrangements = new WeakMap<Line[], Arrangement>();

const arranged = (parts: Parts) => cached(arrangements, parts.lines, () => arrange(parts));

export const proof = defineKind({
  ask: 'proof',
  options: { lines: linesOption, distractors: withDefault(distractorsOption, []) },
  prompt: () => 'Put the lines in an order that makes a proof.',
  conventions: () => ['Use a line at most once. Some lines may not belong.'],
  shape: (parts) => arranged(parts).shape,
  solve(parts) {
    const { shown } = arranged(parts);
    return parts.lines.map((line) => shown.indexOf(line));
  },
  explain(parts) {
    const stepOf = (id: string) => parts.lines.findIndex((line) => line.id === id) + 1;
    return [
      ...parts.lines.map(({ text, after }, i) =>
        say(`${i + 1}\\. ${text}${after!.length > 0 ? ` (By ${inWords(after!.map(stepOf).map(String))}.)` : ''}`),
      ),
      ...parts.distractors.map(({ text }) => say(`This line does not belong: ${text}`)),
    ];
  },
  judge(parts, _, order) {
    const { shown } = arranged(parts);
    const used = new Set<string>();
    for (const [i, { id, after }] of order.map((index) => shown[index]).entries()) {
      const fault = (words: string) => ({
        reason: `Step ${i + 1} ${words}.`,
        mark: order.map((_, step) => step === i || undefined),
      });
      if (used.has(id)) return fault('repeats a line');
      if (!after?.every((needed) => used.has(needed))) return fault('does not follow from the steps before it');
      used.add(id);
    }
    return used.size === parts.lines.length || 'The proof stops before it is complete.';
  },
});
