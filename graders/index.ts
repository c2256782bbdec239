export { SpecError, type Fault } from '../spec/faults.js';
export type { Assignment, Question } from './assignment.js';
export { grade } from './grade/index.js';
export { keyAsSubmission, solve, variantOf, type Key } from './solve/key.js';
export { load, type LoadOptions } from './load/index.js';
export { resultAsJson, type QuestionResult, type QuestionStatus, type Result } from './result.js';
export { MAX_SUBMISSION_BYTES, readSubmission, Unreadable, type Submission } from './submission/index.js';
export { conflictIn } from './edits/conflict.js';
