import { sumOf } from '../../common/numbers.js';
import type { Choice, Ranges, Shape, Value } from '../shapes.js';
import { leavesOf, someLeafShape } from '../walk.js';
import type { Solution } from './solution.js';

/** How many choices tie for best. Over a range, how many do on average. */
function tieSize(shape: Shape, key: Value): number {
  if (shape.form === 'choice') return (key as Choice).picks.length;
  if (shape.form !== 'ranges') return 1;
  const area = sumOf((key as Ranges).stretches!, ({ from, to, best }) => (to - from) * best.length);
  return Math.round(area / (shape.range[1] - shape.range[0]));
}

/** The chance that a pick at random is right for this leaf of a key. */
export function chanceOfPicking(shape: Shape, key: Value): number {
  return shape.form === 'choice' || shape.form === 'ranges' ? tieSize(shape, key) / shape.names.list.length : 0;
}

/** Whether a changed problem is easier to guess than the right one, since more of its choices tie. */
export function hasNewTies(right: Solution, changed: Solution): boolean {
  const tieSizes = ({ shape, value }: Solution) =>
    leavesOf(shape, value).map(({ leaf, shape }) => tieSize(shape, leaf));
  if ((changed.posed.ties?.() ?? 0) > (right.posed.ties?.() ?? 0)) return true;
  if (!someLeafShape(changed.shape, ({ form }) => form === 'choice' || form === 'ranges')) return false;
  const before = tieSizes(right);
  return tieSizes(changed).some((size, i) => size > (before[i] ?? 1));
}
