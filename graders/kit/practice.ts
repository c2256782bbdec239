import { cached } from '../../common/collections.js';
import type { Written } from '../forms/form.js';
import { gradeQuestion } from '../grade/question.js';
import { Registry } from '../plugin/registry.js';
import { solveQuestions } from '../solve/key.js';
import type { QuestionResult } from '../result.js';
import type { QuestionKey } from '../solve/question-key.js';
import type { Kit } from './kit.js';

/** `writtenFor` gives the student's answer to this question, and to those that it follows. */
export type PracticeGrader = (id: string, writtenFor: (id: string) => Written) => QuestionResult;

/** Grades a kit's practice questions as the TA's grader does. They are solved when the first is graded. */
export function practiceGrader({ practice }: Kit, registry: Registry): PracticeGrader {
  let keys: QuestionKey[] | undefined;
  const keyFor = (id: string) =>
    (keys ??= solveQuestions(practice, registry)).find(({ question }) => question.id === id)!;
  return (asked, writtenFor) => {
    const results = new Map<string, QuestionResult>();
    const context = { hasOtherFiles: false, answerTo: (id: string) => resultFor(id).answer };
    const resultFor = (id: string): QuestionResult =>
      cached(results, id, () => gradeQuestion(keyFor(id), writtenFor(id), context));
    return resultFor(asked);
  };
}
