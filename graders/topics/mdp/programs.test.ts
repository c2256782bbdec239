import { describe, expect, test } from 'vitest';
import { ask, loaded } from '../../grading.testing.js';
import { lint } from '../../lint/index.js';

/** Going on twice earns 2 × 0.5 × 10 / 2 = 5, and cashing in at once earns 1. No good policy reaches `aside`. */
const ladder = {
  type: 'mdp',
  discount: 0.5,
  start: 'low',
  terminal: ['out'],
  transitions: {
    low: { on: { high: 1 }, cash: { aside: 1 } },
    high: { on: { out: 1 }, cash: { out: 1 } },
    aside: { on: { aside: 1 }, cash: { out: 1 } },
  },
  rewards: { low: { cash: 1 }, high: { on: 10, cash: 4 } },
};
const findingsIn = ({ spec }) =>
  lint(loaded(spec))
    .findings.map(({ message }) => message)
    .join('\n');

describe('learned-policy', () => {
  const learned = ask(ladder, { ask: 'learned-policy', within: 1, zeroAt: 5 });

  test.each([
    [{ low: 'on', high: 'on' }, 1],
    [{ low: 'on', high: 'on', aside: 'junk' }, 1],
    [{ low: 'on', high: 'cash' }, 0.5],
    [{ low: 'cash', aside: 'on' }, 0.25],
    [{ low: 'on', high: [0.5, 0.5] }, 0.875],
    [{ low: 'on', high: { on: 0.9, cash: 0.1 } }, 1],
    [{ low: 'on' }, 0],
  ])('%j earns %d', (policy, share) => expect(learned.score(policy)).toBeCloseTo(share));

  test('tells the return and where it is lost, and no action', () => {
    expect(learned.result({ low: 'on', high: 'cash' }).feedback).toBe(
      'Partly right. Its expected return is 2. It loses most at: high.',
    );
    expect(learned.result({ low: 'on' }).feedback).toContain('can reach state high, and has no action there');
    expect(learned.result(['on']).feedback).toContain('4 in all, not 1');
  });

  test('needs no action where the steps run out first', () => {
    expect(ask(ladder, { ask: 'learned-policy', steps: 1 }).score({ low: 'cash' })).toBe(1);
  });

  test('pays nothing for play that never ends and keeps losing', () => {
    const cliff = ask(
      { type: 'environment', name: 'cliff-walking', discount: 1 },
      { ask: 'learned-policy', zeroAt: 1000 },
    );
    expect(cliff.result('up')).toMatchObject({ score: 0, feedback: expect.stringContaining('may never end') });
  });

  test('pays nothing for waiting for ever, though no single wait loses anything', () => {
    const idle = {
      ...ladder,
      discount: 1,
      transitions: { low: { wait: { low: 1 }, cash: { out: 1 } } },
      rewards: { low: { cash: 1 } },
    };
    const { score } = ask(idle, { ask: 'learned-policy' });
    expect([score({ low: 'cash' }), score({ low: 'wait' })]).toEqual([1, 0]);
  });

  test('pays nothing for a return of 0 where the best is tiny', () => {
    const lake = { type: 'environment', name: 'frozen-lake', args: { map: '8x8' }, discount: 0.7 };
    expect(ask(lake, { ask: 'learned-policy' }).score('left')).toBe(0);
  });

  test('refuses a shortfall that no one policy can meet', () => {
    const lake = { type: 'environment', name: 'frozen-lake', discount: 1 };
    expect(ask(lake, { ask: 'learned-policy', steps: 20 }).faults()).toContain('its own key would not earn all');
  });

  test('is what lint suggests where credit by state would pay a useless policy', () => {
    const taxi = { type: 'environment', name: 'taxi', discount: 0.95 };
    expect(findingsIn(ask(taxi, { ask: 'policy' }))).toContain('no better than a random one');
    expect(findingsIn(ask(taxi, { ask: 'policy', credit: 'all-or-nothing' }))).not.toContain('random');
  });
});

describe('stopping', () => {
  const states = [1, 2, 3, 4, 5];
  const slow = {
    type: 'mdp',
    discount: 0.99,
    transitions: Object.fromEntries(states.map((s) => [s, { [s]: 1 }])),
    rewards: Object.fromEntries(states.map((s) => [s, s])),
  };
  const after = (sweeps: number) => states.map((s) => (s * (1 - 0.99 ** sweeps)) / 0.01);

  test('allows the last table and the one before, and no earlier one', () => {
    const last = Math.ceil(Math.log(0.01 / 5) / Math.log(0.99)) + 1;
    const values = ask(slow, { ask: 'values', stopAt: 0.01 });
    expect([last + 500, last, last - 1].map((sweeps) => values.score(after(sweeps)))).toEqual([1, 1, 1]);
    expect(values.score(after(last - 2))).toBeLessThan(1);
  });

  test('is named, for values and Q-values', () => {
    expect(ask(slow, { ask: 'values' }).result(after(37)).mistakes).toEqual(['stopped-early']);
    expect(ask(slow, { ask: 'q-values' }).result(after(37).map((q) => [q])).mistakes).toEqual(['stopped-early']);
  });

  test('is what lint suggests where the usual threshold would fail', () => {
    expect(findingsIn(ask(slow, { ask: 'values' }))).toContain('is off by 0.01');
    expect(findingsIn(ask(slow, { ask: 'values', stopAt: 0.0001 }))).toBe('');
  });
});
