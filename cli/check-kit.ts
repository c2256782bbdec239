import { checkWithKit, readKit } from '../graders/kit/index.js';
import { resultText } from '../reports/text/feedback.js';
import type { Checker, CheckOptions } from './check.js';
import { UsageError } from './io.js';

export function kitChecker(file: string, content: Uint8Array, { student, reveal }: CheckOptions): Checker {
  if (reveal) throw new UsageError('--reveal needs the assignment: a kit holds no key');
  if (student !== undefined) throw new UsageError('--student needs the assignment: a kit is one variant already');
  const kit = readKit(content, file);
  const practice = new Set(kit.practice.map(({ id }) => id));
  const heading = `${kit.title}\nThis checks that answers can be read, not that they are right.`;
  return {
    names: kit,
    check: (submission) => checkWithKit(kit, submission),
    text: (result) =>
      resultText(
        result,
        practice.size > 0 ? `${heading} Only practice questions are graded.` : heading,
        () => [],
        ({ id }) => practice.has(id),
      ),
  };
}
