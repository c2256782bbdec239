import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { load } from '../graders/index.js';
import { folderWith, writeFiles, type Files } from './files.testing.js';
import { gradeClass, type ClassOptions } from './grade-class.js';

export const HOMEWORK = `
title: Homework 3
questions:
  - {id: a, ask: given, prompt: A number., answer: 0.705, points: 4}
  - {id: b, ask: given, prompt: Another., answer: 0.25, points: 4}
  - {id: essay, ask: manual, prompt: Why?, rubric: A reason., points: 2}
`;
export const WITHOUT_ESSAY = HOMEWORK.replace(/ {2}- \{id: essay.*\n/, '');

export const answers = (given: object = {}, envelope: object = {}): string =>
  JSON.stringify({ ...envelope, answers: { a: 0.705, b: 0.25, ...given } });

/** A TA's folder: submissions under `in/`, perhaps a `roster.csv`, and the output under `out/`. */
export class Course {
  readonly folder: string;
  private readonly hasRoster: boolean;

  constructor(
    files: Files,
    public spec = HOMEWORK,
  ) {
    this.folder = folderWith(files);
    this.hasRoster = 'roster.csv' in files;
  }

  at = (path: string) => join(this.folder, path);
  write = (files: Files) => writeFiles(this.folder, files);
  read = (path: string) => readFileSync(this.at(path), 'utf8');
  mark = (...rows: string[]) => appendFileSync(this.at('out/staff/marks.csv'), rows.map((row) => `${row}\n`).join(''));

  /** Types a score and a comment into the row that waits for them. */
  fill(student: string, question: string, cells: string): void {
    const start = `${student},${question},`;
    this.write({ 'out/staff/marks.csv': this.read('out/staff/marks.csv').replace(`${start},`, start + cells) });
  }

  grade(options: Partial<ClassOptions> = {}) {
    return gradeClass(load(this.spec, { file: 'hw.yaml' }), [this.at('in')], {
      out: this.at('out'),
      roster: this.hasRoster ? this.at('roster.csv') : undefined,
      feedback: {
        extension: 'txt',
        graded: (_, result) => JSON.stringify(result),
        ungraded: (_, why) => why,
        loadReplier:
          async () =>
          (_, { graded }) =>
            Buffer.from(JSON.stringify(graded?.result ?? null)),
      },
      ...options,
    });
  }

  /** By student: their total, or their status if they have none. */
  totals(): Record<string, string> {
    const rows = parse<Record<string, string>>(this.read('out/staff/grades.csv'), { columns: true, bom: true });
    return Object.fromEntries(rows.map(({ student, total, status }) => [student, total || status]));
  }
}
