import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../classroom/files.testing.js';
import { bellmark } from './command.testing.js';

const names = readdirSync('spec/assignments')
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => basename(file, '.yaml'));

const rowsOf = (file: string) => parse(readFileSync(file), { bom: true, columns: true });

test('the practice assignment is sound', () => {
  expect(bellmark('lint', 'spec/assignments/practice.yaml').status).toBe(0);
});

describe.each(names.filter((name) => name !== 'practice'))('the shipped assignment %s', (name) => {
  const spec = `spec/assignments/${name}.yaml`;

  test('is sound', () => {
    expect(bellmark('lint', spec)).toMatchObject({ status: 0, stdout: expect.stringContaining('is sound') });
  });

  test('gives its example class the recorded grades', () => {
    const out = folderWith();
    // Each class but the README's has an unreadable file, which needs a person.
    const { status } = bellmark('grade', spec, `submissions-example/${name}`, '--out', out);
    expect(status).toBe(name === 'four-by-three' ? 0 : 1);
    expect(rowsOf(join(out, 'staff/grades.csv'))).toEqual(rowsOf(`submissions-example/${name}.grades.csv`));
  });
});
