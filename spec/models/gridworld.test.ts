import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtIn } from '../../graders/grading.testing.js';
import { movesOf, outcomesOf } from '../../reference/mdp/mdp.js';
import { cellName, NUMBERINGS, squareOf } from '../cell-numbering.js';
import { asData } from '../../common/data.js';
import { findName } from '../names.js';
import { Params } from '../params.js';
import type { MdpModel } from './mdp-model.js';
import type { ModelSpec } from '../model-spec.js';

const specOf = (grid: string, fields = {}) =>
  asData({ type: 'gridworld', grid, rewardOn: 'entry', ...fields }) as ModelSpec;
const compile = (grid: string, fields = {}) => builtIn.compile(specOf(grid, fields), new Params({})) as MdpModel;
const handout = (grid: string, fields = {}) =>
  builtIn.models.get('gridworld').conventions(compile(grid, fields)).join(' ');

/** The probability of each "next reward". */
function oddsOf({ mdp, states, actionsAt }: MdpModel, cell: string, action: string) {
  const state = states.list.indexOf(cell);
  const odds: Record<string, number> = {};
  for (const outcome of outcomesOf(mdp, movesOf(mdp, state)[actionsAt[state].list.indexOf(action)])) {
    const key = `${states.list[outcome.next]} ${outcome.reward}`;
    odds[key] = (odds[key] ?? 0) + outcome.probability;
  }
  return odds;
}

const ALL = ['up', 'down', 'left', 'right', 'up-left', 'up-right', 'down-left', 'down-right', 'stay'];
const OPEN = '. . .\n. . .\n. . .';

describe('cells', () => {
  it.each([
    ['xy', '(1,2) (3,2) (1,1) (2,1) (3,1)', 'from (1,1) at the bottom left to (3,2) at the top right'],
    ['xy0', '(0,1) (2,1) (0,0) (1,0) (2,0)', 'from (0,0) at the bottom left to (2,1) at the top right'],
    ['row-column', '(0,0) (0,2) (1,0) (1,1) (1,2)', '(row,column), from (0,0) at the top left to (1,2)'],
    ['index', '0 2 3 4 5', 'from 0 at the top left to 5 at the bottom right'],
  ])('are named and explained in %s', (cells, names, words) => {
    expect(compile('. # .\n. . .', { cells }).states.list.join(' ')).toBe(names);
    expect(handout('. # .\n. . .', { cells })).toContain(words);
  });

  it('have names that lead back to their squares, and no others', async () => {
    const size = fc.integer({ min: 1, max: 6 });
    const grids = fc.record({ width: size, height: size, numbering: fc.constantFrom(...NUMBERINGS) });
    await fc.assert(
      fc.property(grids, fc.nat(40), fc.nat(7), fc.nat(7), (grid, place, a, b) => {
        const names = Array.from({ length: grid.width * grid.height }, (_, square) => cellName(grid, square));
        for (const name of [names[place % names.length], `(${a},${b})`, `${place}`]) {
          expect(squareOf(grid, name)).toBe(names.indexOf(name));
        }
      }),
    );
  });
});

describe('moves', () => {
  it('keep the order of "actions", also where a cell has fewer', () => {
    const fields = { actions: ['W', '↘', 'up'], legend: { a: { actions: ['up', 'left'] } } };
    expect(compile('. a', fields).actionsAt.map(({ list }) => `${list}`)).toEqual(['left,down-right,up', 'left,up']);
    expect(handout('. a', fields)).toContain('A move left, down-right or up');
  });

  it('have many spellings, but S is not guessed where it may be south or stay', () => {
    const { actions } = compile(OPEN, { actions: ALL });
    const read = (name: string) => actions!.list[findName(actions!, name)];
    const spelt = ['NW', 'UL', '↖️', 'north-west', 'Northwest', 'UP_LEFT', 'upLeft', 'left-up', 'up left'];
    expect(spelt.map(read)).toEqual(spelt.map(() => 'up-left'));
    expect(['•', 'Stay', 'south', 'S', 'up-down'].map(read)).toEqual(['stay', 'stay', 'down', undefined, undefined]);
    expect(findName(compile(OPEN).actions!, 'S')).toBe(1);
  });

  it('are bumps only where a wall or an edge keeps them in their cell', () => {
    const model = compile('. . #', { actions: ALL, wind: [0, 1, 0], bumpReward: -5 });
    const ends = (cell: string, actions: string[]) => actions.flatMap((a) => Object.keys(oddsOf(model, cell, a)));
    expect(ends('(1,1)', ['stay', 'up-right', 'up-left'])).toEqual(['(1,1) 0', '(2,1) 0', '(1,1) -5']);
    expect(ends('(2,1)', ['down', 'stay', 'right'])).toEqual(['(2,1) 0', '(2,1) -5', '(2,1) -5']);
  });

  it('agree with a plain simulation, for any walls, resets, slips, wind and gusts', async () => {
    const row = fc.array(fc.constantFrom('.', '.', '.', '#', 'C'), { minLength: 3, maxLength: 3 });
    const worlds = fc.record({
      upper: fc.array(row, { maxLength: 3 }),
      wind: fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 3, maxLength: 3 }),
      noise: fc.constantFrom(0, 0.25, 1),
      gusts: fc.constantFrom(0, 0.5, 1),
      action: fc.constantFrom(...ALL),
    });
    await fc.assert(
      fc.property(worlds, ({ upper, wind, noise, gusts, action }) => {
        const rows = [['.', '.', '.'], ...upper];
        const legend = { C: { reward: -9, reset: '(0,1)' } };
        const fields = { cells: 'row-column', actions: ALL, stepReward: -1, legend, wind, noise, gusts };
        const model = compile(rows.map((tokens) => tokens.join(' ')).join('\n'), fields);
        const along = (plus: string, minus: string) => +action.includes(plus) - +action.includes(minus);
        const [dr, dc] = [along('down', 'up'), along('right', 'left')];
        const turns = [
          [dr, dc, 1 - noise],
          [dc, -dr, noise / 2],
          [-dc, dr, noise / 2],
        ];
        const cut = (place: number, size: number) => Math.max(0, Math.min(size - 1, place));
        for (const cell of model.states.list) {
          const [r, c] = cell.slice(1, -1).split(',').map(Number);
          const expected: Record<string, number> = {};
          for (const [down, right, p] of turns) {
            for (const [extra, q] of wind[c]
              ? [
                  [0, 1 - gusts],
                  [1, gusts / 2],
                  [-1, gusts / 2],
                ]
              : [[0, 1]]) {
              const [toRow, toColumn] = [cut(r + down - wind[c] - extra, rows.length), cut(c + right, 3)];
              const key = { '#': `${cell} -1`, C: '(0,1) -9' }[rows[toRow][toColumn]] ?? `(${toRow},${toColumn}) -1`;
              if (p * q > 0) expected[key] = (expected[key] ?? 0) + p * q;
            }
          }
          expect(oddsOf(model, cell, action)).toEqual(expected);
        }
      }),
    );
  });
});

describe('a reset', () => {
  const legend = { C: { reward: -9, reset: '(1,1)' } };

  it('is no state, though the same grid has one there under another legend', () => {
    expect(compile('. C .', { legend }).states.list).toEqual(['(1,1)', '(3,1)']);
    expect(compile('. C .', { legend: { C: { reward: -9 } } }).states.list).toHaveLength(3);
  });

  it('is stated and drawn, like the wind', () => {
    const fields = { legend, wind: [0, 2, 1], gusts: 0.5 };
    expect(handout('. C .', fields)).toMatch(/is 0, 2, 1.*probability 0.25.*`C` ends in \(1,1\) at once, and pays -9/);
    expect(compile('. C .', fields).draw()).toMatchObject([
      { wind: [0, 2, 1], cells: [{}, { name: '(2,1)', label: 'C', resetsTo: '(1,1)' }, {}] },
    ]);
  });
});

it.each([
  ['. .', { actions: [] }, 'needs an action'],
  ['. .', { actions: ['up', 'north'] }, 'up is listed twice'],
  ['. .', { actions: ['up-lft'] }, 'did you mean "up-left"'],
  ['. a', { legend: { a: { actions: ['stay'] } } }, 'unknown action "stay"'],
  ['. .', { wind: [1] }, '1 number, but the grid has 2 columns'],
  ['. .', { wind: [1, 0.5] }, 'whole'],
  ['. .', { gusts: 0.5 }, 'needs "wind"'],
  ['. C', { legend: { C: { reset: '(1,1)' } }, rewardOn: 'state' }, 'needs "rewardOn: entry"'],
  ['. C', { legend: { C: { reset: '(2,1)' } } }, 'unknown cell'],
  ['. C', { legend: { C: { reset: '(1,1)', terminal: true } } }, 'takes no'],
  ['. S', { legend: { S: { reset: '(1,1)' } } }, 'must be a state'],
  ['. .', { cells: 'index', start: '(1,1)' }, 'unknown cell'],
  ['.*400000', { actions: ALL, noise: 0.1 }, 'the limit is 8000000'],
])('%j with %j is refused', (grid, fields, message) => expect(() => compile(grid, fields)).toThrow(message));
