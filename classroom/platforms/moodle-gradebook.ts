import { columnsOf } from '../sheet.js';
import { emailColumns, type Platform } from './platform.js';

/** The kind of activity, the title, and how the grade is shown: `Assignment: Week 4 (Real)`. */
const GRADE = /^(?:[^:：\d]+[:：] ?)?(.+?) ?[(（]([^()（）]+)[)）]$/;
const NOT_POINTS = /^(?:percentage|letter|feedback)$/i;
/** The last column holds the time of the download, in seconds. */
const DOWNLOADED = /^\d{10}$/;

/** The course's gradebook. Unlike a worksheet, it does not list the numbers that are in a download's names. */
export const moodleGradebook: Platform = {
  name: 'Moodle',
  claim: () => [],

  exports: (headings, below) =>
    (headings.includes('first name') && headings.some((heading) => heading.endsWith(' (real)'))) ||
    (DOWNLOADED.test(below.at(-1) ?? '') && GRADE.test(headings.at(-2) ?? '') && !headings.includes('id')),

  layout(sheet) {
    const graded = sheet.header.flatMap((text, index) => {
      const [, title, shownAs] = GRADE.exec(text.trim()) ?? [];
      return title ? [{ index, title, shownAs }] : [];
    });
    const names = columnsOf(sheet, 'first name', 'last name', 'surname');
    const isPoints = ({ index, shownAs }: (typeof graded)[number]) =>
      !NOT_POINTS.test(shownAs) && sheet.rows.every(({ cells }) => !/[%\p{L}]/u.test(cells[index]));
    return {
      ids: [...columnsOf(sheet, 'id number', 'username'), ...emailColumns(sheet, sheet.header.length)],
      names: names.length > 0 ? names : [0, 1],
      gradeColumns: graded.filter(isPoints),
      // The import asks which item each column is for.
      newColumn: (title) => title,
    };
  },
};
