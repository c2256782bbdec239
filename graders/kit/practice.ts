import { readAnswer } from '../answer.js';
import type { Written } from '../forms/form.js';
import { gradeQuestion } from '../grade/question.js';
import { solveQuestions } from '../solve/key.js';
import type { QuestionResult } from '../result.js';
import type { QuestionKey } from '../solve/question-key.js';
import type { Kit } from './kit.js';

/** `writtenFor` gives the student's answer to this question, and to those that it follows. */
export type PracticeGrader = (id: string, writtenFor: (id: string) => Written) => QuestionResult;

/** Grades a kit's practice questions as the TA's grader does. They are solved when the first is graded. */
export function practiceGrader({ practice }: Kit): PracticeGrader {
  let keys: QuestionKey[] | undefined;
  const keyFor = (id: string) => (keys ??= solveQuestions(practice)).find(({ question }) => question.id === id)!;
  return (id, writtenFor) =>
    gradeQuestion(keyFor(id), writtenFor(id), {
      hasOtherFiles: false,
      answerTo: (earlier) => readAnswer(keyFor(earlier).solution.shape, writtenFor(earlier)).value,
    });
}
