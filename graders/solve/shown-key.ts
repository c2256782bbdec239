import type { Choice, Shape, Value } from '../shapes.js';
import { forEachLeaf, mapLeaves } from '../walk.js';
import type { Solution } from './solution.js';

const LOOPS = 'Some tied actions are left out. They are right too, unless together they loop for ever.';

function hidesPicks(leaf: Value, { form }: Shape): leaf is Choice {
  return form === 'choice' && (leaf as Choice).mayLoop === true && (leaf as Choice).picks.length > 1;
}

/** A key to show to people: any way to choose among the ties that it lists is right. */
export function shownKey({ shape, value }: Solution): { value: Value; notes: string[] } {
  let hides = false;
  forEachLeaf(shape, value, (leaf, leafShape) => (hides ||= hidesPicks(leaf, leafShape)));
  if (!hides) return { value, notes: [] };
  const safe = (leaf: Value, leafShape: Shape) => (hidesPicks(leaf, leafShape) ? { picks: [leaf.picks[0]] } : leaf);
  return { value: mapLeaves(shape, value, safe), notes: [LOOPS] };
}
