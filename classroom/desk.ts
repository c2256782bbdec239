import { distinct } from '../common/collections.js';
import { quote } from '../common/phrases.js';
import { writeValue } from '../graders/forms/index.js';
import { leadsTeam, type Student, teamOf } from './class-list.js';
import { safeNames } from './files/names.js';
import { History, LAST_RUN } from './history.js';
import { InputError } from './input-error.js';
import type { GivenMark } from './marks/given-mark.js';
import { markableOf } from './marks/markable.js';
import { MarksLog } from './marks/marks-log.js';
import { PendingAnswers } from './marks/pending.js';
import { MarksReader } from './marks/read-marks.js';
import { marksOf, type OpenClass } from './open-class.js';
import { recordIn } from './output/output-folder.js';
import type { Changes, ClassReport, Markable, PendingAnswer } from './report.js';
import { ClassReview, review, type Reviewed } from './review.js';

/** A class held in memory, so that one new mark grades no one again. */
export class Desk {
  readonly opened: OpenClass;
  /** By name: the files that answers link to. */
  readonly files = new Map<string, () => string | Uint8Array>();
  private readonly places: Map<string, number>;
  private readonly stems: string[];
  private reader: MarksReader;
  private history: History;

  constructor(
    opened: OpenClass,
    private readonly log: MarksLog,
  ) {
    const { students } = opened.list;
    const assessed = new Map(students.map((student) => [student, opened.assess(student)]));
    this.opened = { ...opened, assess: (student) => assessed.get(student)! };
    this.places = new Map(students.map(({ id }, place) => [id, place]));
    this.stems = safeNames(students.map(({ id }) => id));
    this.reader = marksOf(opened);
    this.history = this.historySince();
  }

  /** Takes up marks files that have changed, and what was last published. */
  refresh(): void {
    this.reader = marksOf(this.opened);
    this.history = this.historySince();
  }

  /** The class as it stands, with every essay. */
  report(): ClassReport {
    const essays = this.essays();
    const all = new ClassReview(this.opened, this.reader.marks, this.historySince());
    this.opened.list.students.forEach((student, i) => essays.add(all.take(student), this.stems[i]));
    return { ...all.finish(), pending: essays.shown, pendingCount: essays.rows.length, feedbackZip: false };
  }

  /** Whose grades differ from those at another desk. */
  changesFrom(earlier: Desk): Changes {
    return this.recorded(earlier.recorded('').written.join('\n')).finish()!;
  }

  review(id: string): Reviewed {
    const student = this.opened.list.students[this.places.get(id) ?? -1];
    if (!student) throw new InputError(`no student has the id ${quote(id)}`);
    return review(this.opened, student, this.reader.marks, this.history);
  }

  filesOf({ id, candidates, otherFiles }: Student): PendingAnswer['files'] {
    const place = this.places.get(id)!;
    const all = { ...this.opened.list.students[place], otherFiles: [...otherFiles, ...candidates] };
    return this.essays().linkFiles(all, `${this.stems[place]} all`);
  }

  /** All who gave the same wrong answer to the same problem as this student, and earned the same for it. */
  sameWrong(id: string, question: string): Markable[] {
    const index = this.opened.assignment.questions.findIndex((one) => one.id === question);
    const signOf = (student: Student) => {
      const assessment = this.opened.assess(student);
      if (assessment.status !== 'graded' || index < 0) return undefined;
      const { status, answer, score } = assessment.result.questions[index];
      if (status !== 'incorrect' && status !== 'partial') return undefined;
      const { shape } = assessment.key.questions[index].solution;
      return JSON.stringify([score, writeValue(shape, answer), assessment.key.edition.questions[index].readings]);
    };
    const { student } = this.review(id);
    const sign = signOf(student);
    const isAlike = (other: Student) =>
      other === student || (!student.partners.includes(other) && leadsTeam(other) && signOf(other) === sign);
    return sign === undefined
      ? []
      : this.opened.list.students.filter(isAlike).map((one) => markableOf(this.review(one.id), question));
  }

  /** Returns those whose grades the marks bear on. Throws an InputError, and keeps none, if one is unfit. */
  mark(given: readonly GivenMark[], marker: string): Reviewed[] {
    const students = distinct(given.flatMap(({ student }) => teamOf(this.review(student).student)));
    this.log.add(given, marker, this.reader, this.opened.assignment.name);
    return students.map(({ id }) => this.review(id));
  }

  private essays(): PendingAnswers {
    return new PendingAnswers((name, read) => this.files.set(name, read), true);
  }

  private historySince(record = recordIn(this.opened.source.out, LAST_RUN)): History {
    return new History(
      record,
      this.opened.assignment.questions.map(({ id }) => id),
    );
  }

  private recorded(record: string): History {
    const history = this.historySince(record);
    for (const { id } of this.opened.list.students) history.record(id, this.review(id).grades, []);
    return history;
  }
}
