import type { ListShape, Value } from '../shapes.js';
import type { Solution } from './solution.js';

/** Of an answer to this question, the part that a later one follows: with `each`, the last step. */
export function followedPart({ problem }: Solution, answer: Value): Value {
  return problem.each ? (answer as Value[] | undefined)?.at(-1) : answer;
}

/** The solution as a later question follows it. */
export function asFollowed(solution: Solution): Solution {
  if (!solution.problem.each) return solution;
  return { ...solution, shape: (solution.shape as ListShape).item, value: followedPart(solution, solution.value) };
}
