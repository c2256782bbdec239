import { describe, expect, test } from 'vitest';
import { ask, loaded } from './grading.testing.js';
import { grade, load, readSubmission, solve, Unreadable } from './index.js';

const given = (answer, more = {}, params = {}) => ask(undefined, { ask: 'given', answer, ...more }, params);
const scoreOfText = ({ spec }, text) => grade(solve(loaded(spec)), readSubmission(text)).questions[0].score;

describe('names as programs print them', () => {
  test.each([
    ['3', '3.0', 1],
    ['3', 'np.int64(3)', 1],
    ['3', 'np.float64(3.0)', 1],
    ['+1', 1, 1],
    ['+1', -1, 0],
    ['-1', '−1.0', 1],
    ['0.50', 0.5, 1],
    ['0.50', 'np.float64(0.5)', 1],
    ['up', "np.str_('up')", 1],
    ['007', 7, 0],
  ])('the choice %s, written as %s, earns %d', (answer, written, score) => {
    expect(given(answer, { choices: ['3', '+1', '-1', '0.50', 'up', '007'] }).score(written)).toBe(score);
  });

  test('in keys', () => {
    const grid = ask({ type: 'gridworld', grid: '. +1', rewardOn: 'entry', discount: 0.5 }, { ask: 'values' });
    expect(grid.score({ '(np.int64(1), np.int64(1))': 'np.float64(1.0)' })).toBe(1);
    expect(grid.score({ '(1.0, 1.0)': 1 })).toBe(1);
    expect(given({ 0: 4, 1: 5 }).score({ '0.0': 4, 'np.int64(1)': 5 })).toBe(1);
  });

  test.each(['{"q": [2.10, 2.11], "note": "\\" 2.10 "}', '{q: [2.10, 2.11,]}'])('%s names the tenth child', (text) => {
    const root = { max: [{ min: [3, 5] }, { min: [4, 4, 4, 4, 4, 4, 4, 4, 2, 9, 7] }] };
    expect(scoreOfText(ask({ type: 'tree', root }, { ask: 'pruned' }), text)).toBe(1);
  });

  test('a path is no number', () => {
    const tree = ask({ type: 'tree', root: { max: [3, { min: [2, 9] }] } }, { ask: 'pruned' });
    expect(['{"q": [2.2]}', '{"q": [2.20]}', '{"q": ["2.0"]}'].map((text) => scoreOfText(tree, text))).toEqual([
      1, 0, 0,
    ]);
  });

  test('a trailing zero leaves a number what it was', () => {
    expect(scoreOfText(given('2.5'), '{"q": 2.50}')).toBe(1);
    expect(scoreOfText(given('2.5'), '{"q": 2.50, "q": 2.5}')).toBe(1);
    expect(scoreOfText(given('2.5', { choices: ['1.5', '2.5'] }), '{"q": 2.50}')).toBe(1);
  });
});

describe('functions', () => {
  test('in a formula over a free param, through other params', () => {
    const question = given('2 c', { over: { gamma: [0, 1] } }, { gamma: 0.5, c: 'pi max(√gamma, 1/2) / e' });
    expect(question.score(question.key())).toBe(1);
    expect(question.score('π max(1, 2γ^0.5) exp(-1)')).toBe(1);
    expect(question.score('2π sqrt(γ) / e')).toBe(0);
  });

  test('e is not guessed beside a free ε', () => {
    const question = given('exp(epsilon)', { over: { epsilon: [0, 1] } }, { epsilon: 0.5 });
    expect(question.score('e^ε')).toBe(1);
    expect(question.result('1 + e/2').status).toBe('invalid');
  });
});

describe('lists of numbers', () => {
  test('given takes one', () => {
    const question = given(['20/3', 'sqrt(2)', '1']);
    expect(question.score([6.6667, 1.4142, 1.0001])).toBe(1);
    expect(question.score([6.6667, 1, 1])).toBeCloseTo(2 / 3);
    expect(given(['2', '3']).score([2, 3.0005])).toBe(0.5);
    expect(given(['yes', '3']).faults()).toContain('a list holds numbers');
  });

  test('a series that stops early is not right, however small its tail', () => {
    const model = { type: 'mdp', discount: 0.1, transitions: { s: { a: { s: 1 } } }, rewards: { s: { a: 1 } } };
    const question = ask(model, { ask: 'bellman-error', steps: 6, each: true });
    expect(question.score([0.1, 0.01, 0.001, 0, 0, 0])).toBe(1);
    expect(question.result([0.1, 0.01, 0.001, 0]).status).toBe('partial');
    expect(question.result([0.1, 0.01, 0.001, 0, null, null]).status).toBe('partial');
  });
});

describe('a file in Windows-1252', () => {
  const ansi = (text) => Buffer.from(text, 'latin1');

  test('of answers is unreadable, with the place and the cause', () => {
    const read = () => readSubmission(ansi('{\n"q": "café"}'), 'a.json');
    expect(read).toThrow(Unreadable);
    expect(read).toThrow('a.json:2:10: the file is not UTF-8');
  });

  test('is not confused with UTF-8 that holds a replacement character', () => {
    expect(readSubmission(Buffer.from('{"q": "caf\uFFFD"}')).answers.q).toBe('caf\uFFFD');
  });

  test('of an assignment or a model is refused', () => {
    expect(() => load(ansi('title: café'), { file: 'a.yaml' })).toThrow('a.yaml:1:11: the file is not UTF-8');
    const content = ansi('NFG 1 R "" { "A" "B" } { { "café" "thé" } { "x" } }\n1 2 3 4');
    const { spec } = ask({ file: 'g.nfg' }, { ask: 'payoffs' });
    expect(() => loaded(spec, { readFile: (name) => ({ name, content }) })).toThrow(/g\.nfg:1:\d+: .*not UTF-8/);
  });
});
