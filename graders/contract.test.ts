import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankOf, describeShape } from './forms/index.js';
import { gradeQuestion } from './grade/question.js';
import { loaded } from './grading.testing.js';
import { kinds } from './kinds/index.js';
import { mistakes } from './mistakes/index.js';
import { mistakeKeysOf } from './mistakes/keys.js';
import { solve } from './solve/key.js';
import { printed } from './solve/solution.js';
import { questionView } from './view.js';
import { leavesOf, mapLeaves } from './walk.js';

/* The laws that every kind keeps, on the generated assignments of each topic. */

const topics = import.meta.glob('./kinds/*/examples.testing.ts', { eager: true });
const keys = Object.values(topics)
  .flatMap((topic) => fc.sample(topic.default, 25))
  .flatMap((spec) => solve(loaded(spec)).questions);

const viaJson = (written) => JSON.parse(JSON.stringify(written));
const resultFor = (key, written) =>
  gradeQuestion(key, viaJson(written), { answerTo: () => undefined, hasOtherFiles: false });
const label = (key) => JSON.stringify(key.solution.problem).slice(0, 1500);

function rounded({ shape, value, tolerance }) {
  const step = 10 ** Math.floor(Math.log10(tolerance.abs));
  return mapLeaves(shape, value, (leaf, { count, exact }) =>
    typeof leaf === 'number' && !count && !exact ? Math.round(leaf / step) * step : leaf,
  );
}

/** The key with every part made wrong, or undefined where every answer is right. */
function damaged({ shape, value }) {
  const damage = (leaf, part) => {
    if (part.form === 'number') return Number.isFinite(leaf) ? 3 * Math.abs(leaf) + 1000 : 0;
    if (part.form === 'boolean') return !leaf;
    if (part.form === 'set') return leaf.length > 0 ? [] : part.names?.list;
    if (part.form === 'proof') return leaf.slice(1);
    if (part.form === 'data') return part.example;
    if (part.form === 'formula') return { ...leaf, text: `1000 + 3*|${leaf.text}|` };
    if (part.form !== 'choice') return undefined;
    const wrong = part.names.list.findIndex((_, i) => !leaf.picks.includes(i));
    return wrong < 0 ? undefined : { picks: [wrong] };
  };
  if (shape.form === 'list' && value.length > 0) return shape.anyOrder ? [] : [...value, value[0]];
  const hasDamage = leavesOf(shape, value).some(({ leaf, shape }) => damage(leaf, shape) !== undefined);
  return hasDamage ? mapLeaves(shape, value, (leaf, part) => damage(leaf, part) ?? leaf) : undefined;
}

/** A right answer with one part replaced by any JSON, which reaches deeper than JSON alone would. */
function spoilt(written, junk, choices) {
  const [choice, ...rest] = choices;
  if (choice === undefined || typeof written !== 'object' || written === null) return junk;
  const parts = Object.keys(written);
  const part = parts[choice % parts.length];
  return part === undefined
    ? junk
    : Object.assign(Array.isArray(written) ? [...written] : { ...written }, {
        [part]: spoilt(written[part], junk, rest),
      });
}

describe.each(kinds.map(({ ask }) => ask).filter((ask) => ask !== 'manual'))('%s', (ask) => {
  const own = keys.filter((key) => key.solution.problem.ask === ask);

  test('its key earns full credit, printed and rounded', () => {
    expect(own.length).toBeGreaterThan(0);
    for (const key of own) {
      const { shape, value } = key.solution;
      expect(resultFor(key, printed(shape, value)), label(key)).toMatchObject({ status: 'correct', mistakes: [] });
      expect(resultFor(key, printed(shape, rounded(key.solution))).status, label(key)).toBe('correct');
    }
  });

  test('its blank earns nothing', () => {
    for (const key of own) {
      expect(resultFor(key, blankOf(questionView(key).shape)), label(key)).toMatchObject({
        status: 'missing',
        score: 0,
      });
    }
  });

  test('a damaged key earns less', () => {
    const results = own.flatMap((key) => {
      const value = damaged(key.solution);
      return value === undefined ? [] : [resultFor(key, printed(key.solution.shape, value))];
    });
    const lowered = results.filter(({ score, maxScore }) => score < maxScore);
    expect(lowered.length).toBeGreaterThan(0);
    // Where ties make other answers right, the damage may land on one of them.
    if (!own[0].solution.posed.nearest && !own[0].solution.posed.judge) expect(lowered).toHaveLength(results.length);
  });

  test('any JSON at all earns between nothing and the points', () => {
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(-1, 0, 1e308, '-inf', '1/0', [], {}, [[]], '__proto__'),
    );
    fc.assert(
      fc.property(fc.constantFrom(...own), junk, fc.array(fc.nat(), { maxLength: 4 }), (key, json, choices) => {
        const { score, maxScore } = resultFor(
          key,
          spoilt(viaJson(printed(key.solution.shape, key.solution.value)), json, choices),
        );
        return score >= 0 && score <= maxScore;
      }),
    );
  });

  test('it states itself, and its blank does not depend on the key', () => {
    for (const key of own) {
      const { prompt, notes, modelNotes, shape } = questionView(key);
      expect([prompt, ...notes, ...modelNotes, describeShape(shape)].join(' '), label(key)).not.toMatch(
        /undefined|NaN|\[object/,
      );
      const keyless = { ...key, solution: { ...key.solution, value: undefined, tolerance: undefined } };
      expect(questionView(keyless)).toEqual(questionView(key));
    }
  });
});

test.each(mistakes.map((mistake) => [mistake.code, mistake]))(
  'the answer that %s leads to is named',
  (code, mistake) => {
    const results = keys.flatMap((key) =>
      mistakeKeysOf(key)
        .filter((wrong) => wrong.mistake === mistake)
        .map(({ solution }) => ({ key, result: resultFor(key, printed(solution.shape, solution.value)) })),
    );
    const wrong = results.filter(({ result }) => ['partial', 'incorrect'].includes(result.status));
    expect(wrong.length).toBeGreaterThan(0);
    for (const { key, result } of wrong) expect(result.mistakes, label(key)).toContain(code);
  },
);

test('no mistake is named for random numbers', () => {
  const noise = fc.sample(fc.integer({ min: 1e4, max: 1e6 }), 997);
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
