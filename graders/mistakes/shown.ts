import { distinct } from '../../common/collections.js';
import { readAnswer, type Answer } from '../answer.js';
import type { Written } from '../forms/form.js';
import type { Choice, Value } from '../shapes.js';
import type { QuestionKey } from '../solve/question-key.js';
import { accepts, type Solution } from '../solve/solution.js';
import { leavesOf, someLeafShape } from '../walk.js';
import { mistakeKeysOf } from './keys.js';
import type { Mistake } from '../plugin/mistake.js';

const picksIn = ({ shape }: Solution, value: Value) =>
  leavesOf(shape, value).map(({ leaf, shape }) => (shape.form === 'choice' ? (leaf as Choice).picks : []));

/**
 * Whether an answer fits a mistake only because the mistake makes choices tie. The mistake then forces none of its
 * wrong picks, and it is right in most of the places that the mistake would leave to chance.
 */
function restsOnTies(right: Solution, wrong: Solution, answer: Value): boolean {
  if (!someLeafShape(right.shape, ({ form }) => form === 'choice')) return false;
  const [best, allowed, given] = [right.value, wrong.value, answer].map((value) => picksIn(right, value));
  if (allowed.length !== best.length || given.length !== best.length) return false;
  const isWrongAt = (i: number) => (pick: number) => !best[i].includes(pick);
  const open = [...best.keys()].filter((i) => allowed[i].some(isWrongAt(i)));
  if (open.some((i) => allowed[i].every(isWrongAt(i)))) return false;
  const byChance = open.reduce((sum, i) => sum + allowed[i].filter(isWrongAt(i)).length / allowed[i].length, 0);
  return open.filter((i) => given[i].some(isWrongAt(i))).length < byChance / 2;
}

/** The mistakes that would lead to this wrong answer, one for each code. */
export function mistakesShown(key: QuestionKey, { answer, written }: { answer: Answer; written: Written }): Mistake[] {
  const shown = mistakeKeysOf(key)
    .filter(({ solution, readsAlike }) => {
      const { state, value } = readsAlike ? answer : readAnswer(solution.shape, written);
      return (
        state === 'read' && accepts(solution, value) && !(readsAlike && restsOnTies(key.solution, solution, value))
      );
    })
    .map(({ mistake }) => mistake);
  return distinct(shown.map(({ code }) => code)).map((code) => shown.find((mistake) => mistake.code === code)!);
}
