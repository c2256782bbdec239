import type { MdpModel } from '../../../spec/models/mdp-model.js';
import { code } from '../../../common/prose.js';
import type { Reader } from '../../../spec/reader.js';
import { Fields, ListOf, Optional, Text, type Static } from '../../../spec/schema.js';
import type { Doubt } from '../../plugin/kind.js';
import { option, withDefault, wordOption } from '../../plugin/options.js';

const MAX_HISTORY = 100_000;

/** With no action, the state stays as it is. */
export interface HistoryStep {
  readonly action?: number;
  readonly observation?: number;
}

const stepSchema = Fields({
  action: Optional(Text('The action taken. A model with several does not move without one')),
  observation: Optional(Text('What is observed after the move')),
});

export const historyOption = option(
  ListOf(stepSchema, 'A list of {action, observation}. Each step moves, then observes'),
  (written, reader, model: MdpModel): HistoryStep[] => {
    if (written.length === 0) reader.stop('the history needs at least one step');
    if (written.length > MAX_HISTORY)
      reader.stop(`the history has ${written.length} steps, and the limit is ${MAX_HISTORY}`);
    return written.map((step, t) => readStep(step, model, reader.at(t)));
  },
);

export const priorAtOption = withDefault(
  wordOption(['before', 'first'], 'The prior is about the state before step 1 (default), or first: that of step 1'),
  'before',
);

export interface Observed {
  readonly model: MdpModel;
  readonly history: readonly HistoryStep[];
  readonly priorAt: 'before' | 'first';
}

/** An action that makes no move can still choose the sensor's table. */
export function doubtFirstAction({ model: { actions, sensor }, history, priorAt }: Observed): Doubt | undefined {
  const isChosen = history[0].action !== undefined && (actions?.list.length ?? 1) > 1;
  if (priorAt !== 'first' || !isChosen || (sensor?.tables.length ?? 1) > 1) return undefined;
  return {
    message: 'with "priorAt: first" step 1 does not move, so its action changes nothing',
    fix: 'Leave that action out, or leave out "priorAt" if the agent moves before it first observes.',
  };
}

function readStep(written: Static<typeof stepSchema>, { actions, sensor }: MdpModel, reader: Reader): HistoryStep {
  let action = (actions?.list.length ?? 1) === 1 ? 0 : undefined;
  if (written.action !== undefined) {
    const here = reader.at('action');
    action = here.index(actions ?? here.stop('this model has no actions, so leave "action" out'), written.action);
  }
  if (written.observation === undefined) {
    if (action === undefined) reader.fault('this step needs an action, an observation or both');
    return { action };
  }
  const here = reader.at('observation');
  if (!sensor) return here.stop('the model has no "sensor", so nothing can be observed');
  if (action === undefined && sensor.tables.length > 1)
    here.fault('the sensor depends on the action, so this step needs one');
  return { action, observation: here.index(sensor.observations, written.observation) };
}

export function historyInWords({ model: { actions, sensor }, history, priorAt }: Observed): string[] {
  const steps = history.map(({ action, observation }, t) => {
    const taken = action === undefined ? 'no move' : actions ? code(actions.list[action]) : 'one transition';
    const unmoved = action !== undefined && (sensor?.tables.length ?? 1) > 1 ? `${taken} with no move` : 'no move';
    const move = t === 0 && priorAt === 'first' ? unmoved : taken;
    const seen =
      observation === undefined ? 'no observation' : `observe ${code(sensor!.observations.list[observation])}`;
    return `(${t + 1}) ${move}, then ${seen}`;
  });
  return [
    `The history is: ${steps.join('; ')}.`,
    priorAt === 'first'
      ? 'The prior is about the state at step 1, which makes no move. Each later step moves first, and then observes the state reached.'
      : 'The prior is about the state before step 1. Each step moves first, and then observes the state reached.',
  ];
}
