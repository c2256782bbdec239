import type { FreeRange } from './over/sample-points.js';
import type { Data } from '../common/data.js';
import type { Equation } from '../spec/equations/parse.js';
import type { Names } from '../spec/names.js';
import type { Spelling } from '../spec/spellings.js';
import type { Stretch } from './over/best-stretches.js';

/*
 * A shape says what an answer looks like. It is plain data that depends on the problem, never on the key.
 * Each comment names the value that goes with the shape.
 */

/** A number. */
export interface NumberShape {
  readonly form: 'number';
  /** A whole number, compared exactly. */
  readonly count?: true;
  /** Compared exactly, which students are not told. */
  readonly exact?: true;
  readonly infinite?: true;
}

/** A boolean. */
export interface BooleanShape {
  readonly form: 'boolean';
}

/** A `Choice`. An answer is right if all its picks are among the key's. */
export interface ChoiceShape {
  readonly form: 'choice';
  readonly names: Names;
}

export interface Choice {
  /** Indices of names. A key holds all that are right, and its first is the one that is printed. */
  readonly picks: readonly number[];
  /** In a key: picks after the first may loop for ever, depending on the picks elsewhere, so they are not shown. */
  readonly mayLoop?: true;
  /** In an answer: the picks are taken at random, not offered as alternatives. */
  readonly mixed?: true;
  /** In an answer that is mixed: the chance of each pick. */
  readonly odds?: readonly number[];
  /** In a key: each name's worth to the one who chooses, more being better. `over` and `lint` need the margins. */
  readonly worth?: ArrayLike<number>;
}

/** A list of names. */
export interface SetShape {
  readonly form: 'set';
  /** What may be picked. Without it any name is read, for sets where a list would give the answer away. */
  readonly names?: Names;
  /** For a set without `names`. */
  readonly noun?: string;
  readonly spelling?: Spelling;
  readonly takesSink?: true;
  /** By name: the indices of the names that it stands for, as a subtree stands for its leaves. */
  readonly covers?: readonly (readonly number[])[];
}

/** An array, or a typed array, with an entry for each name. An undefined number is 0. */
export interface TableShape {
  readonly form: 'table';
  readonly names: Names;
  /** One shape for all the entries, or one for each. */
  readonly entry: Shape | readonly Shape[];
  /** By name: entries that are neither read nor graded, such as a terminal's. */
  readonly free?: readonly boolean[];
  /** Set by `at`: the only entries that are asked for. All others are free. */
  readonly only?: readonly number[];
  /** A bare name stands for certainty. */
  readonly distribution?: true;
  /** Most entries are 0, so zeros are not printed and the blank lists no names. */
  readonly sparse?: true;
  /** Which names have an entry is part of the question, and `{}` is an answer. */
  readonly optional?: true;
  /** A row of a larger table. The rows that are lists may all follow one other order, if that makes the answer right. */
  readonly anyColumnOrder?: true;
}

/** An object with these fields. Its credit is their mean. It may be written as a list, in order. */
export interface RecordShape {
  readonly form: 'record';
  readonly fields: Readonly<Record<string, Shape>>;
  /** Printed as a list. */
  readonly tuple?: true;
}

/** An array of items. */
export interface ListShape {
  readonly form: 'list';
  readonly item: Shape;
  /** What one item is called: "step". */
  readonly noun: string;
  /** Only where the problem states it. */
  readonly length?: number;
  readonly anyOrder?: true;
}

/** A `FormulaValue`. */
export interface FormulaShape {
  readonly form: 'formula';
  readonly over: Readonly<Record<string, FreeRange>>;
}

export interface FormulaValue {
  readonly text: string;
  /** Its value at each of the shape's sample points. */
  readonly samples: readonly number[];
}

/** What an absent entry stands for. */
export const ZERO_FORMULA: FormulaValue = { text: '0', samples: [] };

/** An `EquationValue`: the right side of an equation in some symbols. All its parts are as the author declared them. */
export interface EquationShape {
  readonly form: 'equation';
  readonly left: string;
  readonly symbols: readonly string[];
  readonly distributions: readonly string[];
  readonly given: readonly string[];
}

export interface EquationValue extends Equation {
  readonly text: string;
  /** For its right side, and then for each other way in which that may be meant. */
  readonly samples: readonly (readonly number[])[];
}

/** A `Ranges`. */
export interface RangesShape {
  readonly form: 'ranges';
  readonly names: Names;
  readonly param: string;
  readonly range: FreeRange;
}

export interface Ranges {
  /** By name, the intervals of the param in which it is best. */
  readonly intervals: readonly (readonly (readonly [from: number, to: number])[])[];
  /** In a key: the whole range, split by which names tie for best. */
  readonly stretches?: readonly Stretch[];
  /** In an answer: the names whose intervals could not be read, with -1 for each unknown name. */
  readonly unread?: readonly number[];
}

/** Prose, for a person to mark. */
export interface TextShape {
  readonly form: 'text';
}

/** Indices of `lines`, in order. */
export interface ProofShape {
  readonly form: 'proof';
  /** Shuffled, under neutral labels. The text is Markdown. */
  readonly lines: readonly { readonly label: string; readonly text: string }[];
  /** By line: its label in the kits of release 0.1.0. It follows from the text, so it is no secret. */
  readonly formerLabels?: readonly string[];
  /** Other whole sets of labels that a saved answer may use. Students never see them. */
  readonly aliases?: readonly (readonly string[])[];
  /** By line: the author's id, which students never see. */
  readonly ids?: readonly string[];
}

/** `Data` that the kind's judge makes sense of, such as a student's own MDP. */
export interface DataShape {
  readonly form: 'data';
  /** What it is and how to write it. */
  readonly description: string;
  /** A sample to start from, which is not a right answer. */
  readonly example: Data;
  /** The inputs that a page gives it, and how it is drawn. What they hold is the data. */
  readonly inputs?: Shape;
  /** Maps within maps, down to a number, given as rows. A row may stop short of the last names. */
  readonly rows?: { readonly noun: string; readonly names: readonly string[]; readonly value: string };
  /** In a kit, for a table whose names are hidden: the student gives each name, and a value of this shape. */
  readonly entries?: { readonly noun: string; readonly spelling?: Spelling; readonly value: Shape };
}

export type Shape =
  | NumberShape
  | BooleanShape
  | ChoiceShape
  | SetShape
  | TableShape
  | RecordShape
  | ListShape
  | FormulaShape
  | EquationShape
  | RangesShape
  | TextShape
  | ProofShape
  | DataShape;

/** A key or an answer. Its shape tells its type. */
export type Value = unknown;

interface ValueByForm {
  number: number;
  boolean: boolean;
  choice: Choice;
  set: readonly string[];
  table: ArrayLike<Value>;
  record: object;
  list: ArrayLike<Value>;
  formula: FormulaValue;
  equation: EquationValue;
  ranges: Ranges;
  text: string;
  proof: readonly number[];
  data: Data;
}

/** The type of value that goes with a shape. */
export type ValueOf<S extends Shape> = Shape extends S ? Value : ValueByForm[S['form']];

export const NUMBER: NumberShape = { form: 'number' };
export const NUMBER_OR_INFINITY: NumberShape = { form: 'number', infinite: true };
export const COUNT: NumberShape = { form: 'number', count: true };
export const BOOLEAN: BooleanShape = { form: 'boolean' };

export function choice(names: Names): ChoiceShape {
  return { form: 'choice', names };
}

export function setOf(names: Names): SetShape {
  return { form: 'set', names };
}

type Traits<S extends Shape> = Partial<Omit<S, 'form'>>;

export function table(names: Names, entry: TableShape['entry'] = NUMBER, traits?: Traits<TableShape>): TableShape {
  const { free, only, distribution, sparse, optional, anyColumnOrder } = traits ?? {};
  // With every field in one order, all tables look alike to V8, and grading them is quicker.
  return { form: 'table', names, entry, free, only, distribution, sparse, optional, anyColumnOrder };
}

export function distribution(names: Names, traits?: Traits<TableShape>): TableShape {
  return table(names, NUMBER, { distribution: true, ...traits });
}

export function fields(fields: RecordShape['fields'], traits?: Traits<RecordShape>): RecordShape {
  return { form: 'record', fields, ...traits };
}

export function list(item: Shape, noun: string, traits?: Traits<ListShape>): ListShape {
  return { form: 'list', item, noun, ...traits };
}

export function rowsOf(noun: string, names: readonly string[], value: string): DataShape {
  return { form: 'data', description: `a map of ${noun}s`, example: '', rows: { noun, names, value } };
}

export function entryShape({ entry }: TableShape, index: number): Shape {
  return 'form' in entry ? entry : entry[index];
}

/** The indices of the entries that are graded. */
export function askedEntries(shape: TableShape): number[] {
  return [...(shape.only ?? shape.names.list.keys())].filter((index) => !shape.free?.[index]);
}
