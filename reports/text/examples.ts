import type { Change, Comparison } from '../../classroom/examples.js';
import { plural } from '../../common/phrases.js';
import { WRONG } from './layout.js';
import { safeText } from './safe.js';

export const STATE_TEXTS: Record<Comparison['state'], string> = {
  same: 'gets its recorded grades',
  changed: 'gets other grades',
  new: 'has no recorded grades',
  gone: 'has recorded grades, but is no longer there',
};

export const changeText = ({ question, before = 'none', after = 'none' }: Change): string =>
  `${question}: ${before} -> ${after}`;

export function examplesText(spec: string, comparisons: readonly Comparison[], isRecorded: boolean): string {
  const differing = comparisons.filter(({ state }) => state !== 'same');
  const lines = differing.flatMap(({ example, state, changes }) => [
    `  ${example} ${isRecorded && state === 'new' ? 'is new' : STATE_TEXTS[state]}`,
    ...changes.map((change) => `    ${changeText(change)}`),
  ]);
  const count = plural(comparisons.filter(({ state }) => state !== 'gone').length, 'example');
  if (isRecorded) return safeText([`✓ ${spec}: recorded ${count}.`, ...lines].join('\n'));
  if (differing.length === 0) return safeText(`✓ ${spec}: ${count}, graded as recorded.`);
  const advice = '  If that is meant, run again with --record, and commit the result.';
  return safeText([`${WRONG} ${spec}: not as recorded.`, ...lines, advice].join('\n'));
}
