import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtIn } from '../../graders/grading.testing.js';
import { movesOf, outcomesOf } from '../../reference/mdp/mdp.js';
import { asData } from '../../common/data.js';
import { SpecError } from '../faults.js';
import { Params } from '../params.js';
import type { MdpModel } from './mdp-model.js';
import type { ModelSpec } from '../model-spec.js';

const compile = (spec: object) => builtIn.compile(asData(spec) as ModelSpec, new Params({ prize: '7' })) as MdpModel;

/** Each move as "next probability reward, ...". */
function movesAt({ mdp, states }: MdpModel, state: string): string[] {
  return movesOf(mdp, states.list.indexOf(state)).map((move) =>
    outcomesOf(mdp, move)
      .map(({ next, probability, reward }) => `${states.list[next]} ${probability} ${reward}`)
      .join(', '),
  );
}

describe('gridworld', () => {
  const grid = (rows: string, fields = {}) => ({ type: 'gridworld', grid: rows, rewardOn: 'entry', ...fields });

  it('names cells from the bottom left, in reading order', () => {
    const model = compile(grid('\n.*2  −1/2\r\n  S # +1e1\n\n', { rewardOn: 'state' }));
    expect(model.states.list).toEqual(['(1,2)', '(2,2)', '(3,2)', '(1,1)', '(3,1)']);
    expect([...model.mdp.terminalValue]).toEqual([0, 0, -0.5, 0, 10]);
    expect([...model.start!]).toEqual([0, 0, 0, 1, 0]);
  });

  it('slips at right angles, and pays for a bump', () => {
    const model = compile(grid('. 0\n. #', { noise: 0.5, stepReward: -1, bumpReward: -2 }));
    expect(movesAt(model, '(1,2)')[3]).toBe('(1,2) 0.25 -3, (1,1) 0.25 -1, (2,2) 0.5 0');
    expect(model.terminal).toEqual([false, true, false]);
  });

  it("pays a terminal's reward on entry, and not again as its worth", () => {
    const model = compile(grid('. 5'));
    expect(movesAt(model, '(1,1)')[3]).toBe('(2,1) 1 5');
    expect([...model.mdp.terminalValue]).toEqual([0, 0]);
  });

  it('reads a legend, and tells students of it', () => {
    const legend = { A: { reward: 'prize', jump: '3,1', actions: ['W'] }, S: { reward: 2 }, x: { terminal: true } };
    const spec = grid('A S x', { legend, rewardOn: 'state', stepReward: -1 });
    const model = compile(spec);
    expect(movesAt(model, '(1,1)')).toEqual(['(3,1) 1 7']);
    expect(model.mdp.terminalValue[2]).toBe(-1);
    expect(builtIn.models.get(spec.type).conventions(model)).toEqual(
      expect.arrayContaining([
        'A cell marked `A` has the reward 7, allows only left and sends every action to (3,1).',
        'The start cell has the reward 2.',
      ]),
    );
  });

  it.each([
    [grid('. .\n.'), 'row 2'],
    [grid('..#'), 'spaces between cells'],
    [grid('. prize'), 'not in the legend'],
    [grid('S S'), '2 cells marked S'],
    [grid('# 1'), 'only walls and terminals'],
    [grid(' '), 'empty'],
    [grid('.*999999999999'), 'limit'],
    [grid('. a', { legend: { a: { jump: '(3,1)' } } }), 'unknown cell'],
    [grid('. a', { legend: { a: { actions: [] } } }), 'needs an action'],
    [grid('. .', { legend: { '.': { reward: 1 } } }), 'cannot be redefined'],
    [grid('. .', { noise: 1.5 }), 'noise must be at most 1'],
  ])('refuses %j', (spec, message) => expect(() => compile(spec)).toThrow(message));

  it('gives any text a sound model or a placed fault', async () => {
    const cell = fc.constantFrom('.', '.', '.', '#', 'S', 'a', '1', '-1/2', 'prize', '__proto__');
    const junk = fc.constantFrom(
      '*',
      '*0',
      '*2',
      '*1e3',
      '1/0',
      '0/0',
      '1e999',
      '(',
      '\t',
      '\r',
      '\n',
      '\u00A0',
      '😀',
      '',
    );
    const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 3 });
    let compiled = 0;
    const property = fc.property(rows, junk, fc.nat(20), (cells, extra, at) => {
      const text = cells.map((row) => row.join(' ')).join('\n');
      const legend = { a: { reward: 2, jump: '(1,1)' } };
      try {
        const { mdp } = compile(
          grid(text.slice(0, at) + extra + text.slice(at), { noise: 0.2, ...(at % 2 && { legend }) }),
        );
        compiled++;
        return [...mdp.expectedReward, ...mdp.terminalValue].every(Number.isFinite);
      } catch (error) {
        if (!(error instanceof SpecError)) throw error;
        return error.faults.every(({ path }) => path.length > 0);
      }
    });
    await fc.assert(property, { numRuns: 1000 });
    expect(compiled).toBeGreaterThan(30);
  });
});

describe('mdp', () => {
  const transitions = { a: { x: { a: '1/2', t: '1/2' }, y: { t: 1 } }, constructor: { a: 1 } };
  const mdp = (fields = {}) => ({ type: 'mdp', terminal: ['t'], transitions, ...fields });

  it.each([
    [{ a: 2 }, ['a 0.5 2, t 0.5 2', 't 1 2']],
    [{ a: { y: 3 } }, ['a 0.5 0, t 0.5 0', 't 1 3']],
    [{ a: { x: { t: 'prize' }, y: 1 } }, ['a 0.5 0, t 0.5 7', 't 1 1']],
  ])('reads the rewards %j by their depth', (rewards, moves) => {
    expect(movesAt(compile(mdp({ rewards })), 'a')).toEqual(moves);
  });

  it('puts terminals last, and out of a uniform start', () => {
    const model = compile(mdp({ start: 'uniform', rewards: { constructor: { a: 4 } } }));
    expect(model.states.list).toEqual(['a', 'constructor', 't']);
    expect([...model.start!]).toEqual([0.5, 0.5, 0]);
    expect(movesAt(model, 'constructor')).toEqual(['a 1 4']);
  });

  it.each([
    [{ terminal: [] }, 'unknown state "t"'],
    [{ terminal: ['t', 'a'] }, '"a" is terminal'],
    [{ transitions: { a: {} } }, 'no transitions'],
    [{ transitions: { a: { x: { t: 1 }, y: 1 } } }, 'needs a map of next states'],
    [{ transitions: { a: { x: 't' } } }, 'such as {t: 1}'],
    [{ transitions: { a: { x: {} } } }, 'sum to 0'],
    [{ transitions: {} }, 'not terminal'],
    [{ rewards: { a: { z: 1 } } }, 'unknown action "z"'],
    [{ rewards: { t: { x: 1 } } }, 'one number'],
    [{ minimizer: ['b'] }, 'unknown state "b"'],
    [{ start: { a: 0.5 } }, 'sum to 0.5'],
  ])('refuses %j', (fields, message) => expect(() => compile(mdp(fields))).toThrow(message));
});
