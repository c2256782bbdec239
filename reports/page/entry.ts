import type { Written } from '../../graders/forms/form.js';
import { blankOf } from '../../graders/forms/index.js';
import { checkForm } from '../../graders/kit/check-form.js';
import type { QuestionResult } from '../../graders/result.js';
import type { QuestionView } from '../../graders/view.js';
import { Blank, Signal } from './blank.js';
import { fillingOf, writtenOf, type Filling } from './filling.js';
import { parseTyped, typedFrom } from './json-text.js';

/** One question's answer. One that was loaded stays just as it was written until the student changes it. */
export class Entry {
  readonly blank: Blank;
  written: Written = null;
  result!: QuestionResult;
  /** The blank then holds JSON text. */
  asJson = false;
  /** Why that text does not parse. */
  jsonFault?: string;
  private filling: Filling;

  constructor(
    readonly question: QuestionView,
    edited: (entry: Entry) => void,
  ) {
    const edit = (filling: Filling) => {
      this.filling = filling;
      this.blank.changed.send();
      edited(this);
    };
    this.blank = new Blank(question.id, new Signal(), () => this.filling, edit);
    this.load(null);
  }

  load(written: Written): void {
    this.written = written ?? null;
    this.jsonFault = undefined;
    if (!this.showInputs()) this.show(true, typedFrom(written));
    if (this.asJson && typeof written === 'string') this.jsonFault = parseTyped(written).fault;
    this.result = checkForm(this.question, this.written);
  }

  /** Takes up what was typed. */
  settle(): void {
    const { written, fault } = this.asJson
      ? parseTyped(String(this.filling))
      : { written: writtenOf(this.question.shape, this.filling), fault: undefined };
    this.written = written;
    this.jsonFault = fault;
    this.result = checkForm(this.question, written);
  }

  /** False if the inputs cannot hold the answer. */
  showInputs(): boolean {
    const fitted = fillingOf(this.question.shape, this.written);
    if (fitted) this.show(false, fitted.filling);
    return fitted !== undefined;
  }

  showJson(): void {
    this.show(true, typedFrom(this.written ?? blankOf(this.question.shape)));
  }

  private show(asJson: boolean, filling: Filling): void {
    this.asJson = asJson;
    this.filling = filling;
    this.blank.changed.send();
  }
}
