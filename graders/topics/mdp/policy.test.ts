import { describe, expect, it } from 'vitest';
import { ask } from '../../grading.testing.js';
import { ladder } from './ladder.testing.js';

const corridor = {
  type: 'mdp',
  discount: 1,
  terminal: ['door'],
  rewards: { door: 1 },
  transitions: { far: { rest: { far: 1 }, on: { near: 1 } }, near: { back: { far: 1 }, on: { door: 1 } } },
};

describe('a policy whose actions all tie', () => {
  const { key, score } = ask(corridor, { ask: 'policy' });

  it('is printed without a loop', () => expect(key()).toEqual({ far: 'on', near: 'on' }));

  it.each([
    [{ far: 'rest', near: 'on' }, 0.5],
    [{ far: 'on', near: 'back' }, 0.5],
    [{ far: ['rest', 'on'], near: ['back', 'on'] }, 0],
    [{ far: { rest: 0.5, on: 0.5 }, near: { back: 0.5, on: 0.5 } }, 1],
  ])('gives %j the credit %d', (answer, credit) => expect(score(answer)).toBe(credit));

  it('knows a loop at one state alone', () => {
    expect(['rest', 'on'].map(ask(corridor, { ask: 'policy', at: 'far' }).score)).toEqual([0, 1]);
  });

  it('may loop where that is worth as much', () => {
    expect(ask({ ...corridor, rewards: {} }, { ask: 'policy' }).score({ far: 'rest', near: 'back' })).toBe(1);
  });

  it('may loop when it only has to be greedy', () => {
    expect(ask(corridor, { ask: 'policy', values: 1 }).score({ far: 'rest', near: 'back' })).toBe(1);
  });
});

it('has the opponent pick the least', () => {
  expect(ask({ ...ladder, minimizer: ['high'] }, { ask: 'policy', at: 'high' }).key()).toBe('stay');
});

it('improves a policy, and a plan at each time', () => {
  expect(ask(ladder, { ask: 'improve', policy: 'stay' }).key()).toEqual({ low: 'stay', high: 'quit' });
  const plan = ['stay', { low: 'stay', high: 'quit' }];
  expect(ask(ladder, { ask: 'improve', policy: plan, at: 'low' }).key()).toEqual(['climb', 'stay']);
});

describe('policy iteration', () => {
  const round = (a: string, b: string, values: number[]) => ({ policy: { a, b }, values: [...values, 0] });
  const fork = {
    type: 'mdp',
    discount: 1,
    terminal: ['end'],
    transitions: {
      a: { slow: { end: 1 }, x: { end: 1 }, y: { b: 1 } },
      b: { slow: { end: 1 }, x: { end: 1 } },
    },
    rewards: { a: { x: 1, y: 1 }, b: { x: 2 } },
  };
  const { key, score } = ask(fork, { ask: 'policy-iteration', policy: 'slow' });
  const [first, last] = [round('slow', 'slow', [0, 0]), round('y', 'x', [3, 2])];

  it('follows either way to break a tie, though the rounds differ', () => {
    expect(key()).toHaveLength(3);
    expect(score([first, round('x', 'x', [1, 2]), last])).toBe(1);
    expect(score([first, last])).toBe(1);
  });

  it('lets no wrong action steer the rounds by standing beside a tied one', () => {
    const hedged = { ...round('x', 'x', [1, 2]), policy: { a: ['slow', 'x'], b: 'x' } };
    expect(score([first, hedged, last])).toBeCloseTo(11 / 12);
  });

  it('wants each policy once, until it is stable', () => {
    expect(score([first, round('x', 'x', [1, 2])])).toBeCloseTo(2 / 3);
    expect(score([first, last, last])).toBeCloseTo(2 / 3);
  });

  it('starts from the first improvement of a random policy', () => {
    expect(ask(fork, { ask: 'policy-iteration', policy: 'uniform' }).score([last])).toBe(1);
  });
});
