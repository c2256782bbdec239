import { expect, test } from 'vitest';
import { load, solve } from '../index.js';
import { checkFairness } from '../lint/fairness.js';
import { renewablesIn, renewed } from './renewal.js';
import { readFileSync } from 'node:fs';

const renewablesOf = (text: string) => {
  const assignment = load(text);
  return { assignment, renewables: renewablesIn(assignment, solve(assignment, 's1')) };
};

test('each shipped practice question can be drawn again, fairly and anew', () => {
  const { assignment, renewables } = renewablesOf(readFileSync('spec/assignments/practice.yaml', 'utf8'));
  expect(renewables).toHaveLength(assignment.questions.length);
  for (const renewable of renewables) {
    const seen = new Set<string>();
    for (const luck of 'abc')
      expect([...checkFairness(renewed(renewable, assignment.registry, luck, seen)!)]).toEqual([]);
    expect(seen.size).toBe(3);
  }
});

test('no fresh draw can land on the numbers of a graded question', () => {
  const { renewables } = renewablesOf(`
    seed: a long and secret seed
    params: {gamma: 0.9, own: {choose: [0.5, 0.9]}}
    models: {world: {type: gridworld, grid: . . 1, rewardOn: state, discount: gamma}}
    questions: [{id: try, ask: values, with: {gamma: own}, practice: true}, {id: real, ask: values}]`);
  expect(renewables).toEqual([]);
});
