import { mapRecord, record } from '../common/data.js';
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

/** Of a generated model's luck. */
export const LUCK: Draw = { from: 0, to: 2 ** 40 - 1 };

export const nameInInstance = (name: string, instance: string): string => `${name}#${instance}`;

/** The draws that are no instance's, with this instance's values if one is named. */
export function drawnIn(drawn: ParamFormulas, instance?: string): ParamFormulas {
  const names = Object.keys(drawn);
  if (!names.some((name) => name.includes('#') && isInInstance(name))) return drawn;
  const valueOf = (name: string) => (instance === undefined ? drawn[name] : drawn[nameInInstance(name, instance)]);
  return record(names.filter((name) => !isInInstance(name)).map((name) => [name, valueOf(name)]));
}

const isInInstance = (name: string) => /#(?:practice )?\d+$/.test(name);
