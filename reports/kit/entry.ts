import type { Written } from '../../graders/forms/form.js';
import { blankOf, describeShape } from '../../graders/forms/index.js';
import { checkForm, type FormChecks } from '../../graders/kit/check-form.js';
import type { QuestionResult } from '../../graders/result.js';
import { askedEntries, type Shape } from '../../graders/shapes.js';

import type { QuestionView } from '../../graders/view.js';
import { Signal } from '../html/signal.js';
import { Blank } from './blank.js';
import { fillingOf, writtenOf, type Filling } from './filling.js';
import type { Found } from './found.js';
import { typedFrom } from './json-text.js';

const MOST_TYPED_BY_HAND = 200;

/** A long table comes from a program, so it starts as a box to paste into. */
const isPasted = (shape: Shape) =>
  shape.form === 'table' && !shape.names.grid && askedEntries(shape).length >= MOST_TYPED_BY_HAND;

/** One question's answer. One that was loaded stays just as it was written until the student changes it. */
export class Entry {
  readonly blank: Blank;
  written: Written = null;
  result: QuestionResult;
  /** What the inputs are drawn from: the question's shape, or one that takes any JSON. */
  shape: Shape;
  /** What has become of the question since it was answered. */
  earlier?: Omit<Found, 'written'>;
  private filling: Filling;

  constructor(
    readonly question: QuestionView,
    private readonly checks: FormChecks,
    edited: (entry: Entry) => void,
  ) {
    const edit = (filling: Filling) => {
      this.show(this.shape, filling);
      edited(this);
    };
    this.blank = new Blank(question.id, new Signal(), () => this.filling, edit);
    this.shape = question.shape;
    this.result = this.check(null);
    if (isPasted(question.shape)) this.showJson();
  }

  get asJson(): boolean {
    return this.shape !== this.question.shape;
  }

  get isAnswered(): boolean {
    return this.result.status !== 'missing' && !this.result.unfinished;
  }

  check(written: Written): QuestionResult {
    return checkForm(this.question, written, this.checks);
  }

  load(written: Written): void {
    this.take(written ?? null);
    if (isPasted(this.question.shape) || !this.showInputs()) this.showJson();
  }

  /** Takes up what was typed. */
  settle(): void {
    this.take(writtenOf(this.shape, this.filling));
  }

  /** False if the inputs cannot hold the answer. */
  showInputs(): boolean {
    const fitted = fillingOf(this.question.shape, this.written);
    if (fitted) this.show(this.question.shape, fitted.filling);
    return fitted !== undefined;
  }

  showJson(): void {
    const { shape } = this.question;
    this.show(
      { form: 'data', description: describeShape(shape), example: '' },
      typedFrom(this.written ?? (isPasted(shape) ? null : blankOf(shape))),
    );
  }

  private take(written: Written): void {
    this.written = written;
    this.result = this.check(written);
  }

  private show(shape: Shape, filling: Filling): void {
    this.shape = shape;
    this.filling = filling;
    this.blank.changed.send();
  }
}
