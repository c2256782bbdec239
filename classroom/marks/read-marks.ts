import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SHOWN_SCORE_ERROR, shownScore } from '../../graders/result.js';
import { addTo, compareText, distinct } from '../../common/collections.js';
import { unguarded } from '../csv.js';
import { InputError } from '../input-error.js';
import { columnsOf, faultAt, readSheet, type Row, type Sheet } from '../sheet.js';
import { parseRef, Resolver } from './resolve.js';

/** The name, in the `question` column, of a mark for the whole assignment. */
export const TOTAL = 'total';
export const MARKS_FILE = 'marks.csv';
const REQUIRED = ['student', 'question', 'score'];
const COMMENT = /^(?:comments?|feedback)$/;
/** Columns that hold no mark: Bellmark's own, those that say who, and those that staff keep for themselves. */
const ASIDE = /^(?:points|answer|ref|(?:first |last |full )?name|email|marker|grader|ta|private.*)$/;
const MAX_FAULTS_SHOWN = 20;

/** Only the total takes more than `points`. */
export type Score = { type: 'points' | 'points-off' | 'percent-off'; amount: number } | { type: 'excused' };

/** A filled row. */
export interface MarkRow {
  /** `marks.csv:3` */
  place: string;
  student: string;
  question: string;
  /** Absent in a row that has only a comment. */
  score?: Score;
  comment: string;
  /** The fingerprint of the answer that the row was made for. */
  madeFor?: string;
}

export interface Marks {
  byStudent: Map<string, MarkRow[]>;
  /** Marks for students who are not in the class. */
  unused: MarkRow[];
  /** Filled columns that are not read, each at its first filled row. */
  unreadColumns: { place: string; heading: string }[];
}

/** What marks are checked against. `points` has the most that each question, and the total, can earn. */
interface MarkTargets {
  students: { id: string; aliases: readonly string[] }[];
  points: Map<string, number>;
}

export const isMarksFile = (name: string): boolean => /^marks.*\.csv$/i.test(name);

const isHeader = (headings: string[]) => REQUIRED.every((heading) => headings.includes(heading));

/** Nothing if the file is absent or empty. */
export function readMarksSheet(file: string): Sheet | undefined {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return undefined;
  return readSheet(file, isHeader, 'student, question and score');
}

export function cellsOf(sheet: Sheet, { cells }: Row) {
  const [student, question, score, ref] = [...REQUIRED, 'ref'].map(
    (heading) => cells[sheet.headings.indexOf(heading)]?.trim() ?? '',
  );
  const remarks = sheet.headings.map((heading, i) => (COMMENT.test(heading) ? unguarded(cells[i].trim()) : ''));
  const comment = distinct(remarks.filter(Boolean)).join('\n');
  return { student: unguarded(student), question: unguarded(question), score, comment, ref };
}

function unreadColumnsOf({ header, headings, rows }: Sheet, name: string): Marks['unreadColumns'] {
  return headings.flatMap((heading, i) => {
    const isRead = COMMENT.test(heading) || (REQUIRED.includes(heading) && headings.indexOf(heading) === i);
    const filled = isRead || ASIDE.test(heading) ? undefined : rows.find(({ cells }) => cells[i].trim() !== '');
    return filled ? [{ place: `${name}:${filled.line}:${i + 1}`, heading: header[i].trim() }] : [];
  });
}

/** A comma without quotes moves the rest of a score into the comment, or the rest of a comment into the points. */
function isSplit(sheet: Sheet, row: Row): boolean {
  const { score, comment } = cellsOf(sheet, row);
  const afterComment = sheet.headings.indexOf('comment') + 1;
  const points = sheet.headings[afterComment] === 'points' ? row.cells[afterComment] : '';
  return (/^-?\d+$/.test(score) && /^\d+%?$/.test(comment)) || /\p{L}/u.test(points);
}

/** Returns the cause if the text is no score. */
function scoreIn(text: string, isTotal: boolean, points: number): Score | string {
  if (isTotal && /^(?:ex|excused)$/i.test(text)) return { type: 'excused' };
  const match = /^'?([+\-−–]?)\s*((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,2})?)\s*(%?)$/i.exec(text);
  if (!match) return `the score "${text}" is not a number${isTotal ? ', a penalty such as -2 or -10%, or EX' : ''}`;
  const [, sign, digits, percent] = match;
  const amount = Number(digits.replace(',', '.'));
  const off = sign !== '' && sign !== '+';
  if (sign === '+') return `the score "${text}" is unclear: write the points earned, with no sign`;
  if (off && !isTotal) return `the score ${text} is negative; a penalty goes in a row for the total`;
  if (percent && !off) return `the score ${text} is a percentage; write points${isTotal ? `, or -${text}` : ''}`;
  if (percent) return amount > 100 ? `the penalty ${text} is more than 100%` : { type: 'percent-off', amount };
  if (off) return { type: 'points-off', amount };
  // Points such as 1/3 are shown rounded, and may be typed as shown.
  if (amount > 0 && amount === shownScore(points)) return { type: 'points', amount: points };
  if (amount > points + SHOWN_SCORE_ERROR)
    return `the score ${text} is above the ${shownScore(points, 4)} points that can be earned`;
  return { type: 'points', amount: Math.min(amount, points) };
}

/** Reads every `marks*.csv` in a folder, and reports all their faults at once. */
export function readMarks(folder: string, { students, points }: MarkTargets): Marks {
  const marks: Marks = { byStudent: new Map(), unused: [], unreadColumns: [] };
  const names = existsSync(folder) ? readdirSync(folder).filter(isMarksFile) : [];
  const questions = new Resolver([...points.keys()].map((id) => ({ id, aliases: [] })));
  const people = new Resolver(students);
  const faults: string[] = [];

  for (const name of names.sort(compareText)) {
    const sheet = readMarksSheet(join(folder, name));
    if (!sheet) continue;
    marks.unreadColumns.push(...unreadColumnsOf(sheet, name));
    const [studentColumn, questionColumn, scoreColumn] = columnsOf(sheet, ...REQUIRED);
    for (const row of sheet.rows) {
      const fault = (column: number, cause: string) => faults.push(faultAt(sheet.file, row.line, column, cause));
      const cells = cellsOf(sheet, row);
      if (cells.score === '' && cells.comment === '') continue;
      const ref = parseRef(cells.ref);
      const [question, otherQuestion] = questions.find(cells.question, ref?.question);
      const [student, otherStudent] = people.find(cells.student, ref?.student);
      if (cells.student === '') {
        fault(studentColumn, 'this row names no student');
      } else if (sheet.delimiter === ',' && isSplit(sheet, row)) {
        fault(scoreColumn, 'a comma seems to split a cell; write 1.5 for 1,5, and put quotes around a comment');
      } else if (otherStudent !== undefined) {
        fault(studentColumn, unclear(cells.student, student, otherStudent));
      } else if (question === undefined) {
        fault(questionColumn, `unknown question "${cells.question}"; the ids are ${[...points.keys()].join(', ')}`);
      } else if (otherQuestion !== undefined) {
        fault(questionColumn, unclear(cells.question, question, otherQuestion));
      } else {
        const score = cells.score ? scoreIn(cells.score, question === TOTAL, points.get(question)!) : undefined;
        if (typeof score === 'string') {
          fault(scoreColumn, score);
          continue;
        }
        const madeFor =
          ref && ref.student === (student ?? cells.student) && ref.question === question ? ref.answer : undefined;
        const place = `${name}:${row.line}`;
        const mark = { place, student: student ?? cells.student, question, score, comment: cells.comment, madeFor };
        if (student === undefined) marks.unused.push(mark);
        else addTo(marks.byStudent, student, mark);
      }
    }
  }
  if (faults.length > MAX_FAULTS_SHOWN) faults.push(`and ${faults.splice(MAX_FAULTS_SHOWN).length} more`);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return marks;
}

const unclear = (text: string, one: string, other: string) =>
  `"${text}" could be ${one} or ${other}; format the column as text, and type the id in full`;
