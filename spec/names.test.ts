import { expect, test } from 'vitest';
import { findName, type Names } from './names.js';

const states: Names = { noun: 'state', list: ['go', "s'", 'top-left', 'a', 'a.', 's1', 's₁'] };
const cells: Names = { noun: 'cell', list: ['(1,2)'], spelling: 'cell' };
const moves: Names = { noun: 'action', list: ['up'], spelling: 'move' };
const found = (names: Names, typed: string) => names.list[findName(names, typed)];

test.each([
  ['Go.', 'go', states],
  ['ｇｏ', 'go', states],
  ['go\u200B', 'go', states],
  ['s’', "s'", states],
  ['s′', "s'", states],
  ['top–left', 'top-left', states],
  ['（１，２）', '(1,2)', cells],
  ['( 1  2 )', '(1,2)', cells],
  ['North.', 'up', moves],
  ['⬆\uFE0F', 'up', moves],
])('%s is %s', (typed, name, names) => expect(found(names, typed)).toBe(name));

test('names that differ in typography alone stay apart', () => {
  for (const name of states.list) expect(found(states, name)).toBe(name);
  expect(found(states, 'S1')).toBeUndefined();
});
