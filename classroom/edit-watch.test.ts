import { describe, expect, test } from 'vitest';
import { keyAsSubmission, load, solve } from '../graders/index.js';
import { blankAnswersText, kitOf } from '../graders/kit/index.js';
import { Course } from './course.testing.js';
import { gradeClass } from './grade-class.js';

const world = { type: 'gridworld', grid: '. . +1\nS . -1', noise: 0.2, rewardOn: 'state', discount: 0.9 };
const plan = { id: 'plan', ask: 'policy', model: 'world' };
const worth = { id: 'worth', ask: 'values', model: 'world' };
const WEEK = { title: 'Week 4', models: { world }, questions: [plan, worth] };
const STEEPER = { ...WEEK, models: { world: { ...world, discount: 0.95 } } };
const given = (id: string, prompt: string, answer: number | string) => ({ id, ask: 'given', prompt, answer });
const sheet = (...questions: object[]) => ({ title: 'Week 4', questions });
const proof = (id: string, word: string) => ({
  id,
  ask: 'proof',
  lines: {
    begin: { text: `Assume ${word}.` },
    middle: { text: `Use ${word}.`, after: ['begin'] },
    finish: { text: 'Done.', after: ['middle'] },
  },
});

/** The kit's blank, filled in rightly but for `answers`. */
function handedIn(spec: object, student = 'a', answers = {}) {
  const key = solve(load(JSON.stringify(spec)), student);
  return { ...JSON.parse(blankAnswersText(kitOf(key))), answers: { ...keyAsSubmission(key).answers, ...answers } };
}
const withoutRecord = (file: object) => ({ ...file, _seen: undefined });

/** Grades the files of a, b and so on. */
async function graded(spec: object, ...files: object[]) {
  const ids = files.map((_, i) => 'abcdefgh'[i]);
  const handed = Object.fromEntries(files.map((file, i) => [`in/${ids[i]}.json`, JSON.stringify(file)]));
  const course = new Course({ ...handed, 'roster.csv': `id\n${ids.join('\n')}` }, JSON.stringify(spec));
  const { attention, gradebook, notes } = await course.grade();
  const edited = attention.filter(({ kind }) => kind === 'edited').map(({ who }) => who);
  return { totals: Object.values(course.totals()).join(), edited, booked: gradebook!.students, attention, notes };
}
const settled = (totals: string) => ({ totals, attention: [], booked: totals.split(',').length });

describe('a harmless edit needs no person', () => {
  test.each<[string, object]>([
    ['a new id', { questions: [{ ...plan, id: '1b' }, worth] }],
    [
      'swapped ids',
      {
        questions: [
          { ...plan, id: 'worth' },
          { ...worth, id: 'plan' },
        ],
      },
    ],
    ['a new id and prompt', { questions: [{ ...plan, id: '1b', prompt: 'See part 2.' }, worth] }],
    ['a new title', { title: 'Week four' }],
    ['an id for the assignment', { id: 'week-4' }],
    ['a wider tolerance', { tolerance: { abs: 0.01 } }],
    ['a number made a param', { params: { g: '0.90' }, models: { world: { ...world, discount: 'g' } } }],
    ['a bonus question', { questions: [plan, worth, { ...given('z', 'More.', 3), bonus: true }] }],
  ])('%s', async (_, edit) => {
    const files = [handedIn(WEEK), handedIn(WEEK, 'b', { worth: { '(1,1)': 9 } })];
    const { totals } = await graded(WEEK, ...files);
    expect(await graded({ ...WEEK, ...edit }, ...files)).toMatchObject(settled(totals));
  });

  test('ids that shift along, a renamed proof and a typo', async () => {
    const file = handedIn(sheet(given('1', 'Doubel 4.', 8), given('2', 'Halve 6.', 3), proof('p', 'it')));
    const now = sheet(given('1', 'Double 4.', 8), given('3', 'Halve 6.', 3), proof('2', 'it'));
    expect(await graded(now, file)).toMatchObject(settled('3'));
  });

  test('swapped proofs', async () => {
    const file = handedIn(sheet(proof('p', 'this'), proof('q', 'that')));
    expect(await graded(sheet(proof('q', 'this'), proof('p', 'that')), file)).toMatchObject(settled('2'));
  });

  test('a draw that comes or goes with a question, but never another student’s variant', async () => {
    const x = given('x', 'Double {{r}}.', '2 * r');
    const few = { ...sheet(x), seed: 'f3a91c07be5d', params: { r: { integer: [2, 9000] } } };
    const y = { ...given('y', 'Treble {{t}}.', '3 * t'), bonus: true };
    const more = { ...few, params: { t: { integer: [2, 90] }, ...few.params }, questions: [x, y] };
    const files = [handedIn(few), withoutRecord(handedIn(few, 'b')), handedIn(few)];
    expect((await graded(more, ...files)).totals).toBe('1,1,conflict');
    const less = await graded({ ...few, edits: { removed: ['y'] } }, handedIn(more), handedIn(more));
    expect(less.totals).toBe('1,conflict');
  });
});

describe('an edit that may cost points waits for a person', () => {
  test('a new discount, until it is settled either way', async () => {
    const file = handedIn(WEEK);
    expect(await graded(STEEPER, file, handedIn(STEEPER))).toMatchObject({ edited: ['worth'], booked: 1 });
    const regraded = await graded({ ...STEEPER, edits: { regrade: ['worth'] } }, file);
    expect(regraded).toMatchObject({ attention: [], booked: 1, notes: [expect.stringContaining('worth')] });
    expect(Number(regraded.totals)).toBeLessThan(2);
    const questions = [plan, { ...worth, alsoAccept: [{ model: 'old' }] }];
    const both = { ...STEEPER, models: { ...STEEPER.models, old: world }, questions };
    expect(await graded(both, file)).toMatchObject(settled('2'));
  });

  test.each<[string, object[], object[], string[]]>([
    ['a number in a prompt', [given('x', 'Double 4.', 8)], [given('x', 'Double 5.', 10)], ['x']],
    ['a word that is the problem', [given('x', 'Double 4.', 8)], [given('x', 'Treble 4.', 12)], ['x']],
    ['a removed question', [plan, worth], [worth], ['plan']],
    ['a new question', [plan], [plan, worth], ['worth']],
    ['a number of steps', [{ ...worth, steps: 2 }], [{ ...worth, steps: 3 }], ['worth']],
    [
      'ids that cannot be told apart',
      [given('x', '', 1), given('y', '', 2)],
      [given('y', '', 1), given('z', '', 2)],
      ['x', 'z'],
    ],
  ])('%s', async (_, before, after, edited) => {
    const file = handedIn({ ...WEEK, questions: before });
    expect(await graded({ ...WEEK, questions: after }, file)).toMatchObject({ edited, booked: 0 });
  });

  test('a tighter tolerance', async () => {
    const spec = (abs: number) => ({ ...sheet(given('x', 'A third.', '1/3')), tolerance: { abs } });
    expect((await graded(spec(0.001), handedIn(spec(0.01), 'a', { x: 0.33 }))).edited).toEqual(['x']);
  });

  test('an answer kept from an earlier file keeps its record', async () => {
    const now = { ...STEEPER, questions: [plan, { ...worth, id: 'v' }] };
    const late = handedIn(now, 'a', { v: null });
    const course = new Course({ 'in/a.json': JSON.stringify(handedIn(WEEK)), 'late/a.json': JSON.stringify(late) });
    const grade = (spec: object) =>
      gradeClass(load(JSON.stringify(spec)), [course.at('in'), course.at('late')], { out: course.at('out') });
    const { attention } = await grade({ ...now, edits: { renamed: { worth: 'v' } } });
    expect(attention).toContainEqual(expect.objectContaining({ kind: 'edited', who: 'v' }));
  });
});

describe('files with no record', () => {
  const old = withoutRecord(handedIn(WEEK));
  const renamed = { ...WEEK, questions: [{ ...plan, id: '1b' }, worth] };

  test('a shared unknown id needs a person, and one student’s slip does not', async () => {
    expect(await graded(renamed, old, old)).toMatchObject({ edited: ['plan'], booked: 0 });
    expect(await graded({ ...renamed, edits: { renamed: { plan: '1b' } } }, old, old)).toMatchObject(settled('2,2'));
    expect(await graded({ ...renamed, edits: { removed: ['plan'] } }, old, old)).toMatchObject(settled('1,1'));
    expect(await graded(renamed, old, handedIn(renamed))).toMatchObject(settled('1,2'));
  });

  test('a question that no one has right', async () => {
    expect(await graded(STEEPER, old, old, old, old, old)).toMatchObject({ edited: ['worth'], booked: 0 });
  });

  test('a new title', async () => {
    const retitled = { ...WEEK, title: 'Week four' };
    expect(await graded(retitled, old, old)).toMatchObject({ totals: 'conflict,conflict', edited: ['Week 4'] });
    expect(await graded({ ...retitled, edits: { titles: ['Week 4'] } }, old, old)).toMatchObject(settled('2,2'));
  });
});

describe('the record', () => {
  test('never lets last week’s file in', async () => {
    const bare = sheet({ id: 'x', ask: 'given', answer: 1 });
    const pairs = [
      [WEEK, STEEPER],
      [bare, bare],
      [
        { ...WEEK, id: 'w3' },
        { ...WEEK, id: 'w4' },
      ],
    ];
    for (const [last, now] of pairs) {
      expect((await graded(now, handedIn({ ...last, title: 'Week 3' }))).totals).toBe('conflict');
    }
  });

  test('earns nothing if forged', async () => {
    const file = handedIn(WEEK, 'a', { plan: null, worth: { '(1,1)': 9 } });
    const honest = Number((await graded(WEEK, file)).totals);
    for (const _seen of [handedIn(STEEPER)._seen, { worth: '' }, { plan: file._seen.worth }, { worth: 3 }, []]) {
      expect(Number((await graded(WEEK, { ...file, _seen })).totals)).toBeLessThanOrEqual(honest);
    }
  });

  test('is the same whatever is hidden or is the key', () => {
    const spec = (secret: number) => ({
      ...WEEK,
      params: { secret },
      models: {
        world,
        game: {
          type: 'matrix',
          rows: ['a', 'b'],
          payoffs: [
            ['secret', -3],
            [-3, 4],
          ],
        },
      },
      questions: [
        given('x', 'How many sweeps?', 'secret'),
        { ...worth, steps: 'secret', prompt: 'Give the values after that many sweeps.', hide: ['conventions'] },
        { id: 'table', ask: 'payoffs', model: 'game', prompt: 'Told in class.' },
        { id: 'value', ask: 'game-value', model: 'game', hide: ['figure'] },
      ],
    });
    expect(handedIn(spec(7))._seen).toEqual(handedIn(spec(8))._seen);
  });

  test('is spelt alike in every release', () => {
    const questions = [{ ...worth, steps: 2 }, given('x', 'Double 4.', 8), proof('p', 'it')];
    expect(handedIn({ ...WEEK, questions })._seen).toMatchInlineSnapshot(`
      {
        "p": "k:yaw8mk f:ztntfp l:21uhw8 n:ztntfp w:10yhfd2 i:ztntfp t:0.001,0,1",
        "worth": "k:1ohaiuz m:1eosp69 steps:f9vgt1 n:ztntfp w:ztntfp i:ztntfp t:0.001,0,1",
        "x": "k:13wk939 f:ztntfp n:dlxun7 w:e6te1q i:ztntfp t:0.001,0,1",
      }
    `);
  });

  test('edits must name today’s questions', () => {
    expect(() => load(JSON.stringify({ ...WEEK, edits: { regrade: ['wort'] } }))).toThrow('did you mean "worth"');
  });
});
