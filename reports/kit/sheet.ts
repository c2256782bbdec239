import { align } from '../../graders/edits/align.js';
import { conflictIn } from '../../graders/edits/conflict.js';
import { editNotes } from '../../graders/edits/hold.js';
import { seenIn } from '../../graders/kit/answers-file.js';
import type { Written } from '../../graders/forms/form.js';
import { isBlank } from '../../graders/forms/index.js';
import { matchAnswers } from '../../graders/submission/match.js';
import { checkForm } from '../../graders/kit/check-form.js';
import type { Kit } from '../../graders/kit/kit.js';
import type { PracticeGrader } from '../../graders/kit/practice.js';
import { readSubmission, Unreadable, type Submission } from '../../graders/submission/index.js';
import { record } from '../../common/data.js';
import { findName, type Names } from '../../spec/names.js';
import { PAUSE_MS, Signal } from './blank.js';
import { Entry } from './entry.js';
import { storable } from './json-text.js';

/** A check that takes longer than this waits for a pause in the typing, as a practice grade does. */
const QUICK_MS = 8;

interface Loaded {
  readonly answers: number;
  readonly notes: readonly string[];
}

/** All of a student's answers. */
export class Sheet {
  readonly entries: readonly Entry[];
  /** Sent when the results may have changed. */
  readonly checked = new Signal();
  /** Sent when the student has changed the answers. */
  readonly changed = new Signal();
  private readonly ids: Names;
  private readonly unsettled = new Set<Entry>();
  /** Taken to be so until a check has been timed. */
  private isSlow = true;
  private timer?: ReturnType<typeof setTimeout>;
  /** What a loaded file held beside this sheet's answers, to be saved again. */
  private student?: string;
  private strays: Record<string, Written> = record([]);
  /** Answers to a question that has changed since. Until one is edited, it is saved as an answer to the old one. */
  private readonly outdated = new Map<string, string>();

  constructor(
    readonly kit: Kit,
    private readonly gradePractice?: PracticeGrader,
  ) {
    this.ids = { noun: 'question', list: kit.questions.map(({ id }) => id) };
    this.entries = kit.questions.map((question) => new Entry(question, (entry) => this.edited(entry)));
  }

  /** Checks what has been typed since the last check. */
  settle(): void {
    clearTimeout(this.timer);
    const entries = [...this.unsettled];
    if (entries.length === 0) return;
    this.unsettled.clear();
    for (const entry of entries) entry.settle();
    if (entries.some(({ question }) => question.practice)) this.gradeAllPractice();
    this.checked.send();
    this.changed.send();
  }

  submission(): Submission {
    this.settle();
    const own = this.entries.map(({ question, written }) => [question.id, written] as const);
    const { assignment, variant } = this.kit;
    const answers = record([...own, ...Object.entries(this.strays)]);
    const shown = seenIn(this.kit.questions);
    const seen = shown && record([...Object.entries(shown), ...this.outdated]);
    return { assignment, variant, student: this.student, answers, seen };
  }

  /** Puts back an earlier state of the sheet. */
  restore(earlier: Submission): void {
    const { submission, changes, lost } = align(earlier, this.kit);
    const { student, answers, seen = {} } = submission;
    this.outdated.clear();
    for (const id of [...changes.keys(), ...lost])
      if (id in seen && !isBlank(answers[id])) this.outdated.set(id, seen[id]);
    const { written } = matchAnswers(this.ids, answers);
    this.unsettled.clear();
    this.entries.forEach((entry, i) => entry.load(written[i]));
    this.isSlow = true;
    this.student = student;
    this.strays = record(Object.entries(answers).filter(([id]) => findName(this.ids, id) < 0));
    this.gradeAllPractice();
    this.checked.send();
  }

  /** Takes a file's answers, and keeps its own where the file has none. Throws Unreadable, and then changes nothing. */
  load(source: Uint8Array, file: string): Loaded {
    const read = readSubmission(source, file);
    const conflict = conflictIn(read, this.kit);
    if (conflict) throw new Unreadable(`${file}: ${conflict}`);
    const aligned = align(read, this.kit);
    const given = aligned.submission;
    const { written, notes } = matchAnswers(this.ids, given.answers);
    const taken = this.kit.questions.flatMap((question, i) =>
      checkForm(question, written[i]).status === 'missing' ? [] : [[question.id, written[i]] as const],
    );
    if (taken.length === 0) throw new Unreadable(`${file}: it answers none of these questions`);
    const strays = Object.entries(given.answers).filter(([id]) => findName(this.ids, id) < 0);
    const added = [...taken, ...strays].map(([id, answer]) => [id, storable(answer, `${file}: ${id}`)] as const);
    const { student, answers, seen } = this.submission();
    const theirs = added.flatMap(([id]) => (given.seen?.[id] ? [[id, given.seen[id]] as const] : []));
    this.restore({
      student: given.student ?? student,
      answers: record([...Object.entries(answers), ...added]),
      seen: seen && record([...Object.entries(seen), ...theirs]),
    });
    this.changed.send();
    return { answers: taken.length, notes: [...editNotes(aligned), ...notes] };
  }

  private edited(entry: Entry): void {
    this.outdated.delete(entry.question.id);
    this.unsettled.add(entry);
    clearTimeout(this.timer);
    const timedSettle = () => {
      const start = performance.now();
      this.settle();
      this.isSlow = performance.now() - start > QUICK_MS;
    };
    if (entry.question.practice || this.isSlow) this.timer = setTimeout(timedSettle, PAUSE_MS);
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
