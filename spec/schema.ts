import * as Type from 'typebox';
import type { Data } from '../common/data.js';

/* The pieces that schemas are made of. A description shows in the editor's completion. */

type Notes = { description?: string };

const notes = (description?: string): Notes => (description ? { description } : {});

/** A name, a formula or prose. */
export const Text = (description?: string) => Type.String(notes(description));

export const OneOf = <const Values extends string[]>(values: readonly [...Values], description?: string) =>
  Type.Unsafe<Values[number]>({ enum: values, ...notes(description) });

export const FLAG_WORDS = ['true', 'false', 'True', 'False', 'TRUE', 'FALSE', 'yes', 'no'];

/** Read it with `isOn`. */
export const Flag = (description?: string) => OneOf<string[]>(FLAG_WORDS, description);

export function isOn(flag: string | undefined, otherwise = false): boolean {
  return flag === undefined ? otherwise : /^(true|yes)$/i.test(flag);
}

export const ListOf = <Item extends Type.TSchema>(item: Item, description?: string) =>
  Type.Array(item, notes(description));

export const MapOf = <Value extends Type.TSchema>(value: Value, description?: string) =>
  Type.Unsafe<Record<string, Type.Static<Value>>>({
    type: 'object',
    additionalProperties: value,
    ...notes(description),
  });

/** A map with these keys and no others. */
export const Fields = <Properties extends Type.TProperties>(properties: Properties, description?: string) =>
  Type.Object(properties, { additionalProperties: false, ...notes(description) });

/**
 * Text, a list or a map: at most one of each. The data's own type picks the branch,
 * so a fault gives one clear error where `anyOf` would give one for every branch.
 */
export const Either = <Branches extends Type.TSchema[]>(branches: [...Branches], description?: string) =>
  Type.Unsafe<Type.Static<Branches[number]>>({
    ...Object.assign({}, ...branches),
    type: branches.flatMap((branch) => (branch as { type: string | string[] }).type),
    ...notes(description),
  });

/** Any data, for what its reader checks itself. */
export const Anything = (description?: string) => Type.Unsafe<Data>(notes(description));

export const Optional = Type.Optional;
export type Schema = Type.TSchema;
export type Static<S extends Schema> = Type.Static<S>;
