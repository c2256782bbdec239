import type { QuestionKey } from '../solve/question-key.js';
import type { Finding } from './finding.js';

/** What a question's model says that its author may not have meant. */
export function checkModel({ solution: { problem, posed, solving } }: QuestionKey): Finding[] {
  const doubts = (problem.model && solving.registry.models.get(problem.model.type)!.doubts?.(posed.model)) ?? [];
  return doubts.map((doubt) => ({ ...doubt, code: 'doubtful', path: [...(problem.modelPath ?? []), ...doubt.path] }));
}
