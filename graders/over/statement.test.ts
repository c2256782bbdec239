import { expect, test } from 'vitest';
import { loaded, viewsOf } from '../grading.testing.js';
import { solve } from '../solve/key.js';

const viewOfOnly = (spec) => viewsOf(solve(loaded(spec)))[0];
const game = (payoff) => `params: {k: 1}
models: {g: {type: matrix, rows: [a, b], payoffs: [[${payoff}, -3], [1 - k/3, 4]]}}
questions: [{id: q, ask: best-response, player: row, against: {a: 0.5, b: 0.5}, over: {k: [1, 9]}}]`;

test('a figure shows which numbers hold the free param', () => {
  expect(viewOfOnly(game('2*k')).figures[0].cells).toEqual([
    ['2·k', '-3'],
    ['1 - 1/3·k', '4'],
  ]);
});

test('so do the conventions', () => {
  const { modelNotes } = viewOfOnly(`params: {gamma: 0.9, slip: 0.2}
models: {m: {type: gridworld, grid: "S . +1", noise: slip, rewardOn: state, discount: gamma}}
questions: [{id: q, ask: values, steps: 2, over: {gamma: [0, 1], slip: [0, 0.5]}}]`);
  expect(modelNotes.join(' ')).toMatch(/probability \(1 - slip\).* 0\.5·slip.*The discount is gamma\./);
});

test('a number that is no polynomial is shown at the declared value, with a word of warning', () => {
  const { figures, notes } = viewOfOnly(game('6/k'));
  expect(figures[0].cells[0][0]).toBe('6');
  expect(notes.join(' ')).toContain('whatever value is shown');
});
