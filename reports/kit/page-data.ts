import type { Packed } from '../../graders/kit/pack.js';
import { hashOf } from '../../common/hash.js';
import type { Kit } from '../../graders/kit/kit.js';
import type { Renewable } from '../../graders/kit/renewal.js';
import { fold } from '../../spec/spellings.js';

/** One student's page. */
export interface Handout {
  /** Its Markdown has been turned into HTML. */
  readonly kit: Kit;
  readonly renewables: readonly Renewable[];
  /** The text of `problems.json`, where no folder comes with the page. */
  readonly problems?: string;
}

export type PageData =
  | {
      readonly handout: Packed;
      /** Keeps apart the drafts of students who share a browser. */
      readonly owner?: string;
    }
  | ClassData;

/** A page for a whole class. */
export interface ClassData {
  readonly title: string;
  readonly salt: string;
  /** Each student's place among the handouts, by `tagOfId`. */
  readonly places: Readonly<Record<string, number>>;
  /** The packed handouts, gzipped, in base64. */
  readonly handouts: string;
}

/** An id as a student may type it gives the same tag. */
export const tagOfId = (salt: string, id: string): string => hashOf(salt, fold(id)).slice(0, 16);
