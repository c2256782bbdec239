/** A step of a method that students may get wrong. A solver reads it through `given.use`, so that a mistake can replace it. */
export interface Rule<T> {
  readonly right: T;
}

export const rule = <T>(right: T): Rule<T> => ({ right });

/** A rule that passes something on as it is, for a mistake to change on the way. */
export const asItIs = <T, Rest extends unknown[] = []>() => rule((...[value]: [T, ...Rest]): T => value);
