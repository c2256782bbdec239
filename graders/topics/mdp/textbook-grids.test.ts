/* Examples 6.5 and 6.6 and exercise 6.9 of Sutton and Barto's second edition. */
import { describe, expect, it } from 'vitest';
import { ask, loaded } from '../../grading.testing.js';
import { lint } from '../../lint/index.js';

const G = { reward: -1, terminal: true };
const costly = { type: 'gridworld', cells: 'row-column', rewardOn: 'entry', stepReward: -1, discount: 1 };
const windy = {
  ...costly,
  grid: '.*10\n.*10\n.*10\nS .*6 G . .\n.*10\n.*10\n.*10',
  wind: [0, 0, 0, 1, 1, 1, 2, 2, 1, 0],
  legend: { G },
};
const KING = ['up', 'down', 'left', 'right', 'up-left', 'up-right', 'down-left', 'down-right'];
const cliffWith = (C: object) => ({ ...costly, grid: '.*12\n.*12\n.*12\nS C*10 G', legend: { G, C } });
const cliff = cliffWith({ reward: -100, reset: '(3,0)' });

describe('the windy grid', () => {
  it('takes 15 moves, and 7 as a king', () => {
    const moves = (actions?: string[]) => -ask({ ...windy, actions }, { ask: 'values', at: '(3,0)' }).key();
    expect([moves(), moves(KING), moves([...KING, 'stay'])]).toEqual([15, 7, 7]);
  });

  it.each([
    ['no-wind', {}, '(3,4)'],
    ['no-gusts', { gusts: '2/3' }, '(2,4)'],
  ])('names %s', (code, fields, reached) => {
    const { result } = ask({ ...windy, ...fields }, { ask: 'occupancy', policy: 'right', steps: 4 });
    expect(result({ [reached]: 1 }).mistakes).toContain(code);
  });

  it('names the wind of the column reached', () => {
    const { result } = ask(windy, { ask: 'occupancy', policy: 'right', steps: 4 });
    expect(result({ '(1,4)': 1 }).mistakes).toContain('wind-after-move');
  });

  it('names the older mistakes with diagonals and stay', () => {
    const model = { ...windy, actions: [...KING, 'stay'], noise: 0.2, discount: 0.9 };
    const { result } = ask(model, { ask: 'values' });
    const under = (noise: number) => ask({ ...model, noise }, { ask: 'values' }).key();
    expect([0, 0.4].map((noise) => result(under(noise)).mistakes[0])).toEqual(['no-noise', 'noise-doubled']);
  });
});

describe('the cliff', () => {
  const atStart = ask(cliff, { ask: 'q-values', at: '(3,0)' });

  it('is worth -13 along the edge, and -113 over it', () => {
    expect(atStart.key()).toEqual({ up: -13, down: -14, left: -14, right: -113 });
    expect(atStart.result({ ...atStart.key(), right: -114 }).mistakes).toContain('reset-pays-twice');
  });

  it('lets an answer hold anything in the cliff', () => {
    const { key, result } = ask(cliff, { ask: 'values' });
    const rows = [0, 1, 2, 3].map((r) => Array.from({ length: 12 }, (_, c) => key()[`(${r},${c})`] ?? 'junk'));
    expect([result(rows).status, result({ ...key(), '(3,1)': -100 }).status]).toEqual(['correct', 'correct']);
  });

  it.each([
    [{ reward: -100, jump: '(3,0)' }, 1],
    [{ reward: -100, jump: '(3,0)', actions: KING.slice(0, 4) }, 0],
    [{ reward: -1, jump: '(3,0)' }, 0],
    [{ reward: -100, reset: '(3,0)' }, 0],
  ])('as %j draws %i questions from lint', (C, count) => {
    const { findings } = lint(loaded(ask(cliffWith(C), { ask: 'values' }).spec));
    const asked = { path: ['models', 'm', 'legend', 'C', 'jump'], fix: expect.stringContaining('"reset"') };
    expect(findings.filter(({ code }) => code === 'doubtful')).toMatchObject(Array(count).fill(asked));
  });
});
