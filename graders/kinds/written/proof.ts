import { compareText } from '../../../spec/collections.js';
import { hashOf } from '../../../spec/hash.js';
import { quote } from '../../../spec/phrases.js';
import type { Reader } from '../../../spec/reader.js';
import { Fields, ListOf, MapOf, Optional, Text } from '../../../spec/schema.js';
import { fold } from '../../../spec/spellings.js';
import { defineKind } from '../kind.js';
import { option, withDefault } from '../options.js';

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
  reader: Reader;
}

/** Ordered by the hash of their text, which tells nothing of a line's place or worth. */
function shuffled({ lines, distractors, reader }: Parts): Line[] {
  const all = [...lines, ...distractors];
  for (const field of ['id', 'text'] as const) {
    const repeated = all.find((line, i) => all.findIndex((other) => other[field] === line[field]) !== i);
    if (repeated) reader.stop(`two lines have the ${field} ${quote(repeated[field])}`);
  }
  const hashed = all.map((line) => ({ line, hash: hashOf(line.text) }));
  return hashed.sort((a, b) => compareText(a.hash, b.hash)).map(({ line }) => line);
}

/** L1, L2 and so on, with a longer prefix if the author's ids look like that. */
function labelsFor(ids: string[]): string[] {
  for (let prefix = 'L'; ; prefix += 'L') {
    const labels = ids.map((_, i) => `${prefix}${i + 1}`);
    if (!labels.some((label) => ids.map(fold).includes(fold(label)))) return labels;
  }
}

export const proof = defineKind({
  ask: 'proof',
  options: { lines: linesOption, distractors: withDefault(distractorsOption, []) },
  prompt: () => 'Put the lines in an order that makes a proof.',
  conventions: () => ['Use a line at most once. Some lines may not belong.'],
  shape(parts) {
    const lines = shuffled(parts);
    const ids = lines.map(({ id }) => id);
    return { form: 'proof', ids, lines: labelsFor(ids).map((label, i) => ({ label, text: lines[i].text })) };
  },
  solve(parts) {
    const shown = shuffled(parts);
    return parts.lines.map((line) => shown.indexOf(line));
  },
  judge(parts, _, order) {
    const shown = shuffled(parts);
    const used = new Set<string>();
    for (const [i, { id, after }] of order.map((index) => shown[index]).entries()) {
      if (used.has(id)) return `Step ${i + 1} repeats a line.`;
      if (!after?.every((needed) => used.has(needed))) return `Step ${i + 1} does not follow from the steps before it.`;
      used.add(id);
    }
    return used.size === parts.lines.length || 'The proof stops before it is complete.';
  },
});
