import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { distinct } from '../../common/collections.js';
import type { Shape } from '../../graders/shapes.js';
import { Signal, useWatched } from '../html/signal.js';
import { Entry } from './entry.js';
import { Sheet } from './sheet.js';

interface Source {
  readonly entry: Entry;
  readonly sheet: Sheet;
}

/** The earlier answer whose names a question may build on. */
export const EarlierNames = createContext<Source | undefined>(undefined);

function unlistedNoun(shape: Shape): string | undefined {
  return shape.form === 'data'
    ? shape.entries?.noun
    : shape.form === 'set' && !shape.names
      ? (shape.spelling ?? shape.noun)
      : undefined;
}

/** The nearest earlier set in which the student came up with names of the sort that this question hides. */
export function earlierNamesFor(entry: Entry, sheet: Sheet): Source | undefined {
  const { shape, blankHidden } = entry.question;
  const sort = (shape.form === 'data' && shape.entries?.spelling) || unlistedNoun(shape);
  const earlier = sheet.entries.slice(0, sheet.entries.indexOf(entry));
  const source = earlier.findLast(
    ({ question }) => question.shape.form === 'set' && !question.blankHidden && unlistedNoun(question.shape) === sort,
  );
  return blankHidden && sort && source ? { entry: source, sheet } : undefined;
}

const SILENT = new Signal();

export function useEarlierNames(): { id: string; names: string[] } | undefined {
  const source = useContext(EarlierNames);
  const written = useWatched(source?.sheet.checked ?? SILENT, () => source?.entry.written);
  const names = Array.isArray(written) ? distinct(written.map(String)) : [];
  return names.length > 0 ? { id: source!.entry.question.id, names } : undefined;
}
