import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RECORDS } from '../files/list.js';
import { digest } from '../marks/fingerprint.js';
import type { Attention } from '../report.js';
import type { OutputFolder } from './output-folder.js';

const DIGESTS = `${RECORDS}/sheets.json`;
const SHEETS = ['grades', 'gradebook'];

/** What a TA typed into a sheet that each run writes anew is no mark. It is set aside, and they are told. */
export function rescueEditedSheets(output: OutputFolder): Attention[] {
  const before: Record<string, string | undefined> = JSON.parse(output.previous(DIGESTS) || '{}');
  const now: typeof before = {};
  const attention: Attention[] = [];
  for (const name of SHEETS) {
    const path = `staff/${name}.csv`;
    const draft = output.drafted(path);
    now[name] = draft && digest(draft);
    const file = output.ownedAt(path);
    if (!before[name] || !file || !existsSync(file)) continue;
    const found = readFileSync(file);
    if ([before[name], now[name]].includes(digest(found))) continue;
    let copy = `staff/${name}-edited.csv`;
    for (let n = 2; existsSync(join(output.root, copy)); n++) copy = `staff/${name}-edited-${n}.csv`;
    output.writeForPeople(copy, found);
    const why = `was edited by hand, and is written anew; put any change of grade in staff/marks.csv. Your version is now ${copy}`;
    attention.push({ kind: 'unread-marks', who: path, why });
  }
  output.write(DIGESTS, JSON.stringify(now));
  return attention;
}
