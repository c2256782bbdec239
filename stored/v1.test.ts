import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../classroom/files.testing.js';
import { bellmarkIn } from '../cli/command.testing.js';
import { describeInBrowser } from '../reports/html/browser.testing.js';
import { cardOf, madeKit, savedJson } from '../reports/kit/student.testing.js';

const STORED = 'stored/v1';

const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');
const rowsOf = (...path: string[]) => parse(textOf(...path), { bom: true, columns: true });
const storedJson = (path: string) => JSON.parse(textOf(STORED, path));

function copy(): string {
  const folder = folderWith();
  cpSync(STORED, folder, { recursive: true });
  return folder;
}

test('a marked output folder is graded again, with the same grades and every mark', () => {
  const folder = copy();
  const listed = textOf(STORED, 'marked/.bellmark/files.txt').split('\n');
  const pages = listed.filter((path) => path.endsWith('.html')).map((path) => [`marked/${path}`, 'An old page']);
  writeFiles(folder, Object.fromEntries(pages));
  expect(bellmarkIn(folder, 'grade', 'topics.yaml', 'topics', '--out', 'marked')).toMatchObject({ status: 0 });
  for (const sheet of ['grades.csv', 'marks.csv', 'marks-late.csv'])
    expect(rowsOf(folder, 'marked/staff', sheet)).toMatchObject(rowsOf(STORED, 'marked/staff', sheet));
  expect(textOf(folder, 'marked/students/s002.html')).toContain('Say why.');
});

test('answers to variants and proofs get the same grades', () => {
  const folder = copy();
  const run = bellmarkIn(folder, 'grade', 'variants.yaml', 'variants', '--roster', 'roster.csv', '--out', 'graded');
  expect(run).toMatchObject({ status: 0 });
  expect(rowsOf(folder, 'graded/staff/grades.csv')).toMatchObject(rowsOf(STORED, 'variants.grades.csv'));
});

test.each(['s001', 's002', 's003'])('%s draws the same variant', (student) => {
  const { variant, answers } = storedJson(`variants/${student}.json`);
  const key = JSON.parse(bellmarkIn(STORED, 'solve', 'variants.yaml', '--student', student, '--json').stdout);
  expect(key.variant).toBe(variant);
  expect(key.answers.v['(2,1)']).toBeCloseTo(answers.v['(2,1)'], 9);
});

test('a kit checks every answer that its page saved, and grades its practice question', () => {
  const run = bellmarkIn(STORED, 'check', 'kit', 'topics/s001.json', '--json');
  const statuses = JSON.parse(run.stdout).questions.map(({ id, status }) => [id, status]);
  const ids = Object.keys(storedJson('kit/answers.json').answers);
  expect(statuses).toEqual(ids.map((id) => [id, id === 'try' ? 'correct' : 'well-formed']));
});

test("a kit's blank is still a file for its assignment", () => {
  const run = bellmarkIn(STORED, 'check', 'topics.yaml', 'kit/answers.json', '--json');
  expect(new Set(JSON.parse(run.stdout).questions.map(({ status }) => status))).toEqual(new Set(['missing']));
});

describeInBrowser('a stored draft', (open) => {
  test('opens whole in a new page, and what that saves earns the same', async () => {
    const page = await open(madeKit(join(STORED, 'topics.yaml')).html);
    await page.evaluate((stored) => void Object.assign(localStorage, stored), storedJson('draft.json'));
    await page.reload();
    const offer = page.getByRole('button', { name: 'Use that draft' });
    if (await offer.isVisible()) await offer.click();
    expect(await cardOf(page, 'improves').locator('ol li').allInnerTexts()).toEqual(
      ['be greedy', 'One backup', 'monotone', 'repeated'].map((words) => expect.stringContaining(words)),
    );
    const saved = await savedJson(page);
    expect(saved.answers.why).toBe(storedJson('topics/s001.json').answers.why);

    const scoresOf = (file: string) =>
      JSON.parse(bellmarkIn(STORED, 'check', 'topics.yaml', file, '--json').stdout).questions.map(({ score }) => score);
    const folder = folderWith({ 'answers.json': JSON.stringify(saved) });
    expect(scoresOf(join(folder, 'answers.json'))).toEqual(scoresOf('topics/s001.json'));
  });
});
