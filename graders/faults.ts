import { formatFault, SpecError, type Fault } from '../spec/faults.js';

/** Runs the work. If it is refused, its faults are added to `faults` and the result is undefined. */
export function collectFaults<T>(faults: Fault[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SpecError)) throw error;
    faults.push(...error.faults);
    return undefined;
  }
}

/** A SpecError with each fault placed, told once, in the order of the file. Any other error stays as it is. */
export function locatedError(error: unknown, locate: (fault: Fault) => Fault): unknown {
  if (!(error instanceof SpecError)) return error;
  const distinct = new Map(error.faults.map(locate).map((fault) => [formatFault(fault), fault]));
  return new SpecError([...distinct.values()].sort((a, b) => a.place!.line - b.place!.line));
}
