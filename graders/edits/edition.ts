/** What the author says about edits after release, where the files cannot tell. */
export interface Edits {
  /** Other names that files may give the assignment. */
  readonly titles?: readonly string[];
  /** Each former id, with the question that it is now. */
  readonly renamed?: Readonly<Record<string, string>>;
  readonly removed?: readonly string[];
  /** The questions to grade as they now stand, whatever a student saw. */
  readonly regrade?: readonly string[];
}

export interface Asked {
  readonly id: string;
  /** Of what students are shown. Kits from before there were fingerprints have none. */
  readonly fingerprint?: string;
  /** For staff: the fingerprint of the question and of each `alsoAccept`, with the hidden parts too. */
  readonly readings?: readonly string[];
}

/** One variant of an assignment as it now stands, to compare a file with. A kit is one. */
export interface Edition {
  readonly assignment: string;
  readonly variant?: string;
  readonly title: string;
  readonly edits?: Edits;
  readonly questions: readonly Asked[];
  /** For staff: the params that are new, if `variant` names this variant before they were added. */
  drawnSince?(variant: string): readonly string[] | undefined;
}
