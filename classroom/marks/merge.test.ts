import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answers, Course } from '../course.testing.js';
import { GIVEN_HEADER, givenRow } from './given-mark.js';
import { idOf, standingMarks } from './merge.js';
import { tagsOf, tickedIn, ticksText } from './ticks.js';

const row = (marker, time, amount, replaces = []) => ({
  marker,
  time,
  score: { type: 'points', amount },
  comment: '',
  replaces,
  madeFor: 'x',
});

test('the order and the repeats of rows change nothing, and each marker has their newest', async () => {
  const anyRow = fc.tuple(fc.constantFrom('a', 'b'), fc.nat(5), fc.nat(2)).map((parts) => row(...parts));
  const standing = (rows) => new Set(standingMarks(rows).map(idOf));
  await fc.assert(
    fc.property(fc.array(anyRow), (rows) => {
      expect(standing([...rows.toReversed(), ...rows])).toEqual(standing(rows));
      for (const { marker, time } of standingMarks(rows))
        expect(time).toBe(Math.max(...rows.filter((other) => other.marker === marker).map((other) => other.time)));
    }),
  );
});

test('a mark replaces those that its marker saw, whatever their clocks said', () => {
  const first = row('a', 9, 1);
  const settling = row('b', 2, 2, [idOf(first)]);
  expect(standingMarks([first, settling])).toEqual([settling]);
});

test("a row that is added by hand overrides a page's mark, and the summary says so", async () => {
  const course = new Course({ 'in/s1.json': answers({ essay: 'Because.' }) });
  const [{ ref }] = (await course.grade()).pending;
  const mark = { student: 's1', question: 'essay', ref, score: '1', comment: '', ticks: '', replaces: [] };
  course.write({ 'out/staff/marks-ta.csv': GIVEN_HEADER + givenRow(mark, 'ta', 1000) });
  course.mark('s1,essay,2');
  const { notes, attention } = await course.grade();
  expect([course.totals(), attention]).toEqual([{ s1: '10' }, []]);
  expect(notes).toContainEqual(expect.stringMatching(/marks-ta.csv:2 is replaced by marks.csv/));
});

test.each([
  ['moved', 'c b a', [2]],
  ['reworded', 'x b c', [0]],
  ['behind a new item', 'x a b c', [1]],
  ['removed', 'b c', []],
  ['reworded while another is added', 'x y b c', undefined],
])('a ticked item that is %s', (_, now, ticked) => {
  const tags = (texts: string) => tagsOf(texts.split(' ').map((text) => ({ text })));
  expect(tickedIn(ticksText(tags('a b c'), [0]), tags(now))).toEqual(ticked);
});
