import { parseNfg } from './nfg/parse.js';
import { asData } from '../data.js';
import type { ModelSpec } from '../models/model-spec.js';
import { parsePomdp } from './pomdp/parse.js';

/** Turns a file's text into a model as an author could have typed it. Throws a TextError at a fault. */
type Importer = (text: string) => ModelSpec;

/** By file extension, in lower case. */
export const importers: Readonly<Record<string, Importer>> = {
  '.pomdp': (text) => asData(parsePomdp(text)) as ModelSpec,
  '.nfg': parseNfg,
};
