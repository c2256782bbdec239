import { keyAsSubmission, solve } from '../graders/index.js';
import { loadAssignment, print } from './io.js';

export async function run(spec: string, options: { student?: string; json?: boolean }): Promise<number> {
  const key = solve(loadAssignment(spec), options.student);
  print(JSON.stringify(keyAsSubmission(key)));
  return 0;
}
