import { compareText } from '../../common/collections.js';
import { scoreText } from './apply-marks.js';
import { digest } from './fingerprint.js';
import type { MarkRow } from './read-marks.js';
/** The same for a mark wherever it is filed. */
export const idOf = ({ marker, time, score, comment, ticks }: MarkRow): string =>
  `m${digest(JSON.stringify([marker, time, ticks?.isScored ? '' : score && scoreText(score), comment, ticks?.text]))}`;

const byAge = (a: MarkRow, b: MarkRow) => (a.time ?? 0) - (b.time ?? 0) || compareText(a.comment, b.comment);

/** A row that someone added to a sheet, not one that waited there for its score. */
const isOverride = ({ time, madeFor, score }: MarkRow) =>
  time === undefined && madeFor === undefined && score !== undefined;

/**
 * The marks that stand, of all those for one answer. Neither the order of the rows nor their files matter.
 * A mark gives way to one that names it, to a newer one by its marker and, if it is from a page, to an override.
 */
export function standingMarks(rows: readonly MarkRow[]): MarkRow[] {
  const replaced = new Set(rows.flatMap(({ replaces }) => replaces));
  const isOutdone = ({ marker, time }: MarkRow) =>
    time !== undefined && rows.some((other) => other.marker === marker && other.time! > time);
  const left = rows.filter((row) => !isOutdone(row) && !(replaced.size > 0 && replaced.has(idOf(row))));
  const standing = left.some(isOverride) ? left.filter(({ time }) => time === undefined) : left;
  return standing.filter(({ score, comment, ticks }) => score ?? (comment || ticks)).sort(byAge);
}
