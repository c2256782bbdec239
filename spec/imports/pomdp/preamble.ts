import { sum } from '../../../common/numbers.js';
import { TextError } from '../../faults.js';
import { tidy } from '../../../common/phrases.js';
import { PREAMBLE, type Words } from './words.js';

/** The most states, actions or observations. */
const MAX_ITEMS = 3000;

/** The selector `*`. */
export const ALL = -1;

/** How far from 1 a distribution's sum may be. The excess covers rounding in the sum itself. */
const SUM_TOLERANCE = 1e-5 + 1e-12;

export interface Items {
  readonly noun: string;
  readonly names: readonly string[];
  readonly indexOf: ReadonlyMap<string, number>;
}

export interface Preamble {
  readonly discount: number;
  readonly costs: boolean;
  readonly states: Items;
  readonly actions: Items;
  /** Absent from a file that describes an MDP. */
  readonly observations?: Items;
}

export function readPreamble(words: Words): Preamble {
  const seen = new Set<string>();
  const lists = new Map<string, Items>();
  let discount = 0;
  let costs = false;
  while (PREAMBLE.includes(words.next)) {
    if (seen.has(words.next)) throw words.fault(`"${words.next}" is given twice`);
    const keyword = words.take();
    seen.add(keyword);
    words.expect(':');
    if (keyword === 'discount') discount = words.share('the discount');
    else if (keyword === 'values') {
      costs = words.accept('cost');
      if (!costs && !words.accept('reward')) throw words.expected('"reward" or "cost"');
    } else lists.set(keyword, readItems(words, keyword.slice(0, -1)));
  }
  const missing = PREAMBLE.find((keyword) => keyword !== 'observations' && !seen.has(keyword));
  if (missing) throw words.expected(`a "${missing}:" line`);
  const [states, actions] = [lists.get('states')!, lists.get('actions')!];
  return { discount, costs, states, actions, observations: lists.get('observations') };
}

function readItems(words: Words, noun: string): Items {
  const indexOf = new Map<string, number>();
  const tooMany = () => words.fault(`a file may have at most ${MAX_ITEMS} ${noun}s`);
  if (words.atWholeNumber()) {
    const count = Number(words.next);
    if (count === 0) throw words.fault(`there must be at least one ${noun}`);
    if (count > MAX_ITEMS) throw tooMany();
    for (let i = 0; i < count; i++) indexOf.set(String(i), i);
    words.take();
  } else {
    do {
      if (!words.atName()) {
        throw words.expected(`a count, or ${noun} names (a letter, then letters, digits, - or _; no reserved word)`);
      }
      if (indexOf.has(words.next)) throw words.fault(`the ${noun} ${words.shown()} is listed twice`);
      if (indexOf.size === MAX_ITEMS) throw tooMany();
      const { offset } = words;
      const name = words.take();
      if (words.next === ':')
        throw new TextError(`"${name}:" is none of ${PREAMBLE.join(', ')}, start, T, O, R`, offset);
      indexOf.set(name, indexOf.size);
    } while (!words.atListEnd());
  }
  return { noun, names: [...indexOf.keys()], indexOf };
}

/** A name, an index from 0, or `*`. */
export function readSelector(words: Words, { noun, names, indexOf }: Items): number {
  if (words.accept('*')) return ALL;
  const index = words.atWholeNumber() ? Number(words.next) : indexOf.get(words.next);
  if (index === undefined) {
    throw words.atName() ? words.fault(`unknown ${noun} ${words.shown()}`) : words.expected(`the ${noun}, or *`);
  }
  if (index >= names.length)
    throw words.fault(`there is no ${noun} ${index}: they count from 0 to ${names.length - 1}`);
  words.take();
  return index;
}

export function requireSumOfOne(row: Float64Array, what: () => string, offset: number): void {
  const total = sum(row);
  if (Math.abs(total - 1) > SUM_TOLERANCE) {
    throw new TextError(`${what()} sums to ${tidy(total)}, not 1`, offset);
  }
}

/** The belief at the start, which is even unless the file says otherwise. */
export function readStart(words: Words, states: Items): Float64Array {
  const { offset } = words;
  const chosen = new Float64Array(states.names.length);
  const choose = (state: number) => (state === ALL ? chosen.fill(1) : (chosen[state] = 1));
  const evenOver = (marks: Float64Array) => {
    const count = sum(marks);
    if (count === 0) throw new TextError('the start excludes every state', offset);
    return marks.map((mark) => mark / count);
  };

  if (!words.accept('start')) return evenOver(chosen.fill(1));
  const excludes = words.accept('exclude');
  const listed = excludes || words.accept('include');
  words.expect(':');
  if (listed) {
    do choose(readSelector(words, states));
    while (!words.atListEnd());
  } else if (words.accept('uniform')) choose(ALL);
  else if (words.atNumber()) return readStartNumbers(words, states);
  else choose(readSelector(words, states));
  return evenOver(excludes ? chosen.map((mark) => 1 - mark) : chosen);
}

/** A probability for each state, or a lone index. */
function readStartNumbers(words: Words, { names }: Items): Float64Array {
  const { offset } = words;
  const whole = words.atWholeNumber();
  const numbers: number[] = [];
  while (words.atNumber()) numbers.push(words.number());
  if (whole && numbers.length === 1 && numbers[0] < names.length) {
    return Float64Array.from(names, (_, s) => Number(s === numbers[0]));
  }
  if (numbers.length !== names.length || numbers.some((probability) => probability < 0 || probability > 1)) {
    const needs = `one state from 0 to ${names.length - 1}, or ${names.length} probabilities from 0 to 1`;
    throw new TextError(`the start needs ${needs}`, offset);
  }
  const start = Float64Array.from(numbers);
  requireSumOfOne(start, () => 'the start', offset);
  return start;
}
