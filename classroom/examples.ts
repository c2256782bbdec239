import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { conflictIn, grade, MAX_SUBMISSION_BYTES, readSubmission, solve, Unreadable } from '../graders/index.js';
import type { Assignment, QuestionResult } from '../graders/index.js';
import { shownScore } from '../graders/result.js';
import { compareText, distinct } from '../common/collections.js';
import { isRecord, type Data } from '../common/data.js';
import { SpecError, type Place } from '../spec/faults.js';
import { textOf } from '../common/text.js';
import { parseYaml, type Source } from '../spec/yaml.js';
import { readWhole } from './files/bytes.js';
import { isJson, isJunk, stemOf } from './files/names.js';
import { InputError, messageOf } from './input-error.js';

export const RECORD_FILE = 'recorded.yaml';
/** Stands in for a question's id where the whole file gets no grade. No question has this id. */
const WHOLE_FILE = 'status';

/** By file name and then by question, a grade such as `3/4 partial one-step-short`. */
type Grades = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** A grade that is absent on one side is undefined there. */
export interface Change {
  question: string;
  before?: string;
  after?: string;
  place?: Place;
}

export interface Comparison {
  example: string;
  state: 'same' | 'changed' | 'new' | 'gone';
  changes: Change[];
}

/** `hw3.yaml` has its examples in `hw3.examples`. */
export const examplesFolder = (spec: string): string => `${spec.replace(/\.ya?ml$/i, '')}.examples`;

export function examplesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => isJson(name) && !isJunk(name)).sort(compareText);
}

function bytesOf(file: string): Uint8Array {
  try {
    return readWhole(file, MAX_SUBMISSION_BYTES);
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
}

/** Feedback's wording is left out, so that only a change of substance shows. */
const gradeText = ({ score, maxScore, status, mistakes }: QuestionResult) =>
  [`${shownScore(score, 6)}/${shownScore(maxScore, 6)}`, status, ...mistakes].join(' ');

/** `ungraded` has the cause for each example that gets no grade. */
export function gradeExamples(assignment: Assignment, folder: string): { grades: Grades; ungraded: string[] } {
  const ungraded: string[] = [];
  function gradesOf(name: string): [string, string][] {
    const file = join(folder, name);
    try {
      const submission = readSubmission(bytesOf(file), file);
      const key = solve(assignment, submission.student ?? stemOf(name));
      const conflict = conflictIn(submission, key);
      if (!conflict) return grade(key, submission).questions.map((question) => [question.id, gradeText(question)]);
      ungraded.push(`${file}:1:1: ${conflict}`);
      return [[WHOLE_FILE, 'conflict']];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      ungraded.push(error.message);
      return [[WHOLE_FILE, 'unreadable']];
    }
  }
  return { grades: new Map(examplesIn(folder).map((name) => [name, new Map(gradesOf(name))])), ungraded };
}

export const recordText = (grades: Grades): string =>
  `# Written by \`bellmark examples --record\`: each question's score, status and mistakes.\n` +
  stringify(grades, { schema: 'failsafe', lineWidth: 0 });

function recordedGrades({ data, locate }: Source): Grades {
  const refuse = (...path: string[]): never => {
    throw new SpecError([
      locate({ message: 'this is not as --record writes it; delete the file and record again', path }),
    ]);
  };
  const entries = (map: Data, ...path: string[]) => (isRecord(map) ? Object.entries(map) : refuse(...path));
  return new Map(
    entries(data).map(([name, grades]) => [
      name,
      new Map(entries(grades, name).map(([id, text]) => [id, typeof text === 'string' ? text : refuse(name, id)])),
    ]),
  );
}

/** Compares grades with the folder's record, if it has one. */
export function compareWithRecord(grades: Grades, folder: string): Comparison[] {
  const file = join(folder, RECORD_FILE);
  const source = existsSync(file) ? parseYaml(textOf(bytesOf(file)), file) : undefined;
  const recorded: Grades = source ? recordedGrades(source) : new Map();
  return distinct([...grades.keys(), ...recorded.keys()]).map((example): Comparison => {
    const [before, after] = [recorded.get(example), grades.get(example)];
    if (!before || !after) return { example, state: after ? 'new' : 'gone', changes: [] };
    const changes = distinct([...before.keys(), ...after.keys()])
      .filter((question) => before.get(question) !== after.get(question))
      .map((question) => ({
        question,
        before: before.get(question),
        after: after.get(question),
        place: source!.locate({ message: '', path: [example, question] }).place,
      }));
    return { example, state: changes.length > 0 ? 'changed' : 'same', changes };
  });
}
