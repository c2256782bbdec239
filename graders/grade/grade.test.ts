import { describe, expect, test } from 'vitest';
import { gradeAnswers, keyOf, loaded } from '../grading.testing.js';
import { conflictIn, grade, readSubmission, solve } from '../index.js';
import { shownScore } from '../result.js';

const MODELS = `
title: Homework
params: {gamma: 0.5}
models:
  m:
    type: mdp
    discount: gamma
    terminal: [T]
    rewards: {A: {left: 1, right: 0}, B: {left: 0, right: 4}, C: {left: 2, right: 0}, T: 1}
    transitions:
      A: {left: {A: 0.5, T: 0.5}, right: {B: 1}}
      B: {left: {C: 1}, right: {T: 1}}
      C: {left: {T: 1}, right: {A: 1}}
  hmm:
    type: mdp
    start: uniform
    transitions: {x: {x: 0.9, y: 0.1}, y: {x: 0.3, y: 0.7}}
    sensor: {x: {on: 0.75, off: 0.25}, y: {on: 0.25, off: 0.75}}
questions:`;
const spec = (...questions) => MODELS + questions.map((question) => `\n  - ${question}`).join('');
const gradeFile = (yaml, text, options) => grade(solve(loaded(yaml)), readSubmission(text), options);

describe('a file', () => {
  const yaml = spec(
    '{id: 1a, ask: given, answer: 1}',
    '{id: Long-Id, ask: given, answer: 2}',
    '{id: toString, ask: manual}',
  );

  test('ids match in any letter case, and an unknown one is reported with the nearest', () => {
    const { score, notes } = gradeFile(yaml, '{" 1A": 1, "longid": 2, "__proto__": {"Long-Id": 2}}');
    expect(score).toBe(1);
    expect(notes).toEqual([
      'There is no question "longid"; did you mean "Long-Id"?',
      'There is no question "__proto__".',
    ]);
  });

  test('two answers to one question cost that question alone', () => {
    const { questions } = gradeFile(yaml, '{"1a": 1, "1A": 3, "long-id": 2}');
    expect(questions.map(({ status }) => status)).toEqual(['invalid', 'correct', 'missing']);
  });

  test("an essay's LaTeX survives backslashes that were not doubled", () => {
    const latex = String.raw`$\beta \times \frac{\rho}{2}$`;
    expect(gradeFile(yaml, `{"toString": "${latex}\\n\\tnext"}`).questions[2].answer).toBe(`${latex}\n\tnext`);
  });

  test('an essay that is given twice is not shown to its marker as a blank', () => {
    const essay = gradeFile(yaml, '{"toString": "One.", "toString": "Two."}').questions[2];
    expect(essay).toMatchObject({ status: 'pending', answer: expect.stringContaining('given twice') });
  });

  test('an answer has room in proportion to its question, entries that are not asked for included', () => {
    const wide = { type: 'gridworld', rewardOn: 'state', discount: 0, grid: '.*20000 1' };
    const ask = (question) => ({ models: { wide }, questions: [{ id: 'q', ask: 'values', ...question }] });
    const whole = Object.fromEntries(Array.from({ length: 20_001 }, (_, i) => [`(${i + 1},1)`, +(i === 20_000)]));
    expect(gradeAnswers(ask({ at: ['(1,1)', '(20001,1)'] }), { q: whole }).q.status).toBe('correct');
    expect(gradeAnswers(ask({ at: '(1,1)' }), { q: whole }).q.feedback).toContain('too long');
  });

  test('a blank manual question waits if there are other files', () => {
    expect(gradeFile(yaml, '{}', { hasOtherFiles: true }).questions[2].status).toBe('pending');
  });

  test('one for another assignment or variant is never graded', () => {
    const key = solve(loaded(yaml));
    expect(conflictIn(readSubmission('{"assignment": "Homework"}'), key)).toBeUndefined();
    expect(conflictIn(readSubmission('{"variant": "v1"}'), key)).toContain('variant');
    expect(() => gradeFile(yaml, '{"assignment": "Last week"}')).toThrow('Last week');
  });
});

test('where the blank is hidden, feedback names only entries that the student wrote', () => {
  const { v } = gradeAnswers(spec('{id: v, ask: values, model: m, hide: [blank]}'), { v: { B: 77 } });
  expect(v.feedback).toBe('Not right. Look again at: B. Something is missing.');
});

describe('rules of credit', () => {
  test('bonus points are outside the maximum, and void ones go to everyone', () => {
    const yaml = spec(
      '{id: a, ask: given, answer: 1, points: 3, bonus: true}',
      '{id: b, ask: given, answer: 1, points: 2, void: true}',
    );
    expect(gradeFile(yaml, '{"a": 1}')).toMatchObject({ score: 5, maxScore: 2 });
  });

  test('a void question gives its points to an answer that cannot be read', () => {
    expect(gradeAnswers(spec('{id: a, ask: given, answer: 1, void: true}'), { a: [true] }).a.score).toBe(1);
  });

  test('a mistake earns nothing by the share that is given to another', () => {
    const yaml = spec('{id: v, ask: values, model: m, mistakes: {mean-for-max: 0.5}}');
    expect(gradeAnswers(yaml, { v: { A: 5, B: 5, C: 5 } }).v).toMatchObject({ score: 0, mistakes: ['no-discount'] });
  });

  test('an anticipated answer earns its share and its note', () => {
    const yaml = spec(
      '{id: a, ask: given, answer: 5, points: 4, partial: [{answer: 3!, credit: 1/4, note: Too many.}]}',
    );
    expect(gradeAnswers(yaml, { a: 6 }).a).toMatchObject({
      score: 1,
      status: 'partial',
      feedback: 'Not right. It still earns part of the points. Too many.',
    });
    expect(gradeAnswers(yaml, { a: 7 }).a.score).toBe(0);
  });

  test('a named mistake earns its least share, even where it is all or nothing', () => {
    const yaml = spec('{id: v, ask: values, model: m, credit: all-or-nothing, mistakes: {no-discount: 0.25}}');
    expect(gradeAnswers(yaml, { v: { A: 5, B: 5, C: 5 } }).v).toMatchObject({ score: 0.25, mistakes: ['no-discount'] });
    expect(gradeAnswers(yaml, { v: { A: 5, B: 5, C: 6 } }).v).toMatchObject({ score: 0, mistakes: [] });
  });

  test('another reading earns as the key does, on another model too', () => {
    const yaml = spec(
      '{id: s, ask: states, model: m, alsoAccept: [{model: hmm}]}',
      '{id: v, ask: values, model: m, alsoAccept: [{with: {gamma: 1}}, {steps: 1}]}',
    );
    expect(gradeAnswers(yaml, { s: ['x', 'y'], v: [5, 5, 5] })).toMatchObject({
      s: { score: 1 },
      v: { score: 1, mistakes: [] },
    });
    expect(gradeAnswers(yaml, { v: [1, 4, 9] }).v.score).toBeCloseTo(2 / 3);
  });

  test('of several readings, the one that earns most counts', () => {
    const yaml = spec('{id: v, ask: values, model: m, steps: 1, alsoAccept: [{initial: {B: 8}}]}');
    expect(gradeAnswers(yaml, { v: { A: 1, B: 4, C: 9 } }).v.score).toBeCloseTo(2 / 3);
  });

  test('a half rounds up, though floating point holds it as a little less', () => {
    expect([1.005, 1.0049].map((score) => shownScore(score))).toEqual([1.01, 1]);
  });
});

describe('follow-through', () => {
  const chain = spec(
    '{id: v, ask: values, model: m, steps: 1, initial: {A: 1, B: 2, C: 3}}',
    '{id: next, ask: values, model: m, steps: 1, initial: {answerTo: v}}',
    '{id: pi, ask: policy, model: m, values: {answerTo: next}}',
  );
  const from = (initial) =>
    keyOf(spec(`{id: v, ask: values, model: m, steps: 1, initial: ${JSON.stringify({ ...initial, T: 1 })}}`)).v;

  test('sound work after a slip earns full credit along a chain, with terminal values from the model', () => {
    const v = { A: 40, B: 2, C: 3, T: 99 };
    const results = gradeAnswers(chain, { v, next: from(v), pi: { A: 'left', B: 'left', C: 'right' } });
    expect(results.v.status).not.toBe('correct');
    expect(results.next).toMatchObject({
      status: 'correct',
      followed: ['v'],
      feedback: expect.stringContaining('your own answer to v'),
    });
    expect(results.pi).toMatchObject({ status: 'correct', followed: ['next'] });
  });

  test('the right answer still earns credit after a slip', () => {
    expect(gradeAnswers(chain, { v: [40, 2, 3], next: keyOf(chain).next }).next).toMatchObject({ status: 'correct' });
  });

  test.each([
    ['constant', { A: 7, B: 7, C: 7 }],
    ['a copy of its input', { A: 1, B: 2, C: 3 }],
  ])('a first answer that is %s buys nothing', (_, v) => {
    expect(gradeAnswers(chain, { v, next: from(v) }).next.followed).toBeUndefined();
  });

  test('nor does one that the next step leaves as it is', () => {
    const optimal = keyOf(spec('{id: v, ask: values, model: m}')).v;
    expect(gradeAnswers(chain, { v: optimal, next: optimal }).next.followed).toBeUndefined();
  });

  test('one that makes two actions tie in one state still carries', () => {
    const pi = { A: 'left', B: 'left', C: 'right' };
    expect(gradeAnswers(chain, { next: { A: 50, B: 0, C: 9 }, pi }).pi).toMatchObject({ score: 1, followed: ['next'] });
  });

  test('a certain belief buys nothing, though a rounded one carries', () => {
    const beliefs = spec(
      '{id: a, ask: belief, model: hmm, history: [{observation: on}]}',
      '{id: b, ask: belief, model: hmm, prior: {answerTo: a}, history: [{}]}',
    );
    expect(gradeAnswers(beliefs, { a: { x: 1 }, b: [0.9, 0.1] }).b.score).toBe(0);
    expect(gradeAnswers(beliefs, { a: [0.166, 0.833], b: [0.4, 0.6] }).b.score).toBe(1);
  });

  test('a constant first answer is no lazy one where the key is constant too', () => {
    const yaml = spec(
      '{id: v, ask: given, answer: {A: 2, B: 2, C: 2}}',
      '{id: next, ask: values, model: m, steps: 1, initial: {answerTo: v}, at: C}',
    );
    expect(gradeAnswers(yaml, { v: [8, 8, 8], next: 4 }).next).toMatchObject({ score: 1, followed: ['v'] });
  });

  const slip = { A: 40, B: 2, C: 3 };
  const withNext = (fields) => chain.replace('initial: {answerTo: v}', `initial: {answerTo: v}, ${fields}`);

  test("work from a slip has the question's tolerance", () => {
    const answers = { v: slip, next: { A: 11.3, B: 4.5, C: 20 } };
    expect(gradeAnswers(withNext('tolerance: {decimals: 1}'), answers).next.score).toBe(1);
  });

  test('work from a slip may take another reading', () => {
    const answers = { v: slip, next: { A: 21.5, B: 5, C: 40 } };
    expect(gradeAnswers(withNext('alsoAccept: [{with: {gamma: 1}}]'), answers).next.score).toBe(1);
  });
});

describe('a proof', () => {
  const yaml = spec(
    '{id: p, ask: proof, lines: {sun: {text: A}, rain: {text: B}, bow: {text: C, after: [sun, rain]}}, distractors: {fog: D}}',
  );

  test.each([
    [['sun', 'rain', 'bow'], 'correct'],
    [['rain', 'sun', 'bow'], 'correct'],
    [['rain', 'bow', 'sun'], 'incorrect'],
    [['sun', 'rain'], 'incorrect'],
    [['sun', 'rain', 'rain', 'bow'], 'incorrect'],
    [['sun', 'fog', 'rain', 'bow'], 'incorrect'],
    [['sun', 'zzz'], 'invalid'],
  ])('%j is %s', (p, status) => expect(gradeAnswers(yaml, { p }).p.status).toBe(status));
});

test('hedging earns next to nothing', () => {
  const game = {
    type: 'matrix',
    rows: ['a', 'b'],
    payoffs: [
      [2, -1],
      [-1, 1],
    ],
  };
  const mix = (p) => ({ a: p, b: 1 - p });
  const hundred = Array.from({ length: 100 }, (_, i) => ({ row: mix(i / 100), column: mix(i / 100) }));
  const equilibria = gradeAnswers({ models: { game }, questions: [{ id: 'q', ask: 'all-nash' }] }, { q: hundred });
  expect(equilibria.q.score).toBeCloseTo(0.01);
  const both = ['left', 'right'];
  expect(gradeAnswers(spec('{id: q, ask: policy, model: m}'), { q: { A: both, B: both, C: both } }).q.score).toBe(0);
});
