import * as fc from 'fast-check';

const topics = import.meta.glob('./*/examples.testing.ts', { eager: true });

/** So many random assignments from each topic. */
export const sampledSpecs = async (count: number) =>
  (await Promise.all(Object.values(topics).map((topic) => fc.sample(topic.default, { numRuns: count })))).flat();
