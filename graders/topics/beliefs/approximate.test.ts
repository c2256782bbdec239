import { describe, expect, test } from 'vitest';
import { ask, faultsOf } from '../../grading.testing.js';

describe('a particle filter', () => {
  const chain = {
    type: 'mdp',
    transitions: { dry: { dry: 0.4, wet: 0.6 }, wet: { dry: 0.8, wet: 0.2 } },
    sensor: { dry: { a: 0.9, b: 0.1 }, wet: { a: 0.5, b: 0.5 } },
  };
  const question = {
    ask: 'particles',
    particles: ['dry', 'wet'],
    priorAt: 'first',
    history: [{ observation: 'a' }, { observation: 'b' }],
  };
  const random = [0.22, 0.05, 0.33, 0.4, 0.16, 0.54];

  test('moves, weighs and resamples by the numbers, with a boundary going to what follows', () => {
    const keys = ['moved', 'weights', 'resampled', 'belief'].map((stage) =>
      ask(chain, { ...question, random, stage }).key(),
    );
    expect(keys).toEqual([['dry', 'wet'], [0.1, 0.5], ['dry', 'wet'], { dry: 0.5, wet: 0.5 }]);
  });

  test('resamples along the states in their order, or along the particles in theirs', () => {
    // Dry has 9/14 of the weight, and wet 5/14.
    const once = { ...question, particles: ['wet', 'dry'], history: [{ observation: 'a' }], random: [0.2, 0.7] };
    expect(ask(chain, once).key()).toEqual(['dry', 'wet']);
    expect(ask(chain, { ...once, resampleBy: 'particles' }).key()).toEqual(['wet', 'dry']);
  });

  test('weighs by the sensor of the action taken', () => {
    const model = {
      type: 'mdp',
      transitions: { s: { wait: { s: 1 }, look: { s: 1 } } },
      sensor: { s: { wait: { a: 0.5, b: 0.5 }, look: { a: 0.9, b: 0.1 } } },
    };
    const weightsAfter = (action) =>
      ask(model, {
        ask: 'particles',
        particles: ['s'],
        history: [{ action, observation: 'a' }],
        random: [0],
        stage: 'weights',
      }).key();
    expect(['wait', 'look'].map(weightsAfter)).toEqual([[0.5], [0.9]]);
  });

  test('says how many random numbers it needs', () => {
    const faults = faultsOf({ models: { chain }, questions: [{ id: 'q', ...question, random: random.slice(1) }] });
    expect(String(faults)).toMatch(/step 2 needs 6 random numbers so far, and there are only 5/);
  });
});

test('QMDP listens at the tiger problem, for 189 against 145', () => {
  const doors = (own) => ({ listen: { [own]: 1 }, left: { l: 0.5, r: 0.5 }, right: { l: 0.5, r: 0.5 } });
  const tiger = {
    type: 'mdp',
    discount: 0.95,
    start: 'uniform',
    transitions: { l: doors('l'), r: doors('r') },
    rewards: { l: { listen: -1, left: -100, right: 10 }, r: { listen: -1, left: 10, right: -100 } },
  };
  expect(ask(tiger, { ask: 'qmdp-values' }).score({ listen: 189, left: 145, right: 145 })).toBe(1);
  expect(ask(tiger, { ask: 'qmdp-action' }).key()).toBe('listen');
});

test("QMDP looks ahead so many steps, and counts a terminal's worth", () => {
  const model = {
    type: 'mdp',
    discount: 0.5,
    terminal: ['end'],
    transitions: { s: { stay: { s: 1 }, quit: { end: 1 } } },
    rewards: { s: { stay: 2, quit: 6 }, end: 8 },
  };
  // One sweep from 0 gives s 6 and the end 8, so the second gives Q(s, ·) = 5 and 10.
  expect(ask(model, { ask: 'qmdp-values', prior: { s: 0.75, end: 0.25 }, steps: 2 }).key()).toEqual({
    stay: 5.75,
    quit: 9.5,
  });
});
