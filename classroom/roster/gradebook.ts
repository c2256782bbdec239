import { stringify } from 'csv-stringify/sync';
import { BOM } from '../csv';
import { InputError } from '../input-error';
import type { GradeColumn } from '../platforms/platform';
import type { Roster, RosterEntry } from './roster';

/** Where the grades go. `index` is absent for a new column. */
export interface Target {
  header: string;
  index?: number;
  points: number;
  /** What the TA should know before importing. */
  warning?: string;
}

/** `HW 03` and `Homework #3` are one title, and `HW 1.3` is another. */
function wordsOf(title: string): string {
  const words =
    title
      .normalize()
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? [];
  return words.map((word) => (word === 'hw' ? 'homework' : word.replace(/^0+(?=\d)/, ''))).join(' ');
}

const numbersOf = (title: string) => wordsOf(title).match(/\d+/g)?.join(' ');

/** A column is never guessed if it could be another assignment's. */
function guessColumn({ layout, entries }: Roster, title: string): GradeColumn | undefined {
  const columns = layout.gradeColumns;
  if (layout.oneAssignment) return columns[0];
  const same = columns.filter((column) => wordsOf(column.title) === wordsOf(title));
  if (same.length > 0) return same.length === 1 ? same[0] : undefined;
  // "Homework 3: MDPs" goes with "HW 3".
  const lead = (text: string) => /^\D+\d+(?: \d+)*/.exec(wordsOf(text.split(/[:(]| [-–—] /)[0]))?.input;
  const alike = columns.filter((column) => lead(title) !== undefined && lead(column.title) === lead(title));
  const isEmpty = ({ index }: GradeColumn) => entries.every(({ row }) => row.cells[index].trim() === '');
  if (alike.length === 1 && [alike[0].title, title].some((text) => wordsOf(text) === lead(text))) return alike[0];
  const [only] = columns;
  const clash =
    columns.length !== 1 || (numbersOf(only.title) ?? '') !== (numbersOf(title) ?? numbersOf(only.title) ?? '');
  return !clash && isEmpty(only) ? only : undefined;
}

/** `asked` is the TA's own choice of column. */
export function chooseTarget(roster: Roster, title: string, points: number, asked?: string): Target {
  const { sheet, layout, platform } = roster;
  const titles = layout.gradeColumns.map((column) => `"${column.title}"`).join(', ');
  const isAsked = ({ index, title }: GradeColumn) => [title, sheet.header[index].trim()].includes(asked!);
  const column = asked === undefined ? guessColumn(roster, title) : layout.gradeColumns.find(isAsked);
  if (column) {
    const differs = column.points !== undefined && Math.abs(column.points - points) > 0.005;
    const warning = `"${column.title}" is out of ${column.points} and the assignment out of ${points}; make them agree before you import`;
    return {
      header: sheet.header[column.index],
      index: column.index,
      points: column.points ?? points,
      warning: differs ? warning : undefined,
    };
  }
  if (asked !== undefined && platform) {
    throw new InputError(`${sheet.file}:1:1: no column of grades is called "${asked}"; it has ${titles || 'none'}`);
  }
  const choose = titles ? `choose among ${titles} with --column` : 'export the roster with its column';
  const warning = platform && `no column is called "${title}", so the import adds one; to fill another, ${choose}`;
  return { header: layout.newColumn?.(asked ?? title) ?? title, points, warning };
}

/** The roster's export, cut down to its ids and this assignment, so that an import cannot undo any other grade. */
export function gradebookOf(roster: Roster, target: Target, grades: Map<RosterEntry, number | 'excused'>): string {
  const { sheet, layout, platform } = roster;
  const kept = new Set([...layout.ids, ...layout.names, ...(layout.keep ?? []), target.index]);
  const fill = (cells: string[], grade: string | number, last?: string) => [
    ...cells.flatMap((cell, index) => (index === target.index ? [grade] : kept.has(index) ? [cell] : [])),
    ...(target.index === undefined ? [grade] : []),
    ...(last === undefined ? [] : [last]),
  ];
  const rows = [fill(sheet.header, target.header, layout.lastColumn?.header)];
  if (layout.pointsRow) {
    rows.push(
      fill(
        sheet.header.map((_, index) => (index === layout.names[0] ? layout.pointsRow! : '')),
        target.points,
      ),
    );
  }
  for (const entry of roster.entries) {
    const grade = grades.get(entry);
    const cell =
      grade === 'excused' ? layout.excused : layout.decimalComma ? grade?.toString().replace('.', ',') : grade;
    if (cell !== undefined)
      rows.push(fill(entry.row.cells.slice(0, sheet.header.length), cell, layout.lastColumn?.cell));
  }
  // A guard against formulas would stop a platform from matching its own cells.
  const text = stringify(rows, { quoted: layout.quoteAll, quoted_empty: layout.quoteAll, escape_formulas: !platform });
  return platform || !/[^\0-\x7f]/.test(text) ? text : BOM + text;
}
