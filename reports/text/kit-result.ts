import type { Result } from '../../graders/index.js';
import type { Kit } from '../../graders/kit/index.js';
import { resultText } from './feedback.js';

/** What a kit makes of a file. Only practice questions have scores. */
export function kitResultText(result: Result, kit: Kit): string {
  const practice = new Set(kit.practice.map(({ id }) => id));
  const heading = `${kit.title}\nThis checks that answers can be read, not that they are right.`;
  return resultText(
    result,
    practice.size > 0 ? `${heading} Only practice questions are graded.` : heading,
    () => [],
    ({ id }) => practice.has(id),
  );
}
