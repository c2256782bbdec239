import type { ModelSpec } from '../models/model-type.js';

/** Turns a file's text into a model as an author could have typed it. Throws a TextError at a fault. */
export type Importer = (text: string) => ModelSpec;

/** By file extension, in lower case. */
export const importers: Readonly<Record<string, Importer>> = {};
