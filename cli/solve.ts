import { solve } from '../graders/index.js';
import { keyJson, keyText } from '../reports/text/key.js';
import { loadAssignment, print, printReport } from './io.js';
import { picturesBeside } from './pictures.js';

export async function run(
  spec: string,
  options: { student?: string; json?: boolean; html?: boolean },
): Promise<number> {
  const key = solve(loadAssignment(spec), options.student);
  if (options.json) print(keyJson(key));
  else if (options.html) print((await import('../reports/html/solutions.js')).solutionsHtml(key, picturesBeside(spec)));
  else printReport(keyText(key));
  return 0;
}
