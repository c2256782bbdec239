import { expect, test } from 'vitest';
import { loaded } from '../grading.testing.js';
import { solve } from '../solve/key.js';
import { checkFairness } from './fairness.js';
import { lint } from './index.js';

const WORLD = `
params: {gamma: 0.9, step: -0.04}
models:
  world: {type: gridworld, grid: ". . . +1\\n. # . -1\\nS . . .", noise: 0.2, stepReward: step, rewardOn: state, discount: gamma}
questions:
  - {id: sound, ask: values}`;
const world = (question) => `${WORLD}\n  - ${question}`;
const GAME = `models: {g: {type: matrix, rows: [a, b], payoffs: [[2, -3], [-3, 4]]}}\nquestions:\n  - {id: table, ask: payoffs}\n  - `;
const NEAR_TIE = `models: {m: {type: mdp, discount: 1, terminal: [T], rewards: {A: {l: 1, r: 1.0004}}, transitions: {A: {l: {T: 1}, r: {T: 1}}}}}
questions:\n  - `;
const varied = (draw, question = '{id: q, ask: given, answer: 1}') =>
  `seed: secret${world(question).replace('step: -0.04', `step: ${draw}`)}`;

const findingsOf = (spec) => lint(loaded(spec)).findings;

test.each([
  world('{id: q, ask: policy, with: {gamma: 1}}'),
  world('{id: q, ask: values, steps: 100, tolerance: {decimals: 2}}'),
  world('{id: q, ask: given, answer: 0}'),
  world('{id: q, ask: policy, with: {step: -2}, credit: all-or-nothing}'),
  world('{id: q, ask: values, with: {gamma: 0.5}, practice: true}'),
  `${GAME}{id: q, ask: nash, hide: [figure]}`,
  `${GAME}{id: q, ask: nash, payoffs: {answerTo: table}}`,
  `${NEAR_TIE}{id: q, ask: policy, tolerance: {decimals: 5}}`,
  varied('{choose: [-0.04, -0.1]}'),
  varied('{choose: [-0.04, -0.1]}', '{id: q, ask: values, with: {step: -0.2}, practice: true}'),
  world('{id: q, ask: given, answer: {a: true, b: false, c: true}}'),
  world('{id: q, ask: given, answer: gamma/10, over: {gamma: [0, 1]}}'),
  `intro: Take {{ n }} and {{twice}}.\nparams: {n: 3, k: 1, twice: 2*k}\nquestions: [{id: q, ask: manual}]`,
])('what is sound draws no finding %#', (spec) => expect(findingsOf(spec)).toEqual([]));

test.each([
  [world('{id: q, ask: values, at: "(4,1)", tolerance: {abs: 0.2}}'), 'wide-tolerance', 'the answer 0 earns 100%'],
  [world('{id: q, ask: occupancy, policy: uniform, steps: 9, tolerance: {abs: 0.08}}'), 'wide-tolerance', 'earns'],
  [world('{id: q, ask: values, at: "(3,3)", steps: 4, tolerance: {abs: 0.03}}'), 'wide-tolerance', 'one-step-extra'],
  [
    world('{id: q, ask: given, answer: 0.5, partial: [{answer: 0.5005, credit: 0.5}]}'),
    'wide-tolerance',
    'passes as right',
  ],
  [world('{id: q, ask: given, answer: 1/3e-3, tolerance: {abs: 0}, with: {gamma: 1}}'), 'unused', '"with" sets gamma'],
  [world('{id: q, ask: policy, with: {step: -2}}'), 'effortless', '"right" everywhere'],
  [world('{id: q, ask: values, inPlace: true}'), 'doubtful', '"inPlace" changes nothing'],
  [world('{id: q, ask: policy, initial: 1}'), 'doubtful', '"initial" changes nothing'],
  [world('{id: q, ask: values, mistakes: {tie-rule: 0.5}}'), 'unused', 'changes nothing'],
  [
    `models: {m: {type: mdp, start: a, transitions: {a: {a: 1}}, sensor: {a: {rare: 1e-7, usual: 1 - 1e-7}}}}
questions: [{id: q, ask: likelihood, history: [{observation: rare}, {observation: rare}]}]`,
    'doubtful',
    'counts as 0',
  ],
  [world('{id: q, ask: given, answer: {a: true, b: true, c: true, d: false}}'), 'effortless', 'true everywhere'],
  [
    world('{id: q, ask: given, answer: gamma/10, over: {gamma: [0, 1]}, tolerance: {abs: 0.5}}'),
    'wide-tolerance',
    '0 for each formula',
  ],
  [
    world('{id: q, ask: given, answer: {a: 1.4, b: 1.5, c: 1.5, d: 1.5, e: 1.6}, tolerance: {abs: 0.2}}'),
    'wide-tolerance',
    'earns 100%',
  ],
  [
    varied('{choose: [-0.04, -0.1]}', '{id: q, ask: values, with: {step: -0.1}, practice: true}'),
    'gives-away',
    'answer to sound',
  ],
  [
    world('{id: q, ask: policy}\n  - {id: try, ask: policy-iteration, policy: up, practice: true}'),
    'gives-away',
    'answer to sound, q',
  ],
  [
    world(
      '{id: q, ask: equation, left: V(s), symbols: [R(s)], answer: 2 R(s)}\n  - {id: try, ask: equation, left: V(s), symbols: [R(s)], answer: R(s) + R(s), practice: true}',
    ),
    'gives-away',
    'answer to q',
  ],
  [world('{id: q, ask: rewards}'), 'effortless', '-0.04 everywhere'],
  [world('{id: q, ask: given, choices: [a, b, c], answer: [a, b]}'), 'effortless', 'lists everything'],
  [world('{id: q, ask: values, with: {gamma: 1}, mistakes: {no-discount: 0.5}}'), 'unused', 'changes nothing'],
  [world('{id: q, ask: q-values, practice: true}'), 'gives-away', 'answer to sound'],
  [world('{id: q, ask: policy}\n  - {id: try, ask: q-values, practice: true}'), 'gives-away', 'answer to sound, q'],
  [world('{id: q, ask: policy, at: "(3,1)"}\n  - {id: try, ask: policy, practice: true}'), 'gives-away', 'answer to q'],
  [
    world(
      '{id: q, ask: values, steps: 3}\n  - {id: try, ask: values, steps: 2, alsoAccept: [{steps: 3}], practice: true}',
    ),
    'gives-away',
    'answer to q',
  ],
  [
    `${GAME.replace('{g:', '{h: {type: matrix, rows: [a], payoffs: [[1]]}, g:').replace('payoffs}', 'payoffs, model: g}')}{id: q, ask: game-value, model: h, alsoAccept: [{model: g}], practice: true}`,
    'gives-away',
    'answer to table',
  ],
  [`${GAME}{id: q, ask: game-value, hide: [figure], practice: true}`, 'gives-away', 'practice'],
  [`${NEAR_TIE}{id: q, ask: policy}`, 'near-tie', 'r beats l by only 0.00040'],
  [WORLD.replace('step: -0.04', 'step: -0.04, spare: 1'), 'unused', 'param "spare"'],
  [
    `${GAME.replace('{g:', '{spare: {type: tictactoe}, g:').replace('payoffs}', 'payoffs, model: g}')}{id: q, ask: manual}`,
    'unused',
    'model "spare"',
  ],
  [varied('{choose: [-0.04, 0.04]}', '{id: q, ask: values, with: {gamma: 1}}'), 'unsolvable-variant', 'step = 0.04'],
  [
    varied('{choose: [-0.04, -0.05]}', '{id: q, ask: occupancy, policy: up, steps: 3}'),
    'same-in-all-variants',
    'question q',
  ],
])('finding %# has a place and a fix', (spec, code, words) => {
  const finding = {
    code,
    message: expect.stringContaining(words),
    fix: expect.stringMatching(/\.$/),
    place: expect.anything(),
  };
  expect(findingsOf(spec)).toContainEqual(expect.objectContaining(finding));
});

test('a key that its own judge turns down is found', () => {
  const [key] = solve(loaded(WORLD)).questions;
  const solution = { ...key.solution, posed: { ...key.solution.posed, judge: () => 'No.' } };
  expect([...checkFairness({ ...key, solution })].map(({ code }) => code)).toEqual(['key-loses-points']);
});

test('other params are not offered as a fix where the model itself is the answer', () => {
  const fixes = findingsOf(`${GAME}{id: q, ask: game-value, hide: [figure], practice: true}`).map(({ fix }) => fix);
  expect(fixes).toEqual(['Remove practice, or ask it of a different model.']);
});

test('it says how many variants it solved, and which answers do not vary', () => {
  expect(lint(loaded(varied('{integer: [-300, -1]}'))).notes).toEqual([
    'Solved a sample of 200 of the 300 variants.',
    'The answer is the same in all variants for q: no drawn param is used.',
  ]);
});
