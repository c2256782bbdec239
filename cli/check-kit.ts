import { checkWithKit, readKit } from '../graders/kit/index.js';
import { Registry } from '../graders/plugin/registry.js';
import { topics } from '../graders/topics/index.js';
import { kitResultText } from '../reports/text/kit-result.js';
import type { Checker, CheckOptions } from './check.js';
import { UsageError } from './io.js';

export function kitChecker(file: string, content: Uint8Array, { student, reveal }: CheckOptions): Checker {
  if (reveal) throw new UsageError('--reveal needs the assignment: a kit holds no key');
  if (student !== undefined) throw new UsageError('--student needs the assignment: a kit is one variant already');
  const kit = readKit(content, file);
  return {
    edition: kit,
    check: (submission) => checkWithKit(kit, submission, new Registry(topics)),
    text: (result) => kitResultText(result, kit),
    isScored: (id) => kit.practice.some((question) => question.id === id),
  };
}
