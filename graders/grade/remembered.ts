/* Many students write the very same answer, which is then graded once. */
import { cached } from '../../common/collections.js';
import type { Written } from '../forms/form.js';
import type { QuestionResult } from '../result.js';
import type { QuestionKey } from '../solve/question-key.js';
import { type Context, gradeQuestion } from './question.js';

/** For each question. A common answer is among the first that are seen. */
const MOST_ANSWERS = 200;
const LONGEST_FILE = 200_000;

type Parts = Record<string, Written>;

const isNested = (written: Written): written is Parts => typeof written === 'object' && written !== null;

/** It only finds the candidate, so it may be rough. */
function roughHash(written: Written, hash: number): number {
  if (typeof written === 'number') return (Math.imul(hash, 31) + ((written * 1e10) % 2 ** 31)) | 0;
  if (typeof written === 'string')
    for (let i = 0; i < written.length; i++) hash = (Math.imul(hash, 31) + written.charCodeAt(i)) | 0;
  else if (Array.isArray(written)) for (const item of written) hash = roughHash(item, hash);
  else if (isNested(written)) for (const name in written) hash = roughHash(written[name], hash);
  return (hash + 1) | 0;
}

/** Names must come in the same order, since feedback tells of flaws in the order written. */
function isSame(a: Written, b: Written): boolean {
  if (!isNested(a) || !isNested(b)) return Object.is(a, b);
  if (Array.isArray(a) || Array.isArray(b))
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  const names = Object.keys(a);
  let count = 0;
  for (const name in b) if (name !== names[count++] || !isSame(a[name], b[name])) return false;
  return count === names.length;
}

const seen = new WeakMap<QuestionKey, Map<number, { written: Written; result: QuestionResult }>>();

/** As `gradeQuestion`, for answers that nobody changes afterwards. Equal answers may share one result. */
export function gradeRemembering(key: QuestionKey, written: Written, context: Context): QuestionResult {
  if (key.solution.shape.form === 'text' || (context.characters ?? Infinity) > LONGEST_FILE)
    return gradeQuestion(key, written, context);
  const answers = cached(seen, key, () => new Map());
  const hash = roughHash(written, 0);
  const earlier = answers.get(hash);
  if (earlier && isSame(earlier.written, written)) return earlier.result;

  let standsAlone = true;
  const answerTo = (id: string) => {
    standsAlone = false;
    return context.answerTo(id);
  };
  const result = gradeQuestion(key, written, { ...context, answerTo });
  if (standsAlone && !earlier && answers.size < MOST_ANSWERS) answers.set(hash, { written, result });
  return result;
}
