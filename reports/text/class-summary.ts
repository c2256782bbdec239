import type { Attention, AttentionKind, Changes, ClassReport, Hint } from '../../classroom/report.js';
import { shownScore } from '../../graders/result.js';
import { sum } from '../../common/numbers.js';
import { withoutExcerpt } from '../../spec/faults.js';
import { plural } from '../../common/phrases.js';
import { firstFew } from '../wording.js';
import { safeText } from './safe.js';

/** What no one can settle by marking comes first. */
const URGENCY: AttentionKind[] = [
  'edited',
  'gradebook',
  'unread-marks',
  'conflict',
  'unreadable',
  'off-roster',
  'stray-file',
  'disagreement',
  'stale-mark',
  'blank',
  'missing',
];
const BARS = ' ▁▂▃▄▅▆▇█';

/** Most urgent first. Those who only wait for a mark are left out. */
export function peopleToSee(attention: readonly Attention[]): Attention[] {
  return URGENCY.flatMap((kind) => attention.filter((one) => one.kind === kind));
}

export function hintText({ kind, students, questions }: Hint): string {
  const where = questions.length > 0 ? ` on ${questions.join(', ')}` : '';
  if (kind === 'same-wrong-numbers') return `${students.join(', ')} share the same wrong numbers${where}`;
  return `${students[0]} gave the answers to ${students[1]}'s variant${where}`;
}

export function changeLines({ changed, added, gone }: Changes): string[] {
  const lines = changed.map(({ student, before, after, questions }) => {
    const each = questions.map(({ id, before, after }) => `${id}: ${before ?? 'none'} -> ${after ?? 'none'}`);
    const scored = !Number.isNaN(Number(before)) && !Number.isNaN(Number(after));
    return `${student}: ${before} -> ${after}${scored && each.length > 0 ? ` (${each.join(', ')})` : ''}`;
  });
  return [...gone.map((id) => `${id} is no longer there`), ...lines, ...added.map((id) => `${id} is new`)];
}

function headline({ title, platform, counts }: ClassReport): string {
  const { graded, waiting, late, ...ungraded } = counts;
  const all = graded + sum(Object.values(ungraded));
  const parts = Object.entries({ 'to mark': waiting, ...ungraded, late }).filter(([, count]) => count > 0);
  const details = parts.length > 0 ? ` (${parts.map(([name, count]) => `${count} ${name}`).join(', ')})` : '';
  return `${title}: graded ${graded} of ${plural(all, 'student')}${platform ? ` from ${platform}` : ''}${details}`;
}

function spreadLines({ spread, maxScore }: ClassReport): string[] {
  if (!spread) return [];
  const { mean, median, min, max, histogram } = spread;
  const tallest = Math.max(...histogram);
  const bars = histogram.map((count) => BARS[Math.ceil(((BARS.length - 1) * count) / tallest)]).join('');
  const figures = Object.entries({ mean, median, lowest: min, highest: max });
  const out = shownScore(maxScore);
  return [`Out of ${out}: ${figures.map(([name, x]) => `${name} ${shownScore(x)}`).join(', ')}   0 |${bars}| ${out}`];
}

function attentionLines({ attention, pendingCount }: ClassReport): string[] {
  const lines = peopleToSee(attention).map(({ kind, who, why }) =>
    ['conflict', 'unreadable', 'missing'].includes(kind) ? `${who}: ${kind}: ${why}` : `${who}: ${why}`,
  );
  const waiting = attention.filter(({ kind }) => kind === 'pending').map(({ who }) => who);
  if (waiting.length === 0) return lines;
  const who = firstFew(waiting, 5);
  return [`${who}: ${plural(pendingCount, 'answer')} pending; fill in staff/marks.csv and grade again`, ...lines];
}

interface SummaryOptions {
  /** The most lines in each list. */
  limit?: number;
  /** Counts only, with no student and no score. */
  anonymous?: boolean;
}

/** How a run went, for the TA. */
export function classSummary(report: ClassReport, options: SummaryOptions = {}): string {
  const { limit = Infinity, anonymous } = options;
  const section = (title: string, lines: string[]) => {
    if (lines.length === 0) return [];
    if (anonymous) return [`${title}: see staff/summary.txt`];
    const more = lines.length > limit ? [`and ${lines.length - limit} more, in staff/summary.txt`] : [];
    const shown = [...lines.slice(0, limit), ...more];
    return ['', title, ...shown.map((line) => `  ${safeText(withoutExcerpt(line)).replaceAll('\n', ' ')}`)];
  };
  const { changes, gradebook } = report;
  const changed = changes && changeLines(changes);
  const lines = [
    safeText(headline(report)),
    ...(anonymous ? [] : spreadLines(report)),
    ...(gradebook
      ? [
          safeText(
            `The gradebook has ${gradebook.students} of ${plural(gradebook.onRoster, 'student')}, under "${gradebook.column}"`,
          ),
        ]
      : []),
    ...(changed?.length === 0 ? ['No grade has changed since the last run'] : []),
    ...section('Needs a person', attentionLines(report)),
    ...section('Changed since the last run', changed ?? []),
    ...section('Worth a look (staff only; no grade is affected)', report.hints.map(hintText)),
    ...section('Notes', report.notes),
  ];
  return `${lines.join('\n')}\n`;
}
