import type { RubricItem } from '../../graders/assignment.js';
import { digest } from '../../graders/edits/fingerprint.js';
/** Each item is known by its words, so that its points and its place may change. */
export const tagsOf = (rubric: readonly RubricItem[]): string[] =>
  rubric.map(({ text }, i) => digest(`${text} ${rubric.slice(0, i).filter((other) => other.text === text).length}`));

/** Records the items that were not ticked too, by which a rewording can be told from a new item. */
export function ticksText(tags: readonly string[], ticked: readonly number[]): string {
  return ticked.length === 0 ? '' : tags.map((tag, i) => `${ticked.includes(i) ? 'yes' : 'no'}:${tag}`).join(' ');
}

/** Which of today's items were ticked. Undefined if the rubric has changed too much to tell. */
export function tickedIn(text: string, tags: readonly string[]): number[] | undefined {
  const items = text
    .trim()
    .split(/\s+/)
    .map((item) => item.split(':'));
  if (items.some(([state, tag]) => !['yes', 'no'].includes(state) || !tag)) return undefined;
  const former = items.map(([, tag]) => tag);
  const isNew = (tag: string) => !former.includes(tag);
  const isReworded =
    former.length === tags.length &&
    former.every((tag, i) => tag === tags[i] || (isNew(tags[i]) && !tags.includes(tag)));
  const places = items.flatMap(([state, tag], i) => (state === 'no' ? [] : [isReworded ? i : tags.indexOf(tag)]));
  if (places.includes(-1) && (tags.some(isNew) || tags.length === 0)) return undefined;
  return places.filter((place) => place >= 0);
}
