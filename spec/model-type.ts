import type { Path } from '../common/data.js';
import type { Figure } from './figures.js';
import type { Reader } from './reader.js';
import type { Schema, Static } from './schema.js';

/** What is valid but may not be meant, for `lint`. The path starts within the model. */
export interface ModelDoubt {
  readonly path: Path;
  readonly message: string;
  readonly fix: string;
}

/** The name of what models of several types may compile to, such as an MDP. It carries the compiled model's type. */
export type Provision<Model = unknown> = string & { readonly model?: Model };

export interface ModelType<Model = unknown, S extends Schema = Schema> {
  readonly type: string;
  /** What kinds may need of it, besides its own `type`. */
  readonly provides?: readonly string[];
  /** `Fields` that include `type`. */
  readonly schema: S;
  /** The spec fits the schema. Faults go to the reader, and the model is dropped if there are any. */
  compile(spec: Static<S>, reader: Reader): Model;
  figures?(model: Model): Figure[];
  /** What a student must know beside the figures: sentences of Markdown. */
  conventions?(model: Model): string[];
  doubts?(model: Model): ModelDoubt[];
}

export function defineModel<Model, S extends Schema>(type: ModelType<Model, S>): ModelType<Model, S> {
  return type;
}
