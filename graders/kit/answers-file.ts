import { record } from '../../common/data.js';
import type { Written } from '../forms/form.js';
import { blankOf } from '../forms/index.js';
import { SEEN, type Submission } from '../submission/index.js';
import type { AssignmentView, QuestionView } from '../view.js';

const LONGEST_ON_A_LINE = 60;

/** JSON with each short list or map on one line. */
export function readableJson(written: Written, indent = ''): string {
  if (typeof written !== 'object' || written === null) return JSON.stringify(written);
  const isList = Array.isArray(written);
  const inner = `${indent}  `;
  const parts = Object.entries(written)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => (isList ? '' : `${JSON.stringify(key)}: `) + readableJson(part, inner));
  const line = parts.join(', ');
  const body =
    line.length <= LONGEST_ON_A_LINE && !line.includes('\n')
      ? line
      : `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}

/** The text of an `answers.json`. */
export function answersText({ assignment, variant, student, answers, seen }: Submission): string {
  return `${readableJson({ assignment, variant, student, answers, [SEEN]: seen })}\n`;
}

/** The `answers.json` that students start from. */
export function blankAnswersText({ assignment, variant, questions }: AssignmentView): string {
  const answers = record<Written>(questions.map(({ id, shape }) => [id, blankOf(shape)]));
  return answersText({ assignment, variant, answers, seen: seenIn(questions) });
}

/** What a saved file keeps of the questions that were shown. */
export function seenIn(questions: readonly QuestionView[]): Submission['seen'] {
  const entries = questions.flatMap(({ id, fingerprint }) => (fingerprint ? [[id, fingerprint] as const] : []));
  return entries.length > 0 ? record(entries) : undefined;
}
