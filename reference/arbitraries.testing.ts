import * as fc from 'fast-check';

export const listOf = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength = minLength) =>
  fc.array(item, { minLength, maxLength });
