import type { Key } from '../../graders/key.js';
import { shownScore, type Result } from '../../graders/result.js';
import { safeText } from './safe.js';

export function feedbackText(
  result: Result,
  key: Key,
  { student }: { student?: string; reveal?: boolean } = {},
): string {
  const lines = result.questions.map(
    (q) => `${q.id}: ${shownScore(q.score)} / ${shownScore(q.maxScore)}  ${q.feedback}`,
  );
  return safeText([key.title, student ?? '', ...result.notes, ...lines, ''].join('\n'));
}
