/* Programs stop sweeping before the values have converged. */
import { tidy } from '../../../common/phrases.js';
import { Unsolvable } from '../../../reference/budget.js';
import { distance } from '../../../reference/mdp/backup.js';
import { stoppingError, sweepsFromZero } from '../../../reference/mdp/horizon.js';
import { sweepCost } from '../../../reference/mdp/mdp.js';
import { largestMagnitude } from '../../../common/numbers.js';
import { worked, type Doubt, type Draft } from '../../plugin/kind.js';
import { numberOption, optional } from '../../plugin/options.js';
import { narrowedDefault, type Tolerance } from '../../tolerance.js';
import { discountOf } from './model.js';
import { horizonOf } from './options.js';
import { valuesOf, type Valued } from './values.js';

/** What most courses' code stops at. */
const USUAL_THRESHOLD = 1e-4;
/** A model with fewer states that are not terminal is solved by hand, and exactly. */
const FEWEST_PROGRAMMED = 5;
/** Of the numbers in all the tables that an answer is matched against. */
const MOST_KEPT = 500_000;

type Stopped = Valued & { readonly stopAt?: number };

export const stopAtOption = optional(
  numberOption('θ: students stop sweeping once no value changes by this much', { min: 1e-12 }),
);

const sweptModel = ({ model, policy }: Valued) => policy?.chainAt(0) ?? model.mdp;

function errorAt(given: Valued, theta: number): number {
  return stoppingError(sweptModel(given), discountOf(given), valuesOf(given), theta, given.budget);
}

export function stoppingAllowance(given: Stopped): number {
  const { stopAt, initial, reader } = given;
  if (stopAt === undefined) return 0;
  if (horizonOf(given) !== undefined || initial)
    reader.at('stopAt').stop('"stopAt" is for sweeps from zeros, with no "steps" or "initial"');
  return errorAt(given, stopAt);
}

export function stoppingInWords({ stopAt }: Stopped): string[] {
  if (stopAt === undefined) return [];
  return [
    `Sweep from zeros, in place or not, until no value changes by ${tidy(stopAt)}. The error that this leaves is added to the tolerance.`,
  ];
}

export function doubtStopping(given: Stopped, { abs, rel }: Tolerance): Doubt | undefined {
  const isProgrammed = given.model.terminal.filter((ends) => !ends).length >= FEWEST_PROGRAMMED;
  if (given.stopAt !== undefined || horizonOf(given) !== undefined || !isProgrammed) return undefined;
  try {
    const error = errorAt(given, USUAL_THRESHOLD);
    if (error <= Math.max(abs, rel * largestMagnitude(valuesOf(given)))) return undefined;
    return {
      message: `a program that stops once no value changes by ${USUAL_THRESHOLD} is off by ${error.toPrecision(2)}, and fails`,
      fix: 'Tell students where to stop with stopAt, which allows for the error.',
    };
  } catch (error) {
    if (error instanceof Unsolvable) return undefined;
    throw error;
  }
}

/** The tables on the way to convergence that are still wrong, by either way of sweeping. */
function earlyTables(given: Valued): Float64Array[] {
  const [mdp, exact] = [sweptModel(given), valuesOf(given)];
  const { abs } = narrowedDefault(largestMagnitude(exact));
  const most = Math.min(MOST_KEPT / mdp.stateCount, given.budget.limit / sweepCost(mdp) / 4) / 2;
  return [false, true].flatMap((inPlace) => {
    const tables: Float64Array[] = [];
    for (const values of sweepsFromZero(mdp, discountOf(given), inPlace, given.budget)) {
      if (tables.length >= most || distance(values, exact) <= abs) break;
      tables.push(values);
    }
    return tables;
  });
}

/** A solver whose key is any early table. `gapAt` says how far an answer is from one, at a state. */
export function stoppingEarly<K>(
  keyOf: (given: Valued, values: Float64Array) => K,
  gapAt: (given: Valued, values: Float64Array, answer: Draft<K>, state: number) => number,
) {
  return {
    solve(given: Valued) {
      const tables = earlyTables(given);
      if (tables.length === 0) throw new Unsolvable('one sweep is enough');
      return worked(keyOf(given, tables[Math.floor(tables.length / 8)]), tables);
    },
    nearest(given: Valued, key: K, answer: Draft<K>, { abs, rel }: Tolerance, tables: Float64Array[] = []): K {
      const { terminal } = given.model;
      const fits = (values: Float64Array) =>
        terminal.every(
          (ends, s) => ends || gapAt(given, values, answer, s) <= Math.max(abs, rel * Math.abs(values[s])),
        );
      const match = tables.find(fits);
      return match ? keyOf(given, match) : key;
    },
  };
}
