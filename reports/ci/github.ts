import { safeLine, safeText } from '../text/safe.js';
import { isTrouble, type Case, type Suite } from './suite.js';

/** GitHub drops a step's summary that is over 1 MiB. */
const MAX_SUMMARY_BYTES = 900_000;
/** GitHub annotates this many errors of a step. The rest are only in its log. */
const MAX_ERRORS = 10;
const MAX_MESSAGE_LENGTH = 2000;

const escapeData = (text: string) => safeText(text).replace(/[%\n]/g, encodeURIComponent);
const escapeProperty = (text: string) => escapeData(text).replace(/[:,]/g, encodeURIComponent);
const cut = (text: string) => (text.length > MAX_MESSAGE_LENGTH ? `${text.slice(0, MAX_MESSAGE_LENGTH)}...` : text);

/** Workflow commands, one a line. `inRepository` gives a path from the repository's root. */
export function annotations(suites: readonly Suite[], inRepository: (file: string) => string): string[] {
  const all = suites.flatMap(({ file, cases }) =>
    cases.filter(isTrouble).map(({ name, message, place }) => {
      const position = place ? `,line=${place.line},col=${place.column}` : '';
      const path = escapeProperty(inRepository(place?.file ?? file));
      return `::error file=${path}${position},title=${escapeProperty(name)}::${escapeData(cut(message))}`;
    }),
  );
  if (all.length <= MAX_ERRORS) return all;
  // Warnings have an allowance of their own.
  const rest = `GitHub annotates ${MAX_ERRORS} of these ${all.length} failures. The step's summary has the rest.`;
  return [...all, `::warning title=More failures::${rest}`];
}

/** Markdown, links, maths and mentions are all inert in a code span. In a table, `|` is escaped even there. */
function codeCell(text: string): string {
  const line = cut(safeLine(text)).replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence} ${line} ${fence}`;
}

const OUTCOMES: Record<Case['outcome'], string> = {
  passed: '✓ passed',
  failed: '✗ failed',
  error: '✗ error',
  skipped: '? to read',
};

export function stepSummary(title: string, suites: readonly Suite[]): string {
  const rows = suites.flatMap(({ file, cases }) =>
    cases.map(({ name, outcome, message, place }) => {
      const cells = [place ? `${place.file}:${place.line}` : file, name, message].map(codeCell);
      return `| ${OUTCOMES[outcome]} | ${cells.join(' | ')} |\n`;
    }),
  );
  let bytes = 0;
  const shown = rows.filter((row) => (bytes += Buffer.byteLength(row)) <= MAX_SUMMARY_BYTES);
  const rest = shown.length < rows.length ? `\n${rows.length - shown.length} more are in the log.\n` : '';
  return `### ${title}\n\n| Outcome | File | Check | Details |\n|---|---|---|---|\n${shown.join('')}${rest}\n`;
}
