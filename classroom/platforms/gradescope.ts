import { parseAllDocuments } from 'yaml';
import { MB, type HandedFile } from '../files/handed-file.js';
import { baseName } from '../files/names.js';
import { InputError, messageOf } from '../input-error.js';
import { matchPart, type Claim, type Person, type Platform } from './platform.js';

const MAX_METADATA_BYTES = 100 * MB;
const FOLDER = /^submission_\d+$/;

type Submitter = Partial<Record<':name' | ':sid' | ':email', string>>;
type Metadata = Record<string, { ':submitters'?: Submitter[]; ':created_at'?: string }>;

function personOf(submitter: Submitter, folder: string): Person {
  const ids = [submitter[':sid'], submitter[':email']].map((id) => String(id ?? '').trim());
  const [id = folder, ...aliases] = ids.filter((text) => !/^(?:|~|null)$/.test(text));
  return { id, aliases, name: String(submitter[':name'] ?? '') };
}

/** Ruby writes `2026-03-05 21:07:44.000000000 -08:00`. */
function timeOf(text = ''): number | undefined {
  const match = /^(\S+)[ T](\d\d:\d\d:\d\d)[.\d]* ?([+-]\d\d:\d\d)?/.exec(text);
  return (match && Date.parse(`${match[1]}T${match[2]}${match[3] ?? 'Z'}`)) || undefined;
}

/** A submission's other keys, each up to the next key. Ruby may close a quotation at the start of a line. */
const UNUSED = /\n {2}:(?!submitters:|created_at:)\w+:[^]*?(?=\n {2}:\w+:|\n[^\s'"]|$)/g;

/** Every attempt's results are nearly all of the file, and slow to parse. They stay only if an alias needs them. */
function withoutResults(text: string): string {
  const kept = text.replace(UNUSED, '');
  const anchors = new Set(kept.match(/(?<=[:-] &)\w+/g));
  const aliases = kept.match(/(?<=[:-] \*)\w+$/gm) ?? [];
  return aliases.every((alias) => anchors.has(alias)) ? kept : text;
}

/** The failsafe schema keeps `007` as text. A stray `...` splits the file into several documents. */
function submissionsIn(file: HandedFile): [string, Claim][] {
  try {
    const documents = parseAllDocuments(withoutResults(file.read(MAX_METADATA_BYTES).toString()), {
      schema: 'failsafe',
      uniqueKeys: false,
      logLevel: 'error',
    });
    return documents
      .flatMap((document) => Object.entries((document.toJS({ maxAliasCount: -1 }) ?? {}) as Metadata))
      .filter(([folder]) => FOLDER.test(folder))
      .map(([folder, entry]) => {
        const people = (entry[':submitters'] || []).map((submitter) => personOf(submitter, folder));
        return [folder, { people: people.length ? people : [{ id: folder }], time: timeOf(entry[':created_at']) }];
      });
  } catch (error) {
    throw new InputError(`${file.path}: ${messageOf(error)}`);
  }
}

export const gradescope: Platform = {
  name: 'Gradescope',

  claim(files) {
    const metadata = files.filter(
      ({ path }) => path.endsWith('.yml') && baseName(path) === 'submission_metadata.yml' && !matchPart(path, FOLDER),
    );
    if (metadata.length === 0) return [];
    const submissions = new Map(metadata.flatMap(submissionsIn));
    const uploads = files.flatMap((file) => {
      const found = matchPart(file.path, FOLDER);
      if (!found) return [];
      const [folder] = found.match;
      return [{ people: [{ id: folder }], ...submissions.get(folder), file, name: found.below }];
    });
    return [...submissions.values(), ...uploads];
  },
};
