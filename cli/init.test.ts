import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { contentsOf, folderWith } from '../classroom/files.testing.js';
import { bellmarkIn } from './command.testing.js';

test('it starts a sound assignment, which fits the schema that its first line names', () => {
  const folder = folderWith();
  expect(bellmarkIn(folder, 'init', 'course/hw1').status).toBe(0);
  expect(bellmarkIn(folder, 'lint', 'course/hw1/assignment.yaml').status).toBe(0);

  const read = (name: string) => readFileSync(join(folder, 'course/hw1', name), 'utf8');
  const assignment = read('assignment.yaml');
  const schema = JSON.parse(read(/^# yaml-language-server: \$schema=(.+)/.exec(assignment)![1]));
  const fits = new Ajv({ strict: false }).compile(schema);
  expect(fits(parse(assignment))).toBe(true);
  expect(fits(parse(assignment.replace('noise:', 'nose:')))).toBe(false);
});

test('it writes nothing where an assignment exists', () => {
  const folder = folderWith({ 'assignment.yaml': 'mine' });
  expect(bellmarkIn(folder, 'init')).toMatchObject({ status: 2, stderr: expect.stringContaining('exists already') });
  expect(contentsOf(folder)).toEqual({ 'assignment.yaml': 'mine' });
});

test('it keeps the schema of an earlier assignment', () => {
  const folder = folderWith({ 'bellmark.schema.json': '{}' });
  expect(bellmarkIn(folder, 'init').status).toBe(0);
  expect(contentsOf(folder)).toEqual({ 'assignment.yaml': expect.any(String), 'bellmark.schema.json': '{}' });
});
