import type { Learner, Rate } from '../../../reference/learning/learn.js';
import type { Data } from '../../../common/data.js';
import type { Fact } from '../../../spec/figures.js';
import { MAX_SAMPLES } from '../../../spec/models/episode-lists.js';
import type { EpisodesModel } from '../../../spec/models/episodes.js';
import { tidy } from '../../../common/phrases.js';
import { SHARE, type Reader } from '../../../spec/reader.js';
import { Anything, Text } from '../../../spec/schema.js';
import { numberOption, option, withDefault, wordOption, type Option } from '../../plugin/options.js';
import { asItIs } from '../../plugin/rule.js';
import { readEntries, type Layout } from './tables.js';

/** The answer comes from updates towards a bootstrapped target. */
export const TD_UPDATES: Fact = 'temporal differences';
/** The answer is the estimates that updates leave. */
export const ESTIMATES: Fact = 'learned estimates';

export const LEARNER = asItIs<Learner>();

export const rateOption = option(
  Text("The learning rate, from 0 to 1; or average, for 1/N at an entry's Nth update"),
  (text, reader): Rate => (text === 'average' ? text : reader.number(text, SHARE)),
);

export const nOption = numberOption('How many rewards a return adds up before it takes an estimate', {
  min: 1,
  max: MAX_SAMPLES,
  whole: true,
});

export const lambdaOption = numberOption('λ, from 0 to 1', SHARE);
export const epsilonOption = numberOption('ε, the chance of exploring', SHARE);

export const exploreOption = withDefault(
  wordOption(['all', 'others'], 'Whether exploring draws from all actions (default), or only from those not greedy'),
  'all',
);

/** A table, one number for every entry, or an earlier answer. */
export function entriesOption<Model>(
  description: string,
  layoutOf: (model: Model, reader: Reader) => Layout,
): Option<Float64Array, Model> {
  const read = (written: Data, reader: Reader, model: Model) => readEntries(layoutOf(model, reader), written, reader);
  return option(Anything(`${description}: a table, or one number for all`), read, { follows: true });
}

export function initialOption<Model>(layoutOf: (model: Model) => Layout): Option<Float64Array, Model> {
  const absent = (model: Model) => new Float64Array(layoutOf(model).size);
  return {
    ...entriesOption('The estimates before the first update, 0 by default', layoutOf),
    absent,
    noun: 'starting values',
  };
}

export interface Asked {
  readonly model: EpisodesModel;
  readonly reader: Reader;
}

export function sampleCount({ model }: Asked): number {
  return model.experience.episodes.flat().length;
}

export function rateInWords(rate: Rate): string {
  return rate === 'average'
    ? "The learning rate is $1/N$ at an entry's $N$th update, which keeps the mean of its targets."
    : `The learning rate is $\\alpha = ${tidy(rate)}$.`;
}

export function epsilonInWords(epsilon: number, explore: 'all' | 'others', noun: string): string {
  const pool = explore === 'all' ? `all ${noun}s, greedy ones included` : `the ${noun}s that are not greedy, if any`;
  return `With probability $\\varepsilon = ${tidy(epsilon)}$ the agent draws evenly from ${pool}. Otherwise it draws evenly from the greedy ones.`;
}
