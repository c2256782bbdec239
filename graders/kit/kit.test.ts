import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { record } from '../../common/data.js';
import { builtIn, loaded } from '../grading.testing.js';
import { grade, keyAsSubmission, readSubmission, resultAsJson, solve } from '../index.js';
import { mistakeKeysOf } from '../mistakes/keys.js';
import { printed } from '../solve/solution.js';
import { blankAnswersText, checkWithKit, kitOf, readKit, writeKit } from './index.js';
import { pack, unpack } from './pack.js';
import { sampledSpecs } from '../topics/sampled.testing.js';

const kitText = (spec, student?) => writeKit(kitOf(solve(loaded(spec), student)));
const submitted = (answers) => readSubmission(JSON.stringify({ answers }));
const checked = (spec, answers) => checkWithKit(readKit(kitText(spec)), submitted(answers), builtIn).questions;

const world = { type: 'gridworld', grid: '. . 1\nS # -1', noise: 0.2, rewardOn: 'state', discount: 0.9 };

describe('a kit cannot leak', () => {
  test('it holds no key, seed, rubric, note, proof id or unused param', () => {
    const spec = {
      seed: 'SECRET-seed',
      params: { SECRET_param: 98765, drawn: { integer: [87650, 87659] }, gamma: { choose: [0.8, 0.9] } },
      models: { world: { ...world, discount: 'gamma' }, SECRET_model: { ...world, noise: 0.76543 } },
      questions: [
        { id: 'values', ask: 'values', model: 'world', alsoAccept: [{ model: 'SECRET_model' }] },
        { id: 'try', ask: 'values', model: 'world', steps: 1, practice: true },
        { id: 'a', ask: 'given', answer: 'SECRET_param', partial: [{ answer: 54321, credit: 0.5, note: 'SECRET' }] },
        { id: 'b', ask: 'given', answer: 'drawn' },
        { id: 'essay', ask: 'manual', rubric: 'SECRET rubric', practice: true },
        {
          id: 'proof',
          ask: 'proof',
          lines: { SECRET_1: { text: 'One.' }, SECRET_2: { text: 'Two.', after: ['SECRET_1'] } },
          distractors: { SECRET_3: 'Three.' },
        },
      ],
    };
    const value = keyAsSubmission(solve(loaded(spec), 's001')).answers.values['(1,1)'];
    expect(kitText(spec, 's001')).not.toMatch(new RegExp(`SECRET|8765|76543|54321|${String(value).slice(0, 6)}`));
  });

  test.each([
    [3, 0.0004],
    [true, false],
    ['a', 'b'],
    [['a'], []],
    [
      { x: 1, y: 1 },
      { x: 0.5, y: 70 },
    ],
  ])('it is the same whether a given answer is %j or %j', (...answers) => {
    const choices = typeof answers[0] === 'string' || Array.isArray(answers[0]) ? ['a', 'b'] : undefined;
    const [first, second] = answers.map((answer) =>
      kitText({ questions: [{ id: 'q', ask: 'given', answer, choices }] }),
    );
    expect(first).toBe(second);
  });

  test("it holds no other deal of a proof's labels, which could sort the lines rightly", () => {
    const lines = { a: { text: 'One.' }, b: { text: 'Two.', after: ['a'] } };
    const text = kitText({ questions: [{ id: 'q', ask: 'proof', lines, distractors: { c: 'Three.' } }] });
    expect(text.match(/L\d{3}/g)).toHaveLength(3);
  });

  const game = (payoffs) => ({ type: 'matrix', rows: ['a', 'b'], payoffs });
  const tree = (leaves) => ({ type: 'tree', root: { max: [{ min: [5, 6] }, { min: leaves }] } });
  const games = [game([[1, 0], [0, 1]]), game([[1, 1], [1, 1]])]; // prettier-ignore
  test.each([
    [{ ask: 'all-nash' }, ...games],
    [{ ask: 'pure-nash' }, ...games],
    [{ ask: 'payoffs' }, ...games],
    [{ ask: 'cutoffs' }, tree([1, 9]), tree([9, 1])],
    [{ ask: 'pruned' }, tree([1, 9]), tree([9, 1])],
    [{ ask: 'policy-iteration', policy: 'up' }, world, { ...world, discount: 0 }],
    [{ ask: 'occupancy', policy: 'up', steps: 1 }, world, { ...world, noise: 0 }],
    [{ ask: 'transitions' }, world, { ...world, noise: 0 }],
  ])('the blank of %j tells nothing of its answer', (question, ...models) => {
    const questions = [{ id: 'q', ...question, hide: ['figure', 'conventions'] }];
    const [first, second] = models.map((model) => solve(loaded({ models: { model }, questions })));
    expect(keyAsSubmission(first)).not.toEqual(keyAsSubmission(second));
    expect(writeKit(kitOf(first))).toBe(writeKit(kitOf(second)));
  });

  test("hidden conventions include those of the question's own options", () => {
    const spec = (hide) => ({
      models: { world },
      questions: [{ id: 'q', ask: 'values', steps: 1, initial: 4321, hide }],
    });
    expect(kitText(spec([]))).toContain('4321');
    expect(kitText(spec(['conventions']))).not.toContain('4321');
  });

  test('a hidden blank lists no name, and checks what it can without them', () => {
    const transitions = { SECRET_1: { SECRET_go: { SECRET_2: 1 }, SECRET_stay: { SECRET_1: 1 } } };
    const spec = {
      models: { model: { type: 'mdp', transitions, terminal: ['SECRET_2'], discount: 0.5 } },
      questions: ['policy', 'q-values', 'values'].map((ask) => ({
        id: ask,
        ask,
        hide: ['figure', 'conventions', 'blank'],
      })),
    };
    expect(kitText(spec)).not.toContain('SECRET');
    const results = checked(spec, { policy: { any: 'thing' }, 'q-values': '{"cut": ', values: { any: 'thing' } });
    expect(results.map(({ status }) => status)).toEqual(['well-formed', 'invalid', 'invalid']);
  });
});

describe('on every kind', async () => {
  const specs = await sampledSpecs(3);

  test('the key is well-formed and earns nothing, and the blank is missing', () => {
    for (const spec of specs) {
      const key = solve(loaded(spec));
      const kit = readKit(writeKit(kitOf(key)));
      const { score, questions } = checkWithKit(kit, submitted(keyAsSubmission(key).answers), builtIn);
      const written = questions.filter((_, i) => kit.questions[i].shape.form !== 'text');
      expect(written.filter(({ feedback }) => !/^Well-formed\.( The kit cannot.*)?$/.test(feedback))).toEqual([]);
      expect(score).toBe(0);
      const blank = checkWithKit(kit, readSubmission(blankAnswersText(kit)), builtIn);
      expect(blank.questions.filter(({ status }) => status !== 'missing')).toEqual([]);
    }
  });

  test("a practice question gets the TA's result, for the key and for a mistake", () => {
    for (const spec of specs) {
      const key = solve(loaded({ ...spec, questions: spec.questions.map((own) => ({ ...own, practice: true })) }));
      const kit = readKit(writeKit(kitOf(key)));
      const mistaken = key.questions.map((own) => {
        const { shape, value } = (mistakeKeysOf(own)[0] ?? own).solution;
        return [own.question.id, printed(shape, value)];
      });
      for (const submission of [keyAsSubmission(key).answers, record(mistaken)].map(submitted))
        expect(resultAsJson(checkWithKit(kit, submission, builtIn))).toEqual(resultAsJson(grade(key, submission)));
    }
  });
});

test('a practice question keeps its tolerance and its rules of credit', () => {
  const rules = { practice: true, ask: 'given', points: 4 };
  const questions = [
    { id: 'wide', answer: 0.5, tolerance: { abs: 0.1 } },
    { id: 'strict', answer: { x: 1, y: 2 }, credit: 'all-or-nothing' },
    { id: 'near', answer: 5, partial: [{ answer: 6, credit: 0.25 }] },
  ].map((own) => ({ ...own, ...rules }));
  const results = checked({ questions }, { wide: 0.55, strict: { x: 1, y: 3 }, near: 6 });
  expect(results.map(({ score }) => score)).toEqual([4, 0, 1]);
});

describe('checking the form', () => {
  const ask = (question, answer) =>
    checked({ models: { world }, questions: [{ id: 'q', ...question }] }, { q: answer })[0];

  test.each([
    [{ ask: 'values' }, { '(1,1)': 1, '(1,2)': '0,5' }, 'invalid', 'At "(1,2)"'],
    [{ ask: 'values' }, { '(1,1)': 1, '(9,9)': 1 }, 'invalid', '"(9,9)"'],
    [{ ask: 'values' }, { '(1,1)': 1 }, 'well-formed', '2 blank numbers will count as 0'],
    [{ ask: 'policy' }, { '(1,1)': 'up' }, 'well-formed', '2 parts left blank'],
    [{ ask: 'occupancy', policy: 'up', steps: 1 }, { '(1,1)': 0.5 }, 'well-formed', 'add up to 0.5'],
    [{ ask: 'values', steps: 2, each: true }, [{ '(1,1)': 0 }], 'well-formed', 'asks for 2 steps, not 1'],
  ])('%j answered %j is %s', (question, answer, status, words) => {
    expect(ask(question, answer)).toMatchObject({ status, score: 0, feedback: expect.stringContaining(words) });
  });
});

describe('kit.json', () => {
  test('keeps any data, with its maps in order', async () => {
    const name = fc.oneof(fc.constantFrom('10', '2', '__proto__', '$part', '$map'), fc.string());
    const { data } = fc.letrec((tie) => ({
      data: fc.oneof(fc.string(), fc.array(tie('data')), fc.array(fc.tuple(name, tie('data'))).map(record)),
    }));
    const viaJson = (value) => JSON.stringify(unpack(JSON.parse(JSON.stringify(pack(value)))));
    await fc.assert(fc.property(data, (value) => viaJson(value) === JSON.stringify(value)));
  });

  test('holds shared names once', () => {
    const big = { ...world, grid: Array(20).fill('.*20').join('\n') };
    const text = kitText({ models: { big }, questions: ['transitions', 'values'].map((ask) => ({ id: ask, ask })) });
    expect(text.length).toBeLessThan(60_000);
  });

  test.each([
    [(text) => text.replace('"bellmarkKit":1', '"bellmarkKit":2'), /kit.json:1:1: this kit has format 2/],
    [(text) => text.slice(0, -20), /damaged/],
    [(text) => text.replace(/"parts":.*/, '"parts":[]}'), /damaged/],
    [(text) => text.replace('"form":"text"', '"form":"Text"'), /damaged/],
    [() => 'null', /not a kit/],
  ])('is refused when it is changed (%#)', (change, message) => {
    expect(() => readKit(change(kitText({ questions: [{ id: 'q', ask: 'manual' }] })))).toThrow(message);
  });
});
