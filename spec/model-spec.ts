/** A model as its author described it. A mistake may change it. */
export interface ModelSpec {
  readonly type: string;
  /** Set on a model that was read from a file, whose probabilities are rounded. */
  readonly imported?: true;
  /** What students must know about how that file was read. */
  readonly note?: string;
  readonly [field: string]: unknown;
}
