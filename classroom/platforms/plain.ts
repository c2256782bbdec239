import { distinct } from '../../common/collections.js';
import type { HandedFile, Listing } from '../files/handed-file.js';
import { isGenericStem, isJson, isZip, stemOf } from '../files/names.js';
import type { Claim } from './platform.js';

/** Work that is no answers file, but still shows that a student handed something in. */
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|pages|ipynb|png|jpe?g|heic|rar|7z|tar|gz)$/i;

interface Placed {
  file: HandedFile;
  parts: string[];
}

const mayHoldAnswers = ({ path, refusal }: HandedFile) => refusal !== undefined || isJson(path);

/** `s001` and `s002` have one pattern. */
const patternOf = (id: string) => id.replace(/\d/g, '0');

/** The id that one part of a path gives. A folder keeps its dots. */
const idAt = ({ parts }: Placed, level: number): string =>
  level === parts.length - 1 || isZip(parts[level]) ? stemOf(parts[level]) : parts[level];

/** Whether the folders at `level` hold students, as an outer folder or a folder for each section does. */
function holdStudents(answers: Placed[], level: number): boolean {
  if (answers.length === 0 || answers.some(({ parts }) => parts.length <= level + 1)) return false;
  const folders = [...Map.groupBy(answers, ({ parts }) => parts[level]).values()];
  const inner = folders.map((held) => distinct(held.map((placed) => idAt(placed, level + 1))));
  const ids = inner.flat();
  const named = ids.filter((id) => !isGenericStem(id));
  if (folders.length > 1) return inner.every((held) => held.length > 1) && distinct(named).length === ids.length;
  const deeper = answers.every(({ parts }) => parts.length > level + 2);
  return named.length > ids.length / 2 || (deeper && holdStudents(answers, level + 1));
}

function looksLikeJson(file: HandedFile): boolean {
  try {
    return /^\ufeff?\s*\{/.test(file.read(1024 * 1024).toString('utf8', 0, 200));
  } catch {
    return false;
  }
}

/**
 * In a plain folder, the id is a file's stem or the name of the folder that holds it.
 * An id that `isKnown` from the roster or an earlier download settles which. `folderName` is that of PATH itself.
 */
export function claimPlain(
  { files, folders }: Omit<Listing, 'escaping'>,
  folderName: string,
  isKnown: (id: string) => boolean,
): Claim[] {
  const all = files.map((file) => ({ file, parts: file.path.split('/') }));
  const answers = all.filter(({ file }) => mayHoldAnswers(file));
  const claimFor = ({ file }: Placed, id: string) => ({ people: [{ id }], file, name: file.path });
  const stem = answers.length > 0 ? idAt(answers[0], 0) : '';
  if (
    isGenericStem(stem) &&
    !isKnown(stem) &&
    answers.every((one) => one.parts.length === 1 && idAt(one, 0) === stem)
  ) {
    return all.map((placed) => claimFor(placed, folderName));
  }

  let level = 0;
  while (holdStudents(answers, level)) level++;
  const idOf = (placed: Placed) => {
    const last = placed.parts.length - 1;
    for (let at = 0; at <= last && last > 0; at++) if (isKnown(idAt(placed, at))) return idAt(placed, at);
    return idAt(placed, Math.min(level, last));
  };
  const claims: Claim[] = answers.map((placed) => claimFor(placed, idOf(placed)));
  if (claims.length === all.length && folders.length === 0) return claims;

  const ids = new Set(claims.map(({ people }) => people[0].id));
  const patterns = new Set([...ids].map(patternOf));
  const isStudent = (id: string) => ids.has(id) || isKnown(id);
  for (const placed of all.filter(({ file }) => !mayHoldAnswers(file))) {
    const { file, parts } = placed;
    const id = idOf(placed);
    // `s001_essay.pdf` goes with `s001.json`.
    const starts = [...id.matchAll(/[ _.-]/g)].map(({ index }) => id.slice(0, index)).reverse();
    const inFolder = parts.length > level + 1;
    const owner = (inFolder ? [id] : [id, ...starts]).find(isStudent);
    const isWork =
      parts.length > level &&
      (inFolder || DOCUMENT.test(file.path) || patterns.has(patternOf(id)) || looksLikeJson(file));
    if (owner !== undefined || isWork) claims.push(claimFor(placed, owner ?? id));
  }
  // An empty folder still names a student.
  const filled = new Set(all.map(({ parts }) => parts[level]));
  for (const parts of folders.map((path) => path.split('/'))) {
    if (parts.length === level + 1 && !filled.has(parts[level])) claims.push({ people: [{ id: parts[level] }] });
  }
  return claims;
}
