import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../classroom/files.testing.js';
import { brokenLaws } from '../graders/contract/laws.js';
import { builtIn } from '../graders/grading.testing.js';
import { lint } from '../graders/lint/index.js';
import { mistakesIn } from '../graders/mistakes/keys.js';
import { solve } from '../graders/solve/key.js';
import { loadAssignment } from './io.js';
import { mathsFaults } from './lint.js';
import { blocksIn, DOCS } from './markdown.testing.js';

const assignments = ['README.md', ...DOCS]
  .filter(existsSync)
  .flatMap(blocksIn)
  .filter(({ language, text }) => language === 'yaml' && /^questions:/m.test(text));

/** The blocks that are headed `js NAME`, which the assignments in the docs may name. */
const modules = DOCS.flatMap(blocksIn).filter(({ language }) => language.startsWith('js '));

test.each(assignments)('the assignment at $place solves, and is sound', ({ text }) => {
  const folder = folderWith({
    ...Object.fromEntries(modules.map(({ language, text }) => [language.slice(3), text])),
    'hw.yaml': text,
  });
  const assignment = loadAssignment(join(folder, 'hw.yaml'));
  // The seed in the docs is a placeholder, which lint must refuse.
  const findings = lint(assignment, mathsFaults).findings.filter(({ code }) => code !== 'public-seed');
  expect(findings.map(({ message }) => message)).toEqual([]);
  if (!/^plugins:/m.test(text)) return;
  const keys = ['a', 'b', 'c'].map((student) => solve(assignment, student));
  expect(brokenLaws(keys)).toEqual([]);
  expect(modules.every(({ text }) => text.split('\n').length < 40)).toBe(true);
});

test('the docs name every kind and every mistake', () => {
  const manual = DOCS.map((file) => readFileSync(file, 'utf8')).join('\n');
  const names = [...builtIn.kinds.keys(), ...mistakesIn(builtIn).map(({ code }) => code)];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
