import type { Data } from '../../common/data.js';
import { sumOf } from '../../common/numbers.js';
import { code, inWords } from '../../common/prose.js';
import { Tally } from '../forms/form.js';
import { agrees } from '../forms/index.js';
import { askedEntries, type Choice, entryShape, type Shape, type Value } from '../shapes.js';
import { accepts, type Solution } from '../solve/solution.js';

/** How far a solution is from having the goal's entries as its own, with no other choice tied. 0 if it has them. */
export function missOf(solution: Solution, goal: Value): number {
  const { posed, shape, value, tolerance } = solution;
  if (posed.judge ?? posed.score) return Number(!accepts(solution, goal));

  function missIn(part: Shape, key: Value, nearest: Value, wanted: Value): number {
    if (wanted === undefined) return 0;
    const at = (whole: Value, name: string | number) => (whole as Record<string, Value> | undefined)?.[name];
    const within = (inner: Shape, name: string | number) =>
      missIn(inner, at(key, name), at(nearest, name), at(wanted, name));
    if (part.form === 'table') return sumOf(askedEntries(part), (i) => within(entryShape(part, i), i));
    if (part.form === 'record') return sumOf(Object.entries(part.fields), ([name, field]) => within(field, name));
    if (part.form === 'list' && !part.anyOrder) return sumOf((wanted as Value[]).keys(), (i) => within(part.item, i));
    const isRight = agrees(part, nearest ?? (part.form === 'number' ? 0 : undefined), wanted, new Tally(tolerance));
    if (part.form === 'number') return isRight ? 0 : Math.abs(Number(nearest ?? 0) - (wanted as number));
    if (part.form !== 'choice' || key === undefined) return Number(!isRight);
    return Number(!isRight || (key as Choice).picks.some((pick) => !(wanted as Choice).picks.includes(pick)));
  }
  return missIn(shape, value, posed.nearest?.(solution, goal, tolerance) ?? value, goal);
}

/** The goal as its author wrote it, in Markdown. */
export function goalInWords(goal: Data): string {
  if (typeof goal === 'string') return code(goal);
  if (Array.isArray(goal)) return goal.length > 0 ? `(${goal.map(goalInWords).join(', ')})` : 'none';
  return inWords(Object.entries(goal).map(([name, part]) => `${goalInWords(part)} for ${code(name)}`));
}
