import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith } from '../../classroom/files.testing.js';
import { describeInBrowser } from '../html/browser.testing.js';
import { bellmark } from '../../cli/command.testing.js';
import { cardOf, control, loadFile, madeKit, savedJson } from './student.testing.js';

const world = { type: 'gridworld', grid: '. . 1\nS # -1', noise: 0.2, rewardOn: 'state', discount: 0.9 };
const homework = (...questions: object[]) => ({ title: 'Homework', models: { world }, questions });
const values = { id: 'v', ask: 'values' };
const essay = { id: 'essay', ask: 'manual' };

const shows = (locator, text: string | RegExp) =>
  expect.poll(() => locator.innerText(), { timeout: 10_000 }).toMatch(text);

describeInBrowser("the student's page", (open) => {
  test('checks as they type, and grades a practice question', async () => {
    const practice = { id: 'try', ask: 'values', steps: 2, at: '(2,2)', practice: true };
    const page = await open(madeKit(homework(values, practice)).html);
    await control(page, 'v (1,1)').pressSequentially('1/');
    await shows(cardOf(page, 'v'), /Could not be read[^]*"1\/" is not a number/);
    await page.keyboard.type('3');
    await shows(cardOf(page, 'v'), /Unfinished[^]*2 blank numbers will count as 0/);
    await shows(page.locator('.progress'), '0 of 2');
    await shows(cardOf(page, 'v'), '= 0.333333');
    await control(page, 'try').fill('0.8');
    await shows(cardOf(page, 'try'), /Incorrect[^]*Possible mistake/);
    await control(page, 'try').fill('0.72');
    await shows(cardOf(page, 'try'), /Correct[^]*1 \/ 1/);
  });

  test('grades every form as practice, with the solver that it holds', async () => {
    const spec = parse(readFileSync('reports/kit/every-form.yaml', 'utf8'));
    const { spec: file, html } = madeKit({
      ...spec,
      questions: spec.questions.map((own) => ({ ...own, practice: true })),
    });
    const page = await open(html);
    await shows(await loadFile(page, bellmark('solve', file, '--json').stdout), 'Loaded');
    expect(await page.locator('.badge', { hasText: 'Correct' }).allInnerTexts()).toEqual(
      Array(spec.questions.length - 1).fill('✓ Correct'),
    );
  });

  test('keeps a draft across a reload, and from another assignment', async () => {
    const page = await open(madeKit(homework(essay)).html);
    await control(page, 'essay').fill('Half a thought');
    await page.reload();
    expect(await control(page, 'essay').inputValue()).toBe('Half a thought');
    await page.goto(pathToFileURL(madeKit({ ...homework(essay), title: 'Another' }).html).href);
    expect([await control(page, 'essay').inputValue(), await page.getByRole('alert').innerText()]).toEqual(['', '']);
  });

  test('never shares a draft between variants', async () => {
    const spec = { ...homework(essay), seed: 'a long and secret seed', params: { n: { integer: [1, 1e6] } } };
    const folder = folderWith({ 'hw.yaml': JSON.stringify(spec), 'roster.csv': 'id\ns001\ns002\n' });
    bellmark('kit', `${folder}/hw.yaml`, '--roster', `${folder}/roster.csv`, '--out', `${folder}/kits`);
    const page = await open(`${folder}/kits/s001/index.html`);
    await control(page, 'essay').fill('Mine');
    await page.goto(pathToFileURL(`${folder}/kits/s002/index.html`).href);
    expect([await control(page, 'essay').inputValue(), await page.getByRole('alert').innerText()]).toEqual(['', '']);
  });

  test('keeps two tabs in step', async () => {
    const first = await open(madeKit(homework(essay, values)).html);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await control(first, 'essay').fill('One');
    await shows(cardOf(second, 'essay'), 'Well-formed');
    await control(second, 'v (1,1)').fill('2');
    expect((await savedJson(second)).answers).toEqual({ essay: 'One', v: { '(1,1)': 2 } });
  });

  test('works without storage, and says so', async () => {
    const page = await open(madeKit(homework(essay)).html);
    await page.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })`);
    await page.reload();
    await shows(page.getByRole('alert'), 'keeping no draft');
    await control(page, 'essay').fill('Mine');
    expect((await savedJson(page)).answers).toEqual({ essay: 'Mine' });
  });

  test('names what is wrong with a file, and keeps the draft', async () => {
    const page = await open(madeKit(homework(essay)).html);
    await control(page, 'essay').fill('Mine');
    const refusals = {
      '{"essay": "a",\n "b": True}': /mine.json:2:\d+: this is Python's spelling/,
      '{"assignment": "Last week", "answers": {"essay": "a"}}': /for the assignment "Last week"/,
      '{"essay": "a", "essay": "b"}': /essay is given twice/,
      '{"answers": {"essay": ""}}': /answers none of these/,
      '%PDF-1.7': /this is a PDF/,
    };
    for (const [text, cause] of Object.entries(refusals)) await shows(await loadFile(page, text), cause);
    expect(await control(page, 'essay').inputValue()).toBe('Mine');
  });

  test('saves all that a loaded file held, shows it as text, and can undo the load', async () => {
    const page = await open(madeKit(homework(values, { id: 'constructor', ask: 'policy' }, essay)).html);
    await control(page, 'essay').fill('Mine');
    await control(page, 'v (1,1)').fill('7');
    const answers = {
      v: [['1/4', 2, 1], [3, null, -1]], // prettier-ignore
      constructor: { '(1,1)': ['up', 'left'], '<b id="made">': 'up' },
      stray: { kept: [1] },
    };
    await shows(await loadFile(page, JSON.stringify({ student: 's001', answers })), 'no question "stray"');
    expect(await control(page, 'v (1,2)').inputValue()).toBe('1/4');
    await shows(cardOf(page, 'constructor'), '<b id=');
    expect(await page.locator('#made').count()).toBe(0);
    await page.getByRole('button', { name: 'Undo' }).click();
    expect(await control(page, 'v (1,1)').inputValue()).toBe('7');
    await shows(await loadFile(page, JSON.stringify({ student: 's001', answers })), 'Loaded 2 answers');
    await page.reload();
    expect(await savedJson(page)).toEqual({
      assignment: 'Homework',
      student: 's001',
      _seen: expect.any(Object),
      answers: { ...answers, essay: 'Mine' },
    });
  });

  test('takes the names of a hidden table, and tells of one that is given twice', async () => {
    const page = await open(madeKit(homework({ ...values, hide: ['blank'] })).html);
    for (const n of [1, 2]) {
      await control(page, `v cell ${n} name`).fill('(1,1)');
      await control(page, `v cell ${n} value`).fill(String(n));
      await control(page, 'Add cell to v').click();
    }
    await page.reload();
    await shows(cardOf(page, 'v'), /Could not be read[^]*given twice/);
    await control(page, 'v cell 2 name').fill('(1,2)');
    expect((await savedJson(page)).answers.v).toEqual({ '(1,1)': 1, '(1,2)': 2 });
  });

  test('takes JSON for a hidden table of tables, and keeps text that does not parse yet', async () => {
    const page = await open(
      madeKit(homework({ id: 'v', ask: 'q-values', hide: ['blank'] }, { id: 'p', ask: 'policy' })).html,
    );
    await control(page, 'v').fill('{"(1,1)": 1,');
    await page.reload();
    await shows(cardOf(page, 'v'), /Could not be read[^]*cut short/);
    await control(page, 'v').fill('{"(1,1)": 1}');
    await cardOf(page, 'p').getByRole('button', { name: 'Edit as JSON' }).click();
    await control(page, 'p').fill('{"1,1": "N"}');
    await page.getByRole('button', { name: 'Use the inputs' }).click();
    await control(page, 'p (1,1) up').click();
    expect((await savedJson(page)).answers).toEqual({ v: { '(1,1)': 1 }, p: { '(1,1)': 'right' } });
  });

  test('orders a proof by keyboard and by dragging', async () => {
    const lines = { a: { text: 'One.' }, b: { text: 'Two.' }, c: { text: 'Three.' } };
    const { html, kit } = madeKit(homework({ id: 'p', ask: 'proof', lines }));
    const [first, second, third] = kit.questions[0].shape.lines.map(({ label }) => label);
    const page = await open(html);
    await control(page, `Use p ${first}`).focus();
    for (const key of ['Enter', 'Enter', 'Enter', 'Shift+Tab', 'Shift+Tab', 'Enter', 'Enter'])
      await page.keyboard.press(key);
    expect((await savedJson(page)).answers.p).toEqual([third, first, second]);
    await page.locator('ol li').last().dragTo(page.locator('ol li').first());
    await control(page, `Remove p ${first}`).click();
    expect((await savedJson(page)).answers.p).toEqual([second, third]);
  });

  test('grows and shrinks a list, which starts with one item', async () => {
    const page = await open(madeKit(homework({ id: 'r', ask: 'policy-iteration', policy: 'up' })).html);
    expect(await page.locator('.item').count()).toBe(1);
    await control(page, 'r round 1 values (1,1)').fill('1');
    await control(page, 'Add round to r').press('Enter');
    await page.keyboard.press('ArrowLeft');
    await control(page, 'Remove r round 1').click();
    expect(await control(page, 'r round 1 values (1,1)').inputValue()).toBe('');
    expect((await savedJson(page)).answers.r).toEqual([{ policy: { '(1,2)': 'left' }, values: null }]);
  });

  test('shows a large table a page at a time', async () => {
    const big = { ...world, grid: Array(60).fill('.*60').join('\n') };
    const page = await open(madeKit({ models: { big }, questions: [values] }).html);
    expect(await page.getByRole('textbox').count()).toBe(400);
    await control(page, 'v (1,60)').fill('1');
    await control(page, 'Page of v').selectOption({ index: 8 });
    await control(page, 'v (60,1)').fill('2');
    expect((await savedJson(page)).answers.v).toEqual({ '(1,60)': 1, '(60,1)': 2 });
    await shows(await loadFile(page, JSON.stringify({ v: Array(60).fill(Array(60).fill(3)) })), 'Loaded');
    expect(await control(page, 'v (60,1)').inputValue()).toBe('3');
  });
});
