import { expect, test } from 'vitest';
import { ask, faultsOf } from '../grading.testing.js';

const patience = {
  type: 'mdp',
  discount: 'gamma',
  terminal: ['end'],
  transitions: { now: { take: { end: 1 }, wait: { later: 1 } }, later: { take: { end: 1 } } },
  rewards: { now: { take: 3 }, later: { take: 5 } },
};
const waiting = { ask: 'policy', choose: { gamma: [0, 0.9] }, goal: { now: 'wait' } };

test('any values in range that bring the goal about are right, and a tie is not', () => {
  const { score, key } = ask(patience, waiting, { gamma: 0.5 });
  expect([0.61, 0.9, 0.6, 0.3, 0.95].map((gamma) => score({ gamma }))).toEqual([1, 1, 0, 0, 0]);
  expect(key().gamma).toBeGreaterThan(0.6);
});

test('a value below its range is wrong, though it meets the goal', () => {
  const { score } = ask(patience, { ...waiting, choose: { gamma: [0.7, 0.9] } }, { gamma: 0.8 });
  expect([0.7, 0.65].map((gamma) => score({ gamma }))).toEqual([1, 0]);
});

test('a kind with many right answers judges the goal itself', () => {
  // The column player is indifferent at odds of 1 to x.
  const pennies = {
    type: 'matrix',
    rows: ['H', 'T'],
    payoffs: [
      ['x', 0],
      [0, 1],
    ],
  };
  const goal = { row: [0.25, 0.75], column: [0.25, 0.75] };
  const { score } = ask(pennies, { ask: 'nash', choose: { x: [1, 5] }, goal }, { x: 1 });
  expect([3, 2].map((x) => score({ x }))).toEqual([1, 0]);
});

test('it turns a number around too, and finds values that hit it', () => {
  const { key } = ask(patience, { ask: 'values', choose: { gamma: [0, 1] }, goal: { now: 4.1234 } }, { gamma: 0.5 });
  expect(key().gamma).toBeCloseTo(4.1234 / 5, 5);
});

test('a whole number may be chosen', () => {
  const { key, score } = ask(
    patience,
    { ask: 'values', steps: 'n', choose: { n: [0, 9] }, goal: { now: 3 } },
    { gamma: 0.9, n: 3 },
  );
  expect([key(), score({ n: 1.5 })]).toEqual([{ n: 1 }, 0]);
});

test('a goal that nothing meets, or that the given answer misses, is refused', () => {
  const faultsWith = (more) =>
    String(faultsOf({ params: { gamma: 0.5 }, models: { patience }, questions: [{ id: 'q', ...waiting, ...more }] }));
  expect(faultsWith({ choose: { gamma: [0, 0.6] } })).toMatch(/no values were found/);
  expect(faultsWith({ answer: { gamma: 0.1 } })).toMatch(/does not meet the goal/);
  expect(faultsWith({ goal: { now: 'wiat' } })).toMatch(/did you mean "wait"/);
});

test('allTies wants every best choice, and at takes pairs', () => {
  const tied = ask(patience, { ask: 'policy', allTies: true }, { gamma: 0.6 });
  expect([tied.score({ now: ['wait', 'take'] }), tied.score({ now: 'wait' })]).toEqual([1, 0.5]);
  expect(ask(patience, { ask: 'q-values', at: [['now', 'wait']] }, { gamma: 0.5 }).key()).toEqual({
    now: { wait: 2.5 },
  });
});

test('a sink that a student adds is passed over where the model invites one', () => {
  const world = { type: 'gridworld', grid: '. 1', rewardOn: 'entry', discount: 1 };
  const answers = [
    ['states', ['(1,1)', '(2,1)', 'Sink']],
    ['values', { '(1,1)': 1, end: 0 }],
  ];
  expect(answers.map(([kind, answer]) => ask({ ...world, sink: true }, { ask: kind }).score(answer))).toEqual([1, 1]);
  expect(ask(world, { ask: 'states' }).score(answers[0][1])).toBeCloseTo(2 / 3);
});

test('a value that meets a number may be rounded, and may stand alone or under its letter', () => {
  const { score } = ask(patience, { ask: 'values', choose: { gamma: [0, 1] }, goal: { now: 4.1225 } }, { gamma: 0.5 });
  expect([{ gamma: 0.825 }, { γ: 0.824 }, 0.825, { gamma: 0.827 }].map(score)).toEqual([1, 1, 1, 0]);
});
