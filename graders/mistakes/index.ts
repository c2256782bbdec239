import { beliefMistakes } from './beliefs.js';
import { gameMistakes } from './games.js';
import { generalMistakes } from './general.js';
import { learningMistakes } from './learning.js';
import { mdpMistakes } from './mdp.js';
import type { Mistake } from './mistake.js';
import { tooFewDigits } from './rounding.js';
import { treeMistakes } from './trees.js';

/** Several entries may share a code, each with a hint for its own kinds. */
export const mistakes: readonly Mistake[] = [
  ...generalMistakes,
  ...mdpMistakes,
  ...treeMistakes,
  ...gameMistakes,
  ...beliefMistakes,
  ...learningMistakes,
  // Last, since an answer that shows another mistake too needs that one mended first.
  tooFewDigits,
];
