import { stringify } from 'csv-stringify/sync';
import { SHOWN_SCORE_ERROR } from '../../graders/result.js';
import { BOM } from '../csv.js';
import { InputError } from '../input-error.js';
import type { GradeColumn } from '../platforms/platform.js';
import type { Roster, RosterEntry } from './roster.js';

/** Where the grades go. `index` is absent for a new column. */
export interface Target {
  header: string;
  index?: number;
  points: number;
  /** The highest grade that an import takes. */
  most?: number;
  /** Why importing as it is would give wrong grades. */
  warning?: string;
  note?: string;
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

/** "Homework 3: MDPs" without its subtitle. */
const leadOf = (title: string) => wordsOf(title.split(/[:(]| [-–—] /)[0]);
const numbersOf = (title: string) => wordsOf(title).match(/\d+/g)?.join(' ');

/** A column is never guessed if it could be another assignment's. */
function guessColumn({ layout, entries }: Roster, title: string): GradeColumn | undefined {
  const columns = layout.gradeColumns;
  if (layout.oneAssignment) return columns[0];
  const isEmpty = ({ index }: GradeColumn) => entries.every(({ row }) => row.cells[index].trim() === '');
  const numbersAgree = (other: string) =>
    !numbersOf(other) || !numbersOf(title) || numbersOf(other) === numbersOf(title);
  const tests: ((column: GradeColumn) => boolean)[] = [
    (column) => wordsOf(column.title) === wordsOf(title),
    (column) => wordsOf(column.title) === leadOf(title) || leadOf(column.title) === wordsOf(title),
    (column) => columns.length === 1 && isEmpty(column) && numbersAgree(column.title),
  ];
  const found = tests.map((test) => columns.filter(test)).find(({ length }) => length > 0);
  return found?.length === 1 ? found[0] : undefined;
}

/** `asked` is the TA's own choice of column. */
export function chooseTarget(roster: Roster, title: string, points: number, asked?: string): Target {
  const { sheet, layout, platform } = roster;
  const titles = layout.gradeColumns.map((column) => `"${column.title}"`).join(', ');
  const isAsked = ({ index, title }: GradeColumn) => [title, sheet.header[index].trim()].includes(asked!);
  const column = asked === undefined ? guessColumn(roster, title) : layout.gradeColumns.find(isAsked);
  if (column) {
    const differs = column.points !== undefined && Math.abs(column.points - points) > SHOWN_SCORE_ERROR;
    const scale = `"${column.title}" takes the words of a scale, so an import would skip every grade; grade it in points`;
    const warning = `"${column.title}" is out of ${column.points} and the assignment out of ${points}; make them agree before you import`;
    return {
      header: sheet.header[column.index],
      index: column.index,
      points: column.points ?? points,
      note: roster.entries.some(({ row }) => row.cells[column.index].trim()) ? layout.regradeNote : undefined,
      most: layout.dropsAboveMaximum && !differs ? column.points : undefined,
      warning: column.isScale ? scale : differs ? warning : undefined,
    };
  }
  if (asked !== undefined && platform && !layout.header) {
    throw new InputError(`${sheet.file}:1:1: no column of grades is called "${asked}"; it has ${titles || 'none'}`);
  }
  const choose = titles ? `choose among ${titles} with --column` : 'export the roster with its column';
  const note =
    platform && `no gradebook column is called "${title}", so the import adds one; to fill another, ${choose}`;
  return { header: layout.newColumn?.(asked ?? title) ?? title, points, note };
}

/** The roster's export, cut down to its ids and this assignment, so that an import cannot undo any other grade. */
export function gradebookOf(roster: Roster, target: Target, grades: Map<RosterEntry, number | 'excused'>) {
  const { sheet, layout, platform } = roster;
  const kept = new Set([...layout.ids, ...layout.names, ...(layout.keep ?? []), target.index]);
  const fill = (cells: string[], grade: string | number, last?: string) => [
    ...cells.flatMap((cell, index) => (index === target.index ? [grade] : kept.has(index) ? [cell] : [])),
    ...(target.index === undefined ? [grade] : []),
    ...(last === undefined ? [] : [last]),
  ];
  const rows = [fill(layout.header ?? sheet.header, target.header, layout.lastColumn?.header)];
  if (layout.pointsRow) {
    rows.push(
      fill(
        sheet.header.map((_, index) => (index === layout.names[0] ? layout.pointsRow! : '')),
        target.points,
      ),
    );
  }
  const capped: RosterEntry[] = [];
  for (const entry of roster.entries) {
    const earned = grades.get(entry);
    const grade = typeof earned === 'number' ? Math.min(earned, target.most ?? Infinity) : earned;
    if (grade !== earned) capped.push(entry);
    const cell =
      grade === 'excused' ? layout.excused : layout.decimalComma ? grade?.toString().replace('.', ',') : grade;
    if (cell !== undefined)
      rows.push(fill(entry.row.cells.slice(0, sheet.header.length), cell, layout.lastColumn?.cell));
  }
  // A guard against formulas would stop a platform from matching its own cells.
  const text = stringify(rows, { quoted: layout.quoteAll, quoted_empty: layout.quoteAll, escape_formulas: !platform });
  const leftOut = layout.excused ? [] : roster.entries.filter((entry) => grades.get(entry) === 'excused');
  const mark = platform || !/[^\0-\x7f]/.test(text) ? '' : BOM;
  return { text: mark + text, students: grades.size - leftOut.length, leftOut, capped };
}
