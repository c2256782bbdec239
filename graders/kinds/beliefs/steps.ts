/* From a question's history to the solver's steps, with any mistake that changes them. */
import { Unsolvable, type Budget } from '../../../reference/budget.js';
import { ImpossibleStep, type Step } from '../../../reference/pomdp/filter.js';
import { standStill, transposed } from '../../../reference/pomdp/pomdp.js';
import { quote } from '../../../spec/phrases.js';
import type { Observed } from './history.js';
import { pomdpOf, transitionsUnder } from './pomdp.js';

export interface Inference extends Observed {
  readonly prior: Float64Array;
  readonly budget: Budget;
  readonly slip: string | undefined;
}

/** Runs one of the solver's algorithms on the history, and names what made a step impossible. */
export function infer<T>(given: Inference, algorithm: (prior: Float64Array, steps: Step[], budget: Budget) => T): T {
  const { model, prior, history, budget } = given;
  try {
    return algorithm(prior, stepsOf(given), budget);
  } catch (error) {
    if (!(error instanceof ImpossibleStep) || given.slip) throw error;
    const { action, observation } = history[error.step];
    const cause =
      error.state === undefined
        ? `the observation ${quote(model.sensor!.observations.list[observation!])} has probability 0 there`
        : `the agent may be where there is no action ${quote(model.actions!.list[action!])}`;
    throw new Unsolvable(`step ${error.step + 1} of the history is impossible: ${cause}`, error.state);
  }
}

/** The slip `observed-first` makes two steps of each, and moves after every observation. */
function stepsOf({ model, history, priorAt, slip }: Inference): Step[] {
  const startsStill = slip === 'first-move-skipped' || (priorAt === 'first' && slip !== 'observed-first');
  const still = standStill(model.mdp.stateCount);
  const { sensor } = pomdpOf(model);
  const tables = slip === 'sensor-transposed' ? sensor.map(transposedTable) : sensor;
  return history.flatMap(({ action, observation }, t): Step[] => {
    const skipsMove = slip === 'no-prediction' || (startsStill && t === 0);
    const transitions = action === undefined || skipsMove ? still : transitionsUnder(model, action);
    const evidence =
      observation === undefined || slip === 'sensor-ignored' ? undefined : tables[action ?? 0][observation];
    if (slip === 'observed-first') return [{ transitions: still, evidence }, { transitions }];
    return [{ transitions: slip === 'transposed' ? transposed(transitions) : transitions, evidence }];
  });
}

function transposedTable(table: readonly Float64Array[]): Float64Array[] {
  if (table.length !== table[0]?.length) throw new Unsolvable('only a square sensor can be transposed');
  return table.map((odds, o) => odds.map((_, s) => table[s][o]));
}
