import { describeShape } from '../../graders/forms/index.js';
import type { Shape } from '../../graders/shapes.js';
import type { QuestionView } from '../../graders/view.js';
import { mapLeafShapes } from '../../graders/walk.js';
import { spellsBoards } from '../../spec/spellings.js';
import { placementOf } from '../html/placement.js';
import { arrowsHint, isArrows } from './inputs/choice.js';

const BOARD_HINT = 'Click a square once for X, and twice for O.';

function hintFor(leaf: Shape, { shape, figures }: QuestionView): string | undefined {
  switch (leaf.form) {
    case 'number':
      return leaf.infinite && 'Type inf or -inf for an infinite value.';
    case 'choice':
      return leaf !== shape && isArrows(leaf) ? arrowsHint(leaf) : undefined;
    case 'formula':
      return `Type ${describeShape(leaf)}.`;
    case 'equation':
      return 'Type the right side as text or TeX. A sum, a maximum and a Greek letter are written as sum_x, max_{x,y} and alpha.';
    case 'ranges':
      return `Say for which ${leaf.param}, from ${leaf.range[0]} to ${leaf.range[1]}, each is best. Leave blank one that never is.`;
    case 'set':
      if (placementOf(leaf, figures)?.on === 'branch-set') return 'Tick a branch to cut it off, with all below it.';
      return spellsBoards(leaf.spelling) && !leaf.names ? BOARD_HINT : undefined;
    case 'data':
      if (leaf.inputs?.form === 'record')
        return 'Give one row for each entry. Leave a name blank where the entry does not depend on it.';
      return (
        leaf.entries &&
        `Give each ${leaf.entries.noun} with its value. ${spellsBoards(leaf.entries.spelling) ? BOARD_HINT : ''}`
      );
    default:
      return undefined;
  }
}

/** How to work the inputs, where that is not plain to see. */
export function inputHints(question: QuestionView): string {
  const hints = new Set<string | undefined>();
  mapLeafShapes(question.shape, (leaf) => {
    hints.add(hintFor(leaf, question));
    return leaf;
  });
  return [...hints].filter(Boolean).join(' ');
}
