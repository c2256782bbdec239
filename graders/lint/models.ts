import { typeOfModel } from '../../spec/models/compile.js';
import type { QuestionKey } from '../solve/question-key.js';
import type { Finding } from './finding.js';

/** What a question's model says that its author may not have meant. */
export function checkModel({ solution: { problem, posed } }: QuestionKey): Finding[] {
  const doubts = (problem.model && typeOfModel(problem.model).doubts?.(posed.model)) ?? [];
  return doubts.map((doubt) => ({ ...doubt, code: 'doubtful', path: [...(problem.modelPath ?? []), ...doubt.path] }));
}
