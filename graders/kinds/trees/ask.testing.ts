import { faultsOf, gradeAnswers, keyOf } from '../../grading.testing.js';

/** One question on one model. */
export function ask(model, question, params = {}) {
  const spec = { params, models: model && { m: model }, questions: [{ id: 'q', ...question }] };
  const result = (answer) => gradeAnswers(spec, { q: answer }).q;
  return { key: () => keyOf(spec).q, result, credit: (answer) => result(answer).score, faults: () => faultsOf(spec) };
}

export const tree = (root, rest = {}) => ({ type: 'tree', root, ...rest });
export const max = (...children) => ({ max: children });
export const min = (...children) => ({ min: children });
