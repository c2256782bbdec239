import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answers, Course, HOMEWORK } from '../../../classroom/course.testing.js';
import { bellmark } from '../../../cli/command.testing.js';
import { describeInBrowser } from '../browser.testing.js';

const RUBRIC = 'rubric: [{text: Names $\\gamma$, points: 1.5}, {text: Concludes, points: 0.5}]';
const SPEC = HOMEWORK.replace('rubric: A reason.', RUBRIC);
const MARKUP = '</script><img src="x.png"><b>Because</b>';

function gradeWithCommand(course: Course): string {
  const args = ['grade', course.at('hw.yaml'), course.at('in'), '--out', course.at('out')];
  expect(bellmark(...args).stderr).toBe('');
  return course.at('out/staff/index.html');
}

const courseWith = (files) => new Course({ 'hw.yaml': SPEC, ...files });
const essays = (...ids: string[]) => Object.fromEntries(ids.map((id) => [`in/${id}.json`, answers({ essay: MARKUP })]));
const cardOf = (page, student: string) => page.getByRole('article', { name: student, exact: true });

async function saveMarks(page, course: Course): Promise<void> {
  await page.getByLabel('Your name').fill('T/A 1');
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  expect(download.suggestedFilename()).toMatch(/^marks-T-A-1-\w+\.csv$/);
  await download.saveAs(join(course.at('out/staff'), download.suggestedFilename()));
}

describeInBrowser('the dashboard', (open) => {
  test('shows the spread, shared wrong answers and who needs a person, and fits a phone', async () => {
    const wrong = ['s1', 's2', 's3'].map((id) => [`in/${id}.json`, answers({ a: 0.123 })]);
    const course = courseWith({ ...Object.fromEntries(wrong), ...essays('s4'), 'in/s5.json': '{"a": ' });
    const phone = { viewport: { width: 360, height: 700 } };
    const page = await open(gradeWithCommand(course), phone);
    expect(await page.locator('.histogram').getAttribute('aria-label')).toContain('4 to 5: 3 students');
    expect(await page.locator('#same').innerText()).toMatch(/0\.123[^]*Check the question[^]*s1, s2, s3/);
    expect(await page.locator('#people').innerText()).toMatch(/s5\s+unreadable/);
    const feedback = await open(course.at('out/students/s4.html'), phone);
    for (const one of [page, feedback]) {
      expect(await one.locator('.typed').innerText()).toBe(MARKUP);
      expect(await one.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  test("shows each answer with its student's own variant", async () => {
    const spec = `seed: a secret\nparams: {n: {integer: [1, 9999]}}\n${SPEC.replace('Why?', '"Why {{n}}?", answer: "As {{n}}."').replace('Concludes', '"Gets {{n}}"')}`;
    const course = courseWith({ ...essays('s1', 's2'), 'hw.yaml': spec });
    const page = await open(gradeWithCommand(course));
    for (const student of ['s1', 's2']) {
      const [, drawn] = /Why (\d+)\?/.exec(course.read(`out/students/${student}.html`))!;
      expect(await cardOf(page, student).innerText()).toMatch(new RegExp(`n = ${drawn}\\s+Why ${drawn}\\?`));
      expect(await cardOf(page, student).textContent()).toMatch(new RegExp(`As ${drawn}\\..*Gets ${drawn}`, 's'));
    }
  });

  test('marks survive a reload, and `grade` reads the saved file, round after round', async () => {
    const course = courseWith(essays('s1', 's2', 's3'));
    const page = await open(gradeWithCommand(course));
    await cardOf(page, 's1').getByRole('checkbox').first().check();
    await cardOf(page, 's1').getByLabel('Comment').fill('=Good, "but"\nshort');
    await cardOf(page, 's2').getByLabel('Score').fill('2');
    await cardOf(page, 's2').getByLabel('Comment').fill('100%');
    await cardOf(page, 's3').getByLabel('Score').fill('3');
    await page.reload();
    expect(await cardOf(page, 's3').getByRole('alert').innerText()).toContain('from 0 to 2');
    await saveMarks(page, course);
    expect(await page.getByRole('status').innerText()).toContain('s3 (essay)');
    gradeWithCommand(course);
    expect(course.totals()).toEqual({ s1: '9.5', s2: '10', s3: '8' });
    expect(course.read('out/students/s1.html')).toContain('</b>=Good, &quot;but&quot;\nshort');

    await page.reload();
    expect(await page.getByRole('article').count()).toBe(1);
    await cardOf(page, 's3').getByLabel('Score').fill('0,5');
    await saveMarks(page, course);
    gradeWithCommand(course);
    expect(course.totals()).toEqual({ s1: '9.5', s2: '10', s3: '8.5' });
  });

  test('two tabs keep both their marks, and a mark does not move to a new answer', async () => {
    const course = courseWith(essays('s1', 's2'));
    const page = await open(gradeWithCommand(course));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await cardOf(page, 's1').getByLabel('Score').fill('1');
    await cardOf(other, 's1').getByText('Marked').waitFor();
    await cardOf(other, 's2').getByLabel('Score').fill('2');
    course.write({ 'in/s2.json': answers({ essay: 'On second thoughts.' }) });
    gradeWithCommand(course);
    await page.reload();
    expect(await cardOf(page, 's1').getByLabel('Score').inputValue()).toBe('1');
    expect(await cardOf(page, 's2').getByLabel('Score').inputValue()).toBe('');
  });

  test("links to a student's other files, and turns pages", async () => {
    const ids = Array.from({ length: 21 }, (_, i) => `s${10 + i}`);
    const course = courseWith({ ...essays(...ids), 'in/t1/answers.json': answers(), 'in/t1/part #2.txt': 'My proof' });
    const page = await open(gradeWithCommand(course));
    await page.getByRole('button', { name: 'Next' }).click();
    const [file] = await Promise.all([
      page.context().waitForEvent('page'),
      cardOf(page, 't1').getByRole('link').click(),
    ]);
    expect(await file.locator('body').innerText()).toBe('My proof');
  });
});
