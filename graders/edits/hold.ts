import { quote } from '../../common/phrases.js';
import type { EditNotice, QuestionResult } from '../result.js';
import type { Key } from '../solve/key.js';
import type { QuestionKey } from '../solve/question-key.js';
import type { Aligned, Change } from './align.js';

const SINCE_KIT: Record<Change, string> = {
  changed: 'has changed',
  stricter: 'is graded more strictly',
  reworded: 'was reworded',
  added: 'was added',
};

export const changeText = (change: Change): string => `${SINCE_KIT[change]} since the kit was made`;

/** A change to a question also changes those that follow it. `newDraws` tells of files that have no record. */
function changeTo(key: QuestionKey, aligned: Aligned, newDraws: readonly string[]): Change | undefined {
  const own = aligned.changes.get(key.question.id);
  if (own && own !== 'reworded') return own;
  if (newDraws.some((name) => key.used.has(name)))
    return Object.hasOwn(aligned.submission.answers, key.question.id) ? 'changed' : 'added';
  return Object.values(key.earlier).some((one) => changeTo(one, aligned, newDraws) === 'changed') ? 'changed' : own;
}

/** Leaves for a person each answer that an edit may have cost points. A right answer needs no one. */
export function holdEdited(key: Key, aligned: Aligned, graded: readonly QuestionResult[]) {
  const { variant, seen } = aligned.submission;
  const newDraws =
    (!seen && variant !== undefined && variant !== key.variant && key.edition.drawnSince!(variant)) || [];
  const notices = aligned.lost.map((id): EditNotice => ({ id, edit: 'lost', waits: true }));
  const movedTo = [...aligned.moved.values()];
  if (aligned.changes.size + movedTo.length + newDraws.length === 0) return { questions: graded, notices };
  const questions = graded.map((result, i): QuestionResult => {
    const { id, status, score, maxScore, bonus, answer } = result;
    // A proof's labels may not have come through its renaming.
    const isGarbled = status === 'invalid' && movedTo.includes(id) && key.questions[i].solution.shape.form === 'proof';
    const edit = isGarbled ? 'changed' : changeTo(key.questions[i], aligned, newDraws);
    const isAtStake = edit === 'added' ? status === 'missing' && !bonus : status !== 'missing';
    if (!edit || !isAtStake || status === 'pending') return result;
    const mayCost = score < maxScore;
    const waits = mayCost && edit !== 'reworded' && !key.edition.edits?.regrade?.includes(id);
    if (mayCost || edit === 'reworded') notices.push({ id, edit, waits });
    if (!mayCost) return result;
    const told = `This question ${changeText(edit)}`;
    if (!waits) return { ...result, feedback: `${told}. ${result.feedback}` };
    const feedback = `${told}, so it waits for the course staff.`;
    return { id, score: 0, maxScore, status: 'pending', mistakes: [], feedback, bonus, answer };
  });
  return { questions, notices };
}

/** What a student is told of ids that have changed. */
export function idNotes({ moved, lost }: Aligned): string[] {
  return [
    ...Array.from(moved, ([old, id]) => `The question ${quote(old)} is now ${quote(id)}.`),
    ...lost.map((id) => `The question ${quote(id)} was removed or renamed since the kit was made.`),
  ];
}

/** All that differs between a file and a newer kit, for a student who can still mend it. */
export function editNotes(aligned: Aligned): string[] {
  const notes = Array.from(
    aligned.changes,
    ([id, change]) => `The question ${quote(id)} ${SINCE_KIT[change]} since this file was saved: read it again.`,
  );
  return [...idNotes(aligned), ...notes];
}
