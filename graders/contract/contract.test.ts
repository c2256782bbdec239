import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gradeQuestion } from '../grade/question.js';
import { builtIn, loaded } from '../grading.testing.js';
import { mistakeKeysOf, mistakesIn } from '../mistakes/keys.js';
import { brokenLaws } from './laws.js';
import { NUMBER } from '../shapes.js';
import { solve } from '../solve/key.js';
import { printed } from '../solve/solution.js';
import { valuesOf } from '../topics/mdp/values.js';
import { leavesOf, mapLeaves } from '../walk.js';
import { sampledSpecs } from '../topics/sampled.testing.js';

/* The laws that every kind keeps, on the generated assignments of each topic. */

const solved = (await sampledSpecs(25)).map((spec) => solve(loaded(spec)));
const keys = solved.flatMap(({ questions }) => questions);

/** These pick among numbers that students must be given: the leaves of a tree, or the 1 that rows count from. */
const EXCEPTIONS = {
  pickedFromFigure: ['cutoffs', 'node-payoffs', 'subgames', 'normal-form'],
  pickedFromWords: ['nash-not-dominant'],
};

const resultFor = (key, written) =>
  gradeQuestion(key, JSON.parse(JSON.stringify(written)), { answerTo: () => undefined, hasOtherFiles: false });
const label = (key) => JSON.stringify(key.solution.problem).slice(0, 1500);

test.each([...builtIn.kinds.keys()])('%s keeps the laws', (ask) => {
  const own = keys.filter((key) => key.solution.problem.ask === ask);
  expect(own.length).toBeGreaterThan(0);
  expect(own[0].question.byHand ?? own[0].solution.posed.explain).toBeTruthy();
  expect(brokenLaws([{ questions: own }], EXCEPTIONS)).toEqual([]);
});

test.each([...builtIn.models.keys()])('the model type %s is among the examples', (type) => {
  expect(keys.some(({ solution }) => solution.problem.model?.type === type)).toBe(true);
});

test.each(mistakesIn(builtIn).map((mistake) => [mistake.code, mistake]))('%s leads to a wrong answer', (_, mistake) => {
  const isWrong = (key) =>
    mistakeKeysOf(key)
      .filter((wrong) => wrong.mistake === mistake)
      .some(({ solution }) => resultFor(key, printed(solution.shape, solution.value)).mistakes.includes(mistake.code));
  expect(keys.some(isWrong)).toBe(true);
});

describe('the laws catch', () => {
  const lawsBrokenBy = (kind, model) => {
    const importModule = () => ({ default: () => ({ kinds: [kind] }) });
    const spec = { plugins: ['mine.mjs'], models: { model }, questions: [{ id: 'q', ask: kind.ask }] };
    return brokenLaws([solve(loaded(spec, { importModule }))]);
  };
  const chain = {
    type: 'mdp',
    discount: 0.9,
    transitions: { a: { a: 0.3, b: 0.7 }, b: { a: 0.6, b: 0.4 } },
    rewards: { a: 2 },
  };

  test('a prompt that prints its answer', () => {
    const first = (given) => valuesOf(given)[0];
    const kind = { ask: 'first', needs: 'mdp', shape: () => NUMBER, solve: first };
    expect(lawsBrokenBy({ ...kind, prompt: () => 'Find it.' }, chain)).toEqual([]);
    expect(lawsBrokenBy({ ...kind, prompt: (given) => `Show that it is ${first(given).toFixed(3)}.` }, chain)).toEqual([
      'first: its prompt or conventions print the answer',
    ]);
  });

  test('transitions under another name, with its figure shown', () => {
    const odds = { ...builtIn.kinds.get('transitions'), ask: 'odds' };
    expect(lawsBrokenBy(odds, chain)).toEqual([]);
    expect(lawsBrokenBy({ ...odds, reveals: [] }, chain)).toEqual([
      expect.stringContaining('odds: its figure shows the answer'),
    ]);
  });
});

test('no mistake is named for random numbers', async () => {
  const noise = await fc.sample(fc.integer({ min: 1e4, max: 1e6 }), { numRuns: 997 });
  let next = 0;
  for (const key of keys) {
    const { shape, value } = key.solution;
    if (
      !leavesOf(shape, value).some(({ shape }) => shape.form === 'number' && !shape.count) ||
      key.solution.posed.judge
    )
      continue;
    const random = mapLeaves(shape, value, (leaf) =>
      typeof leaf === 'number' ? leaf + noise[next++ % 997] / 997 : leaf,
    );
    expect(resultFor(key, printed(shape, random)).mistakes, label(key)).toEqual([]);
  }
});
