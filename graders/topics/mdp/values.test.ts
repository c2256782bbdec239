import { describe, expect, it } from 'vitest';
import { ask, loaded, viewsOf } from '../../grading.testing.js';
import { solve } from '../../index.js';
import { world } from './examples.testing.js';
import { ladder } from './ladder.testing.js';

const near = (value: number) => expect.closeTo(value, 9);

describe('values', () => {
  it('gives the textbook utilities', () => {
    const key = ask(world, { ask: 'values' }).key();
    expect([key['(1,1)'], key['(3,3)']]).toEqual([expect.closeTo(0.705, 3), expect.closeTo(0.918, 3)]);
  });

  it.each([
    [{}, [15 / 7, 5]],
    [{ policy: 'stay' }, [2, 4]],
    [{ steps: 2 }, [1.5 + 0.5, 5]],
    [{ steps: 1, initial: { high: 8 } }, [3, 6]],
    [{ steps: 1, initial: 10 }, [6, 10]],
    [{ policy: [{ low: 'climb', high: 'stay' }, 'stay'] }, [0.875, 3]],
    [{ policy: { low: { stay: '1/2', climb: '1/2' }, '*': 'quit' }, steps: 1 }, [0.5, 5]],
  ])('with %j', (options, [low, high]) => {
    expect(ask(ladder, { ask: 'values', ...options }).key()).toEqual({ low: near(low), high: near(high), out: 0 });
  });

  it('prints a very large grid as rows, which read back', () => {
    const grid = ['# .*100 +1', ...Array<string>(99).fill('.*102')].join('\n');
    const { key, score } = ask({ ...world, grid }, { ask: 'values', steps: 1 });
    const rows = key();
    expect([rows[0][0], rows[0][101], rows[99][0]]).toEqual([null, 1, -0.04]);
    expect(score(rows)).toBe(1);
  });

  it('sweeps in place in written order', () => {
    const chain = { type: 'mdp', discount: 1, transitions: { b: { a: 1 }, a: { b: 1 } }, rewards: { b: 1 } };
    expect(ask(chain, { ask: 'values', steps: 1, inPlace: true }).key()).toEqual({ b: 1, a: 1 });
    expect(ask(chain, { ask: 'values', steps: 1 }).key()).toEqual({ b: 1, a: 0 });
  });

  it('lists a plan in time order, and Q one step ahead of V', () => {
    const policy = ['stay', { low: 'stay', high: 'quit' }];
    expect(ask(ladder, { ask: 'values', policy, each: true, at: 'high' }).key()).toEqual([4.5, 5]);
    expect(ask(ladder, { ask: 'q-values', policy, each: true, at: 'low' }).key()).toEqual([
      { stay: 1.5, climb: 2 },
      { stay: 1, climb: 0 },
    ]);
  });

  it("takes a terminal's worth from the model in given values", () => {
    const prize = { ...ladder, rewards: { out: 8 } };
    expect(ask(prize, { ask: 'bellman-error', values: { high: 1 } }).key()).toBe(3);
    expect(ask(ladder, { ask: 'contraction', first: { high: 20 }, second: 0 }).key()).toBe(7 / 20);
  });
});

describe('following a policy', () => {
  it('moves, and keeps the mass at terminals', () => {
    const policy = { low: 'climb', high: 'quit' };
    const after = { low: 1 / 64, high: 3 / 64, out: 60 / 64 };
    expect(ask(ladder, { ask: 'occupancy', policy, steps: 3 }).key()).toEqual(after);
    expect(ask(ladder, { ask: 'long-run', policy }).key()).toEqual({ low: 0, high: 0, out: 1 });
    expect(ask(ladder, { ask: 'proper', policy }).key()).toBe(true);
    expect(ask(ladder, { ask: 'proper', policy: 'stay' }).key()).toBe(false);
  });

  it('reads a policy drawn as rows', () => {
    const rows = [
      ['R', 'R', 'R', ''],
      ['U', '', 'U', ''],
      ['U', 'L', 'L', 'L'],
    ];
    expect(ask(world, { ask: 'return', policy: rows }).key()).toBeCloseTo(0.705, 3);
  });

  it('allows a sampled mean four standard errors', () => {
    const coin = { type: 'mdp', discount: 1, start: 'a', terminal: ['h', 't'], transitions: { a: { h: 0.5, t: 0.5 } } };
    const { score } = ask({ ...coin, rewards: { a: { h: 2 } } }, { ask: 'return', samples: 100 });
    expect([0.59, 0.61, 1.39, 1.41].map(score)).toEqual([0, 1, 1, 0]);
  });
});

describe('the handout', () => {
  const view = (question: object) => viewsOf(solve(loaded(ask(ladder, question).spec)))[0];

  it('states the policy and the first values', () => {
    const { notes } = view({ ask: 'values', policy: { low: 'uniform', high: 'quit' }, steps: 2, initial: { low: 3 } });
    expect(notes).toContain('The policy takes a uniformly random action at `low`; `quit` at `high`.');
    expect(notes).toContain('$V_0$ is 3 at `low`; 0 at `high` and `out`.');
  });

  it('shows the transitions unless they are the answer', () => {
    expect(view({ ask: 'transitions' }).figures).toHaveLength(0);
    expect(view({ ask: 'transitions', policy: 'uniform' }).figures).toHaveLength(1);
  });
});

it.each([
  [{ ask: 'values', policy: 'climb' }, '"high" has no action "climb"'],
  [{ ask: 'values', policy: { low: 'stay' } }, 'no action for "high"'],
  [{ ask: 'values', policy: { low: 'sty', high: 'stay' } }, 'did you mean "stay"'],
  [{ ask: 'values', policy: { '*': { stay: 0.5 } } }, 'sum to 0.5'],
  [{ ask: 'values', policy: ['stay'], steps: 2 }, 'lists only 1'],
  [{ ask: 'values', policy: [] }, 'no steps'],
  [{ ask: 'values', each: true }, '"each" needs "steps"'],
  [{ ask: 'values', steps: 1e9 }, 'at most 1000000'],
  [{ ask: 'q-values', steps: 0 }, 'at least 1'],
  [{ ask: 'occupancy', steps: 1 }, 'missing key "policy"'],
  [{ ask: 'occupancy', policy: 'stay' }, 'needs "steps"'],
  [{ ask: 'long-run', policy: ['stay'] }, 'not a list'],
  [{ ask: 'policy', steps: 1, values: 0 }, 'not both'],
  [{ ask: 'bellman-error' }, 'either "values" or "steps"'],
  [{ ask: 'contraction', first: 1, second: 1 }, 'equal'],
])('refuses %j', (question, message) => {
  expect(ask(ladder, question).faults()).toContain(message);
});

it('names the state whose value is not finite', () => {
  expect(ask({ ...ladder, discount: 1 }, { ask: 'values', policy: 'stay' }).faults()).toContain('at state low');
  expect(ask({ ...ladder, discount: undefined }, { ask: 'values' }).faults()).toContain('"discount"');
});
