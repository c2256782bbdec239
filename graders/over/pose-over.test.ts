import { describe, expect, test } from 'vitest';
import { ask, loaded, viewsOf } from '../grading.testing.js';
import { keyAsSubmission, solve } from '../index.js';
import { max, min, tree } from '../topics/trees/trees.testing.js';

const over = { x: [0, 1] };
const free = (model, question, params = {}) => ask(model, { over, ...question }, { x: 0.5, ...params });

describe('formulas', () => {
  const careless = tree(max(min(2, 4, 9), min(0, 0), min(1, 20)), { minRandom: 'x' });

  test('a polynomial is derived, and any equal formula is right', () => {
    const question = free(careless, { ask: 'node-values', at: '1' });
    expect(question.key()).toBe('2 + 3*x');
    expect(['2(1−x) + 5x', '(4 - 9x²)/(2 - 3x)', '2 + 3x + x^500', 2].map(question.score)).toEqual([1, 1, 0, 0]);
    expect(question.result('2 + 4.5x').mistakes).toEqual(['random-skips-best']);
  });

  test.each(['2 + 3y', '9^9^9^9', '100000!', 'sin(x)', '('.repeat(10_000), ['x'], true])('%# is invalid', (answer) => {
    expect(free(careless, { ask: 'node-values', at: '1' }).result(answer).status).toBe('invalid');
  });

  test('an entry that is 0 throughout earns nothing, and may be left out', () => {
    const { score } = free(careless, { ask: 'node-values', at: ['1', '2'] });
    expect([{ 1: '2+3x' }, { 1: 'x', 2: 0 }, { 1: '2+3x', 2: 'x' }].map(score)).toEqual([1, 0, 0.5]);
  });

  test("where there is no polynomial, the author's formula is needed, checked and printed without other params", () => {
    const kinked = (answer?) =>
      free(tree(max('x', 'half')), { ask: 'node-values', at: 'root', answer }, { half: '1/2' });
    expect(kinked().faults()).toMatch(/give its formula as "answer"/);
    expect(kinked('x').faults()).toMatch(/disagrees/);
    const question = kinked('(x + half + |x - half|)/2');
    expect(question.key()).not.toContain('half');
    expect(question.score(question.key())).toBe(1);
  });

  test('several params may be free, and O(...) may stand around the whole', () => {
    const question = ask(undefined, { ask: 'given', answer: 'O(b^d)', over: { b: [2, 4], d: [1, 5] } }, { b: 2, d: 1 });
    expect(question.key()).toBe('O(b^d)');
    expect(['|b|^d', 'O(b**d)', 'd^b', 'b*d'].map(question.score)).toEqual([1, 1, 0, 0]);
  });

  test('a tie-break that is right at every value is right', () => {
    const game = tree(
      {
        a: [
          [1, 'x'],
          [1, '2x'],
        ],
      },
      { players: ['a', 'b'] },
    );
    const { score } = free(game, { ask: 'node-payoffs', at: 'root' });
    expect(
      [
        [1, 'x'],
        [1, '2x'],
        [1, '3x'],
      ].map(score),
    ).toEqual([1, 1, 0.5]);
  });

  test('an answer that is judged is judged at every value', () => {
    const game = {
      type: 'matrix',
      rows: ['a', 'b'],
      payoffs: [
        ['1 + x', 0],
        [0, 1],
      ],
    };
    const answer = { a: '1/(2+x)', b: '(1+x)/(2+x)' };
    const { score } = free(game, { ask: 'maximin', player: 'row', answer });
    expect([answer, { a: 0.4, b: 0.6 }, { a: '1' }].map(score)).toEqual([1, 0, 0]);
  });

  test('variants that differ in a fixed param or in the range do not share a key', () => {
    const assignment = loaded({
      seed: 'a long and secret seed for tests',
      params: { x: 0, k: { integer: [2, 900] }, top: { integer: [2, 900] } },
      models: { m: tree(max('k*x')) },
      questions: [
        { id: 'formula', ask: 'node-values', at: 'root', over },
        { id: 'ranges', ask: 'best-move', with: { k: 1 }, over: { x: [0, 'top'] } },
      ],
    });
    const [first, second] = ['s001', 's002'].map((student) => keyAsSubmission(solve(assignment, student)).answers);
    expect(first.formula).not.toEqual(second.formula);
    expect(first.ranges).not.toEqual(second.ranges);
  });
});

describe('ranges', () => {
  const moves = (children) => free(tree({ max: children }), { ask: 'best-move' });

  test('a narrow range must be given', () => {
    const question = moves({ a: '1 - x', b: 0.5002, c: 'x' });
    expect(question.key()).toEqual({ a: [[0, 0.4998]], b: [[0.4998, 0.5002]], c: [[0.5002, 1]] });
    expect(question.score({ a: [0, 0.5], b: [0.5, 0.5], c: [0.5, 1] })).toBe(1);
    expect(question.score({ a: [0, 0.5], c: [0.5, 1] })).toBe(2 / 3);
  });

  test('single points are free, and so is what lies outside the range', () => {
    const { score } = moves({ a: '1 - x', b: 0.5, c: 'x' });
    expect(
      score({
        a: ['-inf', '1/2'],
        b: [0.5, 0.5],
        c: [
          [0.5, 0.7],
          [0.7, 1],
        ],
      }),
    ).toBe(1);
    expect(score({ a: [0, 0.501], c: [0.499, 1] })).toBe(1);
    expect(score({ a: [0, 0.5], b: [0.4, 0.6], c: [0.5, 1] })).toBe(2 / 3);
  });

  test('a tie may go to either choice or to both, but must go to one', () => {
    const { score } = moves({ a: 0.5, b: '1/2', c: 'x' });
    const c = [0.5, 1];
    expect(
      [
        { a: [0, 0.5], c },
        { a: [0, 0.5], b: [0, 0.5], c },
        { a: [0, 0.2], b: [0.2, 0.5], c },
      ].map(score),
    ).toEqual([1, 1, 1]);
    expect(score({ c })).toBe(1 / 2);
  });

  test('ties by rounding alone are not printed', () => {
    expect(moves({ a: '1 + x^9', b: 1, c: '1 - x^3' }).key()).toEqual({ a: [[0, 1]], b: [], c: [] });
  });

  test('tiling the range with points gains nothing', () => {
    const tiles = Array.from({ length: 1000 }, (_, i) => [i / 1000, (i + 0.9) / 1000]);
    expect(moves({ a: '1 - x', b: 'x' }).score({ a: tiles, b: tiles })).toBe(0);
  });

  test('a part that cannot be read costs that choice alone', () => {
    const { result } = moves({ a: '1 - x', b: 'x' });
    expect(result({ a: [0, 0.5], b: [1, 0.5] })).toMatchObject({
      score: 0.5,
      feedback: expect.stringMatching(/backwards/),
    });
    expect(result({ a: [0, 0.5], b: [0.5, 1], z: [0, 1] }).score).toBe(2 / 3);
    expect(result('a').status).toBe('invalid');
  });
});

test.each([
  [{ ask: 'pruned' }, /finite numbers or choices/],
  [{ ask: 'best-move', over: { x: [0, 1], y: [0, 1] } }, /only one/],
  [{ ask: 'best-move', over: { x: [1, 0] } }, /must rise/],
  [{ ask: 'best-move', over: { x: [0, 2] } }, /at most 1, not .* \(with x = /],
])('what cannot be left free is refused: %#', (question, cause) => {
  expect(free(tree(max(min(1, 2), 3), { minRandom: 'x' }), question, { y: 0 }).faults()).toMatch(cause);
});

test('a model too large to solve a hundred times is refused at once', () => {
  const corridor = { type: 'gridworld', grid: '.*5000 +1', rewardOn: 'state', discount: 'x' };
  expect(free(corridor, { ask: 'policy', at: '(1,1)' }).faults()).toMatch(/5001 states.*limit is 5000/);
});

describe('a whole param', () => {
  const patience = {
    type: 'mdp',
    discount: 1,
    transitions: { a: { take: { a: 1 }, build: { b: 1 } }, b: { take: { b: 1 } } },
    rewards: { a: { take: 2, build: -3 }, b: { take: 4 } },
  };
  const horizon = (question) => ask(patience, { steps: 'H', ...question }, { H: 2 });
  const H = [1, 12, 'whole'];

  test('has ranges that hold both their ends', () => {
    const { key, score } = horizon({ ask: 'policy', at: 'a', over: { H } });
    expect(key()).toEqual({ take: [[1, 2]], build: [[3, 12]] });
    expect(score({ take: [1, 2], build: [3, 'inf'] })).toBe(1);
    expect(score({ take: [0, 2.5], build: [2.5, 12] })).toBe(1);
    expect(score({ take: [1, 3], build: [3, 12] })).toBe(0.5);
    expect(score({ take: [2, 2], build: [4, 12] })).toBe(0);
  });

  test('has formulas that need hold only at whole numbers', () => {
    const { key, score } = horizon({ ask: 'values', at: 'b', over: { H } });
    expect(key()).toBe('4*H');
    expect(['4H (-1)^(2H)', '4H - 4'].map(score)).toEqual([1, 0]);
  });

  test.each([12, 3])('up to %d stands in the handout in place of its number', (most) => {
    const [view] = viewsOf(solve(loaded(horizon({ ask: 'policy', at: 'a', over: { H: [1, most, 'whole'] } }).spec)));
    expect(view.notes.join(' ')).toContain('takes H steps');
  });

  test('may be chosen', () => {
    const { key, result } = horizon({ ask: 'policy', choose: { H }, goal: { a: 'build' } });
    expect(key().H).toBeGreaterThan(2);
    expect([3, 2, 4.5].map((value) => result({ H: value }).score)).toEqual([1, 0, 0]);
  });
});
