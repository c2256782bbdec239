import { quote } from '../../common/phrases.js';
import { fold } from '../../spec/spellings.js';
import type { Submission } from '../submission/index.js';
import { align } from './align.js';
import type { Edition } from './edition.js';
import { digest, isReworded, isSameProblem, PART, readParts } from './fingerprint.js';

/** The file's record of each question, beside today's. Only what a kit shows is used, as students read the outcome. */
function compared(submission: Submission, edition: Edition) {
  const questions = edition.questions.map(({ id, fingerprint }) => ({ id, fingerprint }));
  const { seen = {} } = align(submission, { ...edition, questions }).submission;
  return questions.map(({ id, fingerprint = '' }) => {
    const [before, now] = [seen[id] ?? '', fingerprint].map(readParts);
    return {
      isRecorded: id in seen,
      isSame: id in seen && isSameProblem(before, now) && !isReworded(before, now),
      // Questions with neither a model nor a prompt look alike in every assignment.
      isTelling: now.has(PART.model) || now.get(PART.wording) !== digest(''),
    };
  });
}

export function isForAssignment(submission: Submission, edition: Edition): boolean {
  const { assignment: named, seen } = submission;
  const { assignment, title, edits } = edition;
  const isCalled = (name: string) => fold(name) === fold(named!);
  if (named === undefined || isCalled(assignment) || edits?.titles?.some(isCalled)) return true;
  // An id is not changed by accident. But a title that stands for one may be, or an id may be added.
  if (!seen || (assignment !== title && !isCalled(title))) return false;
  if (Object.keys(seen).length !== edition.questions.length) return false;
  const questions = compared(submission, edition);
  return questions.every(({ isSame }) => isSame) && questions.some(({ isTelling }) => isTelling);
}

function isForVariant(submission: Submission, edition: Edition): boolean {
  const { variant, seen } = submission;
  if (variant === undefined || variant === edition.variant || edition.drawnSince?.(variant)) return true;
  if (!seen) return false;
  const questions = compared(submission, edition);
  const kept = questions.filter(({ isRecorded }) => isRecorded);
  // A draw comes or goes with a question. A kit has no seed to prove that by, and nor has a draw that is gone.
  const hasLost = kept.length < Object.keys(seen).length || Object.keys(seen).length > questions.length;
  const hasGained = kept.length < questions.length && !edition.drawnSince;
  return (hasLost || hasGained) && kept.length > 0 && kept.every(({ isSame }) => isSame);
}

/** Why this file cannot be graded against this key or kit, if it is for another assignment or variant. */
export function conflictIn(submission: Submission, against: Edition | { edition: Edition }): string | undefined {
  const edition = 'edition' in against ? against.edition : against;
  if (!isForAssignment(submission, edition)) {
    return `the file is for the assignment ${quote(submission.assignment!)}, not ${quote(edition.assignment)}`;
  }
  if (isForVariant(submission, edition)) return undefined;
  const expected = edition.variant ? `not ${edition.variant}` : 'but the assignment has none';
  return `the file is for the variant ${quote(submission.variant!)}, ${expected}`;
}
