import { columnsOf } from '../sheet.js';
import { emailColumns, matchPart, pointsIn, type Platform } from './platform.js';

const UPLOAD = /^(.*?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)$/;

/** "Participant 2001", in any language. */
const IDENTIFIER = /^\D{2,}\d+$/;
/** Each language has its own decimal mark. */
const NUMBER = /^(\d+)(?:([^\d\s:/-])(\d+))?$/;
const DATE = /^-$|\d{4}/;
/** The import reads only English dates, and takes any other for older than the grade that it holds. */
const REGRADE_NOTE =
  'the worksheet already has grades; when you upload it, tick "Allow updating records that have been modified more recently", or Moodle may skip those rows';

/**
 * The worksheet's columns have one order in every language: identifier, name, the site's own fields, status, team,
 * marker, grade, maximum or scale, workflow state, whether the grade can be changed, and dates. Some may be absent.
 */
function gradeByPosition(row: string[]): number {
  const cells = row.map((cell) => cell.trim());
  if (!IDENTIFIER.test(cells[0] ?? '')) return -1;
  return cells.findLastIndex((grade, at) => {
    const [maximum = '', words = '', ...later] = cells.slice(at + 1, at + 5);
    const fits = NUMBER.test(maximum) ? grade === '' || NUMBER.test(grade) : maximum.includes('\n');
    return at >= 2 && fits && /^(?!-$)\D+$/.test(words) && later.some((cell) => DATE.test(cell));
  });
}

/** A worksheet that was cut down to what an import needs still has a "Grade" and a "Last modified (grade)". */
function gradeByHeading(headings: string[]): number {
  const dated = headings.map((heading) => /\((.+)\)$/.exec(heading)?.[1]);
  const index = headings.findLastIndex((heading) => dated.includes(heading));
  return index < 0 && headings.includes('identifier') ? headings.indexOf('grade') : index;
}

/** From the grade on, no heading of a worksheet holds a digit, unlike `HW 1` in a sheet of the course's own. */
function isWorksheet(headings: string[], below: string[]): boolean {
  const placed = gradeByPosition(below);
  const fits = placed > 0 && /^\D+$/.test(headings[placed + 2] ?? '') && !/\d/.test(headings.slice(placed).join());
  return fits || gradeByHeading(headings) > 0;
}

export const moodle: Platform = {
  name: 'Moodle',
  privateIds: true,
  exportsPrivateIds: true,

  claim: (files) =>
    files.flatMap((file) => {
      const found = matchPart(file.path, UPLOAD);
      if (!found) return [];
      const [, name, id, upload] = found.match;
      const feedbackPrefix = `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file_/`;
      return [{ people: [{ id, name }], file, name: upload + found.below, feedbackPrefix }];
    }),

  exports: isWorksheet,

  layout(sheet) {
    const { headings, header, rows } = sheet;
    const first = rows[0]?.cells ?? [];
    const placed = gradeByPosition(first);
    const grade = placed > 0 ? placed : gradeByHeading(headings);
    const [identifier = 0] = columnsOf(sheet, 'identifier');
    const [status] = columnsOf(sheet, 'status');
    const [name = identifier + 1] = columnsOf(sheet, 'full name');
    const maximum = first[grade + 1]?.trim() ?? '';
    const [, whole, mark, decimals = '0'] = NUMBER.exec(maximum) ?? [];
    // Under blind marking the second column is the status.
    const isBlind = name === status || name + 1 === placed;
    return {
      ids: [identifier, ...columnsOf(sheet, 'id number', 'username'), ...emailColumns(sheet, grade)],
      names: isBlind ? [] : [name],
      teams: [grade - 1, grade - 2].filter((column) => column > name),
      idIn: (cell, column) => (column === identifier ? cell.replace(/^\D+/, '') : cell),
      isLate: (cells) => /\blate\b/.test(cells[status] ?? ''),
      gradeColumns: [
        {
          index: grade,
          title: header[grade],
          points: pointsIn(`${whole}.${decimals}`),
          isScale: placed > 0 && maximum.includes('\n'),
        },
      ],
      oneAssignment: true,
      dropsAboveMaximum: true,
      regradeNote: REGRADE_NOTE,
      keep: header.map((_, index) => index),
      decimalComma: mark === ',',
    };
  },
};
