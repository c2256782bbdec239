import type { Data } from '../../common/data.js';
import type { Bounds, Reader } from '../../spec/reader.js';
import { Flag, isOn, OneOf, Text, type Schema, type Static } from '../../spec/schema.js';
import { Reading } from '../forms/form.js';
import { readValue } from '../forms/index.js';
import type { Shape, Value } from '../shapes.js';

/** One option of a kind: how it is written, and how it is read for the solver. */
export interface Option<T = unknown, Model = never> {
  readonly schema: Schema;
  /** It may be `{answerTo: ID}`. `read` then gets that answer as `solve` prints it. */
  readonly follows?: boolean;
  /** What a handout calls it, if its name is no noun. */
  readonly noun?: string;
  /** The value when the option is left out. Without this the option is required. */
  absent?(model: Model, reader: Reader): T;
  read(written: Data, reader: Reader, model: Model): T;
}

export function option<T, S extends Schema, Model = unknown>(
  schema: S,
  read: (written: Static<S>, reader: Reader, model: Model) => T,
  traits: Pick<Option<T, Model>, 'follows' | 'noun' | 'absent'> = {},
): Option<T, Model> {
  return { schema, read: read as Option<T, Model>['read'], ...traits };
}

/** The same option, which is undefined when it is left out. */
export function optional<T, Model>(required: Option<T, Model>): Option<T | undefined, Model> {
  return { ...required, absent: () => undefined };
}

export function withDefault<T, Model>(required: Option<T, Model>, value: NoInfer<T>): Option<T, Model> {
  return { ...required, absent: () => value };
}

export function called<T, Model>(noun: string, nameless: Option<T, Model>): Option<T, Model> {
  return { ...nameless, noun };
}

export function numberOption(description: string, bounds?: Bounds): Option<number, unknown> {
  return option(Text(description), (text, reader) => reader.number(text, bounds));
}

export function flagOption(description: string, otherwise = false): Option<boolean, unknown> {
  return option(Flag(description), (flag) => isOn(flag), { absent: () => otherwise });
}

export function wordOption<const Words extends string[]>(
  words: readonly [...Words],
  description: string,
): Option<Words[number], unknown> {
  return option(OneOf(words, description), (word) => word as Words[number]);
}

/** Reads an author's table, policy or answer in any way that a student may write it. Each flaw is a fault. */
export function readAuthored(shape: Shape, written: Data, reader: Reader): Value {
  const reading = new Reading(reader.params, { authored: true });
  const value = readValue(shape, written, reading);
  for (const { path, message } of reading.flaws) reader.at(...path).fault(message);
  reader.settle();
  return value;
}
