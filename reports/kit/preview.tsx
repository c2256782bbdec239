import { tidy } from '../../common/phrases.js';
import { readAnswer } from '../../graders/answer.js';
import { asHeatMap, asLine } from '../html/answer/arranged.js';
import { useWatched } from '../html/signal.js';
import type { EntryProps } from './question.js';

const LEAST_ENTRIES = 100;

/** A table too large to take in by its numbers, as a heat map or a line. */
export function Preview({ entry, sheet }: EntryProps) {
  const { shape, figures } = entry.question;
  const isLarge = shape.form === 'table' && shape.names.list.length >= LEAST_ENTRIES;
  const written = useWatched(sheet.checked, () => isLarge && entry.isAnswered && entry.written);
  const value = written ? readAnswer(shape, written).value : undefined;
  if (!isLarge || value === undefined) return null;
  const part = { shape, value };
  return (
    <div class="screen-only">{asHeatMap(part, { figures, most: LEAST_ENTRIES, number: tidy }) ?? asLine(part)}</div>
  );
}
