import { faultsOf, gradeAnswers, keyOf } from '../../grading.testing.js';

/** An assignment with one model and one question. */
export function asking(model: object, question: object) {
  const spec = { models: { m: model }, questions: [{ id: 'q', ...question }] };
  const result = (answer: unknown) => gradeAnswers(spec, { q: answer }).q;
  return {
    spec,
    result,
    key: () => keyOf(spec).q,
    score: (answer) => result(answer).score,
    fault: () => faultsOf(spec),
  };
}

/** Staying pays 1 at low and 2 at high. Quitting from high pays 5. */
export const ladder = {
  type: 'mdp',
  discount: 0.5,
  start: 'low',
  terminal: ['out'],
  transitions: {
    low: { stay: { low: 1 }, climb: { low: '1/4', high: '3/4' } },
    high: { stay: { high: 1 }, quit: { out: 1 } },
  },
  rewards: { low: { stay: 1 }, high: { stay: 2, quit: 5 } },
};
