import { record } from '../../common/data.js';
import type { Written } from '../forms/form.js';
import { isBlank } from '../forms/index.js';
import type { Submission } from '../submission/index.js';
import { eitherOf } from '../submission/lenient-json.js';
import type { Asked, Edition } from './edition.js';
import {
  isRelabelled,
  isReworded,
  isSameProblem,
  isSameQuestion,
  isStricter,
  PART,
  readParts,
  type Parts,
} from './fingerprint.js';

/** How a question differs from the one that a student saw. */
export type Change = 'changed' | 'stricter' | 'reworded' | 'added';

/** A file, as it would be under today's ids. */
export interface Aligned {
  readonly submission: Submission;
  /** By today's id. */
  readonly changes: ReadonlyMap<string, Change>;
  /** Each former id, with today's. */
  readonly moved: ReadonlyMap<string, string>;
  /** The ids of answered questions that are gone, or that could be any of several. */
  readonly lost: readonly string[];
}

const readingsOf = ({ readings, fingerprint }: Asked): readonly string[] =>
  readings ?? (fingerprint === undefined ? [] : [fingerprint]);

const UNEDITED = { changes: new Map<string, Change>(), moved: new Map<string, string>(), lost: [] };

/** A class mostly brings one fingerprint for each question. */
const knownSame = new WeakMap<Asked, string>();

/** The author's renamings, if the file is from before them. */
function renamingsFor({ answers, seen }: Submission, { edits, questions }: Edition): [string, string][] {
  const pairs = Object.entries(edits?.renamed ?? {});
  const gone = pairs.filter(([old]) => !questions.some(({ id }) => id === old));
  const isOld = gone.length === 0 ? !seen : gone.some(([old]) => Object.hasOwn(seen ?? answers, old));
  return isOld ? pairs : [];
}

/** Finds today's question for each that the student saw, by the surest sign first. Adds to `now`. */
function pairUp(seen: ReadonlyMap<string, Parts>, asked: ReadonlyMap<string, Parts[]>, now: Map<string, string>): void {
  const taken = new Set(now.values());
  const pair = (find: (old: string) => string | undefined) => {
    for (const old of seen.keys()) {
      const id = now.has(old) ? undefined : find(old);
      if (id === undefined || taken.has(id)) continue;
      now.set(old, id);
      taken.add(id);
    }
  };
  const hasSameModel = (before: Parts, after: Parts) => after.has(PART.model) && before.has(PART.model);
  const byId = (alike: typeof isSameProblem) => (old: string) =>
    asked.get(old)?.some((reading) => alike(seen.get(old)!, reading)) ? old : undefined;
  const byLikeness = (alike: typeof isSameProblem) => (old: string) => {
    const fits = (from: string, to: string) => asked.get(to)!.some((reading) => alike(seen.get(from)!, reading));
    const ids = [...asked.keys()].filter((id) => fits(old, id));
    return ids.length === 1 && [...seen.keys()].every((other) => other === old || !fits(other, ids[0]))
      ? ids[0]
      : undefined;
  };
  pair(byId(isSameQuestion));
  pair(byLikeness(isSameQuestion));
  pair(byId(isSameProblem));
  pair(byLikeness((before, after) => hasSameModel(before, after) && isSameProblem(before, after)));
  pair((old) => (asked.has(old) ? old : undefined));
}

function changeIn(seen: Parts | undefined, readings: readonly Parts[], isMoved: boolean): Change | undefined {
  if (!seen) return 'added';
  const same = readings.find((reading) => isSameProblem(seen, reading));
  if (!same || (!isMoved && isRelabelled(seen, same))) return 'changed';
  return isStricter(seen, same) ? 'stricter' : isReworded(seen, same) ? 'reworded' : undefined;
}

/**
 * Puts each answer under the id that its question has today. The file's record only ever chooses which question an
 * answer is for, as its author could by typing another id, so a forged one gains nothing.
 */
export function align(submission: Submission, edition: Edition): Aligned {
  const { questions, edits } = edition;
  const recorded = submission.seen && readingsOf(questions[0]).length > 0 && submission.seen;
  const texts = recorded || {};
  const isKnown = (question: Asked) => question.id in texts && knownSame.get(question) === texts[question.id];
  if (!edits && (!recorded || (questions.every(isKnown) && Object.keys(texts).length === questions.length)))
    return { submission, ...UNEDITED };

  const seen = new Map(Object.entries(texts).map(([id, text]) => [id, readParts(text)]));
  const asked = new Map(recorded ? questions.map((one) => [one.id, readingsOf(one).map(readParts)]) : []);
  const now = new Map(renamingsFor(submission, edition));
  pairUp(seen, asked, now);
  const formerly = new Map(Array.from(now, ([old, id]) => [id, old]));
  const changes = new Map<string, Change>();
  for (const question of recorded ? questions : []) {
    const { id } = question;
    const old = formerly.get(id) ?? '';
    const readings = asked.get(id)!;
    const change = changeIn(seen.get(old), readings, old !== id);
    if (change) changes.set(id, change);
    else if (old === id && isSameQuestion(seen.get(id)!, readings[0])) knownSame.set(question, texts[id]);
  }

  const answers = new Map<string, Written>();
  const lost: string[] = [];
  for (const [old, answer] of Object.entries(submission.answers)) {
    const isGone = !now.has(old) && (seen.has(old) || !questions.some(({ id }) => id === old));
    if (isGone && edits?.removed?.includes(old)) continue;
    if (isGone && seen.has(old)) {
      if (!isBlank(answer)) lost.push(old);
      // Another question has taken its id.
      if (asked.has(old) || isBlank(answer)) continue;
    }
    const id = now.get(old) ?? old;
    answers.set(id, eitherOf(answers.get(id), answer));
  }
  const kept = Object.entries(texts).flatMap(([old, text]) =>
    now.has(old) || (lost.includes(old) && !asked.has(old)) ? [[now.get(old) ?? old, text] as const] : [],
  );
  return {
    submission: { ...submission, answers: record(answers), seen: recorded ? record(kept) : undefined },
    changes,
    moved: new Map([...now].filter(([old, id]) => old !== id)),
    lost,
  };
}
