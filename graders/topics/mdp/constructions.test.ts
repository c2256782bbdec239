import { describe, expect, it } from 'vitest';
import { ask } from '../../grading.testing.js';
import { world } from './examples.testing.js';
import { ladder } from './ladder.testing.js';

describe('nonstationary', () => {
  it.each([
    ['max', '[[5, 1], [5, 2, 0]]', 1],
    ['min', '[[5, 1], [5, 2, 0]]', 0],
    ['min', '[[0, 1], [0, 2]]', 1],
    ['max', '[[5, 1], [6, 2]]', 0],
    ['max', '[[5], [5, 2]]', 0],
    ['max', '[[5, 1], [5, 2], [5, 3]]', 0],
  ])('with %s gives %s the credit %d', (utility, answer, credit) => {
    expect(ask(ladder, { ask: 'nonstationary', utility }).score(JSON.parse(answer))).toBe(credit);
  });
});

describe('equivalent-mdp', () => {
  const question = ask(ladder, { ask: 'equivalent-mdp', rewards: 'state' });
  const changed = (change: (answer) => void) => {
    const answer = question.key();
    change(answer);
    return question.result(answer);
  };

  it.each(['state', 'state-action'])('rewrites a grid with %s rewards', (rewards) => {
    const { key, score } = ask({ ...world, rewardOn: 'entry' }, { ask: 'equivalent-mdp', rewards });
    expect(score(key())).toBe(1);
  });

  it('accepts a rounded discount, scaled rewards and new states without an action', () => {
    const { score } = changed((answer) => {
      answer.discount = 0.7071;
      for (const state of Object.keys(answer.rewards)) answer.rewards[state] *= 30;
      answer.transitions['after high quit'] = { out: 1 };
    });
    expect(score).toBe(1);
  });

  it.each<[string, (answer) => void]>([
    ['keep its values', (answer) => (answer.discount = 0.5)],
    ['keep its values', (answer) => (answer.rewards['after high stay'] = 2.1)],
    ['keep its values', (answer) => Object.keys(answer.rewards).forEach((state) => (answer.rewards[state] *= -1))],
    ['keep its values', (answer) => delete answer.rewards],
    ['keep its actions', (answer) => delete answer.transitions.low.stay],
    ['only one action', (answer) => (answer.transitions['after low stay'].other = { low: 1 })],
    ['depends on more', (answer) => (answer.rewards.low = { stay: 1e-9 })],
  ])('says that it must %s', (reason, change) => {
    expect(changed(change)).toMatchObject({ status: 'incorrect', feedback: expect.stringContaining(reason) });
  });

  const huge = Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [`s${i}`, { low: 1 }]));

  it.each<[string, (answer) => void]>([
    ['sum to 0.5', (answer) => (answer.transitions.low.stay = { low: 0.5 })],
    ['"discount"', (answer) => delete answer.discount],
    ['unknown key "file"', (answer) => (answer.file = 'x.pomdp')],
    ['must be mdp', (answer) => (answer.type = 'gridworld')],
    ['limit of 2000', (answer) => Object.assign(answer.transitions, huge)],
    ['limit of 2000', (answer) => answer.terminal.push(...Object.keys(huge))],
    ['no finite value', (answer) => (answer.discount = 1)],
  ])('is invalid with %s', (reason, change) => {
    expect(changed(change)).toMatchObject({ status: 'invalid', feedback: expect.stringContaining(reason) });
  });
});
