import { mapRecord } from '../../common/data.js';
import { drawFor, outcomeOfDraw, sizeOfDraw } from '../../spec/draws.js';
import { PARAM_NAME } from '../../spec/formula-tokens.js';
import type { ParamFormulas } from '../../spec/params.js';
import type { Assignment } from '../assignment.js';
import { sameShape } from '../answer.js';
import type { QuestionKey } from '../solve/question-key.js';
import { accepts } from '../solve/solution.js';

/** With more variants than this, lint solves a sample of this size. */
const MAX_VARIANTS_LINTED = 200;

export function variantCount({ draws }: Assignment): number {
  return Object.values(draws).reduce((count, draw) => count * sizeOfDraw(draw), 1);
}

/** All the variants, or a sample that starts with every param at its first value and at its last. */
export function variantsToLint(assignment: Assignment): ParamFormulas[] {
  const { draws } = assignment;
  const count = variantCount(assignment);
  if (count <= MAX_VARIANTS_LINTED) {
    return Array.from({ length: count }, (_, index) =>
      mapRecord(draws, (draw) => {
        const outcome = outcomeOfDraw(draw, index % sizeOfDraw(draw));
        index = Math.floor(index / sizeOfDraw(draw));
        return outcome;
      }),
    );
  }
  // Luck has no ends, and instances at the same end would be one problem.
  const others = drawFor(draws, 'lint', 'ends');
  const ends = [() => 0, (size: number) => size - 1].map((end) =>
    mapRecord(draws, (draw, name) =>
      PARAM_NAME.test(name) ? outcomeOfDraw(draw, end(sizeOfDraw(draw))) : others[name],
    ),
  );
  return [...ends, ...Array.from({ length: MAX_VARIANTS_LINTED - 2 }, (_, i) => drawFor(draws, 'lint', String(i)))];
}

/** Whether one variant's answer is right in the other. */
export function answersAlike(first: QuestionKey, other: QuestionKey): boolean {
  const [a, b] = [first.solution, other.solution];
  return a === b || (sameShape(a.shape, b.shape) && accepts(b, a.value));
}
