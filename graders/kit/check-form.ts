import { isRecord } from '../../common/data.js';
import { quote } from '../../common/phrases.js';
import { spellings, spellsBoards, unquoted } from '../../spec/spellings.js';
import { describeFlaws, readAnswer } from '../answer.js';
import { CLASH, type Written } from '../forms/form.js';
import { isBlank } from '../forms/index.js';
import { layoutInWords, readableInAnotherLayout } from '../layouts.js';
import type { Kind } from '../plugin/kind.js';
import type { QuestionResult, QuestionStatus } from '../result.js';
import { table, type DataShape } from '../shapes.js';
import type { QuestionView } from '../view.js';
import { completed } from '../walk.js';
import { remarksOn } from './remarks.js';

export const WELL_FORMED = 'Well-formed.';

/** Text that starts as a list or a map does is JSON that could not be parsed. */
const BROKEN_JSON = /^\s*(\{|\[(?![\d\s,]+\]\s*$))/;

const NO_ANSWER: Verdict = ['missing', 'No answer.'];
const NAMES_UNCHECKED = 'The kit cannot check the names in this answer.';

/** Reads a map whose names are hidden as a table over the names that it gives. */
function faultInHidden({ entries }: DataShape, written: Written): string {
  if (written === CLASH) return 'It is given twice, with different values.';
  if (typeof written === 'string' && BROKEN_JSON.test(written)) return 'This is text, not a list or a map.';
  if (!entries || !isRecord(written)) return '';
  const { noun, spelling, value } = entries;
  const given = Object.keys(written).map((name) => name.trim());
  if (given.includes('')) return `A value is given with no ${noun}.`;
  const stranger = given.find((name) => spellsBoards(spelling) && !spellings[spelling!](unquoted(name)));
  if (stranger !== undefined) return `${quote(stranger)} names no ${noun}.`;
  const spelt = (name: string) => (spelling && spellings[spelling](name)) ?? name;
  const list = [...new Map(given.map(unquoted).map((name) => [spelt(name), name])).values()];
  return describeFlaws(readAnswer(table({ noun, spelling, list }, value), written).flaws);
}

/** By `ask`. */
export type FormChecks = ReadonlyMap<string, Pick<Kind, 'flawIn'>>;

type Verdict = [status: QuestionStatus, feedback: string, unfinished?: true];

function statusOfForm({ shape, blankHidden, checkedAs }: QuestionView, written: Written, checks: FormChecks): Verdict {
  if (blankHidden && shape.form === 'data' && !isBlank(written)) {
    if (shape.entries && isRecord(written) && Object.values(written).every(isBlank)) return NO_ANSWER;
    const fault = faultInHidden(shape, written);
    return fault ? ['invalid', fault] : ['well-formed', `${WELL_FORMED} ${NAMES_UNCHECKED}`];
  }
  const stated = readAnswer(shape, written);
  const { state, value, flaws } = stated;
  const other = flaws.length > 0 && readableInAnotherLayout(shape, written, stated);
  if (other) {
    const how = `It is not laid out as stated, but can be read with ${layoutInWords(other.layout)}.`;
    return ['well-formed', `${WELL_FORMED} ${how} Laid out so, it may earn points only if all of it is right.`];
  }
  if (flaws.length > 0) return ['invalid', describeFlaws(flaws)];
  if (state === 'missing') return NO_ANSWER;
  if (blankHidden) return ['well-formed', `${WELL_FORMED} ${NAMES_UNCHECKED}`];
  const { remarks, hasBlanks } = remarksOn(shape, value);
  const whole = checkedAs === undefined ? undefined : completed(shape, value);
  const flaw = whole !== undefined && checks.get(checkedAs!)?.flawIn?.(whole);
  return flaw ? ['invalid', flaw] : ['well-formed', [WELL_FORMED, ...remarks].join(' '), hasBlanks || undefined];
}

/** Whether an answer can be read. One part that cannot makes it `invalid`, though the rest would still be graded. */
export function checkForm(question: QuestionView, written: Written, checks: FormChecks): QuestionResult {
  const [status, feedback, unfinished] = statusOfForm(question, written, checks);
  const { id, points, bonus } = question;
  return { id, score: 0, maxScore: points, status, mistakes: [], feedback, unfinished, bonus: bonus || undefined };
}
