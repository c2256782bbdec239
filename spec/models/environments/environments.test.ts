import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { grade } from '../../../graders/grade/index.js';
import { ask, keyOf, loaded } from '../../../graders/grading.testing.js';
import { keyAsSubmission, solve } from '../../../graders/solve/key.js';
import { SpecError } from '../../faults.js';

const named = (name, more = {}) => ({ type: 'environment', name, discount: 0.9, ...more });

function fromFile(file: string, source, question, more = {}) {
  const options = { readFile: () => ({ name: file, content: source }), importModule: () => ({ default: source }) };
  const spec = {
    params: { p: 3 },
    models: { m: { type: 'environment', file, discount: 0.5, ...more } },
    questions: [{ id: 'q', ...question }],
  };
  const key = solve(loaded(spec, options));
  return {
    key: JSON.parse(JSON.stringify(keyAsSubmission(key).answers.q)),
    result: (q) => grade(key, { answers: { q } }).questions[0],
  };
}

describe('published numbers', () => {
  test("car rental has Sutton and Barto's values and moves", () => {
    const { values, policy } = keyOf({
      models: { m: named('car-rental') },
      questions: ['values', 'policy'].map((ask) => ({ id: ask, ask })),
    });
    expect(values['(0,0)']).toBeCloseTo(421.41, 2);
    expect(values['(20,20)']).toBeCloseTo(636.99, 2);
    expect([policy['(20,0)'], policy['(0,20)'], policy['(10,10)']]).toEqual(['5', '-4', '0']);
  });

  test('bold play wins from half the goal with one toss', () => {
    const values = ask(named('gambler', { discount: 1 }), { ask: 'values' }).key();
    expect([25, 50, 75].map((capital) => +values[capital].toFixed(9))).toEqual([0.16, 0.4, 0.64]);
  });

  test('the cliff takes 13 steps, and the taxi earns 6.3275', () => {
    expect(ask(named('cliff-walking', { discount: 1 }), { ask: 'values', at: 36 }).key()).toBe(-13);
    const taxi = ask(named('taxi', { discount: 0.99 }), { ask: 'learned-policy' });
    expect(taxi.result(taxi.key()).feedback).toBe('Right. Its expected return is 6.3275.');
  });
});

describe('a table', () => {
  /** From 0, action 0 is done at 1, and action 1 goes on from there. No one reaches 2. */
  const P = { 0: { 0: [[1, 1, 5, true]], 1: [[1, 1, 0]] }, 1: { 0: [[1, 1, 4, false]], 1: [] }, 2: { 0: [[1, 0, 9]] } };
  const table = (question, json: unknown = { P, start: [1, 0, 0] }) =>
    fromFile('t.json', JSON.stringify(json), question);

  test('ends play at a done outcome, even where play may go on from the same state', () => {
    const { key, result } = table({ ask: 'q-values' });
    expect(key).toEqual({ 0: { 0: 5, 1: 4 }, 1: { 0: 8 } });
    expect(result([[5, 4], [8, '-inf'], 'anything']).score).toBe(1);
    expect(result([[9, 4], [8, 0], []]).mistakes).toEqual(['done-ignored']);
  });

  test('with no start, grades every state that play can go on from', () => {
    expect(table({ ask: 'values' }, P).result([5, 8, 0]).score).toBeCloseTo(2 / 3);
  });

  describe('that is damaged', () => {
    const whole = { P, start: [1, 0, 0] };
    const fromKit = {
      P: Object.values(P).map((row) => Object.values(row)),
      start: [1, 0, 0],
      states: ['a', 'b', 'c'],
      actions: ['x', 'y'],
      minimizer: [1],
    };
    const sound = fc.constantFrom<unknown>(P, whole, fromKit);

    function isSolved(text: string): boolean {
      try {
        const { key } = fromFile('t.json', text, { ask: 'values' });
        expect(Object.values(key).filter((value) => !Number.isFinite(value))).toEqual([]);
        return true;
      } catch (error) {
        if (!(error instanceof SpecError)) throw error;
        expect(error.faults.length > 0 && error.faults.every(({ place }) => place && place.line > 0)).toBe(true);
        // The reader words whatever is thrown as a fault, which would hide a crash.
        expect(error.message).not.toMatch(/Cannot (read|convert)|is not (a function|iterable)/);
        return false;
      }
    }

    async function expectBothOutcomes(texts: fc.Arbitrary<string>) {
      const seen = new Set<boolean>();
      await fc.assert(
        fc.property(texts, (text) => void seen.add(isSolved(text))),
        { numRuns: 500 },
      );
      expect(seen.size).toBe(2);
    }

    test('in its text gives values or a located fault', async () => {
      const piece = fc.constantFrom('', ...' {}[]",:019-.eé', 'NaN', 'null');
      const edits = fc.array(fc.tuple(fc.noBias(fc.nat(160)), fc.nat(3), piece), { minLength: 1, maxLength: 3 });
      await expectBothOutcomes(
        fc
          .tuple(sound, edits)
          .map(([json, changes]) =>
            changes.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), JSON.stringify(json)),
          ),
      );
    });

    test('in its entries gives values or a located fault', async () => {
      const odd = fc.constantFrom<unknown>(
        undefined,
        null,
        true,
        0,
        1,
        2,
        -1,
        0.5,
        1e9,
        '',
        '0',
        'a',
        'end',
        [],
        {},
        [0],
        [[]],
      );
      const edits = fc.array(fc.tuple(fc.noBias(fc.nat(45)), fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }))), {
        minLength: 1,
        maxLength: 2,
      });
      const withEdits = ([json, changes]: [unknown, [number, unknown][]]) => {
        const puts = new Map(changes);
        let at = 0;
        return JSON.stringify(json, (_, value) => (puts.has(++at) ? puts.get(at) : value)) ?? '';
      };
      await expectBothOutcomes(fc.tuple(sound, edits).map(withEdits));
    });
  });

  test.each([
    ['{"0": {', /t.json:1:8: this is not JSON/],
    ['[]', /cannot go on from the start/],
    ['{"0": 3}', /t.json: state 0 is no map or list/],
    ['{"0": {"0": [[0.9, 0, 1]]}}', /in state 0, with action 0: probabilities sum to 0.9/],
    ['{"0": {"0": [[1, 7, 1]]}}', /with action 0: 7 is not one of the states/],
    ['{"0": {"0": [1, 0, 1]}}', /expected \[probability, next, reward, done\], not 1/],
    ['{"P": {"0": {"0": [[1, 0, 1]]}}, "start": [0.5, 0.5]}', /each of the 1 states, and has 2/],
  ])('%s is refused', (text, cause) => expect(() => fromFile('t.json', text, { ask: 'values' })).toThrow(cause));
});

describe('a module', () => {
  const corner = ({ pay }) => ({
    start: [0, 0],
    actions: ([a, b]) => (a + b === 2 ? [] : a === 1 ? ['b'] : b === 1 ? ['a'] : ['a', 'b']),
    outcomes: ([a, b], action) => [action === 'a' ? [1, [a + 1, b], pay] : [1, [a, b + 1], 1]],
  });
  const values = fromFile('m.mjs', corner, { ask: 'values' }, { args: { pay: '2 * p' } });

  test('gets its params, and its states may index nested lists', () => {
    expect(values.key).toEqual({ '(0,0)': 6.5, '(0,1)': 6, '(1,0)': 1, '(1,1)': 0 });
    const answers = [
      [
        [6.5, 6],
        [1, 0],
      ],
      [[6.5, 6, 9], [1], [9]],
      [6.5, 6, 1, 0],
      { '(0, 0)': 6.5, '(False, True)': 6, '(1, 0)': 1, '(7, 7)': 3 },
    ];
    expect(answers.map((answer) => values.result(answer).score)).toEqual([1, 1, 1, 1]);
    expect(values.result([[6.5], [1]]).feedback).toContain('a place for (0,1)');
  });

  test.each([
    [() => null.x, /m.mjs: Cannot read/],
    [() => ({}), /must return \{start, states/],
    [() => ({ start: 0, actions: () => ['go'], outcomes: () => null.x }), /in state 0, with action go: Cannot read/],
    [
      () => ({ start: 0, actions: () => ['go'], outcomes: (s) => [[1, s + 1, 0]] }),
      /limit of 200000.*do they ever end/,
    ],
    [() => ({ start: {}, actions: () => [], outcomes: () => [] }), /at the start: \{\} is no state/],
  ])('fault %# has its place and cause', (module, cause) =>
    expect(() => fromFile('m.mjs', module, { ask: 'values' })).toThrow(cause),
  );

  test('cannot be practised', () => {
    expect(() => fromFile('m.mjs', corner, { ask: 'values', practice: true })).toThrow('it needs m.mjs');
  });
});

test.each([
  [{ map: ['SF', 'G'] }, 'row 2 of the map'],
  [{ slipery: false }, 'did you mean "slippery"'],
  [{ slippery: 3 }, 'true or false'],
])('the arguments %j are refused', (args, cause) =>
  expect(ask(named('frozen-lake', { args }), { ask: 'values' }).faults()).toContain(cause),
);
