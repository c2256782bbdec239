import { distance } from 'fastest-levenshtein';
import type { NumberedGrid } from './cell-numbering.js';
import { quote } from '../common/phrases.js';
import { fold, spellings, spellsPaths, unquoted, wholeNumber, withoutNumpy, type Spelling } from './spellings.js';

export interface GridLayout extends NumberedGrid {
  /** In reading order, the index of each cell's name, or -1 where there is no state, as at a wall. */
  readonly cells: readonly number[];
}

/** The names of some states, actions or nodes, in written order. Plain data. */
export interface Names {
  /** What one of them is called in a message: "state". */
  readonly noun: string;
  readonly list: readonly string[];
  readonly spelling?: Spelling;
  readonly grid?: GridLayout;
  /** How they lie, if not on a grid: along a line of numbers, or as the indices of an array, such as `(3,4)`. */
  readonly arranged?: 'line' | 'array';
  /** Another word for each, such as `hit` for the action `1`. */
  readonly meanings?: readonly string[];
  /** What each stands for, in Markdown, where the names are letters. */
  readonly texts?: readonly string[];
  /** A student may add one more, an absorbing state under any usual name for that, which is passed over. */
  readonly takesSink?: true;
  /** There may be more than are listed, as with states that no episode visits. */
  readonly open?: true;
  /** The order that the author set for lists, as indices. */
  readonly order?: readonly number[];
  /** For one state's actions: those of the whole model, which a row may have a place for. */
  readonly among?: Names;
}

type Index = Map<string, number>;

const indexes = {
  exact: new WeakMap<Names, Index>(),
  spelt: new WeakMap<Names, Index>(),
  folded: new WeakMap<Names, Index>(),
  whole: new WeakMap<Names, Index>(),
};

/** A text that two names share picks neither. */
function lookUp(names: Names, by: keyof typeof indexes, name: string, keyOf: (name: string) => string | undefined) {
  let index = indexes[by].get(names);
  if (!index) {
    index = new Map();
    for (const [i, known] of names.list.entries()) {
      const key = keyOf(known);
      if (key !== undefined) index.set(key, index.has(key) ? -1 : i);
    }
    indexes[by].set(names, index);
  }
  const key = keyOf(name);
  return key === undefined ? -1 : (index.get(key) ?? -1);
}

const asIs = (name: string) => name;

const COMPASS = /^(up|down|left|right|north|south|east|west)$/i;

/** Lets the actions that are moves be written in any way that a grid's are. Only `move` is drawn as arrows. */
export function withMoveSpelling(actions: Names): Names {
  const words = actions.list.filter((name) => COMPASS.test(name));
  if (words.length === actions.list.length) return { ...actions, spelling: 'move' };
  return words.length > 0 || actions.list.every(spellings.move) ? { ...actions, spelling: 'someMoves' } : actions;
}

/** `W` does not stand for `left` where an action such as `wait` could be meant, nor `S` for `down` beside `stay`. */
function abbreviatesAnother({ list }: Names, name: string, index: number): boolean {
  const letter = fold(name);
  const begins = (action: string) => fold(action).startsWith(letter);
  const goesNoWay = (action: string) => (spellings.move(action) ?? 'stay') === 'stay';
  return letter.length === 1 && !begins(list[index]) && list.some((action) => begins(action) && goesNoWay(action));
}

/** For an author's text: the name itself or another spelling, such as `1,2` for a cell. -1 if there is none. */
export function indexOfName(names: Names, name: string): number {
  const exact = lookUp(names, 'exact', name, asIs);
  if (exact >= 0 || !names.spelling) return exact;
  const spelt = lookUp(names, 'spelt', name, spellings[names.spelling]);
  const areMoves = names.spelling === 'move' || names.spelling === 'someMoves';
  return spelt >= 0 && areMoves && abbreviatesAnother(names, name, spelt) ? -1 : spelt;
}

/** For a student's text: also in any letter case, with a full stop, or as a program prints it. An exact match wins. */
export function findName(names: Names, name: string): number {
  const index = findFolded(names, name);
  if (index >= 0) return index;
  const plain = unquoted(withoutNumpy(name)).replace(/(?<=[^.])\.$/, '');
  const found = plain === name ? -1 : findFolded(names, plain);
  // In a tree, `2.0` is a path below `2`.
  const isPath = spellsPaths(names.spelling) && plain.includes('.');
  return found >= 0 || isPath ? found : lookUp(names, 'whole', plain, wholeNumber);
}

function findFolded(names: Names, name: string): number {
  const index = indexOfName(names, name);
  if (index >= 0) return index;
  const trimmed = lookUp(names, 'exact', name.trim(), asIs);
  return trimmed >= 0 ? trimmed : lookUp(names, 'folded', name, fold);
}

const MOST_COMPARED = 2000;

export function nearestName(name: string, known: readonly string[]): string | undefined {
  if (name.length > 100 || known.length > MOST_COMPARED) return undefined;
  const folded = fold(name);
  let nearest: string | undefined;
  let least = Math.min(folded.length, Math.max(3, Math.floor(folded.length / 3) + 1));
  for (const candidate of known) {
    const gap = distance(folded, fold(candidate));
    if (gap < least) [nearest, least] = [candidate, gap];
  }
  return nearest;
}

/** Whether an unknown name is near a known one that is not `written` beside it, and so was probably meant as that. */
export function seemsMisspelt(name: string, known: readonly string[], written: object): boolean {
  return (
    nearestName(name, known.length > MOST_COMPARED ? [] : known.filter((it) => !Object.hasOwn(written, it))) !==
    undefined
  );
}

/** The end of a message about an unknown name: the nearest known one, or all of a few. */
export function suggestion(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  if (nearest !== undefined) return `; did you mean ${quote(nearest)}?`;
  return known.length > 0 && known.length <= 20 ? `; known: ${known.join(', ')}` : '';
}

export function unknownName(names: Names, name: string): string {
  return `unknown ${names.noun} ${quote(name)}${suggestion(name, names.list)}`;
}

const SINK = /^(?:s_?)?(?:sink|end(?:ed)?|exit|done|terminal|absorbing|dummy|game.?over|t|∅|⊥)(?:[ _-]?state)?$/;

export const isSink = ({ takesSink }: Pick<Names, 'takesSink'>, name: string): boolean =>
  !!takesSink && SINK.test(fold(unquoted(name)));
