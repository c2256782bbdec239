import type { Extensive } from '../../reference/extensive/game.js';
import type { NormalForm } from '../../reference/games/normal-form.js';
import type { Provision } from '../model-type.js';
import type { Names } from '../names.js';

/** A game in which all move at once. */
export interface Strategic {
  readonly form: NormalForm;
  readonly actions: readonly Names[];
}

/** A tree's information sets. */
export interface Sequential {
  readonly game: Extensive;
  readonly sets: Names;
  /** By set. */
  readonly moves: readonly Names[];
}

/** What a model with any number of players has. It is one of the two sorts, and most runs need neither. */
export interface AnyGame {
  readonly players?: readonly string[];
  strategic?(): Strategic;
  sequential?(): Sequential;
}

export const ANY_GAME: Provision<AnyGame> = 'game';
