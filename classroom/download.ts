import { basename, resolve } from 'node:path';
import type { HandedFile } from './files/handed-file.js';
import { listFiles } from './files/list.js';
import { isJson, isWorkbook, isZip, stemOf } from './files/names.js';
import { platforms } from './platforms/index.js';
import { claimPlain } from './platforms/plain.js';
import type { Claim, Platform } from './platforms/platform.js';

/** A file that belongs to no student. */
export interface Stray {
  path: string;
  reason: string;
  /** It may be a student's work, so a person should look. */
  mayBeWork: boolean;
}

/** One PATH: a platform's download, or a plain folder or zip. */
export interface Download {
  platform?: Platform;
  claims: Claim[];
  strays: Stray[];
}

const PLATFORMS_OWN = /(?:^|\/)(?:index\.html|submission_metadata\.yml)$/;

/** The platform whose pattern fits the most files, if that is at least half of those that could hold answers. */
function recognise(
  files: HandedFile[],
  isKnown: (id: string) => boolean,
): Pick<Download, 'platform' | 'claims'> | undefined {
  // Every platform's names have one of these marks, and a large plain class is spared five passes.
  const marked = files.filter(({ path }) => path.includes('_') || path.includes(' - '));
  const [best] = platforms
    .map((platform) => ({ platform, claims: platform.claim(marked, isKnown) }))
    .sort((a, b) => b.claims.length - a.claims.length);
  if (best.claims.length === 0) return undefined;
  const fitting = best.claims.filter(({ file }) => file && isJson(file.path)).length;
  return 2 * fitting >= files.filter(({ path }) => isJson(path)).length ? best : undefined;
}

export async function readDownload(path: string, isKnown: (id: string) => boolean, out?: string): Promise<Download> {
  const { files, folders, escaping } = await listFiles(path, out);
  const name = basename(resolve(path, isJson(path) ? '..' : '.'));
  const found = recognise(files, isKnown);
  const claims = found?.claims ?? claimPlain({ files, folders }, isZip(name) ? stemOf(name) : name, isKnown);
  const claimed = new Set(claims.map(({ file }) => file));
  const reason = found ? `is not named as ${found.platform?.name} names files` : 'belongs to no student';
  const strays = [
    ...escaping.map((entry) => ({ path: entry, reason: 'leads out of its zip, and was not read', mayBeWork: true })),
    ...files
      .filter((file) => !claimed.has(file) && !PLATFORMS_OWN.test(file.path))
      .map((file) => ({
        path: file.path,
        reason,
        mayBeWork: isJson(file.path) || isWorkbook(file.path) || file.refusal !== undefined,
      })),
  ];
  return { platform: found?.platform, claims, strays };
}
