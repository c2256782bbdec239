import { findName, nearestName, type Names } from '../../spec/names.js';
import { quote } from '../../common/phrases.js';
import type { Written } from '../forms/form.js';
import { isBlank } from '../forms/index.js';
import type { Submission } from './index.js';
import { eitherOf } from './lenient-json.js';

const UNKNOWN_IDS_TOLD = 5;

/** Finds each question's answer, by its id in any letter case. Ids that name no question are noted. */
export function matchAnswers(
  ids: Names,
  answers: Submission['answers'],
): { written: Written[]; notes: string[]; unknown: string[] } {
  const written: Written[] = ids.list.map(() => undefined);
  const notes: string[] = [];
  const unknown: string[] = [];
  for (const id of Object.keys(answers)) {
    const index = findName(ids, id);
    if (index < 0) {
      if (notes.length >= UNKNOWN_IDS_TOLD) continue;
      if (!isBlank(answers[id])) unknown.push(id);
      const nearest = nearestName(id, ids.list);
      notes.push(
        `There is no question ${quote(id)}${nearest === undefined ? '.' : `; did you mean ${quote(nearest)}?`}`,
      );
    } else written[index] = eitherOf(written[index], answers[id]);
  }
  return { written, notes, unknown };
}
