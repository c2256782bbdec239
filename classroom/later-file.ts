import { align } from '../graders/edits/align.js';
import type { Submission } from '../graders/index.js';
import type { QuestionResult } from '../graders/result.js';
import { matchAnswers } from '../graders/submission/match.js';
import { record } from '../common/data.js';
import { findName } from '../spec/names.js';
import type { Assessment } from './assess.js';

type Graded = Extract<Assessment, { status: 'graded' }>;

const isLeftBlank = ({ status, answer }: QuestionResult) =>
  status === 'missing' || (status === 'pending' && answer === undefined);
const blanksIn = ({ result }: Graded) => result.questions.filter(isLeftBlank).map(({ id }) => id);

/** The later file, with the earlier one's answers to the `kept` questions. */
function merged(later: Graded, before: Submission, kept: string[]): Submission {
  const { key } = later;
  const [submission, earlier] = [later.submission, before].map((file) => align(file, key.edition).submission);
  const ids = { noun: 'question', list: later.result.questions.map(({ id }) => id) };
  const { written } = matchAnswers(ids, earlier.answers);
  const given = Object.entries(submission.answers).filter(([id]) => !kept.includes(ids.list[findName(ids, id)]));
  // Each answer keeps its own file's record. With none, it is taken to answer today's question.
  const seen = key.edition.questions.flatMap(({ id, readings }) => {
    const texts = (kept.includes(id) ? earlier : submission).seen ?? { [id]: readings![0] };
    return Object.hasOwn(texts, id) ? [[id, texts[id]] as const] : [];
  });
  const lost = Object.entries(submission.seen ?? {}).filter(([id]) => !ids.list.includes(id));
  const asOfToday = { assignment: key.assignment, variant: key.variant, seen: record([...seen, ...lost]) };
  return {
    ...submission,
    ...((submission.seen ?? earlier.seen ?? key.edition.edits) && asOfToday),
    answers: record([...given, ...kept.map((id) => [id, written[ids.list.indexOf(id)]] as const)]),
    characters: Math.max(submission.characters ?? Infinity, earlier.characters ?? Infinity),
  };
}

/**
 * A question that the latest file leaves blank keeps its answer from the last earlier file that gives one.
 * `earlier` assesses those files, newest first. The whole is graded as one file, so that follow-through holds across them.
 */
export function withEarlierAnswers(
  latest: Graded,
  earlier: (() => Assessment)[],
  assess: (submission: Submission) => Assessment,
): Assessment {
  let now = latest;
  let failure: string | undefined;
  const kept: string[] = [];
  for (const assessEarlier of earlier) {
    if (blanksIn(now).length === 0) break;
    const before = assessEarlier();
    if (before.status !== 'graded' || before.key.variant !== now.key.variant) {
      failure ??= before.status === 'graded' ? 'it answers another variant' : before.why;
      continue;
    }
    const stillBlank = blanksIn(before);
    const found = blanksIn(now).filter((id) => !stillBlank.includes(id));
    if (found.length === 0) continue;
    const whole = assess(merged(now, before.submission, found));
    if (whole.status !== 'graded') return whole;
    now = whole;
    kept.push(...found);
  }
  const blanks = blanksIn(now).join(', ');
  const told =
    kept.length > 0 ? [`Kept from an earlier file, since the latest leaves it blank: ${kept.join(', ')}.`] : [];
  const lost =
    failure && blanks ? [`The latest file leaves ${blanks} blank, and an earlier one is not used: ${failure}`] : [];
  return { ...now, result: { ...now.result, notes: [...now.result.notes, ...told] }, staffNotes: [...told, ...lost] };
}
