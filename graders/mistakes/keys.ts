import { sameShape } from '../answer.js';
import type { QuestionKey } from '../solve/question-key.js';
import { accepts, solveChanged, type Solution } from '../solve/solution.js';
import { chanceOfPicking, hasNewTies } from '../solve/ties.js';
import { DEFAULT_TOLERANCE, within } from '../tolerance.js';
import { leavesOf, numbersIn } from '../walk.js';
import { mistakes } from './index.js';
import type { Mistake } from './mistake.js';

/** A question solved with a mistake made. */
export interface MistakeKey {
  readonly mistake: Mistake;
  readonly solution: Solution;
  /** An answer needs no second reading for it. A changed key only frees entries of the question's shape. */
  readonly readsAlike: boolean;
}

/** The odds that picking at random gives this key's answer. */
function oddsOfGuessing({ shape, value }: Solution): number {
  return leavesOf(shape, value).reduce((odds, { leaf, shape }) => odds * chanceOfPicking(shape, leaf), 1);
}

/** Whether zeros match a mistake only because numbers are small, and not because it leads to 0 in place of more. */
function restsOnNearZeros(right: Solution, { shape, value, tolerance }: Solution): boolean {
  const numbers = numbersIn(shape, value);
  if (numbers.length < leavesOf(shape, value).length || !numbers.every((x) => within(0, x, tolerance))) return false;
  const wanted = numbersIn(right.shape, right.value);
  return numbers.some((x) => x !== 0) || (wanted.length > 0 && wanted.every((x) => within(0, x, DEFAULT_TOLERANCE)));
}

/** A mistake is of no use if it changes nothing, or if it makes so many choices tie that a guess would match. */
function isTelling(right: Solution, { mistake, solution: wrong, readsAlike }: MistakeKey): boolean {
  if ((mistake.tells && !mistake.tells(wrong)) || restsOnNearZeros(right, wrong)) return false;
  if (hasNewTies(right, wrong)) return oddsOfGuessing(wrong) <= 0.05;
  const isComparable = mistake.changeKey ? wrong.shape === right.shape : readsAlike;
  return !isComparable || right.posed.judge !== undefined || !accepts(right, wrong.value);
}

function solutionsWith(mistake: Mistake, { solution: right, question }: QuestionKey): Solution[] {
  const changed = mistake.changeProblem?.(right.problem) ?? [];
  const solved = (Array.isArray(changed) ? changed : [changed])
    .map((problem) => solveChanged(right, problem, question.tolerance))
    .filter((solution) => solution !== undefined);
  if (!mistake.changeKey) return solved;
  const keys = mistake.changeKey(right).map(({ value, shape = right.shape, judge }) => {
    return { ...right, posed: { ...right.posed, nearest: undefined, judge }, shape, value };
  });
  return [...solved, ...keys];
}

/** Every mistake that can be made in this question, even one that changes nothing. */
export function solveMistakes(key: QuestionKey): MistakeKey[] {
  return mistakes
    .filter(({ asks }) => !asks || asks.includes(key.solution.problem.ask))
    .flatMap((mistake) =>
      solutionsWith(mistake, key).map((solution) => ({
        mistake,
        solution,
        readsAlike: !!mistake.changeKey || sameShape(key.solution.shape, solution.shape),
      })),
    );
}

/** Solved when the first wrong answer needs them, and then kept. */
export function mistakeKeysOf(key: QuestionKey): MistakeKey[] {
  return (key.mistakeKeys ??= solveMistakes(key).filter((wrong) => isTelling(key.solution, wrong)));
}
