import type { Key } from '../../graders/index.js';
import { resultOf, shownScore, statusFor, type QuestionResult, type Result } from '../../graders/result.js';
import { distinct } from '../../common/collections.js';
import { answersNothing, type Assessment } from '../assess.js';
import { teamOf, type Student } from '../class-list.js';
import type { Attention, StudentStatus } from '../report.js';
import { standingMarks } from './merge.js';
import { TOTAL, type MarkRow, type Marks, type Score } from './read-marks.js';

/** Where a student stands once their marks are applied. */
export interface Standing {
  status: StudentStatus;
  /** For a student who is not `graded`. */
  why?: string;
  graded?: { key: Key; result: Result };
  /** The total is final, and may go into the gradebook. */
  settled: boolean;
  concerns: Omit<Attention, 'who'>[];
}

/** A student's standing marks by question. Partners share theirs, but an excusal, and one's own total, are one's own. */
export function marksFor(student: Student, { byStudent }: Marks): Map<string, MarkRow[]> | undefined {
  if (byStudent.size === 0) return undefined;
  const given = teamOf(student).flatMap(({ id }) => byStudent.get(id) ?? []);
  const byAnswer = Map.groupBy(given, ({ question, student }) =>
    question === TOTAL ? `${TOTAL} ${student}` : question,
  );
  const standing = [...byAnswer.values()].flatMap(standingMarks);
  const isTotal = ({ question, score }: MarkRow) => question === TOTAL && score !== undefined;
  const hasOwnTotal = standing.some((mark) => mark.student === student.id && isTotal(mark));
  const marks = standing.filter(
    (mark) => mark.student === student.id || !isTotal(mark) || (!hasOwnTotal && mark.score?.type !== 'excused'),
  );
  return marks.length > 0 ? Map.groupBy(marks, ({ question }) => question) : undefined;
}

export const isPending = ({ status }: QuestionResult): boolean => status === 'pending';

export function scoreText(score: Score): string {
  if (score.type === 'excused') return 'EX';
  return `${score.type === 'points' ? '' : '-'}${score.amount}${score.type === 'percent-off' ? '%' : ''}`;
}

/** What the rows for one question come to. If their scores differ, none is used. */
function agreed(rows: MarkRow[] = []): {
  score?: Score;
  comment?: string;
  ticked?: readonly number[];
  disagreement?: string;
} {
  const lost = rows.find(({ ticks }) => ticks?.isScored && !ticks.items);
  if (lost)
    return {
      disagreement: `the rubric of ${lost.question} has changed too much for its ticks (${lost.place}); mark it again`,
    };
  const scored = rows.filter(({ score }) => score !== undefined);
  if (distinct(scored.map(({ score }) => scoreText(score!))).length > 1) {
    const each = scored.map(
      ({ score, marker, place }) => `${scoreText(score!)} (${marker ? `${marker}, ` : ''}${place})`,
    );
    return {
      disagreement: `the marks for ${rows[0].question} disagree: ${each.join(', ')}; mark it again on the dashboard, or make those rows agree`,
    };
  }
  const comment = distinct(rows.map((row) => row.comment).filter(Boolean)).join('\n');
  return {
    score: scored[0]?.score,
    comment: comment || undefined,
    ticked: rows.findLast(({ ticks }) => ticks?.items)?.ticks!.items,
  };
}

/** What the automatic feedback says of the score, which a mark replaces. */
const SCORING =
  /(?:^(?:Partly right|Not right)|It still earns part of the points|This question is all or nothing)\. ?/g;

function withMark(question: QuestionResult, rows?: MarkRow[]): QuestionResult {
  const { score, comment, ticked, disagreement } = agreed(rows);
  if (disagreement) return { ...question, score: 0, status: 'pending', feedback: 'This waits for a mark.' };
  if (score?.type !== 'points') return comment ? { ...question, comment } : question;
  const status = statusFor(question.maxScore > 0 ? score.amount / question.maxScore : 1);
  const marked = { ...question, score: score.amount, status, comment, ticked };
  const keepsAdvice = question.mark !== undefined && status !== 'correct';
  if (keepsAdvice)
    return { ...marked, feedback: `Marked by the course staff. ${question.feedback.replace(SCORING, '')}`.trim() };
  return { ...marked, feedback: 'Marked by the course staff.', mistakes: [], mark: undefined };
}

function withTotal(result: Result, score?: Score, comment?: string): Result {
  const notes = [...result.notes];
  let total = result.score;
  if (score && score.type !== 'excused') {
    const off = score.type === 'percent-off' ? (total * score.amount) / 100 : score.amount;
    total = score.type === 'points' ? score.amount : Math.max(0, total - off);
    notes.push(
      score.type === 'points'
        ? `The course staff set the total to ${shownScore(total)}.`
        : `The total has a penalty of ${scoreText(score).slice(1)}, from ${shownScore(result.score)}.`,
    );
  }
  return { ...result, score: total, notes: comment ? [...notes, comment] : notes };
}

/** Work that could not be graded has no scores but those that a person gives it. */
function unscored(key: Key, why: string): Result {
  const questions = key.questions.map(({ question: { id, points, bonus } }): QuestionResult => {
    return { id, score: 0, maxScore: points, status: 'missing', mistakes: [], feedback: '', bonus: bonus || undefined };
  });
  return resultOf(questions, [`Not graded automatically: ${why}`]);
}

function standingOf(key: Key, result: Result, confirmed: boolean): Standing {
  const concerns: Standing['concerns'] = [];
  if (result.questions.some(isPending)) {
    const ids = result.questions.filter(isPending).map(({ id }) => id);
    concerns.push({ kind: 'pending', why: `waits for a mark on ${ids.join(', ')}` });
  }
  if (!confirmed && answersNothing(result) && !result.questions.every(isPending)) {
    concerns.push({
      kind: 'blank',
      why: 'the file answers no question; to confirm, mark any automatic question 0, or set the total',
    });
  }
  return { status: 'graded', graded: { key, result }, settled: concerns.length === 0, concerns };
}

function unmarked(assessment: Assessment): Standing {
  if (assessment.status === 'graded') return standingOf(assessment.key, assessment.result, false);
  const { status, why } = assessment;
  return { status, why, settled: false, concerns: [{ kind: status, why }] };
}

export function applyMarks(
  assessment: Assessment,
  marks: Map<string, MarkRow[]> | undefined,
  keyOf: () => Key,
): Standing {
  if (!marks) return unmarked(assessment);
  const total = agreed(marks.get(TOTAL));
  if (total.score?.type === 'excused') {
    return { status: 'excused', why: total.comment ?? 'excused by the course staff', settled: true, concerns: [] };
  }
  const key = assessment.status === 'graded' ? assessment.key : keyOf();
  const automatic = assessment.status === 'graded' ? assessment.result : unscored(key, assessment.why);
  const questions = automatic.questions.map((question) => withMark(question, marks.get(question.id)));
  const result = withTotal(resultOf(questions, automatic.notes), total.score, total.comment);
  const isScored = (id: string) => agreed(marks.get(id)).score !== undefined;

  let standing: Standing;
  if (total.score?.type === 'points') {
    standing = { status: 'graded', graded: { key, result }, settled: true, concerns: [] };
  } else if (assessment.status === 'graded' || questions.every(({ id, bonus }) => bonus || isScored(id))) {
    // Whoever marks an essay in a PDF, or takes off points for lateness, has not seen that the answers file is blank.
    const automatics = automatic.questions.filter((question) => !isPending(question));
    standing = standingOf(key, result, automatics.length === 0 || automatics.some(({ id }) => isScored(id)));
  } else {
    standing = unmarked(assessment);
  }
  for (const rows of marks.values()) {
    const why = agreed(rows).disagreement;
    if (why)
      standing = { ...standing, settled: false, concerns: [{ kind: 'disagreement', why }, ...standing.concerns] };
  }
  return standing;
}
