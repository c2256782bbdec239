import { lint } from '../graders/lint/index.js';
import { lintSuite } from '../reports/ci/suite.js';
import { brokenMaths } from '../reports/html/markdown.js';
import { lintText } from '../reports/text/lint.js';
import { quote } from '../common/phrases.js';
import type { CiOptions } from './ci.js';
import { checkEach } from './each-spec.js';
import { loadAssignment, printReport } from './io.js';

export function mathsFaults(text: string): string[] {
  return brokenMaths(text).map(({ tex, message }) => `broken maths ${quote(tex)}: ${message}`);
}

export function run(specs: string[], options: CiOptions): Promise<number> {
  return checkEach('lint', specs, options, (spec) => {
    const report = lint(loadAssignment(spec), mathsFaults);
    printReport(lintText(spec, report));
    return lintSuite(spec, report);
  });
}
