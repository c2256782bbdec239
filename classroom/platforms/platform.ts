import type { HandedFile } from '../files/handed-file.js';
import type { Sheet } from '../sheet.js';

/** A student, as a download names them. */
export interface Person {
  id: string;
  name?: string;
  /** Other ids that a roster may list. */
  aliases?: string[];
  /** What may be the name of the group for which they handed in. */
  team?: string;
}

/** Whose a file is. */
export interface Claim {
  /** Several for a group. */
  people: Person[];
  file?: HandedFile;
  /** The student's own name for the file. Absent for a receipt. */
  name?: string;
  /** Later attempts have greater times. */
  time?: number;
  late?: boolean;
  /** Where the platform's feedback zip wants this student's file, up to the file's own name. */
  feedbackPrefix?: string;
  /** The name that the student will see on that file, where the platform puts their own upload's in its place. */
  returnedAs?: string;
}

/** A column of grades in a platform's export. */
export interface GradeColumn {
  index: number;
  title: string;
  points?: number;
  /** It takes the words of a scale, and no number. */
  isScale?: boolean;
}

/** How to read a platform's export as a roster, and how to fill it in. */
export interface RosterLayout {
  /** The columns that identify a student. The first filled one gives their id. */
  ids: number[];
  /** The columns that together give the name. */
  names: number[];
  /** The column of groups, if it is not headed `group`. */
  group?: number;
  /** Columns that may hold a team's name. They count only for a download that names that team. */
  teams?: number[];
  /** The id in a cell, less what the platform puts around it. */
  idIn?(cell: string, column: number): string;
  isStudent?(cells: string[]): boolean;
  isLate?(cells: string[]): boolean;
  gradeColumns: GradeColumn[];
  /** The export belongs to one assignment, so its column is the right one whatever its title. */
  oneAssignment?: boolean;
  /** What an import needs beside the ids, the name and the grade. */
  keep?: number[];
  /** An import's header, where it is not the export's. */
  header?: string[];
  /** An import drops a grade that is above the column's points. */
  dropsAboveMaximum?: boolean;
  /** What to tell the TA when the import would change a grade that the export holds. */
  regradeNote?: string;
  /** The header of a column that the export lacks. Absent if an import cannot add one. */
  newColumn?(title: string): string;
  /** The label of a row, above the students, that holds each column's points. */
  pointsRow?: string;
  /** What ends each row of an import. */
  lastColumn?: { header: string; cell: string };
  excused?: string;
  decimalComma?: boolean;
  quoteAll?: boolean;
}

export interface Platform {
  name: string;
  /** The ids in its file names mean nothing outside it, so one that equals an id elsewhere is chance. */
  privateIds?: boolean;
  /** Its export lists those ids, as the first of its id columns. */
  exportsPrivateIds?: boolean;
  /** The files that fit the platform's pattern. `isKnown` says whether an id is on the roster. */
  claim(files: HandedFile[], isKnown: (id: string) => boolean): Claim[];
  /** Whether a header row, with the cells below it, is that of the platform's export. */
  exports?(headings: string[], below: string[]): boolean;
  layout?(sheet: Sheet): RosterLayout;
}

/**
 * Matches the outermost part of a path that fits, so that a student's own file name cannot forge an id.
 * `below` is the rest of the path, from its `/`.
 */
export function matchPart(path: string, pattern: RegExp): { match: RegExpExecArray; below: string } | undefined {
  for (let start = 0; ;) {
    const end = path.indexOf('/', start);
    const match = pattern.exec(end < 0 ? path.slice(start) : path.slice(start, end));
    if (match) return { match, below: end < 0 ? '' : path.slice(end) };
    if (end < 0) return undefined;
    start = end + 1;
  }
}

/** The columns whose header fits `pattern`, which captures the title and perhaps the points. */
export function gradeColumnsOf({ header }: Sheet, pattern: RegExp): GradeColumn[] {
  return header.flatMap((text, index) => {
    const match = pattern.exec(text.trim());
    return match ? [{ index, title: match[1], points: pointsIn(match[2]) }] : [];
  });
}

export const pointsIn = (text = ''): number | undefined => Number(text.replace(',', '.')) || undefined;

/** The columns before `end` that hold email addresses, whatever their headings. */
export function emailColumns({ header, rows }: Sheet, end: number): number[] {
  const holdsAddress = (column: number) => rows.some(({ cells }) => /^[^\s@]+@\S+$/.test(cells[column].trim()));
  return [...header.keys()].slice(0, end).filter(holdsAddress);
}
