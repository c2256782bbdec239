import { cached } from '../../common/collections.js';
import { freeParams } from '../pose/problem.js';
import type { Key } from '../solve/key.js';
import type { QuestionKey } from '../solve/question-key.js';
import { answerIt } from '../withheld.js';

const texts = new WeakMap<object, string>();

/** Only for a model that students see in full, and that answers no graded question by itself. */
function problemText(key: QuestionKey): string | undefined {
  const { question, solution, gradedOnModel = [] } = key;
  const { problem, posed, solving } = solution;
  if (!problem.model || freeParams(problem).length > 0 || question.hide.length > 0) return undefined;
  const table = solving.registry.models.get(problem.model.type)!.forPrograms?.(posed.model);
  if (!table || gradedOnModel.some((secret) => answerIt(table.shows, secret))) return undefined;
  const fields = cached(texts, posed.model as object, () => JSON.stringify(table.data()).slice(1));
  return `{"ask":${JSON.stringify(problem.ask)},${fields}`;
}

/** The text of `problems.json`, with a line for each question whose model a program can load. Undefined if there is none. */
export function problemsText({ questions }: Key): string | undefined {
  const lines = questions.flatMap((key) => {
    const text = problemText(key);
    return text ? [`${JSON.stringify(key.question.id)}: ${text}`] : [];
  });
  return lines.length > 0 ? `{\n${lines.join(',\n')}\n}\n` : undefined;
}
