import type { LintReport } from '../../graders/lint/index.js';
import { formatFault } from '../../spec/faults.js';
import { plural } from '../../common/phrases.js';
import { WRONG } from './layout.js';
import { safeText } from './safe.js';

export function lintText(file: string, { findings, notes }: LintReport): string {
  const told = findings.map(
    (finding) =>
      `${formatFault({ ...finding, message: `${finding.message} [${finding.code}]` })}\n  Fix: ${finding.fix}\n`,
  );
  const verdict =
    findings.length === 0 ? `✓ ${file} is sound.` : `${WRONG} ${file} has ${plural(findings.length, 'finding')}.`;
  return safeText([...told, [verdict, ...notes].join(' ')].join('\n'));
}
