/*
 * A fingerprint is what a saved file keeps of one question: parts such as `k:1x9f`, with spaces between. A kit leaves
 * out each part that students are not shown, so two fingerprints are compared on the parts that both have.
 * Students' files hold them, so the meaning of a part can never change.
 */

/** Beside these, each option of the kind is a part under its own name. */
export const PART = {
  kind: 'k',
  model: 'm',
  names: 'f',
  labels: 'l',
  numbers: 'n',
  wording: 'w',
  intro: 'i',
  terms: 't',
} as const;

export type Parts = ReadonlyMap<string, string>;

/** The parts that can differ while the problem is the same. */
const PROSE: readonly string[] = [PART.labels, PART.numbers, PART.wording, PART.intro, PART.terms];

/** FNV-1a. All that a kit hashes is public, so this need only be quick. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export const writeParts = (parts: Parts): string => Array.from(parts, (part) => part.join(':')).join(' ');

export const readParts = (fingerprint: string): Parts =>
  new Map(fingerprint.split(' ').map((part) => part.split(':', 2) as [string, string]));

const agreeOn = (part: string, seen: Parts, now: Parts) => seen.get(part) === now.get(part);

/** Whether the student had some of the problem from the author's words alone. */
function restsOnWords(seen: Parts, now: Parts): boolean {
  return !seen.has(PART.model) || !now.has(PART.model) || [...now.keys()].some((part) => !seen.has(part));
}

export function isSameProblem(seen: Parts, now: Parts): boolean {
  if (!agreeOn(PART.kind, seen, now)) return false;
  for (const part of now.keys()) {
    if (seen.has(part) && !PROSE.includes(part) && !agreeOn(part, seen, now)) return false;
  }
  return agreeOn(PART.numbers, seen, now) || !restsOnWords(seen, now);
}

export const isSameQuestion = (seen: Parts, now: Parts): boolean =>
  agreeOn(PART.wording, seen, now) && isSameProblem(seen, now);

/** Whether words have changed that may have been part of the problem. */
export const isReworded = (seen: Parts, now: Parts): boolean =>
  !(agreeOn(PART.wording, seen, now) && agreeOn(PART.intro, seen, now)) && restsOnWords(seen, now);

export const isRelabelled = (seen: Parts, now: Parts): boolean => !agreeOn(PART.labels, seen, now);

/** The terms are numbers that grow as grading gets more lenient. */
export function isStricter(seen: Parts, now: Parts): boolean {
  const [before, after] = [seen, now].map((parts) => (parts.get(PART.terms) ?? '').split(',').map(Number));
  return after.some((term, i) => term < before[i]);
}
