import { isRecord } from '../../common/data.js';
import { textOf } from '../../common/text.js';
import type { QuestionStatus } from '../result.js';

/** The key under which a returned answers file holds its feedback. */
export const RETURNED_KEY = 'your feedback';

export interface ReturnedQuestion {
  readonly question: string;
  readonly status: QuestionStatus;
  readonly score: string;
  readonly feedback: string;
  readonly comment?: string;
  /** Lines that draw the answer, in a font of fixed width. */
  readonly drawing?: readonly string[];
}

/** Feedback that reads well as JSON, for a platform that hands it back under the name of the answers file. */
export interface Returned {
  readonly for: string;
  readonly score: string;
  readonly notes: readonly string[];
  readonly questions: readonly ReturnedQuestion[];
}

const areTexts = (list: unknown) => Array.isArray(list) && list.every((item) => typeof item === 'string');

function isQuestion(part: unknown): boolean {
  if (!isRecord(part)) return false;
  const { question, status, score, feedback, comment = '', drawing = [] } = part;
  return areTexts([question, status, score, feedback, comment]) && areTexts(drawing);
}

function isReturned(part: unknown): part is Returned {
  if (!isRecord(part) || !areTexts([part.for, part.score]) || !areTexts(part.notes)) return false;
  return Array.isArray(part.questions) && part.questions.every(isQuestion);
}

/** A returned file's feedback, and the answers file that is left without it. Nothing for any other file. */
export function readReturned(source: Uint8Array): { returned: Returned; rest?: Uint8Array } | undefined {
  const text = textOf(source);
  if (!text.includes(`"${RETURNED_KEY}"`)) return undefined;
  try {
    const { [RETURNED_KEY]: returned, ...rest } = JSON.parse(text) as Record<string, unknown>;
    if (!isReturned(returned)) return undefined;
    return { returned, rest: 'answers' in rest ? new TextEncoder().encode(JSON.stringify(rest)) : undefined };
  } catch {
    // The reader of answers names the fault.
    return undefined;
  }
}
