import { keyAsSubmission, solve, type Key } from '../graders/index.js';
import { keyText } from '../reports/text/key.js';
import { safeJson } from '../reports/text/safe.js';
import { loadAssignment, print, printReport } from './io.js';

/** One answer to a line, which reads and diffs well. */
export function keyJson(key: Key): string {
  const { answers, ...labels } = keyAsSubmission(key);
  const lines = Object.entries(answers).map(([id, answer]) => `  ${safeJson(id)}: ${safeJson(answer)}`);
  return `${safeJson(labels).slice(0, -1)},"answers":{\n${lines.join(',\n')}\n}}`;
}

export async function run(
  spec: string,
  options: { student?: string; json?: boolean; html?: boolean },
): Promise<number> {
  const key = solve(loadAssignment(spec), options.student);
  if (options.json) print(keyJson(key));
  else if (options.html) print((await import('../reports/html/solutions.js')).solutionsHtml(key));
  else printReport(keyText(key));
  return 0;
}
