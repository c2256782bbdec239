import { expect, test } from 'vitest';
import { ask } from '../../grading.testing.js';

test('the reward in an outcome is a number, however it is written', () => {
  const model = {
    type: 'mdp',
    transitions: { lo: { go: { lo: 0.25, hi: 0.75 } }, hi: { go: { hi: 1 } } },
    rewards: { lo: { go: { lo: 2.5, hi: '1/3' } }, hi: { go: -3 } },
  };
  const { score } = ask(model, { ask: 'dynamics' });
  const answer = (first, second) => ({
    lo: { go: { [first]: 0.25, [second]: 0.75 } },
    hi: { go: { '(hi, −3.0)': 1 } },
  });
  expect(score(answer('(lo, 2.50)', '(hi,0.333)'))).toBe(1);
  expect(score(answer('lo, +5/2', "('hi', 1/3)"))).toBe(1);
  expect(score(answer('(lo,2.5)', '(hi,0.3)'))).toBeLessThan(1);
});
