import { describe, expect, it } from 'vitest';
import { faultsOf, gradeAnswers, keyOf, loaded, viewsOf } from '../../grading.testing.js';
import { solve } from '../../index.js';

const weather = {
  type: 'mdp',
  start: { wet: 0.2, dry: 0.8 },
  transitions: { wet: { wet: 0.5, dry: 0.5 }, dry: { wet: 0.25, dry: 0.75 } },
  sensor: { wet: { coat: 0.9, none: 0.1 }, dry: { coat: 0.4, none: 0.6 } },
};
const even = { left: 0.5, right: 0.5 };
const doors = {
  type: 'mdp',
  discount: 1,
  start: 'uniform',
  terminal: ['out'],
  transitions: {
    left: { listen: { left: 1 }, open: { out: 1 } },
    right: { listen: { right: 1 }, open: { out: 1 } },
  },
  rewards: { left: { listen: -1, open: 10 }, right: { listen: -1, open: -20 } },
  sensor: { left: { listen: { left: 1 }, '*': even }, right: { listen: { right: 1 }, '*': even }, '*': even },
};
const corridor = {
  type: 'gridworld',
  grid: '. . +1',
  rewardOn: 'entry',
  start: 'uniform',
  sensor: { '(1,1)': { dark: 0.8, light: 0.2 }, '*': { dark: 0.2, light: 0.8 } },
};
const coat = { observation: 'coat' };

const asking = (model: object, question: object) => ({ models: { model }, questions: [{ id: 'q', ...question }] });
const answerTo = (model: object, question: object) => keyOf(asking(model, question)).q;
const graded = (model: object, question: object, q: unknown) => gradeAnswers(asking(model, question), { q }).q;
const near = (value: number) => expect.closeTo(value, 10);

describe('a history', () => {
  it('moves a chain, then observes', () => {
    expect(answerTo(weather, { ask: 'belief', history: [coat] })).toEqual({ wet: near(27 / 55), dry: near(28 / 55) });
    expect(answerTo(weather, { ask: 'belief', history: [{}, {}], prior: 'wet', each: true, at: 'wet' })).toEqual([
      0.5, 0.375,
    ]);
    expect(answerTo(weather, { ask: 'likelihood', history: [coat] })).toEqual(near(0.55));
  });

  it('does not move without an action where there are several, and leaves mass on a terminal', () => {
    const history = [{ observation: 'dark' }, { action: 'E' }, { action: 'right' }, { action: 'left' }];
    const beliefs = answerTo(corridor, { ask: 'belief', history, each: true }) as object[];
    expect(beliefs.map(Object.values)).toEqual(
      [
        [0.8, 0.2, 0],
        [0, 0.8, 0.2],
        [0, 0, 1],
        [0, 0, 1],
      ].map((row) => row.map(near)),
    );
  });

  it('gives a long one a log-likelihood, and a likelihood that counts as 0', () => {
    const coin = { ...weather, sensor: { '*': { coat: 0.5, none: 0.5 } } };
    const question = { ask: 'likelihood', history: Array.from({ length: 2000 }, () => ({ ...coat })) };
    expect(answerTo(coin, { ...question, log: true })).toBeCloseTo(-2000 * Math.LN2, 6);
    expect(answerTo(coin, question)).toBe(0);
  });

  it('accepts any tied path, but no mixture of two', () => {
    const swap = { ...weather, start: 'uniform', transitions: { wet: { dry: 1 }, dry: { wet: 1 } } };
    const score = (path: unknown[]) => graded(swap, { ask: 'likeliest-path', history: [coat, coat] }, path).score;
    expect([score(['wet', 'dry']), score(['dry', 'wet']), score(['wet', 'wet']), score([null, 'wet'])]).toEqual([
      1, 1, 0.5, 0.5,
    ]);
    expect(
      score([
        ['wet', 'dry'],
        ['wet', 'dry'],
      ]),
    ).toBe(0);
  });
});

describe('plans', () => {
  it('gives vectors whose terminal entries are not graded', () => {
    const vectors = [
      { left: 10, right: -20 },
      { left: 9, right: -2, out: 99 },
    ];
    expect(graded(doors, { ask: 'alpha-vectors', steps: 2 }, vectors).status).toBe('correct');
    expect(answerTo(doors, { ask: 'plan-count', steps: 2 })).toBe(2);
    expect(answerTo(doors, { ask: 'belief-value', steps: 2 })).toBe(3.5);
    expect(answerTo(doors, { ask: 'belief-value' })).toBeCloseTo(-5, 9);
  });

  it.each(['listen', 'open'])('accepts %s where the two tie', (action) => {
    const question = { ask: 'belief-action', steps: 1, prior: { left: '19/30', right: '11/30' } };
    expect(graded(doors, question, action).status).toBe('correct');
  });
});

it.each([
  ['not-normalized', 'belief', [coat, coat], { wet: 369 / 1100, dry: 276 / 1100 }],
  ['not-normalized', 'belief', [coat, coat], { wet: 0.1845, dry: 0.138 }],
  [
    'not-normalized',
    'smoothed',
    [coat, coat],
    [
      [0.1755, 0.147],
      [0.1845, 0.138],
    ],
  ],
  ['no-prediction', 'belief', [coat], { wet: 0.36, dry: 0.64 }],
  ['observed-first', 'belief', [coat], { wet: 0.34, dry: 0.66 }],
  ['first-move-skipped', 'belief', [coat, coat], { wet: 306 / 570, dry: 264 / 570 }],
  ['sensor-ignored', 'belief', [coat], { wet: 0.3, dry: 0.7 }],
  ['transposed', 'belief', [coat], { wet: 45 / 71, dry: 26 / 71 }],
  ['transposed', 'belief', [coat], { wet: 27 / 34, dry: 7 / 34 }],
  ['uniform-prior', 'likelihood', [coat], 0.5875],
  [
    'filtered-for-smoothed',
    'smoothed',
    [coat, coat],
    [
      [27 / 55, 28 / 55],
      [369 / 645, 276 / 645],
    ],
  ],
  ['stepwise-path', 'likeliest-path', [coat, coat], ['dry', 'wet']],
])('names %s in %s', (code, ask, history, answer) => {
  expect(graded(weather, { ask, history }, answer).mistakes).toContain(code);
});

it.each([
  [16, { decimals: 3 }],
  [100, undefined],
])('does not take zeros for the faded weights of %i steps', (length, tolerance) => {
  const question = { ask: 'belief', history: Array(length).fill(coat), tolerance, mistakes: { 'not-normalized': 0.5 } };
  expect(graded(weather, question, [0, 0])).toMatchObject({ score: 0, mistakes: [] });
});

it('follows through from a belief that does not sum to 1, but not from a negative one', () => {
  const questions = [
    { id: 'first', ask: 'belief', history: [coat] },
    { id: 'second', ask: 'belief', history: [{}], prior: { answerTo: 'first' } },
  ];
  const second = (first: number[], wet: number) =>
    gradeAnswers({ models: { weather }, questions }, { first, second: [wet, 1 - wet] }).second.score;
  expect(second([0.1, 0.4], 0.3)).toBe(1);
  expect(second([-0.2, 1.2], 0.2)).toBe(0);
});

const belief = (...history: object[]) => ({ ask: 'belief', history });
const listen = (observation: string) => ({ action: 'listen', observation });
const sensing = (sensor: object | undefined) => ({ ...weather, sensor });
const oneWay = { ...doors, transitions: { ...doors.transitions, right: { listen: { right: 1 } } }, rewards: {} };

it.each([
  [doors, belief(listen('left'), listen('right')), /step 2 .* "right" has probability 0/],
  [oneWay, belief({ action: 'open' }), /step 1 .* no action "open" \(at state right\)/],
  [oneWay, { ask: 'plan-count', steps: 1 }, /every action \(at state right\)/],
  [doors, belief({ observation: 'left' }), /depends on the action/],
  [doors, belief({}), /needs an action, an observation or both/],
  [weather, belief(), /at least one step/],
  [weather, belief({ observation: 'coats' }), /did you mean "coat"/],
  [weather, belief({ action: 'go' }), /no actions/],
  [weather, { ...belief(coat), prior: { wet: 0.7 } }, /sum to 0.7/],
  [corridor, { ask: 'plan-count', steps: 1 }, /discount/],
  [{ ...corridor, start: undefined }, belief({ action: 'up' }), /"prior"/],
  [sensing(undefined), belief(coat), /no "sensor"/],
  [sensing({ wet: { coat: 1 } }), belief(coat), /nothing of state "dry"/],
  [sensing({ '*': { coat: 0.5 } }), belief(coat), /sum to 0.5/],
  [sensing({ '*': { go: { coat: 1 } } }), belief(coat), /no actions/],
  [{ ...doors, sensor: { '*': { listen: even } } }, belief(listen('left')), /nothing of action "open"/],
  [{ ...doors, sensor: { '*': { listen: even, left: 1 } } }, belief(listen('left')), /not both/],
])('refuses faulty question %#', (model, question, message) => {
  expect(faultsOf(asking(model, question))).toMatch(message);
});

describe('a .POMDP file', () => {
  const file = `discount: 0.5 values: cost states: 2 actions: fix wait observations: 1
    T: * identity  O: * uniform  R: fix : * : * : * 3  R: wait : 1 : * : * 4`;
  const spec = asking({ file: 'shop.POMDP' }, { ask: 'belief-value' });
  const solved = (content: string) => solve(loaded(spec, { readFile: (name) => ({ name, content }) }));

  it('is solved with its costs as negative rewards, and says so', () => {
    const key = solved(file);
    expect(key.questions[0].solution.value).toBeCloseTo(-4, 8);
    expect(JSON.stringify(viewsOf(key))).toContain('negative reward');
  });

  it('is refused at the line and column of a fault', () => {
    expect(() => solved(file.replace('uniform', 'evenly'))).toThrow(/^shop.POMDP:2:25: expected a number/);
  });
});
