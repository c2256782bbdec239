/*
 * What students call the lines of a proof. Saved answers rest on these labels, so neither formula can ever change.
 * Each list of labels runs in the order of the lines that it is given.
 */
import { compareText } from '../../../common/collections.js';
import { hashOf } from '../../../common/hash.js';
import { fold } from '../../../spec/spellings.js';

/** Above any label by place, so that a label alone tells which sort it is. */
const LOWEST = 201;
const COUNT = 799;
const DEALS = 21;

/**
 * Several ways to label the lines, from L201 to L999. They depend on ids alone, so no rewording moves a label.
 * The question's id only says which way comes first, so that proofs with like ids seldom show the same answer.
 */
export function dealsOfLabels(question: string, ids: readonly string[]): string[][] {
  const hashes = ids.map((id, line) => ({ line, hash: hashOf(id) }));
  hashes.sort((a, b) => compareText(a.hash, b.hash));
  const first = parseInt(hashOf(question).slice(0, 8), 16);
  return Array.from({ length: DEALS }, (_, turn) => {
    const deal = (first + turn) % DEALS;
    const labels = ids.map(() => '');
    const taken = new Set<number>();
    for (const { line, hash } of hashes) {
      let number = parseInt(hash.slice(3 * deal, 3 * deal + 3), 16) % COUNT;
      while (taken.has(number)) number = (number + 1) % COUNT;
      taken.add(number);
      labels[line] = `L${LOWEST + number}`;
    }
    return labels;
  });
}

/** Each line's place, from 1, in the kits of release 0.1.0, which sorted the lines by the hash of their text. */
export function placesByText(texts: readonly string[]): number[] {
  const hashes = texts.map((text) => hashOf(text));
  const sorted = hashes.toSorted(compareText);
  return hashes.map((hash) => sorted.indexOf(hash) + 1);
}

/** Those kits showed L1, L2 and so on, with a longer prefix if the author's ids looked like that. */
export function labelsByPlace(places: readonly number[], ids: readonly string[]): string[] {
  const taken = new Set(ids.map(fold));
  for (let prefix = 'L'; ; prefix += 'L') {
    const labels = places.map((place) => `${prefix}${place}`);
    if (!labels.some((label) => taken.has(fold(label)))) return labels;
  }
}
