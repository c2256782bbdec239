import type { Plugin } from '../../plugin/registry.js';
import { equationMistakes } from './equation-mistakes.js';
import { equation } from './equation.js';
import { given } from './given.js';
import { manual } from './manual.js';
import { proof } from './proof.js';

/** Kinds whose answer the author or a marker supplies. */
export const writtenTopic: Plugin = {
  kinds: [given, equation, proof, manual],
  mistakes: equationMistakes,
};
