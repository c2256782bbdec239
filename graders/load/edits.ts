import { distinct } from '../../common/collections.js';
import { quote } from '../../common/phrases.js';
import type { Reader } from '../../spec/reader.js';
import type { Edits } from '../edits/edition.js';

/** `ids` are those of today's questions. */
export function checkEdits({ renamed = {}, regrade = [] }: Edits, ids: readonly string[], reader: Reader): void {
  const names = { noun: 'question', list: distinct(ids) };
  regrade.forEach((id, i) => reader.at('regrade', i).index(names, id));
  Object.entries(renamed).forEach(([old, id], i, pairs) => {
    const here = reader.at('renamed', old);
    here.index(names, id);
    if (pairs.findIndex((pair) => pair[1] === id) < i) here.fault(`two questions cannot both have become ${quote(id)}`);
  });
}
