import type { Data, Path } from '../common/data.js';
import type { Fact, Figure } from './figures.js';
import type { ModelSpec } from './model-spec.js';
import { Random } from './random.js';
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

/** The files that a model may name. Each gives undefined after a fault. */
export interface ModelFiles {
  /** Its text, which is known to parse. */
  json(path: string): string | undefined;
  /** Its default export. */
  module(path: string): ((input: object) => unknown) | undefined;
}

/** Holds the last few things that were slow to make, by a key that says all that they depend on. */
export type Keep = <T extends object>(key: string, make: () => T) => T;

/** A model as data for students' own code. */
export interface ForPrograms {
  readonly shows: readonly Fact[];
  data(): object;
}

/** Draws part of a model for each student, where the author writes `generate` in its place. */
export interface ModelGenerator<S extends Schema = Schema> {
  readonly schema: S;
  /** Students' variants rest on this, so the same random numbers must give the same fields in every release. */
  draw(settings: Static<S>, drawing: ModelDrawing): Record<string, Data>;
}

export interface ModelDrawing {
  readonly random: Random;
  /** At `generate`. */
  readonly reader: Reader;
  /** The fields that the author wrote beside it. */
  readonly spec: ModelSpec;
  /** The compiled model that the setting `from` names. */
  readonly source?: unknown;
}

export function defineGenerator<S extends Schema>(generator: ModelGenerator<S>): ModelGenerator {
  return generator as ModelGenerator;
}

export interface ModelType<Model = unknown, S extends Schema = Schema> {
  readonly type: string;
  /** What kinds may need of it, besides its own `type`. */
  readonly provides?: readonly string[];
  /** `Fields` that include `type`. */
  readonly schema: S;
  /** The spec fits the schema. Faults go to the reader, and the model is dropped if there are any. */
  compile(spec: Static<S>, reader: Reader, keep: Keep): Model;
  /** Reads the files that the spec names, once, and gives fields to add to it. */
  attach?(spec: Static<S>, files: ModelFiles, reader: Reader): object;
  readonly generator?: ModelGenerator;
  forPrograms?(model: Model): ForPrograms | undefined;
  figures?(model: Model): Figure[];
  /** What a student must know beside the figures: sentences of Markdown. */
  conventions?(model: Model): string[];
  doubts?(model: Model): ModelDoubt[];
}

export function defineModel<Model, S extends Schema>(type: ModelType<Model, S>): ModelType<Model, S> {
  return type;
}
