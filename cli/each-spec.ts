import { InputError } from '../classroom/input-error.js';
import { SpecError } from '../graders/index.js';
import { PluginError } from '../graders/plugin/guard.js';
import { errorSuite, type Suite } from '../reports/ci/suite.js';
import { reportToCi, type CiOptions } from './ci.js';
import { UsageError, warn } from './io.js';

/** Checks each assignment and gives the exit code. One that cannot be used does not keep the others from their turn. */
export async function checkEach(
  command: string,
  specs: string[],
  options: CiOptions,
  check: (spec: string) => Suite,
): Promise<number> {
  const suites = specs.map((spec) => {
    try {
      return check(spec);
    } catch (error) {
      if (!(
        error instanceof Error && [SpecError, PluginError, UsageError, InputError].some((type) => error instanceof type)
      ))
        throw error;
      warn(error.message);
      return errorSuite(spec, error);
    }
  });
  await reportToCi(command, suites, options);
  const outcomes = suites.flatMap(({ cases }) => cases.map(({ outcome }) => outcome));
  return outcomes.includes('error') ? 2 : outcomes.includes('failed') ? 1 : 0;
}
