/** The features of one state or move that are not 0, each as the index of its weight and its value. */
export type FeatureVector = readonly (readonly [weight: number, value: number])[];

/** By entry: a state for V, a move for Q. */
export type Features = (entry: number) => FeatureVector;

/** A table is a linear estimate with one weight for each entry. */
export const oneHot: Features = (entry) => [[entry, 1]];

/** w · f */
export function linearValue(weights: ArrayLike<number>, features: FeatureVector): number {
  let sum = 0;
  for (const [weight, value] of features) sum += weights[weight] * value;
  return sum;
}
