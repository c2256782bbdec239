/* What an author's module returns. The named environments, and a table from a file, are written to the same interface. */
import { HEADINGS } from '../../../reference/mdp/gridworld.js';

export type State = number | string | readonly (number | string | boolean)[];
export type Action = number | string;
/** Play ends after one that is done. */
export type Result<S = State> = readonly [probability: number, next: S, reward: number, done?: boolean];

export interface Environment<S extends State = State, A extends Action = Action> {
  /** One state. Without it or `starts`, play may start in any state that no done outcome leads to. */
  readonly start?: S;
  readonly starts?: readonly (readonly [probability: number, state: S])[];
  /** Without these, the states are those that play reaches. */
  readonly states?: readonly S[];
  /** Play ends where there are none. */
  actions(state: S): readonly A[];
  outcomes(state: S, action: A): readonly Result<S>[];
  /** All the actions in the order of lists, if that is not the order in which they first appear. */
  readonly actionOrder?: readonly A[];
  /** The states where an opponent moves. */
  readonly minimizer?: readonly S[];
  /** Sentences of Markdown that tell students the rules. Without them, a small model is shown as a table. */
  readonly rules?: readonly string[];
  /** A word for each action, in their order. Students may answer with it, and a move is drawn as an arrow. */
  readonly meanings?: readonly string[];
  /** Rows of letters to draw, for states that are numbered in reading order. A dot is a plain cell. */
  readonly map?: readonly string[];
  /** The states' numbers are codes, so a plot along them would mean nothing. */
  readonly coded?: boolean;
}

/** One that has a name. Each argument has a default, which also tells its type. */
export interface Named<Args = never> {
  readonly defaults: object;
  make(args: Args): Environment;
}

export function named<Args extends object, S extends State, A extends Action>(
  defaults: Args,
  make: (args: Args) => Environment<S, A>,
): Named {
  return { defaults, make };
}

export const upTo = (count: number, from = 0): number[] => Array.from({ length: count }, (_, i) => from + i);

/** Where a move leads on a map whose edges stop it. */
export function moved(square: number, move: string, width: number, height: number): number {
  const { down, right } = HEADINGS.find(({ name }) => name === move)!;
  const row = Math.min(height - 1, Math.max(0, Math.floor(square / width) + down));
  return row * width + Math.min(width - 1, Math.max(0, (square % width) + right));
}
