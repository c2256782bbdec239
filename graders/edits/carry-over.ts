import { mapRecord } from '../../spec/data.js';
import { readAnswer } from '../answer.js';
import type { Written } from '../forms/form.js';
import type { ProofShape } from '../shapes.js';
import type { Key } from '../solve/key.js';
import { solveProblem } from '../solve/solution.js';
import type { Submission } from '../submission/index.js';
import { completed } from '../walk.js';
import { align, type Aligned } from './align.js';

/** A proof's labels come from its question's id, so an answer from before a renaming is put into today's. */
function relabelled(written: Written, old: string, id: string, key: Key): Written {
  const solutionOf = (id: string) => key.questions.find(({ question }) => question.id === id)?.solution;
  const { shape, problem, tolerance } = solutionOf(id)!;
  if (shape.form !== 'proof') return written;
  // On the file's word alone, the answer to one proof could be made to serve for another with like lines.
  if (solutionOf(old)?.shape.form === 'proof' && key.edition.edits?.renamed?.[old] !== id) return written;
  const before = solveProblem({ ...problem, questionId: old }, tolerance).shape as ProofShape;
  const { state, value } = readAnswer(before, written);
  if (state !== 'read' || !completed(before, value)) return written;
  return (value as number[]).map((line) => shape.lines[shape.ids!.indexOf(before.ids![line])].label);
}

/** A file as it would be under the key's ids and labels. */
export function carryOver(submission: Submission, key: Key): Aligned {
  const aligned = align(submission, key.edition);
  if (aligned.moved.size === 0) return aligned;
  const formerly = new Map(Array.from(aligned.moved, ([old, id]) => [id, old]));
  const answers = mapRecord(aligned.submission.answers, (written, id) =>
    formerly.has(id) ? relabelled(written, formerly.get(id)!, id, key) : written,
  );
  return { ...aligned, submission: { ...aligned.submission, answers } };
}
