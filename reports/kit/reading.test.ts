import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../../classroom/files.testing.js';
import { bellmark } from '../../cli/command.testing.js';
import { describeInBrowser } from '../html/browser.testing.js';
import { parsePasted } from './pasted.js';
import { cardOf, control, loadFile, madeKit, saved, savedJson } from './student.testing.js';

const shows = (locator, text: string | RegExp) =>
  expect.poll(() => locator.innerText(), { timeout: 10_000 }).toMatch(text);
const world = { type: 'gridworld', grid: '. . 1\nS # -1', noise: 0.2, rewardOn: 'state', discount: 0.9 };
const chain = {
  type: 'mdp',
  discount: 0.5,
  terminal: ['z'],
  transitions: { a: { go: { b: 1 } }, b: { go: { z: 1 } } },
  rewards: { a: 1, b: 2 },
};
const verdicts = (spec: string, file: string) => JSON.parse(bellmark('check', spec, file, '--json').stdout).questions;

const paste = (box, text: string) =>
  box.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test.each([
  ['-1\t-2\t-3\r\n', [-1, -2, -3]],
  [
    '1\t\n\t4',
    [
      [1, null],
      [null, 4],
    ],
  ],
  [
    '[[ 0.5 -1. ]\n [ nan  2e-3]]',
    [
      [0.5, -1],
      [null, 0.002],
    ],
  ],
  ["array(['up', 'left'], dtype='<U4')", ['up', 'left']],
  ['1 - 2', undefined],
  ['[1 - 2]', undefined],
  ['[1 2 ... 9]', undefined],
  ['[[1 2]', undefined],
])('reads the pasted %j', (text, table) => expect(parsePasted(text)).toEqual(table));

describeInBrowser('what the page reads', (open) => {
  test('a model that cannot be used gets the words that check gives it', async () => {
    const questions = [
      { id: 'm', ask: 'equivalent-mdp', rewards: 'state' },
      { id: 'g', ask: 'nash-not-dominant' },
    ];
    const { html, spec } = madeKit({ models: { chain }, questions });
    const page = await open(html);
    const model = { discount: 0.5, terminal: ['z'], transitions: { a: { go: { z: 1 } } } };
    const files = [
      {
        m: { ...model, transitions: { a: { go: { z: 1.27 } } } },
        g: {
          payoffs: [
            [
              [1, 1],
              [0, 0],
            ],
            [[0, 0]],
          ],
          row: 1,
          column: 1,
        },
      },
      { m: { ...model, reward: { a: 1 } }, g: { payoffs: [[[1, 'x']]], row: 1, column: 1 } },
    ];
    for (const answers of files) {
      await shows(await loadFile(page, JSON.stringify(answers)), 'Loaded');
      for (const { id, status, feedback } of verdicts(spec, await saved(page))) {
        expect(status).toBe('invalid');
        await shows(cardOf(page, id), feedback);
      }
    }
  });

  test('a game is given on a grid', async () => {
    const { html, spec } = madeKit({ questions: [{ id: 'g', ask: 'nash-not-dominant' }] });
    const page = await open(html);
    const boxes = await page.getByRole('textbox').all();
    for (const [i, text] of [...'2100001211'].entries()) await boxes[i].fill(text);
    expect(verdicts(spec, await saved(page))[0].status).toBe('correct');
  });

  test('boards carry over, and a mirror image or an impossible board is named', async () => {
    const questions = [
      { id: 'c', ask: 'positions', ply: 1 },
      { id: 'd', ask: 'leaf-values', hide: ['figure', 'blank'] },
    ];
    const page = await open(
      madeKit({ models: { game: { type: 'tictactoe', depth: 1, symmetry: true } }, questions }).html,
    );
    await loadFile(page, JSON.stringify({ c: ['X../.../...', '..X/.../...'] }));
    await page.getByRole('button', { name: /Take 2 .* from c/ }).click();
    for (const [i, box] of (await cardOf(page, 'd').getByRole('textbox').all()).entries()) await box.fill(String(i));
    await shows(cardOf(page, 'd'), /Could not be read[^]*given twice/);
    await loadFile(page, JSON.stringify({ c: ['XX./.../...'], d: { 'XX./.../...': 1 } }));
    for (const id of 'cd') await shows(cardOf(page, id), /Could not be read[^]*names no/);
  });

  test('names in one box, or in quotes, earn their points', async () => {
    const { html, spec } = madeKit({ models: { chain }, questions: [{ id: 's', ask: 'states' }] });
    const page = await open(html);
    await page.getByRole('textbox').fill('"a", b, z');
    expect(verdicts(spec, await saved(page))[0].status).toBe('correct');
  });

  test('a pasted table fills the grid, or says why not', async () => {
    const page = await open(madeKit({ models: { world }, questions: [{ id: 'v', ask: 'values' }] }).html);
    await paste(control(page, 'v (1,2)'), '-1\t-2');
    expect((await savedJson(page)).answers.v).toEqual({ '(1,2)': -1, '(2,2)': -2 });
    await paste(control(page, 'v (1,1)'), '[[ 0.5 0.25 1. ]\n [ 0.1 nan -1. ]]');
    expect(await control(page, 'v (2,2)').inputValue()).toBe('0.25');
    await paste(control(page, 'v (1,1)'), '1\t2\n3\t4');
    await shows(cardOf(page, 'v'), 'Nothing was pasted');
  });

  test('a range that is left empty is no fault', async () => {
    const page = await open(madeKit('reports/kit/every-form.yaml').html);
    await control(page, 'Add range to ranges left').click();
    await control(page, 'ranges left range 2 from').fill('0');
    await shows(cardOf(page, 'ranges'), 'needs both its ends');
    await control(page, 'ranges left range 2 to').fill('1');
    await shows(cardOf(page, 'ranges'), 'Well-formed');
  });

  test('a double-click removes one entry, and Ctrl+Z brings it back', async () => {
    const page = await open(madeKit({ models: { chain }, questions: [{ id: 's', ask: 'states' }] }).html);
    await shows(await loadFile(page, '{"s": ["a", "b", "z"]}'), 'Loaded');
    await control(page, 'Remove s state 1').dblclick();
    expect((await savedJson(page)).answers.s).toEqual(['b', 'z']);
    await page.keyboard.press('Control+z');
    const download = page.waitForEvent('download');
    await page.keyboard.press('Control+s');
    expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).answers.s).toEqual(['a', 'b', 'z']);
  });

  test('sections head the page and its contents, and a picture is embedded', async () => {
    const questions = [
      { section: 'Chains', text: 'See ![the chain](my%20chain.svg), for {{n}}.' },
      { id: 's', ask: 'states' },
    ];
    const home = folderWith({
      'hw.yaml': JSON.stringify({ params: { n: 4 }, models: { chain }, questions }),
      'my chain.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10"/>',
    });
    const page = await open(madeKit(`${home}/hw.yaml`).html);
    expect(await page.getByAltText('the chain').evaluate((picture) => picture.naturalWidth)).toBe(30);
    await shows(page.locator('main'), /Chains[^]*for 4/);
    await page.getByRole('textbox').fill('a');
    await control(page, 'Contents').click();
    await shows(page.getByRole('navigation'), 'Chains 1 of 1');
  });

  test('one page serves a class, and holds no id and no seed', async () => {
    const seed = 'a long and secret seed';
    const spec = {
      seed,
      params: { n: { integer: [1, 1e6] } },
      questions: [{ id: 'q', ask: 'given', prompt: 'Double {{n}}.', answer: '2*n' }],
    };
    const home = folderWith({ 'hw.yaml': JSON.stringify(spec), 'roster.csv': 'id\nstudent-one\nstudent-two\n' });
    bellmark('kit', `${home}/hw.yaml`, '--roster', `${home}/roster.csv`, '--one-file', '--out', `${home}/kit`);
    expect(readFileSync(`${home}/kit/index.html`, 'utf8')).not.toMatch(new RegExp(`student-(one|two)|${seed}`));
    const page = await open(`${home}/kit/index.html`);
    for (const id of ['nobody', ' Student-Two']) {
      await control(page, 'Your id').fill(id);
      await page.keyboard.press('Enter');
      await shows(page.locator('main'), id === 'nobody' ? 'No student has this id' : 'Double');
    }
    await control(page, 'q').fill(`2*${/Double (\d+)/.exec(await page.locator('main').innerText())![1]}`);
    writeFileSync(`${home}/a.json`, readFileSync(await saved(page)));
    expect(bellmark('check', `${home}/hw.yaml`, `${home}/a.json`, '--student', 'student-two').status).toBe(0);
  });

  test('practice gives another problem, whose working ends at its answer', async () => {
    const models = { tree: { type: 'tree', generate: { branching: [2, 2], leaves: [1, 900] } } };
    const page = await open(
      madeKit({ models, questions: [{ id: 't', ask: 'node-values', at: 'root', practice: true }] }).html,
    );
    const first = await page.locator('.tree').innerText();
    await page.getByRole('button', { name: 'Another one' }).click();
    expect(await page.locator('.tree').innerText()).not.toBe(first);
    await page.getByRole('button', { name: 'Show the working' }).click();
    await control(page, 't').fill(await page.locator('.working samp b').last().innerText());
    await shows(cardOf(page, 't'), 'Correct');
    expect((await savedJson(page)).answers.t).toBeNull();
  });

  test('axe finds no fault in the kit, the solutions or the feedback', async () => {
    const { html, spec, out } = madeKit('reports/kit/every-form.yaml');
    const home = folderWith({
      'solutions.html': bellmark('solve', spec, '--html').stdout,
      'in/s1.json': '{"policy": {"(1,1)": "down"}}',
    });
    bellmark('grade', spec, `${home}/in`, '--out', `${out}-graded`);
    const page = await open(html);
    for (const file of [html, `${home}/solutions.html`, `${out}-graded/students/s1.html`]) {
      await page.goto(pathToFileURL(file).href);
      await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'));
      const { violations } = await page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa'] })");
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    }
  });
});
