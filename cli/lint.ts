import { SpecError } from '../graders/index.js';
import { lint } from '../graders/lint/index.js';
import { brokenMaths } from '../reports/html/markdown.js';
import { lintText } from '../reports/text/lint.js';
import { quote } from '../spec/faults.js';
import { loadAssignment, printReport, UsageError, warn } from './io.js';

function mathsFaults(text: string): string[] {
  return brokenMaths(text).map(({ tex, message }) => `broken maths ${quote(tex)}: ${message}`);
}

/** An assignment that cannot be used does not keep the others from being checked. */
export async function run(specs: string[]): Promise<number> {
  let exitCode = 0;
  for (const spec of specs) {
    try {
      const report = lint(loadAssignment(spec), mathsFaults);
      printReport(lintText(spec, report));
      if (report.findings.length > 0) exitCode ||= 1;
    } catch (error) {
      if (!(error instanceof SpecError || error instanceof UsageError)) throw error;
      warn(error.message);
      exitCode = 2;
    }
  }
  return exitCode;
}
