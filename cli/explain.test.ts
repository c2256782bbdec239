import { expect, test } from 'vitest';
import { folderWith } from '../classroom/files.testing.js';
import { bellmark } from './command.testing.js';

const spec = 'spec/assignments/four-by-three.yaml';

test('prints each formula with its value', () => {
  const { steps } = JSON.parse(bellmark('explain', spec, 'utilities', '--json').stdout);
  expect(steps).toContainEqual(
    expect.objectContaining({ formula: expect.any(String), value: expect.closeTo(0.7053, 3) }),
  );
});

test('suggests the nearest question', () => {
  expect(bellmark('explain', spec, 'utilites')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"utilities"'),
  });
});

test("feedback argues from the student's own table, and shows working only when asked", () => {
  const { answers } = JSON.parse(bellmark('solve', spec, '--json').stdout);
  const file = `${folderWith({ 'a.json': JSON.stringify({ utilities: { ...answers.utilities, '(1,2)': 0.1 } }) })}/a.json`;
  const plain = bellmark('check', spec, file).stdout;
  expect(plain).toMatch(/your own/);
  expect(plain).not.toMatch(/0\.76/);
  expect(bellmark('check', spec, file, '--reveal').stdout).toMatch(/×[^]*0\.76/);
});

test('check shows one question', () => {
  const file = `${folderWith({ 'a.json': bellmark('solve', spec, '--json').stdout })}/a.json`;
  const { questions } = JSON.parse(bellmark('check', spec, file, '--question', 'policy', '--json').stdout);
  expect(questions).toMatchObject([{ id: 'policy', status: 'correct' }]);
  expect(bellmark('check', spec, file, '--question', 'policy', '--reveal').stdout).toContain('↑');
});
