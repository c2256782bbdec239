import { expect, it } from 'vitest';
import { ask, loaded, viewsOf } from '../../grading.testing.js';
import { solve } from '../../index.js';
import { lint } from '../../lint/index.js';

/** The doctor's model that is commonly used to teach the Viterbi algorithm. */
const patient = {
  type: 'mdp',
  start: { healthy: 0.6, fever: 0.4 },
  transitions: { healthy: { healthy: 0.7, fever: 0.3 }, fever: { healthy: 0.4, fever: 0.6 } },
  sensor: { healthy: { normal: 0.5, cold: 0.4, dizzy: 0.1 }, fever: { normal: 0.1, cold: 0.3, dizzy: 0.6 } },
};
const history = ['normal', 'cold', 'dizzy'].map((observation) => ({ observation }));
const asking = (kind: string, options = {}) => ask(patient, { ask: kind, history, priorAt: 'first', ...options });
const near = (value: number) => expect.closeTo(value, 10);

it('makes no first move, in every kind with a history', () => {
  expect(asking('likelihood').key()).toEqual(near(0.03628));
  expect(asking('belief', { each: true }).key()[0].healthy).toEqual(near(0.3 / 0.34));
  expect(asking('belief').key().fever).toEqual(near(0.028584 / 0.03628));
  expect(asking('smoothed').key()[0].healthy).toEqual(near((0.3 * 0.106) / 0.03628));
  expect(asking('likeliest-path').key()).toEqual(['healthy', 'healthy', 'fever']);
  expect(asking('likeliest-path', { prior: 'fever', history: [{ observation: 'normal' }] }).key()).toEqual(['fever']);
});

it('tells students so', () => {
  const [{ notes }] = viewsOf(solve(loaded(asking('likeliest-path').spec)));
  expect(notes.join(' ')).toMatch(/\(1\) no move, then .*\(2\) one transition.*the state at step 1/);
  expect(notes.join(' ')).not.toContain('before step 1');
});

it('names a move too many, at either end', () => {
  const { key, result } = asking('belief', { history: history.slice(0, 1) });
  const moved = asking('belief', { history: history.slice(0, 1), priorAt: 'before' }).key();
  expect(result(moved).mistakes).toContain('first-move-added');
  const healthy = 0.7 * key().healthy + 0.4 * key().fever;
  expect(result({ healthy, fever: 1 - healthy }).mistakes).toContain('observed-first');
});

it('has lint point out a first action that is not taken', () => {
  const grid = { type: 'gridworld', grid: '. . .', rewardOn: 'entry', start: 'uniform', sensor: { '*': { x: 1 } } };
  const { spec } = ask(grid, { ask: 'belief', priorAt: 'first', history: [{ action: 'left', observation: 'x' }] });
  expect(
    lint(loaded(spec))
      .findings.map(({ message }) => message)
      .join(),
  ).toContain('its action changes nothing');
});
