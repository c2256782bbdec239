import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { cached } from '../common/collections.js';
import type { Pictures } from '../reports/html/markdown.js';
import { warn } from './io.js';

const TYPES: Record<string, string> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.gif': 'gif',
  '.webp': 'webp',
  '.svg': 'svg+xml',
};
const MAX_PICTURE_MB = 5;

function faultOf(path: string): string | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) return 'there is no such file';
  if (!Object.hasOwn(TYPES, extname(path).toLowerCase())) return `a picture is one of ${Object.keys(TYPES).join(', ')}`;
  return found.size > MAX_PICTURE_MB * 2 ** 20 ? `the limit for a picture is ${MAX_PICTURE_MB} MB` : undefined;
}

/** Reads the pictures that an assignment's text names, from the assignment's folder. */
export function picturesBeside(spec: string): Pictures {
  const read = new Map<string, string>();
  const dataOf = (path: string) => {
    const fault = faultOf(path);
    if (fault) warn(`${path}: ${fault}. The page shows its caption instead.`);
    return fault ? '' : `data:image/${TYPES[extname(path).toLowerCase()]};base64,${readFileSync(path, 'base64')}`;
  };
  return (source) => cached(read, source, () => dataOf(resolve(dirname(spec), source)));
}
