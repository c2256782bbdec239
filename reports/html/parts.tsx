import type { ComponentChildren } from 'preact';
import type { QuestionStatus } from '../../graders/result.js';

/** For HTML that we made, from `markdownHtml`. Never for a student's text. */
export function Prose({ html }: { html: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Each note is HTML from `inlineHtml`. */
export function Notes({ notes }: { notes: readonly string[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map((html) => (
        <li dangerouslySetInnerHTML={{ __html: html }} />
      ))}
    </ul>
  );
}

/** Lets what is too wide for the page scroll sideways. */
export function Wide({ children }: { children: ComponentChildren }) {
  return <div class="wide">{children}</div>;
}

const BADGES: Record<QuestionStatus, [tone: string, text: string]> = {
  correct: ['good', '✓ Correct'],
  partial: ['warn', '◐ Partly right'],
  incorrect: ['bad', '✗ Incorrect'],
  missing: ['', '○ No answer'],
  invalid: ['bad', '! Could not be read'],
  pending: ['', '… To be marked'],
  'well-formed': ['good', '✓ Well-formed'],
};

export function StatusBadge({ status }: { status: QuestionStatus }) {
  const [tone, text] = BADGES[status];
  return <span class={`badge ${tone}`}>{text}</span>;
}
