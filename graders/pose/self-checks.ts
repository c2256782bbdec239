/* An answer held against itself: what follows from the student's own numbers, and what does not. */
import { Tally } from '../forms/form.js';
import { agrees } from '../forms/index.js';
import type { Kind } from '../plugin/kind.js';
import type { Shape, Value } from '../shapes.js';
import type { Tolerance } from '../tolerance.js';
import { withGivenEntries } from '../walk.js';
import type { AnyGiven, Posed } from './pose.js';

type Series = NonNullable<Kind['each']>;

/** A step counts if all of it follows from the student's step before, and that update changes something. */
function carriedSeries(
  series: Series,
  given: AnyGiven,
  shape: Shape,
  key: Value[],
  answer: Value[],
  tolerance: Tolerance,
): Value[] {
  const own = key.map((step, i) => (answer[i] === undefined ? step : withGivenEntries(shape, step, answer[i])));
  const offset = series.runsBackwards?.(given) ? 1 : -1;
  const next = series.follow!(given, own);
  const tally = new Tally(tolerance);
  return key.map((step, i) => {
    const [expected, before] = [next[i], answer[i + offset]];
    if (expected === undefined || before === undefined || answer[i] === undefined) return step;
    const follows = agrees(shape, expected, answer[i], tally) && !agrees(shape, expected, before, tally);
    return follows ? expected : step;
  });
}

/** `shape` is the kind's own. `given` has a new budget each time. */
export function selfChecks(
  kind: Kind,
  given: () => AnyGiven,
  shape: Shape,
  isSeries: boolean,
): Pick<Posed, 'carry' | 'diagnose'> {
  const { each, carry, diagnose } = kind;
  if (isSeries) {
    return {
      carry:
        each!.follow &&
        (({ value }, answer, tolerance) =>
          carriedSeries(each!, given(), shape, Array.from(value as Value[]), answer as Value[], tolerance)),
    };
  }
  return {
    carry: carry && (({ value }, answer, tolerance) => carry(given(), value, answer as never, tolerance)),
    diagnose:
      diagnose &&
      (({ value }, answer, tolerance) => diagnose(given(), withGivenEntries(shape, value, answer), tolerance)),
  };
}
