import { columnsOf } from '../sheet.js';
import { matchPart, pointsIn, type Platform } from './platform.js';

const UPLOAD = /^(.*?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)$/;

/** In each language, the worksheet has a "Grade" and then a "Last modified (grade)". */
function gradeColumn(headings: string[]): number {
  const dated = headings.map((heading) => /\((.+)\)$/.exec(heading)?.[1]);
  const index = headings.findLastIndex((heading) => dated.includes(heading));
  return index < 0 && headings.includes('identifier') ? headings.indexOf('grade') : index;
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

  exports: (headings) => gradeColumn(headings) > 0,

  layout(sheet) {
    const { headings, header, rows } = sheet;
    const grade = gradeColumn(headings);
    const [identifier = 0] = columnsOf(sheet, 'identifier');
    const [status] = columnsOf(sheet, 'status');
    const [name = identifier + 1] = columnsOf(sheet, 'full name');
    const emails = headings.flatMap((heading, index) => (/mail|courriel|correo/.test(heading) ? [index] : []));
    const maximum = /max|best/.test(headings[grade + 1] ?? '') ? rows[0]?.cells[grade + 1] : undefined;
    return {
      ids: [identifier, ...columnsOf(sheet, 'id number', 'username'), ...emails],
      // Under blind marking the second column is the status.
      names: name === status ? [] : [name],
      idIn: (cell, column) => (column === identifier ? cell.replace(/^\D+/, '') : cell),
      isLate: (cells) => /\blate\b/.test(cells[status] ?? ''),
      gradeColumns: [{ index: grade, title: header[grade], points: pointsIn(maximum) }],
      oneAssignment: true,
      keep: header.map((_, index) => index),
      decimalComma: maximum?.includes(','),
    };
  },
};
