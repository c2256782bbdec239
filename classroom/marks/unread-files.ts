import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compareText } from '../../common/collections.js';
import { OWN_FOLDERS } from '../files/list.js';
import { baseName, isJunk, isWorkbook } from '../files/names.js';
import { InputError } from '../input-error.js';
import type { OutputFolder } from '../output/output-folder.js';
import type { Attention } from '../report.js';
import { isMarksFile, readMarksSheet } from './read-marks.js';

const TEXT_SHEET = /\.(?:csv|tsv|txt)$/i;
const NAMED_AS_MARKS = /(?<!bell|bench)mark(?!ov|down)/i;
const MAX_NAMED = 10;

function hasMarksHeader(file: string): boolean {
  try {
    return readMarksSheet(file) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** All that lies beside `staff/`, and at any depth within it. */
function pathsIn(root: string, folder = ''): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (isJunk(entry.name)) return [];
    if (path === 'staff' || (folder && entry.isDirectory())) return pathsIn(root, `${path}/`);
    return OWN_FOLDERS.includes(path) ? [] : [path];
  });
}

/**
 * Names what people have put in or beside `staff/`, and `grade` does not read. A sheet under another name is not taken
 * for marks, since it may be an old copy. `inputs` are the files and folders that the run was given.
 */
export function unreadFiles(output: OutputFolder, inputs: string[]): { attention: Attention[]; notes: string[] } {
  const given = new Set(inputs.map((path) => resolve(path)));
  const isRead = (path: string) =>
    given.has(resolve(output.root, path)) || (path === `staff/${baseName(path)}` && isMarksFile(baseName(path)));
  const mayHoldMarks = (path: string) =>
    NAMED_AS_MARKS.test(path) || isWorkbook(path) || (TEXT_SHEET.test(path) && hasMarksHeader(join(output.root, path)));
  const unread = pathsIn(output.root)
    .filter((path) => !output.ownedAt(path) && !isRead(path))
    .sort(compareText);
  const sheets = unread.filter(mayHoldMarks);
  const rest = unread.filter((path) => !sheets.includes(path));
  const why =
    'is not read; for its marks to count, save it as staff/marks-NAME.csv ("CSV UTF-8"), and move this one out of the output folder';
  const more = rest.length > MAX_NAMED ? ` and ${rest.length - MAX_NAMED} more` : '';
  return {
    attention: sheets.map((who) => ({ kind: 'unread-marks', who, why })),
    notes: rest.length > 0 ? [`not read, in the output folder: ${rest.slice(0, MAX_NAMED).join(', ')}${more}`] : [],
  };
}
