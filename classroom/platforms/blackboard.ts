import { distinct } from '../../common/collections.js';
import { MB, type HandedFile } from '../files/handed-file.js';
import { columnsOf } from '../sheet.js';
import { gradeColumnsOf, matchPart, type Platform } from './platform.js';

/** `Title_username`, the time, and the student's file name, which a receipt lacks. */
const UPLOAD = /^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/;

/** A receipt's first line ends with the username in brackets, in any language. */
function titleFrom(receipt: HandedFile, lead: string): string | undefined {
  try {
    const username = /\(([^()]+)\)\s*$/.exec(receipt.read(MB).toString('utf8', 0, 500).split('\n')[0])?.[1];
    return username && lead.endsWith(`_${username}`) ? lead.slice(0, -username.length) : undefined;
  } catch {
    return undefined;
  }
}

/** Without receipts, the title is what all the names begin with, up to a `_`. */
function sharedTitle(leads: string[]): string {
  let title = leads[0] ?? '';
  for (const lead of leads) while (!lead.startsWith(title)) title = title.slice(0, -1);
  return title.slice(0, title.lastIndexOf('_') + 1);
}

export const blackboard: Platform = {
  name: 'Blackboard',

  claim(files) {
    const uploads = files.flatMap((file) => {
      const found = file.path.includes('_attempt_') && matchPart(file.path, UPLOAD);
      if (!found) return [];
      const [, lead, time, name] = found.match;
      return [{ file, lead, time: Number(time.replaceAll('-', '')), name: name && name + found.below }];
    });
    // Both the title and the username may hold `_`.
    const titles = distinct(uploads.map(({ file, lead, name }) => (name ? undefined : titleFrom(file, lead))));
    titles.push(sharedTitle(uploads.map(({ lead }) => lead)));
    return uploads.map(({ lead, ...claim }) => {
      const title = titles.find((text) => text && lead.startsWith(text)) ?? sharedTitle([lead]);
      return { people: [{ id: lead.slice(title.length) || lead }], ...claim };
    });
  },

  exports: (headings) =>
    headings.includes('username') &&
    headings.some((heading) => /\|\d+$/.test(heading) || heading === 'last access' || heading === 'availability'),

  layout: (sheet) => ({
    ids: columnsOf(sheet, 'username', 'student id'),
    names: columnsOf(sheet, 'first name', 'last name'),
    // The points of a calculated column read "up to 100", and it takes no import.
    gradeColumns: gradeColumnsOf(sheet, /^(.*?) ?(?:\[[^\]:]*: ([\d.,]+)[^\]]*\] ?)?\|\d+$/).filter(
      ({ title }) => !title.includes(': up to '),
    ),
    quoteAll: true,
  }),
};
