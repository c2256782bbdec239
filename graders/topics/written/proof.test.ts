import { describe, expect, test } from 'vitest';
import { builtIn, gradeAnswers, keyOf, loaded, viewsOf } from '../../grading.testing.js';
import { solve } from '../../index.js';
import { checkWithKit, kitOf } from '../../kit/index.js';

const TEXTS = ['The prize is positive.', 'So an earlier prize is worth more.', 'So moving right is best.'];
const WORDS = ['begin', 'middle', 'finish'];

const chain = (ids: string[], texts = TEXTS) =>
  Object.fromEntries(ids.map((id, i) => [id, { text: texts[i], after: ids.slice(0, i).slice(-1) }]));
const proof = (lines, more = {}) => ({ questions: [{ id: 'p', ask: 'proof', lines, ...more }] });
const statusOf = (spec, p) => gradeAnswers(spec, { p }).p.status;
const labelsOf = (spec): string[] => viewsOf(solve(loaded(spec)))[0].shape.lines.map(({ label }) => label);
const manyIds = Array.from({ length: 60 }, (_, i) => WORDS.map((word) => word + 'x'.repeat(i)));

test('the lines are never shown in a right order, with or without the distractors', () => {
  for (const ids of manyIds) {
    const spec = proof(chain(ids), { distractors: { stray: 'No.' } });
    const key = keyOf(spec).p;
    expect(labelsOf(spec).filter((label) => key.includes(label))).not.toEqual(key);
  }
});

test('labels are the same in every release', () => {
  expect(keyOf(proof(chain(WORDS))).p).toMatchInlineSnapshot(`
    [
      "L761",
      "L253",
      "L506",
    ]
  `);
});

test('proofs with the same ids have different answers', () => {
  const { p, q } = keyOf({ questions: ['p', 'q'].map((id) => ({ id, ask: 'proof', lines: chain(WORDS) })) });
  expect(p).not.toEqual(q);
});

test('a saved answer outlives new wording, a new distractor, a looser order and a new question id', () => {
  for (const ids of manyIds) {
    const saved = keyOf(proof(chain(ids))).p;
    const looser = { ...chain(ids), [ids[1]]: { text: TEXTS[1] } };
    expect(keyOf(proof(chain(ids, ['A.', 'B.', 'C.']))).p).toEqual(saved);
    expect(statusOf(proof(chain(ids), { distractors: { stray: 'No.' } }), saved)).toBe('correct');
    expect(gradeAnswers(proof(chain(ids), { id: 'q' }), { q: saved }).q.status).toBe('correct');
    expect(statusOf(proof(looser), saved)).toBe('correct');
  }
});

test('a number means the label that is shown', () => {
  const spec = proof(chain(['1', '2', '3']));
  const numbers = keyOf(spec).p.map((label) => Number(label.slice(1)));
  expect([statusOf(spec, numbers), statusOf(spec, numbers.toReversed())]).toEqual(['correct', 'incorrect']);
});

describe("the author's ids", () => {
  const guessable = [['1', '2', '3'], ['a', 'b', 'c'], ['step1', 'step2', 'step3'], ['L1', 'L2', 'L3'], ['s_1', 's_2', 's_3']]; // prettier-ignore

  test.each(guessable)('%s, %s, %s earn a student nothing, whatever the lines say', (...ids) => {
    for (let i = 0; i < 20; i++) {
      const texts = TEXTS.map((text) => `${text} ${i}`);
      expect(statusOf(proof(chain(ids, texts)), ids)).not.toBe('correct');
    }
  });

  test.each(guessable)('%s, %s, %s still serve the author', (...ids) => {
    const spec = proof(chain(ids), { answer: ids, partial: [{ answer: ids.slice(0, 2), credit: 0.5 }] });
    expect(gradeAnswers(spec, { p: keyOf(spec).p.slice(0, 2) }).p.score).toBe(0.5);
  });

  test('count where they cannot be guessed', () => {
    const ids = ['begin', 'lemma2', 'finish'];
    expect(statusOf(proof(chain(ids)), ids)).toBe('correct');
  });
});

describe('an answer from a kit that labelled the lines by place', () => {
  const spec = proof(chain(WORDS), { distractors: { stray: 'The discount is 1.' } });

  test.each([
    [['L4', 'L2', 'L1'], 'correct'],
    [[4, 2, 1], 'correct'],
    [['L1', 'L2', 'L4'], 'incorrect'],
    [['L4', 'L2', keyOf(spec).p[2]], 'invalid'],
  ])('%j is %s', (p, status) => expect(statusOf(spec, p)).toBe(status));

  test('is well-formed in a new kit, which refuses bare places', () => {
    const checked = (p) => checkWithKit(kitOf(solve(loaded(spec))), { answers: { p } }, builtIn).questions[0].status;
    expect([checked(['L4', 'L2', 'L1']), checked([4, 2, 1])]).toEqual(['well-formed', 'invalid']);
  });
});
