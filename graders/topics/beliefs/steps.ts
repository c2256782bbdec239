/* From a question's history to the solver's steps. */
import { Unsolvable, type Budget } from '../../../reference/budget.js';
import { filter, ImpossibleStep, type Filtered, type Step } from '../../../reference/pomdp/filter.js';
import { standStill, type Pomdp, type Transitions } from '../../../reference/pomdp/pomdp.js';
import { quote } from '../../../common/phrases.js';
import type { Surround } from '../../plugin/kind.js';
import { asItIs, rule } from '../../plugin/rule.js';
import type { Observed } from './history.js';
import { pomdpOf, transitionsUnder } from './pomdp.js';

export interface Inference extends Observed {
  readonly prior: Float64Array;
  readonly budget: Budget;
  readonly use: Surround['use'];
}

/** Runs one of the solver's algorithms on the history, and names what made a step impossible. */
export function infer<T>(given: Inference, algorithm: (prior: Float64Array, steps: Step[], budget: Budget) => T): T {
  const { model, prior, history, budget } = given;
  try {
    return algorithm(prior, stepsOf(given), budget);
  } catch (error) {
    if (!(error instanceof ImpossibleStep)) throw error;
    const { action, observation } = history[error.step];
    const cause =
      error.state === undefined
        ? `the observation ${quote(model.sensor!.observations.list[observation!] ?? '')} has probability 0 there`
        : `the agent may be where there is no action ${quote(model.actions!.list[action!])}`;
    throw new Unsolvable(`step ${error.step + 1} of the history is impossible: ${cause}`, error.state);
  }
}

/** How the state moves at step t, from how it would under that step's action. */
export const MOVE = asItIs<Transitions, [t: number, still: Transitions]>();
/** By action and observation, the odds in each state. */
export const SENSOR = asItIs<Pomdp['sensor']>();

export function stepsOf({ model, history, priorAt, use }: Inference): Step[] {
  const still = standStill(model.mdp.stateCount);
  const tables = use(SENSOR)(pomdpOf(model).sensor);
  const move = use(MOVE);
  return history.map(({ action, observation }, t) => ({
    transitions:
      action === undefined || (priorAt === 'first' && t === 0)
        ? still
        : move(transitionsUnder(model, action), t, still),
    evidence: observation === undefined ? undefined : tables[action ?? 0][observation],
  }));
}

/** By step of the history. */
export const FILTER = rule((given: Inference): Filtered[] => infer(given, filter));
