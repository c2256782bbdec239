import { shownScore } from '../../graders/result.js';
import { distinct } from '../../common/collections.js';
import type { Assessment } from '../assess.js';
import type { PastStudent, Watch } from '../history.js';
import { isPending, scoreText } from './apply-marks.js';
import type { Fingerprinter } from './fingerprint.js';
import { TOTAL, type MarkRow } from './read-marks.js';
import { formatRef } from './resolve.js';

const NO_SCORE = 'none';

/** For a mark that is given on a page. */
export const refFor = (student: string, question: string, { assessment, fingerprintOf }: Omit<Now, 'marks'>): string =>
  formatRef({
    student,
    question,
    answer: fingerprintOf(question),
    automatic: String(automaticScore(assessment, question) ?? NO_SCORE),
  });

interface Now {
  assessment: Assessment;
  marks: Map<string, MarkRow[]> | undefined;
  fingerprintOf: Fingerprinter;
}

function automaticScore(assessment: Assessment, id: string): number | null {
  if (assessment.status !== 'graded') return null;
  const { result } = assessment;
  const question = result.questions.find((one) => one.id === id);
  return question?.status === 'pending' ? null : shownScore((question ?? result).score);
}

/** A score that the last run gave, and that no mark had touched. */
function pastScore(past: PastStudent | undefined, id: string): number | null | undefined {
  if (id !== TOTAL) return past?.scores.get(id);
  return past?.watches.length === 0 ? past.total : undefined;
}

/**
 * What to remember of each answer that has a mark or waits for one. A mark is stale if the answer or its automatic
 * score has changed since it was given, and stays so until its row is edited.
 */
export function watchMarks({ assessment, marks, fingerprintOf }: Now, pastOf: () => PastStudent | undefined): Watch[] {
  const pending = assessment.status === 'graded' ? assessment.result.questions.filter(isPending) : [];
  if (!marks && pending.length === 0) return [];
  const past = pastOf();
  const ids = new Set([...pending.map(({ id }) => id), ...(marks?.keys() ?? [])]);
  if (marks) ids.add(TOTAL);

  return [...ids].map((id) => {
    const watch: Watch = { id, answer: fingerprintOf(id), automatic: automaticScore(assessment, id) };
    const rows = marks?.get(id)?.filter(({ score }) => score !== undefined && score.type !== 'excused') ?? [];
    if (rows.length === 0) return watch;
    watch.mark = JSON.stringify(distinct(rows.map(({ score, comment }) => `${scoreText(score!)} ${comment}`)).sort());

    const before = past?.watches.find((one) => one.id === id);
    // A mark from a page says itself what it was given for.
    const { madeFor, automatic } = rows.at(-1)!;
    const answer = (automatic || before?.mark === undefined ? madeFor : undefined) ?? before?.answer;
    const recorded = automatic === NO_SCORE ? null : Number(automatic);
    const score = automatic ? recorded : before ? before.automatic : pastScore(past, id);
    const replacesScore = rows[0].score?.type === 'points';
    if (answer !== undefined && answer !== watch.answer && answer !== fingerprintOf(id, true)) {
      watch.stale = id === TOTAL ? 'the work has changed' : 'the answer has changed';
    } else if (replacesScore && score !== undefined && score !== watch.automatic) {
      watch.stale = `the automatic score has changed from ${score ?? 'none'} to ${watch.automatic ?? 'none'}`;
    } else if (!automatic && before?.mark === watch.mark) {
      watch.stale = before.stale;
    }
    return watch;
  });
}

/** A score that was given for other work is not final. A penalty holds for any work. */
export const isOutdated = ({ id, stale }: Watch, marks: Now['marks']): boolean =>
  stale !== undefined && !!marks?.get(id)?.some(({ score }) => score?.type === 'points');
