import { distinct } from '../../common/collections.js';
import type { Markable } from '../report.js';
import type { Reviewed } from '../review.js';
import { scoreText } from './apply-marks.js';
import { idOf } from './merge.js';
import { refFor } from './stale-marks.js';

/** Why the marks for a question, if it has any, do not settle it. */
function doubtAbout({ standing, watches, marks }: Reviewed, id: string): string | undefined {
  const stale = watches.find((watch) => watch.id === id)?.stale;
  if (stale) return `Since it was marked, ${stale}.`;
  const rows = marks?.get(id) ?? [];
  if (rows.some(({ ticks }) => ticks?.isScored && !ticks.items)) return 'The rubric has changed since it was marked.';
  const scores = distinct(rows.flatMap(({ score }) => (score ? scoreText(score) : [])));
  return standing.status !== 'excused' && scores.length > 1 ? 'The markers disagree.' : undefined;
}

export function markableOf(reviewed: Reviewed, question: string): Markable {
  const student = reviewed.student.id;
  const marks = (reviewed.marks?.get(question) ?? []).map((row) => ({
    id: idOf(row),
    by: row.marker ?? row.place,
    score: row.score && !row.ticks?.isScored ? scoreText(row.score) : '',
    comment: row.comment,
    ticked: row.ticks?.items ?? [],
  }));
  return { student, question, ref: refFor(student, question, reviewed), marks, doubt: doubtAbout(reviewed, question) };
}
