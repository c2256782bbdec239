import type { MdpModel } from '../../../spec/models/mdp-model.js';
import type { Reader } from '../../../spec/reader.js';
import { Anything } from '../../../spec/schema.js';
import { table } from '../../shapes.js';
import { called, numberOption, option, optional, readAuthored } from '../../plugin/options.js';
import type { Plan } from './policy-option.js';

const MAX_STEPS = 1_000_000;

export const stepsOption = optional(numberOption('How many steps or sweeps', { min: 0, max: MAX_STEPS, whole: true }));

/** A table of values, or one number for every state. `otherwise` gives the entries that are left out. */
function tableOption(description: string, otherwise: (model: MdpModel) => Float64Array) {
  return option(
    Anything(description),
    (written, reader, model: MdpModel) => {
      const values = otherwise(model).slice();
      if (typeof written === 'string') return values.fill(reader.number(written));
      const entries = (readAuthored(table(model.states), written, reader) ?? []) as (number | undefined)[];
      entries.forEach((value, s) => (values[s] = value ?? values[s]));
      return values;
    },
    { follows: true },
  );
}

export function valuesOption(description: string) {
  return tableOption(`${description}. A state left out is 0, and a terminal its worth`, ({ mdp }) => mdp.terminalValue);
}

export function zeros({ mdp }: MdpModel): Float64Array {
  return new Float64Array(mdp.stateCount);
}

export const initialOption = optional(
  called('starting values', tableOption('The values before the first sweep. Default 0', zeros)),
);

export interface Timed {
  readonly policy?: Plan;
  readonly steps?: number;
  readonly reader: Reader;
}

/** How many steps play lasts, if it has a horizon. With fewer `steps`, the end of a list policy is left out. */
export function horizonOf({ policy, steps, reader }: Timed): number | undefined {
  if (steps !== undefined && steps > (policy?.horizon ?? Infinity)) {
    reader.at('steps').stop(`steps is ${steps}, but the policy lists only ${policy!.horizon}`);
  }
  return steps ?? policy?.horizon;
}

/** The length of an answer with `each`. */
export function stepCount(given: Timed): number {
  return horizonOf(given) || given.reader.stop('"each" needs "steps" of 1 or more, or a list policy');
}
