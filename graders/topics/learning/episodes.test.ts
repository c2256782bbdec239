import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gradeAnswers, keyOf, loaded } from '../../grading.testing.js';
import { solve } from '../../solve/key.js';
import { questionView } from '../../view.js';

const LOOP = ['A', 'x', 2, 'B', 'y', -4, 'A', 'x', 2, 'B', 'x', 6, 'end'];
const specOf = (model, ...questions) => ({
  models: { m: { type: 'episodes', discount: 1, terminal: ['end'], actions: ['x', 'y'], episodes: [LOOP], ...model } },
  questions: questions.map((question, i) => ({ id: `q${i}`, ...question })),
});
const answerTo = (question, model = {}) => keyOf(specOf(model, question)).q0;
const near = (value) => JSON.parse(JSON.stringify(value), (_, x) => (typeof x === 'number' ? expect.closeTo(x, 9) : x));

const features = {
  names: ['bias', 'size'],
  states: { A: [1, 2], B: { size: -1 } },
  actions: { A: { x: [1, 2] }, B: { x: [1, 0], y: [0, 3] } },
};
const oneStep = { episodes: [['A', 'x', 5, 'B', 'x']], features };

describe('keys worked out on paper', () => {
  const rate = 0.5;
  const values = { A: 4, B: 10 };
  const weights = { bias: 1, size: 2 };

  it.each([
    [
      { ask: 'td-values', rate },
      { A: 0.75, B: 2.25, end: 0 },
    ],
    [{ ask: 'td-values', rate, initial: 8, at: 'B' }, 6.25],
    [
      { ask: 'td-values', rate: 'average' },
      { A: 1, B: 2, end: 0 },
    ],
    [{ ask: 'td-values', rate, each: true, at: 'A' }, [1, 1, 0.75, 0.75]],
    [
      { ask: 'td-values', rate, n: 2 },
      { A: 3.5, B: 2.5, end: 0 },
    ],
    [
      { ask: 'q-learning', rate },
      { A: { x: 1.5, y: 0 }, B: { x: 3, y: -1.5 } },
    ],
    [
      { ask: 'sarsa', rate, initial: { B: { x: 2, y: -2 } } },
      { A: { x: 2, y: 0 }, B: { x: 4, y: -3 } },
    ],
    [
      { ask: 'expected-sarsa', rate, policy: 'uniform', at: 'A' },
      { x: 1.0625, y: 0 },
    ],
    [
      { ask: 'expected-sarsa', rate, policy: { A: 'y', '*': { x: 0.25, y: 0.75 } }, at: 'A' },
      { x: 0.75, y: 0 },
    ],
    [{ ask: 'td-errors', method: 'td', rate }, [2, -3, -0.5, 7.5]],
    [
      { ask: 'eligibility-traces', method: 'td', lambda: 0.5, traces: 'accumulating' },
      { A: 0.625, B: 1.25, end: 0 },
    ],
    [
      { ask: 'eligibility-traces', method: 'sarsa', lambda: 0.5, traces: 'replacing', at: 'B' },
      { x: 1, y: 0.25 },
    ],
    [{ ask: 'n-step-returns', n: 2, values }, [2, 8, 8, 6]],
    [{ ask: 'lambda-returns', lambda: 0.5, values }, [8.5, 3, 10, 6]],
    [
      { ask: 'mc-values', visits: 'first' },
      { A: 6, B: 4, end: 0 },
    ],
    [
      { ask: 'mc-values', visits: 'every' },
      { A: 7, B: 5, end: 0 },
    ],
    [{ ask: 'estimated-transitions' }, { A: { x: { B: 1 } }, B: { x: { end: 1 }, y: { A: 1 } } }],
    [
      { ask: 'estimated-rewards', at: 'B' },
      { x: 6, y: -4 },
    ],
  ])('%j', (question, expected) => expect(answerTo(question)).toEqual(near(expected)));

  it.each([
    [
      { ask: 'linear-values', weights },
      { A: 5, B: -2, end: 0 },
    ],
    [
      { ask: 'linear-q-values', weights },
      { A: { x: 5 }, B: { x: 1, y: 6 } },
    ],
    [{ ask: 'td-errors', method: 'q-learning', rate: 0.1, weights }, [6]],
    [
      { ask: 'linear-weights', method: 'q-learning', rate: 0.1, weights },
      { bias: 1.6, size: 3.2 },
    ],
    [
      { ask: 'linear-weights', method: 'sarsa', rate: 0.1, weights },
      { bias: 1.1, size: 2.2 },
    ],
    [
      { ask: 'linear-weights', method: 'td', rate: 0.1, weights: [1, 2] },
      { bias: 0.8, size: 1.6 },
    ],
  ])('%j', (question, expected) => expect(answerTo(question, oneStep)).toEqual(near(expected)));

  it("separates batch TD from Monte Carlo, as in Sutton and Barto's predictor example", () => {
    const fromB = (reward) => ['B', 'x', reward, 'end'];
    const episodes = [['A', 'x', 0, ...fromB(0)], ...Array(6).fill(fromB(1)), fromB(0)];
    expect(answerTo({ ask: 'batch-td' }, { episodes })).toEqual(near({ A: 0.75, B: 0.75, end: 0 }));
    expect(answerTo({ ask: 'mc-values', visits: 'first' }, { episodes })).toEqual(near({ A: 0, B: 0.75, end: 0 }));
  });

  it('takes the max over the actions of the state reached', () => {
    const model = { actions: { A: ['x'], '*': ['x', 'y'] }, episodes: [['B', 'y', 0, 'A']] };
    const question = { ask: 'q-learning', rate: 1, initial: { A: { x: -3 } }, at: 'B' };
    expect(answerTo(question, model).y).toBe(-3);
  });
});

describe('laws', () => {
  const step = fc.tuple(fc.constantFrom('A', 'B'), fc.constantFrom('x', 'y'), fc.integer({ min: -9, max: 9 }));
  const episode = fc.array(step, { minLength: 1, maxLength: 5 }).map((steps) => [...steps.flat(), 'end']);
  const model = fc.record({
    states: fc.constant(['A', 'B']),
    episodes: fc.array(episode, { minLength: 1, maxLength: 3 }),
    discount: fc.constantFrom(0, 0.7, 1),
  });
  const holds = (law) => fc.assert(fc.property(model, law), { numRuns: 30 });

  it('linear Q with one-hot features is Q-learning', () => {
    const actions = { A: { x: { Ax: 1 }, y: { Ay: 1 } }, B: { x: { Bx: 1 }, y: { By: 1 } } };
    const features = { names: ['Ax', 'Ay', 'Bx', 'By'], actions };
    return holds((model) => {
      const { A, B } = answerTo({ ask: 'q-learning', rate: 0.3, initial: 2 }, model);
      const question = { ask: 'linear-weights', method: 'q-learning', rate: 0.3, weights: 2 };
      expect(answerTo(question, { ...model, features })).toEqual(near({ Ax: A.x, Ay: A.y, Bx: B.x, By: B.y }));
    });
  });

  it.each(['td-values', 'sarsa'])('λ = 0 and n = 1 are plain %s', (ask) => {
    return holds((model) => {
      const plain = { ask, rate: 0.3, initial: 1 };
      const key = keyOf(specOf(model, plain, { ...plain, lambda: 0, traces: 'replacing' }, { ...plain, n: 1 }));
      expect([key.q1, key.q2]).toEqual(near([key.q0, key.q0]));
    });
  });

  it("batch TD's values leave no net error at any state", () => {
    return holds((model) => {
      const errors = { ask: 'td-errors', method: 'td', rate: 0, initial: { answerTo: 'q0' } };
      const { q1 } = keyOf(specOf(model, { ask: 'batch-td' }, errors));
      const from = model.episodes.flat().filter((item) => item === 'A' || item === 'B');
      const net = (state) => q1.reduce((sum, error, t) => sum + (from[t] === state ? error : 0), 0);
      expect([net('A'), net('B')]).toEqual(near([0, 0]));
    });
  });
});

describe('grading', () => {
  const resultOf = (question, answer, model = {}) => gradeAnswers(specOf(model, question), { q0: answer }).q0;

  it('ignores terminals and what no step updates', () => {
    const answer = { A: { x: 1.5, y: 77 }, B: { x: 3, y: -1.5 }, end: { x: 5 } };
    expect(resultOf({ ask: 'q-learning', rate: 0.5 }, answer).status).toBe('correct');
  });

  it('accepts a full table where the model lists no actions', () => {
    const answer = { A: { x: 2, y: 0 }, B: { x: 6, y: -4 } };
    expect(resultOf({ ask: 'estimated-rewards' }, answer, { actions: undefined }).status).toBe('correct');
  });

  it('reads cells and moves in any spelling', () => {
    const model = { actions: ['up'], episodes: [['(1,1)', 'up', 1, '(1, 2)', 'up', 3, '(1,2)', 'up', 5, 'end']] };
    const answer = { '1,1': { N: 1 }, '[1,2]': { '↑': 4 } };
    expect(resultOf({ ask: 'estimated-rewards' }, answer, model).status).toBe('correct');
  });

  it.each([
    ['rate-one', { A: 0, B: 6 }],
    ['no-bootstrap', { A: 1.5, B: 2 }],
    ['stale-table', { A: 1.5, B: 2 }],
    ['no-decay', { A: 1.25, B: 1.5 }],
  ])('names %s', (code, answer) => {
    expect(resultOf({ ask: 'td-values', rate: 0.5 }, answer).mistakes).toContain(code);
  });

  it('names a terminal that was given the initial value', () => {
    const question = { ask: 'td-values', rate: 0.5, initial: 8, at: 'B' };
    expect(resultOf(question, 10.25).mistakes).toEqual(['terminal-counted']);
  });

  it('follows through from a wrong table, but not from a copy of the initial one', () => {
    const initial = { A: 4, B: 10 };
    const returns = { ask: 'n-step-returns', n: 2, values: { answerTo: 'q0' } };
    const spec = specOf({}, { ask: 'td-values', rate: 0.5, initial }, returns);
    expect(gradeAnswers(spec, { q0: { A: 1, B: 3 }, q1: [-1, 1, 8, 6] }).q1.status).toBe('correct');
    expect(gradeAnswers(spec, { q0: initial, q1: [2, 8, 8, 6] }).q1.status).toBe('partial');
  });

  it.each([
    { ask: 'td-values', rate: 0.5, initial: { answerTo: 'q0' } },
    { ask: 'td-errors', method: 'td', rate: 0.5, initial: { answerTo: 'q0' } },
    { ask: 'lambda-returns', lambda: 0.5, values: { answerTo: 'q0' } },
  ])('$ask never shows the answer that it follows', (question) => {
    const key = solve(loaded(specOf({}, { ask: 'td-values', rate: 0.5 }, question))).questions[1];
    expect(JSON.stringify(questionView(key))).not.toMatch(/0\.75|2\.25/);
  });
});
