import junit from 'junit-report-builder';
import { safeLine, safeText } from '../text/safe.js';
import type { Suite } from './suite.js';

/** XML forbids these characters too. The builder guards only the first `]]>` of a text. */
const xmlText = (text: string) => text.replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD').replaceAll(']]>', ']] >');

export function junitXml(suites: readonly Suite[]): string {
  const builder = junit.newBuilder();
  for (const { file, cases } of suites) {
    const path = xmlText(safeLine(file));
    const suite = builder.testSuite().name(path);
    const uses = new Map<string, number>();
    for (const { name, outcome, message, place } of cases) {
      // GitLab drops a case whose name it has seen.
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      const entry = suite.testCase().className(path).file(path);
      entry.name(xmlText(safeLine(use > 1 ? `${name} (${use})` : name)));
      const brief = xmlText(safeLine(message));
      const full = xmlText(safeText(place ? `${place.file}:${place.line}:${place.column}: ${message}` : message));
      if (outcome === 'failed') entry.failure(brief).stacktrace(full);
      else if (outcome === 'error') entry.error(brief, undefined, full);
      else if (outcome === 'skipped') entry.skipped().standardOutput(full);
    }
  }
  return `${builder.build()}\n`;
}
