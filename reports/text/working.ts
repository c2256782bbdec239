import { shown } from '../../graders/working/arithmetic.js';
import type { Working } from '../../graders/working/index.js';
import type { Step } from '../../graders/working/step.js';

/** What follows a step's words: the numbers put in, and the result. */
function arithmeticOf({ formula, value }: Step): string {
  return value === undefined ? '' : `${formula === undefined ? '' : `${formula} = `}${shown(value)}`;
}

export function workingLines({ steps }: Working): string[] {
  return steps.flatMap((step) => {
    if (step.isHeading) return ['', step.text];
    return step.value === undefined ? step.text.trim().split('\n') : `  ${step.text}: ${arithmeticOf(step)}`;
  });
}
