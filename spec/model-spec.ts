import type { Data } from '../common/data.js';

/** A model as its author described it. A mistake may change it. */
export interface ModelSpec {
  readonly type: string;
  /** Set on a model that was read from a file, whose probabilities are rounded. */
  readonly imported?: true;
  /** What students must know about how that file was read. */
  readonly note?: string;
  /** Settings for drawing the rest of it. Then `draw` names the hidden param that holds the student's luck. */
  readonly generate?: Data;
  readonly draw?: string;
  /** The model that `generate` draws from. */
  readonly source?: ModelSpec;
  /** Once it is drawn: the same for each copy of that one draw. */
  readonly drawn?: string;
  readonly [field: string]: unknown;
}

/** Equal for two specs just if they are one model. */
export const identityOf = (spec?: ModelSpec): unknown => spec?.drawn ?? spec;
