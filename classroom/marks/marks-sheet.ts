import { BOM, csvRow, type Cell } from '../csv.js';
import { cellsOf, readMarksSheet } from './read-marks.js';
import { parseRef } from './resolve.js';

/** An answer that waits for a mark. */
export interface OpenRow {
  student: string;
  question: string;
  points: number;
  /** The start of the answer, on one line. */
  answer: string;
  ref: string;
}

const COLUMNS = ['student', 'question', 'score', 'comment', 'points', 'answer', 'ref'];

const rowFor = (open: OpenRow, headings: string[], delimiter: string) => {
  const cells = new Map<string, Cell>(Object.entries(open));
  return csvRow(
    headings.map((heading) => cells.get(heading) ?? ''),
    delimiter,
  );
};

const pairOf = ({ student, question }: { student: string; question: string }) => JSON.stringify([student, question]);

/**
 * The marks sheet with a row for each answer that waits, or nothing if it needs no change.
 * Rows that a person has typed in keep their bytes and their order. Only Bellmark's own empty rows are ever removed.
 */
export function updatedMarksSheet(file: string, open: OpenRow[]): string | undefined {
  const sheet = readMarksSheet(file);
  if (!sheet) return BOM + [csvRow(COLUMNS), ...open.map((row) => rowFor(row, COLUMNS, ',')), ''].join('\n');

  const refs = new Set(open.map(({ ref }) => ref));
  const present = new Set<string>();
  let text = '';
  let copied = 0;
  for (const row of sheet.rows) {
    const cells = cellsOf(sheet, row);
    const ref = parseRef(cells.ref);
    const noted = row.cells.some((cell, column) => cell.trim() !== '' && !COLUMNS.includes(sheet.headings[column]));
    if (ref && !refs.has(cells.ref) && cells.score === '' && cells.comment === '' && !noted) {
      text += sheet.bytes.toString('utf8', copied, row.span[0]);
      copied = row.span[1];
    } else {
      present.add(pairOf(ref ?? cells));
    }
  }
  const added = open.filter((row) => !present.has(pairOf(row)));
  if (added.length === 0 && copied === 0) return undefined;

  text += sheet.bytes.toString('utf8', copied);
  const lineEnd = /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
  if (!/[\r\n]$/.test(text)) text += lineEnd;
  return BOM + text + added.map((row) => rowFor(row, sheet.headings, sheet.delimiter) + lineEnd).join('');
}
