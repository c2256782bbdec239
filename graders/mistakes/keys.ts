import { sameShape } from '../answer.js';
import type { QuestionKey } from '../solve/question-key.js';
import { accepts, solveChanged, type Solution } from '../solve/solution.js';
import { hasNewTies, tieSize } from '../solve/ties.js';
import { leavesOf } from '../walk.js';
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
  const odds = leavesOf(shape, value).map(({ leaf, shape }) =>
    shape.form === 'choice' || shape.form === 'ranges' ? tieSize(shape, leaf) / shape.names.list.length : 0,
  );
  return odds.reduce((product, p) => product * p, 1);
}

/** A mistake is of no use if it changes nothing, or if it makes so many choices tie that a guess would match. */
function isTelling(right: Solution, { mistake, solution: wrong, readsAlike }: MistakeKey): boolean {
  if (mistake.tells && !mistake.tells(wrong)) return false;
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
  const posed = { ...right.posed, nearest: undefined, judge: undefined };
  return [
    ...solved,
    ...mistake.changeKey(right).map(({ value, shape = right.shape }) => ({ ...right, posed, shape, value })),
  ];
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
