import type { Figure } from '../figures.js';
import type { Reader } from '../reader.js';
import type { Schema, Static } from '../schema.js';

/** A model as its author described it. A mistake may change it, and may add fields that no author can write. */
export interface ModelSpec {
  readonly type: string;
  /** Set on a model that was read from a file, whose probabilities are rounded. */
  readonly imported?: true;
  /** What students must know about how that file was read. */
  readonly note?: string;
  readonly [field: string]: unknown;
}

export interface ModelType<Model = unknown, S extends Schema = Schema> {
  readonly type: string;
  /** `Fields` that include `type`. */
  readonly schema: S;
  /** The spec fits the schema. Faults go to the reader, and the model is dropped if there are any. */
  compile(spec: Static<S>, reader: Reader): Model;
  figures(model: Model): Figure[];
  /** What a student must know beside the figures: sentences of Markdown. */
  conventions(model: Model): string[];
}

export function defineModel<Model, S extends Schema>(type: ModelType<Model, S>): ModelType<Model, S> {
  return type;
}
