import { expect, test } from 'vitest';
import { ask, loaded } from '../../graders/grading.testing.js';
import { solve } from '../../graders/index.js';
import { kitOf } from '../../graders/kit/kit.js';
import { keyHtml } from '../html/question.js';
import { drawKey } from './key.js';

const drawings = (spec) => {
  const [key] = solve(loaded(spec)).questions;
  return [drawKey(key).join('\n'), keyHtml(key, 100)];
};

test('a shown policy lists no tied action that loops for ever, and keeps the other ties', () => {
  const transitions = { s: { dawdle: { s: 1 }, go: { t: 1 } }, t: { hop: { end: 1 }, skip: { end: 1 } } };
  const model = { type: 'mdp', discount: 1, terminal: ['end'], transitions, rewards: { t: { hop: 1, skip: 1 } } };
  const question = ask(model, { ask: 'policy' });
  expect(question.score({ s: 'dawdle', t: 'hop' })).toBe(0.5);
  for (const drawn of drawings(question.spec)) {
    expect(drawn).toMatch(/go.*hop.*skip.*loop for ever/s);
    expect(drawn).not.toContain('dawdle');
  }
});

test("a rubric and a model answer quote each student's params, which stay out of the kit", () => {
  const essay = { id: 'q', ask: 'manual', answer: 'It is {{n}}.', rubric: 'Says {{hidden}}, {{x}}.', practice: true };
  const spec = { seed: 'kq83hf92ms01xz7b', params: { n: { integer: [1, 9999] }, hidden: '2 n' }, questions: [essay] };
  const assignment = loaded(spec);
  for (const student of ['ann', 'bob']) {
    const key = solve(assignment, student);
    const n = Number(key.drawn.n);
    for (const drawn of [drawKey(key.questions[0]).join('\n'), keyHtml(key.questions[0], 100)]) {
      expect(drawn).toContain(`It is ${n}.`);
      expect(drawn).toContain(`Says ${2 * n}, {{x}}.`);
    }
    expect(JSON.stringify(kitOf(key))).not.toContain('hidden');
  }
});
