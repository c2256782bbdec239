import { expect, test, vi } from 'vitest';
import { describeInBrowser, type OpenPage } from '../html/browser.testing.js';
import { bellmark } from '../../cli/command.testing.js';
import { madeKit, saved, Student } from './student.testing.js';

/** Fills in the key by clicks and keys, saves it, and has the command grade the saved file. */
async function expectFullMarks(open: OpenPage, assignment: string, width: number): Promise<Student> {
  const { spec, html, kit } = madeKit(assignment);
  const { answers } = JSON.parse(bellmark('solve', spec, '--json').stdout);
  const page = await open(html, { viewport: { width, height: 800 } });
  page.setDefaultTimeout(20_000);
  const student = new Student(page);
  for (const question of kit.questions) await student.answer(question, answers[question.id]);
  const { questions } = JSON.parse(bellmark('check', spec, await saved(page), '--json').stdout);
  expect(questions.map(({ id, status }) => [id, status])).toEqual(
    kit.questions.map(({ id, shape }) => [id, shape.form === 'text' ? 'pending' : 'correct']),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  return student;
}

/** An assignment takes up to a thousand clicks and keys. */
vi.setConfig({ testTimeout: 400_000 });

describeInBrowser('filling in the page', (open) => {
  test('every form can be answered on a phone', async () => {
    const { formsUsed } = await expectFullMarks(open, 'reports/kit/every-form.yaml', 375);
    expect([...formsUsed].sort().join(' ')).toBe(
      'boolean choice data formula list number proof ranges record set table text',
    );
  });

  test.each(['aima-17', 'cs165a-hw3', 'games'])('the shipped %s gets full automatic marks', async (name) => {
    await expectFullMarks(open, `spec/assignments/${name}.yaml`, 1100);
  });
});
