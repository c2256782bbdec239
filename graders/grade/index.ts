import type { Names } from '../../spec/names.js';
import { align } from '../edits/align.js';
import { conflictIn } from '../edits/conflict.js';
import { holdEdited, idNotes } from '../edits/hold.js';
import { resultOf, type QuestionResult, type Result } from '../result.js';
import type { Key } from '../solve/key.js';
import type { Submission } from '../submission/index.js';
import { matchAnswers } from '../submission/match.js';
import { gradeQuestion } from './question.js';
import { gradeRemembering } from './remembered.js';

const idsOfKeys = new WeakMap<Key, Names>();

interface GradeOptions {
  /** Keeps a blank manual question pending, since its answer may be in a PDF. */
  readonly hasOtherFiles?: boolean;
  /** Lets equal answers share one result, which is quicker for a class. Change no submission or result afterwards. */
  readonly remember?: boolean;
}

/** Grades one submission. */
export function grade(
  key: Key,
  submission: Submission,
  { hasOtherFiles = false, remember }: GradeOptions = {},
): Result {
  const conflict = conflictIn(submission, key);
  if (conflict) throw new Error(`cannot be graded: ${conflict}`);
  let ids = idsOfKeys.get(key);
  if (!ids) idsOfKeys.set(key, (ids = { noun: 'question', list: key.questions.map(({ question }) => question.id) }));
  const aligned = align(submission, key.edition);
  const { written, notes, unknown } = matchAnswers(ids, aligned.submission.answers);
  const results: QuestionResult[] = [];
  const context = {
    hasOtherFiles,
    characters: submission.characters,
    answerTo: (id: string) => results.find((result) => result.id === id)?.answer,
  };
  const gradeOne = remember ? gradeRemembering : gradeQuestion;
  key.questions.forEach((question, i) => results.push(gradeOne(question, written[i], context)));
  const { questions, notices } = holdEdited(key, aligned, results);
  return { ...resultOf(questions, [...idNotes(aligned), ...notes]), edits: notices, unknown };
}
