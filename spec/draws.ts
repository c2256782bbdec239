import { mapRecord } from '../common/data.js';
import { hashOf } from '../common/hash.js';
import type { ParamFormulas } from './params.js';

/** The values that a param may take, one of which each student gets. */
export type Draw = { readonly choose: readonly string[] } | { readonly from: number; readonly to: number };

export type Draws = Readonly<Record<string, Draw>>;

export function sizeOfDraw(draw: Draw): number {
  return 'choose' in draw ? draw.choose.length : draw.to - draw.from + 1;
}

export function outcomeOfDraw(draw: Draw, index: number): string {
  return 'choose' in draw ? draw.choose[index] : String(draw.from + index);
}

/** A draw depends only on the seed, the student's id and the param's name, in every release. */
export function drawFor(draws: Draws, seed: string, student: string): ParamFormulas {
  return mapRecord(draws, (draw, name) =>
    outcomeOfDraw(draw, parseInt(hashOf(seed, student, name).slice(0, 13), 16) % sizeOfDraw(draw)),
  );
}

export function firstOutcomes(draws: Draws): ParamFormulas {
  return mapRecord(draws, (draw) => outcomeOfDraw(draw, 0));
}

/** Names a variant in answer files. It depends on the drawn values alone, so a corrected key leaves it as it is. */
export function tagOf(drawn: ParamFormulas, seed: string): string {
  const names = Object.keys(drawn).sort();
  return `v${hashOf(seed, 'variant', ...names.flatMap((name) => [name, drawn[name]])).slice(0, 10)}`;
}
