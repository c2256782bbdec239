import type { ComponentChildren } from 'preact';

/** What a caller puts at one place in a figure. */
export interface Slot {
  readonly content?: ComponentChildren;
  /** `cut` fades a branch and dashes its lines. The content must say in words or signs what a look means. */
  readonly look?: 'picked' | 'wrong' | 'cut';
}
