import { grade, keyAsSubmission, load, readSubmission, solve, SpecError } from './index.js';
import { Registry } from './plugin/registry.js';
import { topics } from './topics/index.js';
import { questionView } from './view.js';

/** Each takes an assignment as YAML or as a plain object. */
export const loaded = (spec, options = {}) =>
  load(typeof spec === 'string' ? spec : JSON.stringify(spec), { file: 'test.yaml', ...options });

/** The answers as `solve --json` prints them. */
export const keyOf = (spec) => JSON.parse(JSON.stringify(keyAsSubmission(solve(loaded(spec))).answers));

/** The results by question id. */
export function gradeAnswers(spec, answers) {
  const { questions } = grade(solve(loaded(spec)), readSubmission(JSON.stringify({ answers })));
  return Object.fromEntries(questions.map((result) => [result.id, result]));
}

/** The message with which the assignment is refused. */
export function faultsOf(spec) {
  try {
    solve(loaded(spec));
  } catch (error) {
    if (error instanceof SpecError) return error.message;
    throw error;
  }
  throw new Error('the assignment was not refused');
}

/** One question on one model. */
export function ask(model, question, params = {}) {
  const spec = { params, models: model && { m: model }, questions: [{ id: 'q', ...question }] };
  const result = (answer) => gradeAnswers(spec, { q: answer }).q;
  return {
    spec,
    key: () => keyOf(spec).q,
    result,
    score: (answer) => result(answer).score,
    faults: () => faultsOf(spec),
  };
}

/** Each question as students see it. */
export const viewsOf = (key) => key.questions.map(questionView);

export const builtIn = new Registry(topics);
