import { quote } from '../common/phrases.js';
import { Flaw, Reading, type Written } from './forms/form.js';
import { readValue } from './forms/index.js';
import { AS_STATED, type Layout, type Leeway } from './forms/layout.js';
import type { Shape, Value } from './shapes.js';

/** One answer as read, with no key. */
export interface Answer {
  readonly state: 'missing' | 'invalid' | 'read';
  readonly value: Value;
  /** The parts that could not be read. */
  readonly flaws: readonly Flaw[];
  readonly layout: Layout;
  readonly leeway?: Leeway;
}

export function readAnswer(shape: Shape, written: Written, layout = AS_STATED): Answer {
  const reading = new Reading(undefined, layout);
  const value = readValue(shape, written, reading);
  const { flaws, clash, understood, leeway } = reading;
  if (clash) return { state: 'invalid', value: undefined, flaws: [clash], layout, leeway };
  if (value instanceof Flaw || (flaws.length > 0 && understood === 0))
    return { state: 'invalid', value: undefined, flaws, layout, leeway };
  return { state: value === undefined ? 'missing' : 'read', value, flaws, layout, leeway };
}

const FLAWS_TOLD = 3;

function describeFlaw({ message, path }: Flaw): string {
  const place = path.map((key) => (typeof key === 'number' ? `item ${key + 1}` : quote(key))).join(' > ');
  const encoding = message.includes('\uFFFD') ? ' (save the file as UTF-8)' : '';
  const sentence = `${place ? `At ${place}: ` : 'Cannot be read: '}${message}${encoding}`;
  return sentence.endsWith('?') ? sentence : `${sentence}.`;
}

export function describeFlaws(flaws: readonly Flaw[]): string {
  const more = flaws.length > FLAWS_TOLD ? [`${flaws.length - FLAWS_TOLD} more cannot be read.`] : [];
  return [...flaws.slice(0, FLAWS_TOLD).map(describeFlaw), ...more].join(' ');
}

function sameData(a: unknown, b: unknown, alike: Map<object, object>): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameData(item, b[i], alike));
  if (alike.get(a) === b) return true;
  const [left, right] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(left);
  const same = keys.length === Object.keys(right).length && keys.every((key) => sameData(left[key], right[key], alike));
  if (same) alike.set(a, b);
  return same;
}

/** Whether an answer that was read in one shape is also one in the other. */
export function sameShape(a: Shape, b: Shape): boolean {
  const bothLists = a.form === 'list' && b.form === 'list' && a.anyOrder === b.anyOrder;
  return bothLists ? sameShape(a.item, b.item) : sameData(a, b, new Map());
}
