import { sumOf } from '../../common/numbers.js';
import { plural, tidy } from '../../common/phrases.js';
import { askedEntries, entryShape, type Shape, type TableShape, type Value } from '../shapes.js';
import { ROUNDED_SUM_SLACK } from '../tolerance.js';

const REMARKS_TOLD = 2;

interface Findings {
  /** Blank numbers that are graded as 0, and other blanks. */
  zeros: number;
  gaps: number;
  readonly sentences: Set<string>;
}

function inspectTable(shape: TableShape, entries: Value[], found: Findings): void {
  if (shape.distribution && !shape.only) {
    const sum = sumOf(entries, (entry) => Number(entry ?? 0));
    if (Math.abs(sum - 1) > ROUNDED_SUM_SLACK) found.sentences.add(`Probabilities add up to ${tidy(sum)}, not 1.`);
  }
  if (shape.distribution || shape.sparse) return;
  for (const index of askedEntries(shape)) {
    const entry = entryShape(shape, index);
    if (entries[index] !== undefined) inspect(entry, entries[index], found);
    else if (!shape.optional) found[entry.form === 'number' ? 'zeros' : 'gaps']++;
  }
}

function inspect(shape: Shape, value: Value, found: Findings): void {
  if (value === undefined) found.gaps++;
  else if (shape.form === 'table') inspectTable(shape, value as Value[], found);
  else if (shape.form === 'record') {
    for (const [name, field] of Object.entries(shape.fields))
      inspect(field, (value as Record<string, Value>)[name], found);
  } else if (shape.form === 'list') {
    const items = value as Value[];
    if (shape.length !== undefined && items.length !== shape.length)
      found.sentences.add(`The question asks for ${plural(shape.length, shape.noun)}, not ${items.length}.`);
    for (const item of items) inspect(shape.item, item, found);
  }
}

/** What looks unfinished in an answer that was read without flaws. It needs no key. */
export function remarksOn(shape: Shape, value: Value): { remarks: string[]; hasBlanks: boolean } {
  const found: Findings = { zeros: 0, gaps: 0, sentences: new Set() };
  inspect(shape, value, found);
  const remarks = [
    ...(found.gaps > 0 ? [`${plural(found.gaps, 'part')} left blank.`] : []),
    ...(found.zeros > 0 ? [`${plural(found.zeros, 'blank number')} will count as 0.`] : []),
    ...[...found.sentences].slice(0, REMARKS_TOLD),
  ];
  return { remarks, hasBlanks: found.gaps + found.zeros > 0 };
}
