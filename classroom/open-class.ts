import { join } from 'node:path';
import { type Assignment, maxScoreOf } from '../graders/assignment.js';
import { type Key, solve } from '../graders/solve/key.js';
import { type Assessment, Assessor } from './assess.js';
import { type ClassList, listClass, type Student } from './class-list.js';
import { refuseGroupVariant } from './groups.js';
import { checkOwner } from './marks/folder-owner.js';
import { MarksReader, readMarks } from './marks/read-marks.js';
import { chooseTarget, type Target } from './roster/gradebook.js';
import { readRoster, type Roster } from './roster/roster.js';

export interface ClassSource {
  out: string;
  roster?: string;
  /** The gradebook's column for this assignment. */
  column?: string;
}

/** A class whose files have been listed. */
export interface OpenClass {
  readonly assignment: Assignment;
  readonly paths: readonly string[];
  readonly source: ClassSource;
  readonly list: ClassList;
  readonly gradebook?: { roster: Roster; target: Target };
  keyFor(student: Student): Key;
  assess(student: Student): Assessment;
}

export async function openClass(assignment: Assignment, paths: string[], source: ClassSource): Promise<OpenClass> {
  if (!assignment.hasVariants) solve(assignment);
  const roster = source.roster === undefined ? undefined : readRoster(source.roster, assignment);
  const gradebook = roster && {
    roster,
    target: chooseTarget(roster, assignment.title, maxScoreOf(assignment.questions), source.column),
  };
  const list = await listClass(paths, roster, source.out);
  const assessor = new Assessor(assignment, list.students);
  const assess = (student: Student) => {
    const assessment = assessor.assess(student);
    refuseGroupVariant(assignment, student, assessment);
    return assessment;
  };
  return { assignment, paths, source, list, gradebook, assess, keyFor: (student) => assessor.keyFor(student) };
}

export const isEmpty = ({ students, strays }: ClassList): boolean =>
  students.length === 0 && !strays.some(({ mayBeWork }) => mayBeWork);

export function marksOf({ assignment, list, source }: OpenClass): MarksReader {
  const reader = readMarks(join(source.out, 'staff'), { students: list.students, questions: assignment.questions });
  checkOwner(source.out, assignment.name, reader.marks);
  return reader;
}
