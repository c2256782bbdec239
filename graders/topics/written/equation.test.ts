import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { texOf } from '../../../spec/equations/tex.js';
import { readAnswer } from '../../answer.js';
import { faultsOf, gradeAnswers } from '../../grading.testing.js';

const BELLMAN = {
  left: 'V(s)',
  symbols: ["P(s'|s,a)", "R(s,a,s')", 'V(s)', 'gamma'],
  answer: "max_a sum_{s'} P(s'|s,a) (R(s,a,s') + gamma V(s'))",
};
const specOf = (question) => ({ questions: [{ id: 'q', ask: 'equation', ...question }] });
const resultOf = (question, q) => {
  const result = gradeAnswers(specOf(question), { q });
  return result.q ?? result.questions[0];
};

describe('the Bellman equation', () => {
  test.each([
    String.raw`$V^*(s) = \max\limits_{a \in \mathcal{A}(s)} \sum_{s^\prime \in S} P(s^\prime \mid s, a) \left[ R(s,a,s^{\prime}) + \gamma V^{*}(s') \right]$.`,
    'V*(x) ← max_u ∑_y P(y|x,u)·R(x,u,y) + γ ∑_y P(y|x,u)·V*(y)',
    "max_a sum_s' P(s'|s,a) R(s,a,s') + gamma*P(s'|s,a)*V(s')",
    "max_a sum_{s'} P(s'|a,s) (R(s,a,s') + gamma V(s'))",
    "max_{s'} sum_a P(a|s,s') (R(s,s',a) + gamma V(a))",
    'MAX_a SUM_sp P(sp|s,a)(R(s,a,sp)+gammaV(sp))',
    'max_aΣ_{s’}P(s’|s,a)[R(s,a,s’)+γV_π(s’)]',
    String.raw`-\min_a \frac{-2 \sum_{t} P(t|s,a) (R(s,a,t) + \gamma V(t))}{2}`,
  ])('may be written as %s', (text) => expect(resultOf(BELLMAN, text).status).toBe('correct'));

  test.each([
    ["max_a sum_{s'} P(s'|s,a) (R(s,a,s') + V(s'))", 'no-discount'],
    ["max_a sum_{s'} gamma P(s'|s,a) (R(s,a,s') + V(s'))", 'discount-first'],
    ["sum_{s'} max_a P(s'|s,a) (R(s,a,s') + gamma V(s'))", 'max-sum-order'],
    ["sum_{a,s'} P(s'|s,a) (R(s,a,s') + gamma V(s'))", 'max-for-sum'],
    ["max_a sum_{s'} P(s'|s,a) (R(s,a,s') + gamma V(s))", 'same-state'],
    ["max_a sum_{s'} R(s,a,s') + gamma V(s')", 'unweighted'],
  ])('%s is named as %s', (text, code) =>
    expect(resultOf(BELLMAN, text)).toMatchObject({ score: 0, mistakes: [code] }),
  );

  test.each([
    ["sum_{s'} P(s'|s,a) V(s')", /unknown|a is loose/],
    ['max_a W(s)', /unknown symbol "W"; known: P\(s'\|s,a\)/],
    ['max_a sum_t P(t,s,a)', /P is written as P\(s'\|s,a\)/],
    ['Q(s,a) = V(s)', /the left side is V\(s\)/],
    ['sum_{k=0}^9 gamma', /is no index/],
    [String.raw`sum_{t \in S \setminus \{s\}} V(t)`, /is no index/],
    [`sum_{${[...'abcdefghijklmnop']}} V(s)`, /too long to evaluate/],
    [`${'('.repeat(900)}1`, /levels of nesting/],
  ])('%s cannot be read', (text, cause) =>
    expect(resultOf(BELLMAN, text)).toMatchObject({ status: 'invalid', feedback: expect.stringMatching(cause) }),
  );
});

test('a * or π picks between two symbols, and may not be left out then', () => {
  const question = { left: 'A(s)', symbols: ['V^*(s)', 'V^pi(s)'], answer: 'V*(s) - V^pi(s)' };
  const statuses = ['V_*(s) - Vπ(s)', 'V^{\\pi}(s) - V*(s)', 'V(s) - V^pi(s)'].map(
    (text) => resultOf(question, text).status,
  );
  expect(statuses).toEqual(['correct', 'incorrect', 'invalid']);
});

test("a sample's indices may be given, and an argument may be picked", () => {
  const double = {
    left: 'Q_1(s,a)',
    given: ["s'"],
    symbols: ['Q_1(s,a)', 'Q_2(s,a)', 'r', 'gamma'],
    answer: "r + gamma Q_2(s', argmax_b Q_1(s',b))",
  };
  expect(resultOf(double, "gamma Q2(s', \\arg\\max_{a'} Q1(s',a')) + r").status).toBe('correct');
  expect(resultOf(double, "r + gamma max_b Q_2(s',b)").status).toBe('incorrect');
  const fixed = {
    ...BELLMAN,
    symbols: [...BELLMAN.symbols, 'pi(s)'],
    answer: 'sum_t P(t|s,pi(s)) (R(s,pi(s),t) + gamma V(t))',
  };
  expect(resultOf(fixed, "sum_s' P(s'|s,π(s)) [γ V^π(s') + R(s,π(s),s')]").status).toBe('correct');
});

test.each([
  ["P(s'|s,a)", [], 'P(t|s,a)'],
  ["T(s,a,s')", ["T(s,a,s')"], 'T(s,a,t)'],
])('%s sums to 1 over the next state, so a reward may move into the sum', (symbol, distributions, odds) => {
  const question = {
    left: 'Q(s,a)',
    symbols: [symbol, 'R(s,a)', 'V(s)'],
    distributions,
    answer: `R(s,a) + sum_t ${odds} V(t)`,
  };
  expect(resultOf(question, `sum_t ${odds} (R(s,a) + V(t))`).status).toBe('correct');
});

test('argmin picks the index of the min, and argmax does not', () => {
  const question = { left: 'V(s)', symbols: ['Q(s,a)'], answer: 'min_a Q(s,a)' };
  const statuses = ['argmin', 'argmax'].map((pick) => resultOf(question, `Q(s, ${pick}_a Q(s,a))`).status);
  expect(statuses).toEqual(['correct', 'incorrect']);
});

test("a fault in the author's symbols or answer has its place", () => {
  expect(String(faultsOf(specOf({ ...BELLMAN, symbols: ['P(s', 'gamma'] })))).toMatch(/is no symbol/);
  expect(String(faultsOf(specOf({ ...BELLMAN, answer: 'V(t)' })))).toMatch(/t is loose/);
});

describe('any text', () => {
  const shape = { form: 'equation', ...BELLMAN, distributions: [], given: [] };
  const pieces = [
    'max_a ',
    'sum_t ',
    'sum_a ',
    'min_t ',
    'V(s)',
    'V(t)',
    'P(t|s,a)',
    'R(s,a,t)',
    'gamma ',
    ' + ',
    ' - ',
    '(',
    ')',
    '/',
    '2 ',
    '^2',
    '|',
    '{',
    '}',
    '_',
    "'",
    '=',
    '\\frac',
    ',',
  ];

  test('is read or refused, and what is read prints as TeX that means the same', async () => {
    let read = 0;
    const usual = fc.constantFrom(...pieces.slice(0, 16));
    await fc.assert(
      fc.property(
        fc.array(fc.oneof({ arbitrary: usual, weight: 20 }, { arbitrary: fc.constantFrom(...pieces), weight: 1 }), {
          maxLength: 9,
        }),
        (parts) => {
          const { value } = readAnswer(shape, `max_a sum_t ${parts.join('')}`);
          if (!value) return;
          read++;
          expect(readAnswer(shape, texOf(value.right)).value.samples[0]).toEqual(
            value.samples[0].map((x) => (Number.isFinite(x) ? expect.closeTo(x, 3 - Math.log10(1 + Math.abs(x))) : x)),
          );
        },
      ),
      { numRuns: 3000 },
    );
    expect(read).toBeGreaterThan(200);
  });
});

describe('an index that is both free and bound', () => {
  const update = {
    left: 'Q(s,a)',
    given: ["s'"],
    symbols: ['Q(s,a)', 'r', 'alpha', 'gamma'],
    answer: "Q(s,a) + alpha (r + gamma max_{a'} Q(s',a') - Q(s,a))",
  };
  const asInTheBook = String.raw`Q(s,a) + \alpha [r + \gamma \max_a Q(s',a) - Q(s,a)]`;

  test("is read either way in a student's answer", () => {
    expect(resultOf(update, asInTheBook).status).toBe('correct');
    const wide = { ...update, answer: "max_b (Q(s',b) - Q(s,b))" };
    expect(resultOf(wide, "max_a Q(s',a) - Q(s,a)").status).toBe('correct');
  });

  test("is refused in the author's", () =>
    expect(String(faultsOf(specOf({ ...update, answer: asInTheBook })))).toContain('two ways'));
});

test('an argmax is told from one that mostly picks the same', () => {
  const greedy = { ...BELLMAN, left: 'pi(s)', answer: `arg${BELLMAN.answer}` };
  const terms = [
    "R(s,a,s')",
    "(R(s,a,s') + V(s'))",
    "(R(s,a,s') + gamma^2 V(s'))",
    "(2 R(s,a,s') + 2 gamma V(s') + 1)",
  ];
  expect(terms.map((term) => resultOf(greedy, `argmax_a sum_{s'} P(s'|s,a) ${term}`).score)).toEqual([0, 0, 0, 1]);
});

test('e is the base of exp, and π does not stand for *', () => {
  const question = { left: 'w(s)', symbols: ['V^*(s)'], answer: 'exp(V(s))' };
  expect(['e^{V^*(s)}', 'exp(V^pi(s))'].map((text) => resultOf(question, text).status)).toEqual(['correct', 'invalid']);
});
