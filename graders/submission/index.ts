import { isRecord, record } from '../../common/data.js';
import { decodesWhole, hasMoreThan, NOT_UTF8, textOf } from '../../common/text.js';
import { CLASH, describeWritten, type Written } from '../forms/form.js';
import { isBlank } from '../forms/index.js';
import { parseLenientJson } from './lenient-json.js';
import { parseStrictJson } from './strict-json.js';
import { otherFormat, Unreadable, unreadableAt } from './unreadable.js';

export { Unreadable };

export const MAX_SUBMISSION_BYTES = 20_000_000;
/** Keys, lists and maps, each of which takes up to a hundred bytes when parsed. */
const MAX_SUBMISSION_PARTS = 1_000_000;
const MAX_QUESTION_IDS = 10_000;
const MAX_QUESTIONS_SEEN = 1000;
const MAX_FINGERPRINT = 1000;

export interface Submission {
  /** Whose it says it is. It never decides that. */
  readonly student?: string;
  readonly assignment?: string;
  readonly variant?: string;
  /** By question id, the fingerprint of what the kit showed. */
  readonly seen?: Readonly<Record<string, string>>;
  /** By question id, as written. */
  readonly answers: Readonly<Record<string, Written>>;
  /** The length of the file's text, which no answer in it can exceed. */
  readonly characters?: number;
}

const LABELS = ['student', 'assignment', 'variant'];

/** The file's key for `seen`, spelt so that no question is likely to have it as its id. */
export const SEEN = '_seen';

/** A record that is damaged counts as none. */
function seenIn(written: unknown): Submission['seen'] {
  const entries = isRecord(written) ? Object.entries(written) : [];
  const isSound = entries.every(([, text]) => typeof text === 'string' && text.length <= MAX_FINGERPRINT);
  return isSound && entries.length > 0 && entries.length <= MAX_QUESTIONS_SEEN
    ? record(entries as [string, string][])
    : undefined;
}

function submissionIn(json: unknown, characters: number, refuse: (cause: string) => never): Submission {
  if (!isRecord(json)) refuse(`expected a map such as {"answers": {...}}, not ${describeWritten(json)}`);
  if (Array.isArray(json.cells) && 'nbformat' in json)
    refuse('this is a Jupyter notebook, not the answers that it writes');
  const idsIn = (map: object) => {
    const ids = Object.keys(map);
    return ids.length > MAX_QUESTION_IDS ? refuse(`the file passes the limit of ${MAX_QUESTION_IDS} questions`) : ids;
  };
  const keys = idsIn(json);
  const named = (name: string): unknown => {
    const values = keys.filter((key) => key.trim().toLowerCase() === name).map((key) => json[key]);
    return values.length > 1 || values[0] === CLASH ? refuse(`"${name}" is given twice`) : values[0];
  };
  const [student, assignment, variant] = LABELS.map((name) => {
    const label = named(name);
    return typeof label === 'string' || typeof label === 'number' ? String(label).trim() || undefined : undefined;
  });
  const inner = named('answers') ?? {};
  if (!isRecord(inner)) refuse(`"answers" must be a map from question ids to answers, not ${describeWritten(inner)}`);
  idsIn(inner);
  // Answers may stand alone, or have slipped out of "answers" past a misplaced bracket.
  const outer = keys.filter(
    (key) =>
      ![...LABELS, SEEN, 'answers'].includes(key.trim().toLowerCase()) &&
      (!Object.hasOwn(inner, key) || isBlank(inner[key])),
  );
  const answers =
    outer.length === 0 ? inner : record([...Object.entries(inner), ...outer.map((key) => [key, json[key]] as const)]);
  return { student, assignment, variant, seen: seenIn(json[SEEN]), answers, characters };
}

/** Reads a student's file. Throws Unreadable, whose message has the place and the cause. */
export function readSubmission(source: string | Uint8Array, file = 'submission'): Submission {
  const refuse = (cause: string): never => {
    throw new Unreadable(`${file}:1:1: ${cause}`);
  };
  if (source.length > MAX_SUBMISSION_BYTES)
    refuse(`the file is larger than the limit of ${MAX_SUBMISSION_BYTES / 1e6} MB`);
  const text = textOf(source);
  if (hasMoreThan(MAX_SUBMISSION_PARTS, /[:[{]/g, text))
    refuse(`the file passes the limit of ${MAX_SUBMISSION_PARTS} keys, lists and maps`);
  const lost = text.indexOf('\uFFFD');
  if (lost >= 0 && !decodesWhole(source) && !otherFormat(text)) throw unreadableAt(file, text, lost, NOT_UTF8);
  const strict = parseStrictJson(text);
  if (strict !== undefined) return submissionIn(strict, text.length, refuse);
  const format = otherFormat(text);
  return format ? refuse(format) : submissionIn(parseLenientJson(text, file), text.length, refuse);
}
