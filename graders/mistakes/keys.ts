import { cached } from '../../common/collections.js';
import { sameShape } from '../answer.js';
import { factsOf } from '../plugin/kind.js';
import { Registry } from '../plugin/registry.js';
import type { Problem } from '../pose/problem.js';
import type { QuestionKey } from '../solve/question-key.js';
import { accepts, solveChanged, type Solution } from '../solve/solution.js';
import { chanceOfPicking, hasNewTies } from '../solve/ties.js';
import { DEFAULT_TOLERANCE, within } from '../tolerance.js';
import { leavesOf, numbersIn } from '../walk.js';
import type { Mistake, Twist } from '../plugin/mistake.js';
import { tooFewDigits } from './rounding.js';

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

function applies(twist: Twist, { problem, posed, solving }: Solution): boolean {
  if ('rule' in twist) return solving.rules.has(twist.rule);
  if ('ask' in twist) return twist.ask === problem.ask && (!problem.each || !!twist.parts.each);
  const provides = problem.model && solving.registry.typesThatProvide(twist.needs).includes(problem.model.type);
  return !!provides && twist.changeModel(posed.model) !== undefined;
}

/** A change to an option applies only to the kinds that take it. */
function problemsWith({ changeProblem, twists = [] }: Mistake, right: Solution): Problem[] {
  const takesOptions = ({ ask, options }: Problem) => {
    const kind = right.solving.registry.kinds.get(ask);
    return !!kind && Object.keys(options).every((name) => name in kind.options);
  };
  return [
    ...[changeProblem?.(right.problem) ?? []].flat().filter(takesOptions),
    ...twists.filter((twist) => applies(twist, right)).map((twist) => ({ ...right.problem, twist })),
  ];
}

function solutionsWith(mistake: Mistake, { solution: right, question }: QuestionKey): Solution[] {
  const solved = problemsWith(mistake, right)
    .map((problem) => solveChanged(right, problem, question.tolerance))
    .filter((solution) => solution !== undefined);
  if (!mistake.changeKey) return solved;
  const keys = mistake.changeKey(right).map(({ value, shape = right.shape, judge }) => {
    return { ...right, posed: { ...right.posed, nearest: undefined, judge }, shape, value };
  });
  return [...solved, ...keys];
}

/** Too few digits comes last, since an answer that shows another mistake too needs that one mended first. */
export const mistakesIn = (registry: Registry): Mistake[] => [...registry.mistakes, tooFewDigits];

/** Every mistake that can be made in this question, even one that changes nothing. */
export function solveMistakes(key: QuestionKey): MistakeKey[] {
  const right = key.solution;
  // Many answers to these do alike, so one would match a mistake by chance.
  if (right.posed.score || right.problem.choose) return [];
  const facts = factsOf(right.posed.kind);
  return mistakesIn(right.solving.registry)
    .filter(({ about, where }) => (about?.some((fact) => facts.includes(fact)) ?? true) && (where?.(right) ?? true))
    .flatMap((mistake) =>
      solutionsWith(mistake, key).map((solution) => ({
        mistake,
        solution,
        readsAlike: !!mistake.changeKey || sameShape(key.solution.shape, solution.shape),
      })),
    );
}

const known = new WeakMap<QuestionKey, MistakeKey[]>();

/** Solved when the first wrong answer needs them, and then kept. */
export function mistakeKeysOf(key: QuestionKey): MistakeKey[] {
  return cached(known, key, () => solveMistakes(key).filter((wrong) => isTelling(key.solution, wrong)));
}
