/** Reads Cassandra's `.POMDP` format as the `mdp` model that an author could have written. */
import { sum, sumOf } from '../../../common/numbers.js';
import { TextError } from '../../faults.js';
import { axesOf, readEntries } from './entries.js';
import { readPreamble, readStart, requireSumOfOne, type Items, type Preamble } from './preamble.js';
import { Table } from './table.js';
import { Words } from './words.js';

/** The most probabilities above 0 in T and O together. */
const MAX_PROBABILITIES = 500_000;

type ByName<T> = Record<string, T>;

interface ImportedPomdp {
  readonly type: 'mdp';
  readonly discount: number;
  readonly start: ByName<number>;
  readonly transitions: ByName<ByName<ByName<number>>>;
  readonly rewards: ByName<ByName<number | ByName<number>>>;
  readonly sensor?: ByName<ByName<ByName<number>>>;
  readonly note?: string;
}

/** By state, then action: the items of a row that can occur, with their probabilities. */
type Distributions = (readonly [item: number, probability: number])[][][];

export function parsePomdp(text: string): ImportedPomdp {
  const words = new Words(text);
  const preamble = readPreamble(words);
  const { discount, states, actions, observations } = preamble;
  const start = readStart(words, states);
  const entries = readEntries(words, preamble, start);
  const axes = axesOf(preamble);

  let probabilities = 0;
  const distributions = (letter: 'T' | 'O', items: Items): Distributions => {
    const table = new Table(axes[letter], entries[letter]);
    return states.names.map((state, s) =>
      actions.names.map((action, a) => {
        const written = table.row(a, s);
        const row = written.length === 1 ? new Float64Array(items.names.length).fill(written[0]) : written;
        const offset = table.writerOf(a, s) ?? words.offset;
        requireSumOfOne(row, () => `the row "${letter}: ${action} : ${state}"`, offset);
        const outcomes = outcomesOf(row);
        probabilities += outcomes.length;
        if (probabilities <= MAX_PROBABILITIES) return outcomes;
        throw new TextError(`the model has more than ${MAX_PROBABILITIES} probabilities above 0`, offset);
      }),
    );
  };
  const transitions = distributions('T', states);
  const sensor = observations && distributions('O', observations);
  const named = (rows: Distributions, items: Items) =>
    byName(states, (s) => byName(actions, (a) => nameOutcomes(rows[s][a], items)));

  return {
    type: 'mdp',
    discount,
    start: nameOutcomes(outcomesOf(start), states),
    transitions: named(transitions, states),
    rewards: expectedRewards(preamble, new Table(axes.R, entries.R), transitions, sensor),
    ...(sensor && { sensor: named(sensor, observations) }),
    ...(preamble.costs && { note: 'Each cost counts as a negative reward, and values are maximised.' }),
  };
}

/** Scaled to sum to 1, so that 0.33333 three times loses no mass. */
function outcomesOf(row: Float64Array): [number, number][] {
  const total = sum(row);
  const scale = Math.abs(total - 1) < 1e-12 ? 1 : total;
  const outcomes: [number, number][] = [];
  row.forEach((probability, item) => probability > 0 && outcomes.push([item, probability / scale]));
  return outcomes;
}

function byName<T>({ names }: Items, value: (index: number) => T): ByName<T> {
  return Object.fromEntries(names.map((name, index) => [name, value(index)]));
}

function nameOutcomes(outcomes: readonly (readonly [number, number])[], { names }: Items): ByName<number> {
  return Object.fromEntries(outcomes.map(([item, value]) => [names[item], value]));
}

/** R(s, a, s') = Σ P(o | s', a) R(a, s, s', o), or R(s, a) where the file lets nothing else matter. Costs change sign. */
function expectedRewards(
  { costs, states, actions }: Preamble,
  table: Table,
  transitions: Distributions,
  sensor: Distributions | undefined,
): ImportedPomdp['rewards'] {
  const written = (s: number, a: number, next: number) => {
    if (!sensor) return table.row(a, s)[next % table.sizes[2]];
    const row = table.row(a, s, next);
    return row.length === 1 ? row[0] : sumOf(sensor[next][a], ([o, probability]) => probability * row[o]);
  };
  const reward = (s: number, a: number, next: number) => (costs ? 0 - written(s, a, next) : written(s, a, next));
  return byName(states, (s) =>
    byName(actions, (a) => {
      const outcomes = transitions[s][a].map(([next]) => [next, reward(s, a, next)] as const);
      return outcomes.every(([, value]) => value === outcomes[0][1]) ? outcomes[0][1] : nameOutcomes(outcomes, states);
    }),
  );
}
