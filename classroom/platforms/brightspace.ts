import { columnsOf } from '../sheet.js';
import { gradeColumnsOf, matchPart, type Claim, type Person, type Platform } from './platform.js';

/** User id, assignment id, who, when, and in the flat form the file's name. */
const UPLOAD = /^(\d+)-\d+ - (.+?) ?- ([^-]*\d{4},?\s\d[^-]*?)(?: - (.+))?$/;
const TIME = /^(?:([a-z]+)\.? (\d\d?)|(\d\d?) ([a-z]+)\.?),? (\d{4}),?\s(\d\d?)[:_]?(\d\d)(?:\s?([ap])\.?m)?/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Nothing for a date in another language: attempts that differ are then a conflict. */
function timeOf(text: string): number | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, monthFirst, daySecond, dayFirst, monthSecond, year, hour, minute, half] = match;
  const month = MONTHS.indexOf((monthFirst ?? monthSecond).slice(0, 3).toLowerCase());
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +hour;
  return month < 0 ? undefined : Date.UTC(+year, month, +(daySecond ?? dayFirst), hours, +minute);
}

/** Some sites add a username or an id, as a part of its own or as a word before the name. */
function personIn(id: string, who: string): Person {
  const parts = who.split(' - ');
  const name = parts.find((part) => part.includes(' ')) ?? parts[0];
  const leading = /^(\S*(?:\d|\.\w)\S*) (\S+ .+)$/.exec(name);
  const aliases = parts.filter((part) => part !== name);
  return leading ? { id, name: leading[2], aliases: [leading[1], ...aliases] } : { id, name, aliases };
}

export const brightspace: Platform = {
  name: 'Brightspace',
  privateIds: true,

  claim: (files) =>
    files.flatMap((file): Claim[] => {
      const found = file.path.includes(' - ') && matchPart(file.path, UPLOAD);
      if (!found) return [];
      const [part, id, who, when, upload = ''] = found.match;
      const feedbackPrefix = upload ? part.slice(0, -upload.length) : `${part}/`;
      return [{ people: [personIn(id, who)], file, name: upload + found.below, time: timeOf(when), feedbackPrefix }];
    }),

  exports: (headings) => headings.includes('orgdefinedid') || headings.includes('end-of-line indicator'),

  layout: (sheet) => ({
    ids: columnsOf(sheet, 'orgdefinedid', 'username', 'email'),
    names: columnsOf(sheet, 'first name', 'last name'),
    idIn: (cell) => cell.replace(/^#/, ''),
    gradeColumns: gradeColumnsOf(sheet, /^(.*) Points Grade(?: <Numeric MaxPoints:([\d.]+).*>)?$/),
    newColumn: (title) => `${title} Points Grade`,
    lastColumn: { header: 'End-of-Line Indicator', cell: '#' },
  }),
};
