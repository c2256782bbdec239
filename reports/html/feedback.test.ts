import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loaded } from '../../graders/grading.testing.js';
import { grade, keyAsSubmission, readSubmission, solve } from '../../graders/index.js';
import { feedbackHtml } from './feedback.js';
import { solutionsHtml } from './solutions.js';
import { sampledSpecs } from '../../graders/topics/sampled.testing.js';

const bodyOf = (html) => html.slice(html.indexOf('<body>'));
const resultOf = (key, answers) => grade(key, readSubmission(JSON.stringify({ answers })));

function feedbackOn(spec, answers, options = {}) {
  const key = solve(loaded(spec));
  return bodyOf(feedbackHtml(resultOf(key, answers), key, options));
}

const onGrid = (question) => ({
  models: { world: { type: 'gridworld', grid: '. . +1', discount: 0.5, noise: 0, stepReward: 0, rewardOn: 'state' } },
  questions: [{ id: 'q', model: 'world', ...question }],
});

describe('on the generated assignments of every topic', async () => {
  const keys = (await sampledSpecs(4)).map((spec) => solve(loaded(spec)));
  const changing = (key, change) =>
    JSON.parse(JSON.stringify(keyAsSubmission(key).answers), (name, value) => (name ? change(value) : value));
  const JUNK = /NaN(?! is)|undefined|Infinity|\[object/;

  test('a right answer is drawn with no mark, and so is the key', () => {
    for (const key of keys) {
      const result = resultOf(key, keyAsSubmission(key).answers);
      const html = bodyOf(feedbackHtml(result, key, { reveal: true })) + bodyOf(solutionsHtml(key));
      expect(html).not.toMatch(JUNK);
      expect(html).not.toContain('<mark>');
      expect(html.match(/<h3>Expected/g)).toHaveLength(key.questions.length);
    }
  });

  test('an answer with parts that are wrong, unreadable or absent is drawn as text', async () => {
    const junk = fc.constantFrom(null, '<u>', [], {}, { '<u>': 1 }, ['<u>'], 1e300, -7);
    const changes = fc.iterator(
      fc.option(junk, { nil: undefined }).chain((one) => fc.constantFrom(one, undefined, undefined, undefined)),
    );
    await fc.assert(
      fc.property(fc.noShrink(changes), (stream) => {
        for (const key of keys) {
          const answers = changing(key, (value) => {
            const next = stream.next().value;
            return next === undefined ? value : next;
          });
          const html = bodyOf(feedbackHtml(resultOf(key, answers), key));
          expect(html).not.toMatch(JUNK);
          expect(html).not.toContain('<u>');
        }
      }),
      { numRuns: 2 },
    );
  });
});

test('a wrong entry is marked in its cell, and the key is there only on request', () => {
  const spec = onGrid({ ask: 'values' });
  const { q: right } = keyAsSubmission(solve(loaded(spec))).answers;
  const answers = { q: { ...right, '(1,1)': 7 } };
  const html = feedbackOn(spec, answers);
  expect(html).toContain(`<td class=wrong><mark>7 ✗</mark><td>${right['(2,1)']}<`);
  expect(html).not.toContain(`>${right['(1,1)']}<`);
  expect(feedbackOn(spec, answers, { reveal: true })).toContain(`<td>${right['(1,1)']}<`);
});

test('without --reveal, the page is the same whatever the key, the rubric and the model answer are', () => {
  const spec = (answer) => ({
    questions: [
      { id: 'a', ask: 'given', prompt: 'How much?', answer },
      { id: 'b', ask: 'manual', prompt: 'Why?', rubric: `Says ${answer}.`, answer: `It is ${answer}.` },
    ],
  });
  expect(feedbackOn(spec(0.002), { a: 1, b: 'So.' })).toBe(feedbackOn(spec(350), { a: 1, b: 'So.' }));
  expect(feedbackOn(spec(350), {}, { reveal: true })).toMatch(/It is 350[^]*Says 350/);
});

test('where the blank is hidden, only the entries that were given are drawn', () => {
  const question = { id: 'q', model: 'game', ask: 'leaf-values', hide: ['figure', 'blank'] };
  const spec = { models: { game: { type: 'tictactoe', depth: 1 } }, questions: [question] };
  expect(feedbackOn(spec, { q: { 'X../.../...': 9 } }).match(/class=board/g)).toHaveLength(1);
});

test('a policy is drawn as arrows', () => {
  expect(feedbackOn(onGrid({ ask: 'policy' }), { q: { '(1,1)': 'left', '(2,1)': 'right' } })).toMatch(
    /<mark>← ✗<\/mark>.*<big>→<\/big>/,
  );
});

test('a series is plotted, and of a long one the wrong steps are kept', () => {
  const spec = onGrid({ ask: 'values', steps: 500, each: true, at: '(1,1)' });
  const { q } = keyAsSubmission(solve(loaded(spec))).answers;
  const html = feedbackOn(spec, { q: q.with(400, 9) });
  expect(html).toContain('<svg class=plot');
  expect(html).toContain('<li value=401><mark>9 ✗</mark>');
  expect(html.length).toBeLessThan(10_000);
});

test('pruned branches are cut on the tree', () => {
  const root = { max: { a: { min: [3, 5] }, b: { min: [2, 9] } } };
  const spec = { models: { game: { type: 'tree', root } }, questions: [{ id: 'q', model: 'game', ask: 'pruned' }] };
  const cuts = feedbackOn(spec, { q: ['a.2', 'b.2'] }).match(/<li class=cut>.*?<\/span>/g);
  expect(cuts.map((cut) => cut.includes('✗'))).toEqual([true, false]);
});

test("a likely mistake and a TA's comment stand apart", () => {
  const key = solve(loaded(onGrid({ ask: 'values' })));
  const result = resultOf(key, { q: { '(1,1)': 1, '(2,1)': 1 } });
  const html = feedbackHtml({ ...result, questions: [{ ...result.questions[0], comment: '<u>See me' }] }, key);
  expect(html).toMatch(/<b>Possible mistake: <\/b>[^<]*discount/);
  expect(html).toContain('<b>Comment: </b>&lt;u>See me');
});

test('markup is trimmed, and text that looks like markup is not', () => {
  const spec = { questions: [{ id: 'q', ask: 'manual', prompt: 'Is $f(x)$ `a="b" c`?', rubric: 'A reason.' }] };
  const html = feedbackOn(spec, { q: 'x="y" </td> z' });
  expect(html).toContain('<mo stretchy=false>(</mo>');
  expect(html).toContain('<code>a=&quot;b&quot; c</code>');
  expect(html).toContain('x=&quot;y&quot; &lt;/td> z');
});

describe('every lost point is explained', () => {
  const chain = {
    type: 'mdp',
    discount: 0.5,
    terminal: ['z'],
    transitions: { a: { go: { b: 1 } }, b: { go: { z: 1 } } },
    rewards: { a: 1, b: 2 },
  };
  const pageFor = (model, question, change, reveal = false) => {
    const key = solve(loaded({ models: { model }, questions: [{ id: 'q', ...question }] }));
    const answers = { q: change(JSON.parse(JSON.stringify(keyAsSubmission(key).answers.q))) };
    return feedbackHtml(grade(key, { answers }), key, { reveal });
  };

  test('each wrong step is drawn, beside the same step of the key', () => {
    const world = {
      type: 'gridworld',
      grid: '. . . 1\n. . . -1\n. . . .',
      noise: 0.2,
      rewardOn: 'state',
      discount: 0.9,
    };
    const spoil = (steps) =>
      steps.map((step, i) => (i > 0 ? { ...step, '(1,1)': { ...step['(1,1)'], up: 77 } } : step));
    const page = pageFor(world, { ask: 'q-values', steps: 5, each: true, credit: 'entries' }, spoil, true);
    expect(page.match(/77 ✗/g)).toHaveLength(4);
    expect(
      page
        .match(/<h4>step \d/g)!
        .join('')
        .replace(/<h4>step /g, ''),
    ).toBe('23452345');
  });

  test('a false member does not hide that others are missing', () => {
    expect(pageFor(chain, { ask: 'states' }, () => ['a', 'x'])).toMatch(/Look again at: x\. Something is missing/);
    expect(pageFor(chain, { ask: 'values', hide: ['blank'] }, () => ({ a: 9 }))).toMatch(
      /Look again at: a\. Something is missing/,
    );
  });

  test("a proof's faulty step is marked", () => {
    const lines = { one: { text: 'One.' }, two: { text: 'Two.', after: ['one'] } };
    expect(pageFor(chain, { ask: 'proof', lines }, (order) => order.toReversed())).toContain('<mark>1 ✗');
  });
});
