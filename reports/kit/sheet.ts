import { record } from '../../common/data.js';
import type { FormChecks } from '../../graders/kit/check-form.js';
import { Signal } from '../html/signal.js';
import { History } from './history.js';
import { align, type Aligned } from '../../graders/edits/align.js';
import { conflictIn } from '../../graders/edits/conflict.js';
import { editNotes } from '../../graders/edits/hold.js';
import type { Written } from '../../graders/forms/form.js';
import { seenIn } from '../../graders/kit/answers-file.js';
import type { Kit } from '../../graders/kit/kit.js';
import type { PracticeGrader } from '../../graders/kit/practice.js';
import { readSubmission, type Submission } from '../../graders/submission/index.js';
import { matchAnswers } from '../../graders/submission/match.js';
import { Unreadable } from '../../graders/submission/unreadable.js';
import { findName, type Names } from '../../spec/names.js';
import { PAUSE_MS } from './blank.js';
import { Entry } from './entry.js';
import { foundAfter, type Found, type Place } from './found.js';
import { isSame } from './history.js';
import { storable } from './json-text.js';

/** A check that takes longer than this waits for a pause in the typing, as a practice grade does. */
const QUICK_MS = 8;

interface Loaded {
  readonly answers: number;
  readonly notes: readonly string[];
}

/** What a loaded file held beside this sheet's answers, to be saved again. */
export interface Extras {
  readonly student?: string;
  readonly strays: Readonly<Record<string, Written>>;
}

/** All of a student's answers. */
export class Sheet {
  readonly entries: readonly Entry[];
  /** Sent when the results may have changed. */
  readonly checked = new Signal();
  /** Sent when the student has changed the answers. */
  readonly changed = new Signal();
  readonly history = new History();
  extras: Extras = { strays: {} };
  /** Is given the entries that the student has changed. */
  keep?: (entries: readonly Entry[]) => void;
  private readonly ids: Names;
  private readonly unsettled = new Set<Entry>();
  private typedIn?: Element;
  /** Taken to be so until a check has been timed. */
  private isSlow = true;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly kit: Kit,
    checks: FormChecks = new Map(),
    private readonly gradePractice?: PracticeGrader,
  ) {
    this.ids = { noun: 'question', list: kit.questions.map(({ id }) => id) };
    this.entries = kit.questions.map((question) => new Entry(question, checks, (entry) => this.edited(entry)));
  }

  /** Checks what has been typed since the last check. */
  settle(): void {
    clearTimeout(this.timer);
    const entries = [...this.unsettled];
    this.unsettled.clear();
    if (entries.length > 0) this.step(entries, (entry) => entry.settle(), this.typedIn);
  }

  submission(): Submission {
    this.settle();
    const own = this.entries.map(({ question, written }) => [question.id, written] as const);
    const { assignment, variant, questions } = this.kit;
    const strays = Object.entries(this.extras.strays).filter(([id]) => findName(this.ids, id) < 0);
    return {
      assignment,
      variant,
      student: this.extras.student,
      answers: record([...own, ...strays]),
      seen: seenIn(questions),
    };
  }

  /** Changes some answers, as one step that can be undone. */
  put(answers: ReadonlyMap<Entry, Written>): void {
    this.settle();
    this.step([...answers.keys()], (entry) => entry.load(answers.get(entry)));
  }

  travel(way: 'undo' | 'redo'): Entry | undefined {
    this.settle();
    const answers = this.history.take(way);
    for (const [entry, written] of answers) entry.load(written);
    this.announce(answers.map(([entry]) => entry));
    return answers[0]?.[0];
  }

  /** Shows what the draft holds. */
  show(found: ReadonlyMap<Entry, Found>): void {
    for (const [entry, { written = entry.written, note, offer }] of found) {
      if (!isSame(written, entry.written)) entry.load(written);
      entry.earlier = note === undefined ? undefined : { note, offer };
    }
    this.isSlow = true;
    this.gradeAllPractice();
    this.checked.send();
  }

  placeOf(id: string, fingerprint: string): Place | undefined {
    const same = this.entries.find(({ question }) => question.id === id && question.fingerprint === fingerprint);
    if (same) return { entry: same };
    const aligned = align({ answers: record([[id, true]]), seen: record([[id, fingerprint]]) }, this.kit);
    return aligned.lost.length > 0 ? undefined : this.placeIn(aligned, Object.keys(aligned.submission.answers)[0]);
  }

  /** Each of the answers that is not blank and has a question here. */
  answersIn({ answers }: Submission): Map<Entry, Written> {
    const { written } = matchAnswers(this.ids, answers);
    const given = this.entries.map((entry, i) => [entry, written[i]] as const);
    return new Map(given.filter(([entry, answer]) => entry.check(answer).status !== 'missing'));
  }

  /** Takes a file's answers, and keeps its own where the file has none. Throws Unreadable, and then changes nothing. */
  load(source: Uint8Array, file: string): Loaded {
    const read = readSubmission(source, file);
    const conflict = conflictIn(read, this.kit);
    if (conflict) throw new Unreadable(`${file}: ${conflict}`);
    const aligned = align(read, this.kit);
    const { answers, student = this.extras.student } = aligned.submission;
    const found = Array.from(this.answersIn(aligned.submission), ([entry, answer]) => {
      const { id } = entry.question;
      return [entry, foundAfter(undefined, this.placeIn(aligned, id)!, storable(answer, `${file}: ${id}`))] as const;
    });
    if (found.length === 0) throw new Unreadable(`${file}: it answers none of these questions`);
    const strays = Object.entries(answers).filter(([id]) => findName(this.ids, id) < 0);
    this.extras = {
      student,
      strays: { ...this.extras.strays, ...(storable(record(strays), file) as Extras['strays']) },
    };
    const taken = found.flatMap(([entry, { written }]) => (written === undefined ? [] : [[entry, written] as const]));
    this.put(new Map(taken));
    this.show(new Map(found));
    return { answers: taken.length, notes: [...editNotes(aligned), ...matchAnswers(this.ids, answers).notes] };
  }

  private placeIn({ changes, moved }: Aligned, id?: string): Place | undefined {
    const entry = this.entries.find(({ question }) => question.id === id);
    return entry && { entry, formerId: [...moved].find(([, now]) => now === id)?.[0], change: changes.get(id!) };
  }

  private step(entries: readonly Entry[], change: (entry: Entry) => void, box?: Element): void {
    const before = entries.map(({ written }) => written);
    entries.forEach(change);
    this.history.add(
      entries.map((entry, i) => ({ entry, before: before[i], after: entry.written })),
      box,
    );
    this.announce(entries);
  }

  private announce(entries: readonly Entry[]): void {
    for (const entry of entries) entry.earlier = undefined;
    if (entries.some(({ question }) => question.practice)) this.gradeAllPractice();
    this.keep?.(entries);
    this.checked.send();
    this.changed.send();
  }

  private edited(entry: Entry): void {
    const box = document.querySelector(':is(input, textarea):focus') ?? undefined;
    if (!this.unsettled.has(entry)) this.settle();
    this.typedIn = box;
    const timedSettle = () => {
      const start = performance.now();
      this.settle();
      this.isSlow = performance.now() - start > QUICK_MS;
    };
    this.unsettled.add(entry);
    clearTimeout(this.timer);
    // Only typing waits, so that each click is a step of its own.
    if (box && (entry.question.practice || this.isSlow)) this.timer = setTimeout(timedSettle, PAUSE_MS);
    else timedSettle();
  }

  /** All of them, since one may follow another. */
  private gradeAllPractice(): void {
    const writtenFor = (id: string) => this.entries[this.ids.list.indexOf(id)].written;
    for (const entry of this.entries) {
      const { id, practice } = entry.question;
      if (practice && entry.result.status !== 'missing') entry.result = this.gradePractice!(id, writtenFor);
    }
  }
}
