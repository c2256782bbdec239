import { evenStart, type MdpModel } from '../../../spec/models/mdp-model.js';
import { indexOfName } from '../../../spec/names.js';
import { tidy } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { Anything } from '../../../spec/schema.js';
import { distribution } from '../../shapes.js';
import { option, readAuthored } from '../../plugin/options.js';

export const priorOption = option(
  Anything('The belief to begin from: a state, {state: probability}, or uniform. The start of the model, if left out'),
  (written, reader, model: MdpModel) => {
    const { states } = model;
    if (written === 'uniform' && indexOfName(states, written) < 0) return evenStart(model);
    const entries = (readAuthored(distribution(states), written, reader) ?? []) as (number | undefined)[];
    const odds = states.list.map((_, s) => entries[s] ?? 0);
    // A formula such as `1 - 0.7 - 0.3` may fall just short of 0.
    const negative = odds.find((p) => p < -1e-14);
    if (negative !== undefined) reader.fault(`a probability must be at least 0, not ${tidy(negative)}`);
    return Float64Array.from(reader.normalized(odds.map((p) => Math.max(0, p))));
  },
  {
    follows: true,
    absent: (model, reader) => model.start ?? reader.stop('give a "prior", or give the model a "start"'),
  },
);

export function priorInWords(given: { model: MdpModel; prior: Float64Array; followed: readonly string[] }): string[] {
  const { model, prior, followed } = given;
  if (followed.includes('prior')) return [];
  if (prior === model.start) return ['The prior belief is the start distribution.'];
  const possible = model.states.list.flatMap((state, s) =>
    prior[s] > 0 ? [`${tidy(prior[s])} to ${code(state)}`] : [],
  );
  return [`The prior belief gives probability ${inWords(possible)}.`];
}
