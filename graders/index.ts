/* The library. It is the one part of the engine that knows the built-in topics. */
import type { Assignment } from './assignment.js';
import { loadWith, type LoadOptions } from './load/index.js';
import { tools, topics } from './topics/index.js';

export { SpecError, type Fault } from '../spec/faults.js';
export type { Assignment, Question } from './assignment.js';
export { grade } from './grade/index.js';
export { keyAsSubmission, solve, variantOf, type Key } from './solve/key.js';
export type { LoadOptions };
export { resultAsJson, type QuestionResult, type QuestionStatus, type Result } from './result.js';
export { MAX_SUBMISSION_BYTES, readSubmission, Unreadable, type Submission } from './submission/index.js';
export { conflictIn } from './edits/conflict.js';
export { brokenLaws } from './contract/laws.js';
export { PluginError } from './plugin/guard.js';
export type { Given, Kind } from './plugin/kind.js';
export type { Mistake } from './plugin/mistake.js';
export type { Plugin } from './plugin/registry.js';
export type { ModelType } from '../spec/model-type.js';
export type { Tools } from './topics/index.js';

/** Reads an assignment's YAML. Throws a SpecError with every fault that it finds. */
export function load(source: string | Uint8Array, options: LoadOptions = {}): Assignment {
  return loadWith({ topics, tools }, source, options);
}
