import * as fc from 'fast-check';
import { expect } from 'vitest';
import type { Experience } from './experience.js';

/**
 * Episodes as lists of state, action, reward, state, and so on. The last state is the terminal, and each of the
 * others has `actionCount` actions.
 */
export function experienceOf(stateCount: number, actionCount: number, lists: number[][]): Experience {
  const moveAt = (list: number[], i: number) => (i + 1 < list.length ? list[i] * actionCount + list[i + 1] : undefined);
  return {
    stateCount,
    firstMove: Int32Array.from({ length: stateCount + 1 }, (_, s) => Math.min(s, stateCount - 1) * actionCount),
    terminal: Uint8Array.from({ length: stateCount }, (_, s) => Number(s === stateCount - 1)),
    episodes: lists.map((list) =>
      Array.from({ length: Math.floor((list.length - 1) / 3) }, (_, t) => ({
        state: list[3 * t],
        move: moveAt(list, 3 * t)!,
        reward: list[3 * t + 2],
        next: list[3 * t + 3],
        nextMove: moveAt(list, 3 * t + 3),
      })),
    ),
  };
}

const step = fc.tuple(fc.nat(2), fc.nat(1), fc.integer({ min: -9, max: 9 }));
const episode = fc.array(step, { minLength: 1, maxLength: 6 }).map((steps) => [...steps.flat(), 3]);

/** Whole episodes over three states with two actions each, and a terminal. */
export const anyExperience = fc.array(episode, { minLength: 1, maxLength: 4 }).map((all) => experienceOf(4, 2, all));

export const anyShare = fc.nat(10).map((tenths) => tenths / 10);

export const anyTable = (length: number) =>
  fc.array(fc.integer({ min: -5, max: 5 }), { minLength: length, maxLength: length }).map((v) => Float64Array.from(v));

export function expectClose(actual: ArrayLike<number>, expected: ArrayLike<number>, digits = 9) {
  expect(Array.from(actual)).toEqual(Array.from(expected, (value) => expect.closeTo(value, digits)));
}
