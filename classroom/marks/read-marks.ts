import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sumOf } from '../../common/numbers.js';
import type { Question, RubricItem } from '../../graders/assignment.js';
import { SHOWN_SCORE_ERROR, shownScore } from '../../graders/result.js';
import { addTo, compareText, distinct } from '../../common/collections.js';
import { unguarded } from '../csv.js';
import { InputError } from '../input-error.js';
import { faultAt, readSheet, type Row, type Sheet } from '../sheet.js';
import { parseRef, Resolver } from './resolve.js';
import { tagsOf, tickedIn } from './ticks.js';

/** The name, in the `question` column, of a mark for the whole assignment. */
export const TOTAL = 'total';
export const MARKS_FILE = 'marks.csv';
const REQUIRED = ['student', 'question', 'score'];
const COMMENT = /^(?:comments?|feedback)$/;
/** Columns that hold no mark: Bellmark's own, those that say who, and those that staff keep for themselves. */
const ASIDE =
  /^(?:points|answer|ref|ticks|time|replaces|(?:first |last |full )?name|email|marker|grader|ta|private.*)$/;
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
  /** The score that the answer had without a mark, if the row says. */
  automatic?: string;
  /** Who gave it and when, for a mark from a page. */
  marker?: string;
  time?: number;
  replaces: readonly string[];
  /** `items` are today's, and undefined if the rubric has changed too much. `isScored` if they give the score. */
  ticks?: { text: string; items?: readonly number[]; isScored: boolean };
}

export interface Marks {
  byStudent: Map<string, MarkRow[]>;
  /** Marks for students who are not in the class. */
  unused: MarkRow[];
  /** Filled columns that are not read, each at its first filled row. */
  unreadColumns: { place: string; heading: string }[];
}

/** What marks are checked against. */
export interface MarkTargets {
  students: readonly { id: string; aliases: readonly string[] }[];
  questions: readonly Pick<Question, 'id' | 'points' | 'rubric'>[];
}

export const isMarksFile = (name: string): boolean => /^marks.*\.csv$/i.test(name);

const isHeader = (headings: string[]) => REQUIRED.every((heading) => headings.includes(heading));

/** Nothing if the file is absent or empty. */
export function readMarksSheet(file: string, text?: string): Sheet | undefined {
  if (text === undefined && !statSync(file, { throwIfNoEntry: false })?.size) return undefined;
  return readSheet(file, isHeader, 'student, question and score', text);
}

export function cellsOf(sheet: Sheet, { cells }: Row) {
  const [student, question, score, ref, ticks, marker, time, replaces] = [
    ...REQUIRED,
    'ref',
    'ticks',
    'marker',
    'time',
    'replaces',
  ].map((heading) => cells[sheet.headings.indexOf(heading)]?.trim() ?? '');
  const remarks = sheet.headings.map((heading, i) => (COMMENT.test(heading) ? unguarded(cells[i].trim()) : ''));
  const comment = distinct(remarks.filter(Boolean)).join('\n');
  return {
    student: unguarded(student),
    question: unguarded(question),
    score,
    comment,
    ref,
    ticks,
    marker: unguarded(marker),
    time,
    replaces,
  };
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

/** As a page writes it. A column of one's own may have the same heading. */
const timeIn = (text: string) => (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text) && Date.parse(text)) || undefined;

function ticksIn(text: string, rubric: readonly RubricItem[], isScored: boolean): Pick<MarkRow, 'ticks' | 'score'> {
  const items = tickedIn(text, tagsOf(rubric));
  const ticks = { text, items, isScored };
  return items && isScored
    ? { ticks, score: { type: 'points', amount: sumOf(items, (i) => rubric[i].points ?? 0) } }
    : { ticks };
}

/** Gathers the marks of some sheets. */
export class MarksReader {
  readonly marks: Marks = { byStudent: new Map(), unused: [], unreadColumns: [] };
  private readonly asked: Map<string, MarkTargets['questions'][number]>;
  private readonly questions: Resolver;
  private readonly people: Resolver;

  constructor({ students, questions }: MarkTargets) {
    const total = { id: TOTAL, points: sumOf(questions, ({ points }) => points) };
    this.asked = new Map([...questions, total].map((question) => [question.id, question]));
    this.questions = new Resolver([...this.asked.keys()].map((id) => ({ id, aliases: [] })));
    this.people = new Resolver(students);
  }

  /** The sheet's marks, or else its faults. */
  rowsOf(sheet: Sheet): {
    rows: (MarkRow & { isKnown: boolean })[];
    faults: { line: number; column: number; cause: string }[];
  } {
    const read: ReturnType<MarksReader['rowsOf']> = { rows: [], faults: [] };
    for (const row of sheet.rows) {
      const mark = this.markIn(sheet, row);
      if (Array.isArray(mark))
        read.faults.push({ line: row.line, column: sheet.headings.indexOf(mark[0]), cause: mark[1] });
      else if (mark) read.rows.push(mark);
    }
    return read;
  }

  add(rows: ReturnType<MarksReader['rowsOf']>['rows']): void {
    for (const mark of rows) {
      if (mark.isKnown) addTo(this.marks.byStudent, mark.student, mark);
      else this.marks.unused.push(mark);
    }
  }

  private markIn(
    sheet: Sheet,
    row: Row,
  ): (MarkRow & { isKnown: boolean }) | [heading: string, fault: string] | undefined {
    const cells = cellsOf(sheet, row);
    const time = timeIn(cells.time);
    // A page writes an empty mark to take one back.
    if (cells.score === '' && cells.comment === '' && cells.ticks === '' && time === undefined) return undefined;
    const ref = parseRef(cells.ref);
    const [question, otherQuestion] = this.questions.find(cells.question, ref?.question);
    const [student, otherStudent] = this.people.find(cells.student, ref?.student);
    if (cells.student === '') return ['student', 'this row names no student'];
    if (sheet.delimiter === ',' && isSplit(sheet, row))
      return ['score', 'a comma seems to split a cell; write 1.5 for 1,5, and put quotes around a comment'];
    if (otherStudent !== undefined) return ['student', unclear(cells.student, student, otherStudent)];
    if (question === undefined)
      return ['question', `unknown question "${cells.question}"; the ids are ${[...this.asked.keys()].join(', ')}`];
    if (otherQuestion !== undefined) return ['question', unclear(cells.question, question, otherQuestion)];
    const { points, rubric = [] } = this.asked.get(question)!;
    const score = cells.score ? scoreIn(cells.score, question === TOTAL, points) : undefined;
    if (typeof score === 'string') return ['score', score];
    const own = ref?.student === (student ?? cells.student) && ref.question === question ? ref : undefined;
    return {
      place: `${basename(sheet.file)}:${row.line}`,
      student: student ?? cells.student,
      isKnown: student !== undefined,
      question,
      score,
      comment: cells.comment,
      madeFor: own?.answer,
      automatic: own?.automatic,
      marker: time === undefined ? undefined : cells.marker,
      time,
      replaces: cells.replaces.split(' ').filter(Boolean),
      ...(cells.ticks && ticksIn(cells.ticks, rubric, score === undefined)),
    };
  }
}

export const marksFilesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder).filter(isMarksFile) : [])
    .sort(compareText)
    .map((name) => join(folder, name));

/** Reads every `marks*.csv` in a folder, and reports all their faults at once. */
export function readMarks(folder: string, targets: MarkTargets): MarksReader {
  const reader = new MarksReader(targets);
  const faults: string[] = [];
  for (const sheet of marksFilesIn(folder).flatMap((file) => readMarksSheet(file) ?? [])) {
    reader.marks.unreadColumns.push(...unreadColumnsOf(sheet, basename(sheet.file)));
    const read = reader.rowsOf(sheet);
    reader.add(read.rows);
    for (const { line, column, cause } of read.faults) faults.push(faultAt(sheet.file, line, column, cause));
  }
  if (faults.length > MAX_FAULTS_SHOWN) faults.push(`and ${faults.splice(MAX_FAULTS_SHOWN).length} more`);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return reader;
}

const unclear = (text: string, one: string, other: string) =>
  `"${text}" could be ${one} or ${other}; format the column as text, and type the id in full`;
