import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../graders/index.js';
import { kinds } from '../graders/kinds/index.js';
import { lint } from '../graders/lint/index.js';
import { mistakes } from '../graders/mistakes/index.js';
import { mathsFaults } from './lint.js';
import { blocksIn, DOCS } from './markdown.testing.js';

const assignments = ['README.md', ...DOCS]
  .filter(existsSync)
  .flatMap(blocksIn)
  .filter(({ language, text }) => language === 'yaml' && /^questions:/m.test(text));

test.each(assignments)('the assignment at $place solves, and is sound', ({ place, text }) => {
  const { findings } = lint(load(text, { file: place }), mathsFaults);
  // The seed in the docs is a placeholder, which lint must refuse.
  expect(findings.filter(({ code }) => code !== 'public-seed').map(({ message }) => message)).toEqual([]);
});

test('the docs name every kind and every mistake', () => {
  const manual = DOCS.map((file) => readFileSync(file, 'utf8')).join('\n');
  const names = [...kinds.map(({ ask }) => ask), ...mistakes.map(({ code }) => code)];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
