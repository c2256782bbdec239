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

async function signIn(page, name: string): Promise<void> {
  await page.getByRole('link', { name: 'Marking' }).click();
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

/** Keys as a marker presses them. A longer entry is typed. */
async function press(page, ...keys: string[]): Promise<void> {
  for (const key of keys)
    await (/^(.|[A-Z][a-z]+[A-Z]?[a-z]*)$/.test(key) ? page.keyboard.press(key) : page.keyboard.insertText(key));
}

async function saveMarks(page, course: Course): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^Save/ }).click(),
  ]);
  await download.saveAs(join(course.at('out/staff'), download.suggestedFilename()));
  return course.read(`out/staff/${download.suggestedFilename()}`);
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
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await signIn(page, 'ta');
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
    await signIn(page, 'ta');
    for (const student of ['s1', 's2']) {
      const [, drawn] = /Why (\d+)\?/.exec(course.read(`out/students/${student}.html`))!;
      await cardOf(page, student).waitFor();
      expect(await page.locator('#answers').textContent()).toMatch(
        new RegExp(`Why ${drawn}\\?.*n = ${drawn}.*As ${drawn}\\..*Gets ${drawn}`, 's'),
      );
      await press(page, 'ArrowRight');
    }
  });

  test('marks survive a reload, and files merge however many are kept', async () => {
    const course = courseWith(essays('s1', 's2'));
    const page = await open(gradeWithCommand(course));
    await signIn(page, 'T/A 1');
    await press(page, '1', 'c', '\'=Good, "but"\nshort', 'Escape', 'n');
    await cardOf(page, 's2').waitFor();
    await page.reload();
    await cardOf(page, 's2').waitFor();
    await press(page, 's', '3', 'Enter');
    expect(await cardOf(page, 's2').getByRole('alert').innerText()).toContain('from 0 to 2');
    expect(await saveMarks(page, course)).not.toContain('s2');
    await page.getByLabel('Score').fill('0,25');
    await press(page, 'Enter', '1', 'c', 'first wording', 'Escape');
    await saveMarks(page, course);
    await page.getByLabel('Comment').fill('second wording');
    await saveMarks(page, course);
    gradeWithCommand(course);
    expect(course.totals()).toEqual({ s1: '9.5', s2: '8.25' });
    expect(course.read('out/students/s1.html')).toMatch(
      /✓ Names[^]*✗ Concludes[^]*<\/b>'=Good, &quot;but&quot;\nshort/,
    );
    expect(course.read('out/students/s2.html').match(/\w+ wording/g)).toEqual(['second wording']);
  });

  test('two TAs in one browser keep their own marks, and then settle their dispute', async () => {
    const course = courseWith(essays('s1'));
    const page = await open(gradeWithCommand(course));
    for (const [name, key] of [
      ['ann', '1'],
      ['bob', '2'],
    ]) {
      await signIn(page, name);
      await press(page, key);
      expect((await saveMarks(page, course)).match(/ann|bob/g)).toEqual([name]);
    }
    gradeWithCommand(course);
    await page.reload();
    expect(await cardOf(page, 's1').innerText()).toMatch(/disagree[^]*ann: 1.5/);
    expect(await cardOf(page, 's1').innerText()).not.toContain('Marked');
    await page.getByLabel('Use the mark of ann').click();
    await saveMarks(page, course);
    gradeWithCommand(course);
    expect(course.totals()).toEqual({ s1: '9.5' });
  });

  test('an essay that is handed in again is shown again, without its old mark', async () => {
    const course = courseWith(essays('s1'));
    const page = await open(gradeWithCommand(course));
    await signIn(page, 'ta');
    await press(page, '1');
    await saveMarks(page, course);
    course.write({ 'in/s1.json': answers({ essay: 'On second thoughts.' }) });
    gradeWithCommand(course);
    await page.reload();
    expect(await cardOf(page, 's1').innerText()).toMatch(/second thoughts[^]*answer has changed/);
    expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(0);
  });

  test("links to a student's other files, and sorts and searches", async () => {
    const course = courseWith({
      'in/s1.json': answers({ b: 9 }),
      'in/t1/answers.json': answers(),
      'in/t1/part #2.txt': 'My proof',
    });
    const page = await open(gradeWithCommand(course));
    await page.getByRole('button', { name: 'mean' }).click();
    expect(await page.locator('#questions tbody b').allInnerTexts()).toEqual(['b', 'a', 'essay']);
    await page.getByRole('link', { name: 'Students' }).click();
    await page.getByLabel('Search').fill('to mark');
    expect(await page.locator('#students tbody a').allInnerTexts()).toEqual(['t1']);
    await signIn(page, 'ta');
    const [file] = await Promise.all([
      page.context().waitForEvent('page'),
      cardOf(page, 't1').getByRole('link').click(),
    ]);
    expect(await file.locator('body').innerText()).toBe('My proof');
  });
});
