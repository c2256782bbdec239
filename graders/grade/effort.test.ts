import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mapRecord } from '../../common/data.js';
import { ask, gradeAnswers, keyOf, loaded } from '../grading.testing.js';
import { world } from '../topics/mdp/examples.testing.js';
import { lint } from '../lint/index.js';

const shipped = (name) => readFileSync(`spec/assignments/${name}.yaml`, 'utf8');
const everywhere = (table, entry) => mapRecord(table, () => entry);
const onWorld = (...questions) => ({ models: { world }, questions });
const findingsOf = (spec) => lint(loaded(spec)).findings.map(({ code, message, fix }) => `${code}: ${message}. ${fix}`);

describe('junk buys no follow-through on a shipped assignment', () => {
  test('one row of payoffs, then rock against rock', () => {
    const table = { rock: { rock: 1, paper: 2, scissors: 2, fire: 3, water: 4 } };
    const answers = { '17.17a': table, '17.17b': { row: 'rock', column: 'rock' } };
    expect(gradeAnswers(shipped('aima-17'), answers)['17.17b'].score).toBe(0);
  });

  test('left in all cells but one, then a constant', () => {
    const spec = shipped('cs165a-hw3');
    const policy = { ...everywhere(keyOf(spec)['3d-policy'], 'left'), '(4,1)': 'down' };
    const results = gradeAnswers(spec, { '3d-policy': policy, '3d-ii': everywhere(policy, -4), '3d-i': -0.2 });
    expect(results['3d-ii']).toMatchObject({ score: 0, followed: undefined });
    expect(results['3d-i'].followed).toBeUndefined();
  });

  test('a bias alone, then a constant', () => {
    const sevens = { fast: 7, safe: 7 };
    const answers = { '4a': { bias: 7 }, '4b': { gate: sevens, ramp: sevens } };
    expect(gradeAnswers(shipped('learning'), answers)['4b'].score).toBe(0);
  });
});

describe('follow-through', () => {
  const greedy = onWorld({ id: 'v', ask: 'values' }, { id: 'pi', ask: 'policy', values: { answerTo: 'v' } });

  test('survives the tie that values without the noise lead to', () => {
    const v = ask({ ...world, noise: 0 }, { ask: 'values' }).key();
    const pi = ask(world, { ask: 'policy', values: v }).key();
    for (const move of ['up', 'right'])
      expect(gradeAnswers(greedy, { v, pi: { ...pi, '(1,1)': move === 'up' ? pi['(1,1)'] : move } }).pi.score).toBe(1);
  });

  test('does not pay for a move that any guess would get right', () => {
    const root = { max: [{ min: [1, 2] }, { min: [3, 4] }] };
    const questions = [
      { id: 'v', ask: 'node-values' },
      { id: 'move', ask: 'best-move', values: { answerTo: 'v' } },
    ];
    const scoreAfter = (v) =>
      gradeAnswers({ models: { m: { type: 'tree', root } }, questions }, { v, move: '1' }).move.score;
    expect(
      [
        { root: 9, 1: 5, 2: 4 },
        { root: 9, 1: 5, 2: 5 },
      ].map(scoreAfter),
    ).toEqual([1, 0]);
  });

  test('takes the terminals as the key has them, or as the mistake that was made leaves them', () => {
    const spec = onWorld({ id: 'v', ask: 'values' }, { id: 'q', ask: 'values', steps: 1, initial: { answerTo: 'v' } });
    const v = ask({ ...world, rewardOn: 'entry' }, { ask: 'values' }).key();
    for (const initial of [v, { ...v, '(4,3)': 1, '(4,2)': -1 }]) {
      const q = ask(world, { ask: 'values', steps: 1, initial }).key();
      expect(gradeAnswers(spec, { v, q }).q).toMatchObject({ score: 1, followed: ['v'] });
    }
  });

  test('from an answer for each step takes the last', () => {
    const sweeps = { id: 'v', ask: 'values', steps: 5, each: true };
    const spec = onWorld(sweeps, { id: 'next', ask: 'values', steps: 1, initial: { answerTo: 'v' } });
    const key = keyOf(spec);
    expect(gradeAnswers(spec, { next: ask(world, { ask: 'values', steps: 6 }).key() }).next.score).toBe(1);
    const last = { ...key.v[4], '(2,3)': 3 };
    const next = ask(world, { ask: 'values', steps: 1, initial: last }).key();
    expect(gradeAnswers(spec, { v: [...key.v.slice(0, 4), last], next }).next).toMatchObject({
      score: 1,
      followed: ['v'],
    });
    expect(gradeAnswers(spec, { v: [last, null], next }).next.followed).toBeUndefined();
  });
});

describe('too-few-digits', () => {
  const credited = { mistakes: { 'too-few-digits': 0.75 } };

  test('pays for a rounded key, and not for 1 everywhere or a guess of 1', () => {
    const values = ask({ ...world, stepReward: -0.02 }, { ask: 'values', ...credited });
    expect(values.score(mapRecord(values.key(), (x) => +x.toFixed(1)))).toBe(0.75);
    expect(values.score(everywhere(values.key(), 1))).toBe(0);
    expect([0.7, 1].map(ask(world, { ask: 'values', at: '(1,1)', ...credited }).score)).toEqual([0.75, 0]);
  });

  test('is named for any equilibrium, and not for a wrong mix', () => {
    const payoffs = [[[2, 1], [0, 0]], [[0, 0], [1, 2]]]; // prettier-ignore
    const { result } = ask({ type: 'matrix', rows: ['a', 'b'], payoffs }, { ask: 'nash' });
    expect(result({ row: [0.67, 0.33], column: [0.33, 0.67] }).mistakes).toEqual(['too-few-digits']);
    expect(result({ row: [0.7, 0.3], column: [0.3, 0.7] }).mistakes).toEqual(['too-few-digits']);
    expect(result({ row: [0.61, 0.39], column: [0.33, 0.67] }).mistakes).toEqual([]);
  });

  test('comes after another mistake that the answer shows', () => {
    const { result } = ask(world, { ask: 'values', steps: 2, at: '(3,3)' });
    expect(result(0.8).mistakes).toEqual(['no-step-reward', 'too-few-digits']);
  });
});

describe('a mistake is not named', () => {
  test('for a good policy that fits it only where it makes moves tie', () => {
    const hall = {
      type: 'gridworld',
      grid: '. . . . .\nS . +9 . .\n. . . . .',
      stepReward: -1,
      rewardOn: 'entry',
      discount: 0.9,
    };
    const { key, result } = ask(hall, { ask: 'policy' });
    expect(result({ ...key(), '(1,2)': 'left' })).toMatchObject({ status: 'partial', mistakes: [] });
    const beside = { '(2,2)': 'right', '(4,2)': 'left', '(3,1)': 'up', '(3,3)': 'down' };
    expect(result({ ...everywhere(key(), 'up'), ...beside }).mistakes).toContain('greedy-on-reward');
  });

  test('for 0, where it only makes a tiny number tinier', () => {
    const model = {
      type: 'mdp',
      start: 'a',
      transitions: { a: { a: 0.5, b: 0.5 }, b: { b: 1 } },
      sensor: { a: { rare: 1e-7, usual: '1 - 1e-7' }, b: { rare: 2e-5, usual: '1 - 2e-5' } },
    };
    const question = ask(model, { ask: 'likelihood', history: [{ observation: 'rare' }, { observation: 'rare' }] });
    expect(question.result(0)).toMatchObject({ score: 0, mistakes: [] });
    expect(findingsOf(question.spec)).toEqual([expect.stringContaining('rounded to 3 decimals fails')]);
  });
});

describe('lint', () => {
  const small = (answer, rest) => findingsOf(ask(undefined, { ask: 'given', answer, ...rest }).spec);

  test('finds a key so small that a rounded answer fails, unless a tolerance says how exact to be', () => {
    expect(small(0.0046)).toEqual([expect.stringMatching(/^doubtful.*so small/)]);
    expect([small(0.0123), small(0.005), small(0.0046, { tolerance: { rel: 0.01 } })]).toEqual([[], [], []]);
  });

  test.each([{ mistakes: { 'no-discount': 0.75 } }, { partial: [{ answer: [[8, 8, 8, null]], credit: 0.75 }] }])(
    'finds a constant that earns by %j',
    (credit) => {
      const hall = { type: 'gridworld', grid: 'S . . +8', rewardOn: 'state', discount: 0.5 };
      expect(findingsOf(ask(hall, { ask: 'values', ...credit }).spec)).toEqual([
        expect.stringMatching(/^effortless.*8 everywhere earns 75%.*at most half/),
      ]);
    },
  );

  test('finds a question whose answer is its input', () => {
    const policy = ask(world, { ask: 'policy' }).key();
    expect(findingsOf(ask(world, { ask: 'improve', policy }).spec)).toEqual([
      expect.stringContaining('copies the input'),
    ]);
  });
});
