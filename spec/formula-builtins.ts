/* The words that arithmetic knows without being told. A param of the same name hides one. */

export const CONSTANTS = new Map([
  ['pi', Math.PI],
  ['π', Math.PI],
  ['e', Math.E],
]);

interface Callable {
  readonly apply: (...values: number[]) => number;
  /** It takes any number of arguments, where the others take one. */
  readonly takesMany?: true;
}

export const FUNCTIONS = new Map<string, Callable>([
  ['sqrt', { apply: Math.sqrt }],
  ['ln', { apply: Math.log }],
  ['exp', { apply: Math.exp }],
  ['min', { apply: Math.min, takesMany: true }],
  ['max', { apply: Math.max, takesMany: true }],
]);
