import { expect, test } from 'vitest';
import { ask } from '../../grading.testing.js';

const market = (payoff) => ({
  type: 'continuous-game',
  choices: { x: { range: [0, 1000], payoff }, y: { range: [0, 1], payoff: '-(y - 0.5)^2' } },
});

test('a narrow hill in a wide range is found', () => {
  const hill = 'max(0, 1 - (x - 303)^2)';
  for (const payoff of [hill, `${hill} - x/10000`]) {
    const { key, score } = ask(market(payoff), { ask: 'best-reply', player: 'x', against: { y: 0 } });
    expect(key()).toBeCloseTo(303, 3);
    expect(score(0)).toBe(0);
  }
  expect(ask(market(hill), { ask: 'continuous-nash' }).key().x).toBeCloseTo(303, 3);
});

test('a mixed equilibrium is found where it needs an empty threat', () => {
  const root = { E: { out: [0, 2], in: { I: { fight: [-1, -1], share: [1, 1] } } } };
  const { key, score } = ask({ type: 'tree', players: ['E', 'I'], root }, { ask: 'equilibrium', mixed: true });
  expect(key().root.out).toBe(1);
  expect([0.6, 0.4].map((p) => score({ root: 'out', in: [p, 1 - p] }))).toEqual([1, 0]);
});
