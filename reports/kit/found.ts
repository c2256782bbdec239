import type { Change } from '../../graders/edits/align.js';
import type { Written } from '../../graders/forms/form.js';
import { isBlank } from '../../graders/forms/index.js';
import { Entry } from './entry.js';

/** Today's question for one that was answered earlier. */
export interface Place {
  readonly entry: Entry;
  readonly formerId?: string;
  readonly change?: Change;
}

/** What a draft or a file holds for a question. */
export interface Found {
  /** Undefined leaves the answer as it is. */
  readonly written?: Written;
  readonly note?: string;
  /** An answer to the question as it was before a change. */
  readonly offer?: Written;
}

function noteOn({ formerId, change }: Place): string | undefined {
  const sentences = [
    formerId !== undefined && `This was question ${formerId} when you answered it.`,
    change === 'changed' && 'It has changed since you answered it, so your earlier answer is set aside.',
    change === 'reworded' && 'Its wording has changed since you answered it. Read it again.',
    change === 'stricter' && 'It is graded more strictly than when you answered it. Read it again.',
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** What stands once a newer answer is taken into account. */
export function foundAfter(earlier: Found | undefined, place: Place, written: Written): Found {
  if (place.change !== 'changed') return { written, note: isBlank(written) ? undefined : noteOn(place) };
  return isBlank(written) ? (earlier ?? {}) : { written: earlier?.written, offer: written, note: noteOn(place) };
}
