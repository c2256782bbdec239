import { parse } from 'csv-parse/sync';
import { decodesWhole, textOf } from '../common/text.js';
import { readWhole } from './files/bytes.js';
import { MB } from './files/handed-file.js';
import { InputError, messageOf } from './input-error.js';

const MAX_SHEET_BYTES = 100 * MB;
/** The header may stand below this many title rows. */
const MAX_TITLE_ROWS = 20;
const DELIMITERS = [',', ';', '\t', '|'];

export interface Row {
  line: number;
  /** Where the row, with any blank lines before it, starts and ends in the sheet's `bytes`. */
  span: [number, number];
  /** As written, and as many as the header has. */
  cells: string[];
}

export interface Sheet {
  file: string;
  /** The whole text, in UTF-8. */
  bytes: Buffer;
  delimiter: string;
  header: string[];
  /** The header, as `headingOf` gives it. */
  headings: string[];
  rows: Row[];
}

/** `SIS_User ID ` is `sis user id`. */
const headingOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();

export const faultAt = (file: string, line: number, column: number, cause: string): string =>
  `${file}:${line}:${column + 1}: ${cause}`;

function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readWhole(file, MAX_SHEET_BYTES);
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
  const text = textOf(bytes);
  if (text.startsWith('PK\x03\x04')) throw new InputError(`${file}:1:1: this is a workbook; save it as "CSV UTF-8"`);
  // In sound UTF-8, the replacement character is part of what someone wrote.
  const bad = text.search(decodesWhole(bytes) ? /\0/ : /[\ufffd\0]/);
  if (bad < 0) return text;
  const line = text.slice(0, bad).split('\n').length;
  throw new InputError(faultAt(file, line, 0, 'this line is not UTF-8 text; save the sheet as "CSV UTF-8"'));
}

const formatOf = (delimiter: string) => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== '\t',
  skip_records_with_empty_values: true,
});

function rowsOf(text: Buffer, delimiter: string, to = -1): Row[] {
  const rows: Row[] = [];
  // The parser counts a CRLF inside quotes as two lines.
  let miscounted = 0;
  parse(text, {
    ...formatOf(delimiter),
    to,
    on_record(cells: string[], { lines, bytes }) {
      const breaks = cells.join().match(/\r\n?|\n/g) ?? [];
      miscounted += breaks.filter(({ length }) => length > 1).length;
      rows.push({ line: lines - miscounted - breaks.length, span: [rows.at(-1)?.span[1] ?? 0, bytes], cells });
      return cells;
    },
  });
  return rows;
}

/** A stray quote is harmless within a line. One that runs on has swallowed the rows below it. */
function runsOn(bytes: Buffer, delimiter: string, { cells, span }: Row): boolean {
  if (!cells.some((cell) => /[\r\n]/.test(cell))) return false;
  try {
    parse(bytes.subarray(...span), { ...formatOf(delimiter), relax_quotes: false });
    return false;
  } catch {
    return true;
  }
}

/**
 * Reads a CSV file as spreadsheets save it. The header is the first row that `isHeader` accepts under any delimiter,
 * and the widest such. `needs` tells the user what a header has.
 */
export function readSheet(
  file: string,
  isHeader: (headings: string[], below?: string[]) => boolean,
  needs: string,
  text = readText(file),
): Sheet {
  const bytes = Buffer.from(text);
  const headerIn = (rows: Row[]) =>
    rows.findIndex(({ cells }, i) => isHeader(cells.map(headingOf), rows[i + 1]?.cells));
  let failure = `${file}:1:1: found no header row with ${needs}`;
  const attempt = (delimiter: string, to?: number) => {
    try {
      return rowsOf(bytes, delimiter, to);
    } catch (error) {
      failure = faultAt(file, (error as { lines?: number }).lines ?? 1, 0, messageOf(error));
      return [];
    }
  };
  const widths = DELIMITERS.map((delimiter) => {
    const top = attempt(delimiter, MAX_TITLE_ROWS + 1);
    return top[headerIn(top)]?.cells.length ?? 0;
  });
  const delimiter = DELIMITERS[widths.indexOf(Math.max(...widths))];
  const all = attempt(delimiter);
  const at = headerIn(all);
  if (at < 0) throw new InputError(failure);

  const header = all[at].cells;
  const headings = header.map(headingOf);
  const rows = all.slice(at + 1).filter(({ cells }) => !headings.every((h, i) => h === headingOf(cells[i] ?? '')));
  for (const row of rows) {
    const { line, cells } = row;
    if (runsOn(bytes, delimiter, row)) {
      throw new InputError(
        faultAt(file, line, 0, 'a quote opens on this line and is not closed; close it, or remove it'),
      );
    }
    if (cells.slice(header.length).some((cell) => cell.trim() !== '')) {
      const cause = `this row has more cells than the header; put quotes around any cell that holds "${delimiter}"`;
      throw new InputError(faultAt(file, line, header.length, cause));
    }
    while (cells.length < header.length) cells.push('');
  }
  return { file, bytes, delimiter, header, headings, rows };
}

/** The columns that have these headings, in the order asked for. */
export const columnsOf = ({ headings }: Sheet, ...wanted: string[]): number[] =>
  wanted.map((heading) => headings.indexOf(heading)).filter((index) => index >= 0);
