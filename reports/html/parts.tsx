import type { ComponentChildren } from 'preact';
import { LIST_LEAD } from '../../graders/order-note.js';
import type { QuestionResult, QuestionStatus } from '../../graders/result.js';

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
        <li class={html.startsWith(LIST_LEAD) ? 'screen-only' : undefined} dangerouslySetInnerHTML={{ __html: html }} />
      ))}
    </ul>
  );
}

/** Lets what is too wide for the page scroll sideways. */
export function Wide({ children }: { children: ComponentChildren }) {
  return <div class="wide">{children}</div>;
}

type ShownStatus = QuestionStatus | 'unfinished';

export const shownStatus = ({ status, unfinished }: QuestionResult): ShownStatus =>
  unfinished ? 'unfinished' : status;

export const BADGES: Record<ShownStatus, { tone: string; sign: string; text: string }> = {
  correct: { tone: 'good', sign: '✓', text: 'Correct' },
  partial: { tone: 'warn', sign: '◐', text: 'Partly right' },
  incorrect: { tone: 'bad', sign: '✗', text: 'Incorrect' },
  missing: { tone: '', sign: '○', text: 'No answer' },
  invalid: { tone: 'bad', sign: '!', text: 'Could not be read' },
  pending: { tone: '', sign: '…', text: 'To be marked' },
  'well-formed': { tone: 'good', sign: '✓', text: 'Well-formed' },
  unfinished: { tone: 'warn', sign: '◔', text: 'Unfinished' },
};

export function StatusBadge({ status }: { status: ShownStatus }) {
  const { tone, sign, text } = BADGES[status];
  return <span class={`badge ${tone}`}>{`${sign} ${text}`}</span>;
}

/** A TA's words, if there are any. */
export function Comment({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="callout info comment">
      <b>Comment: </b>
      {text}
    </p>
  );
}
