import { TextError } from '../../faults.js';
import { isPlainNumber } from '../../formula.js';
import { quote } from '../../../common/phrases.js';

export const PREAMBLE = ['discount', 'values', 'states', 'actions', 'observations'];
const RESERVED = new Set([...PREAMBLE, ...'start include exclude T O R uniform identity reset reward cost'.split(' ')]);

const NAME = /^\p{L}[\p{L}\p{M}\d_-]*$/u;

/** Walks the file word by word. `:` and `*` are words of their own, and line breaks are plain space. */
export class Words {
  /** The word that comes next, or '' at the end. */
  next = '';
  offset = 0;
  private readonly pattern = /#[^\r\n]*|[:*]|[^\s:*#]+/g;

  constructor(private readonly text: string) {
    this.take();
  }

  take(): string {
    const taken = this.next;
    let match = this.pattern.exec(this.text);
    while (match?.[0].startsWith('#')) match = this.pattern.exec(this.text);
    if (!match) this.pattern.lastIndex = this.text.length;
    this.next = match?.[0] ?? '';
    this.offset = match?.index ?? this.text.trimEnd().length;
    return taken;
  }

  accept(word: string): boolean {
    if (this.next !== word) return false;
    this.take();
    return true;
  }

  expect(word: string): void {
    if (!this.accept(word)) throw this.expected(`"${word}"`);
  }

  expected(what: string): TextError {
    return this.fault(`expected ${what}, but found ${this.shown()}`);
  }

  fault(message: string): TextError {
    return new TextError(message, this.offset);
  }

  shown(): string {
    return this.next === '' ? 'the end of the file' : quote(this.next);
  }

  /** A list runs up to the next reserved word. */
  atListEnd(): boolean {
    return this.next === '' || RESERVED.has(this.next);
  }

  atName(): boolean {
    return NAME.test(this.next) && !RESERVED.has(this.next);
  }

  atWholeNumber(): boolean {
    return /^\d+$/.test(this.next);
  }

  /** True of a mistyped number too, so that it is reported as one. */
  atNumber(): boolean {
    return /^[\d.+-]/.test(this.next);
  }

  number(): number {
    const sign = this.next === '-' || this.next === '+' ? this.take() : '';
    if (!isPlainNumber(sign + this.next)) throw this.expected('a decimal number such as 0.25');
    const value = Number(sign + this.next);
    if (!Number.isFinite(value)) throw this.fault(`${this.shown()} is too large a number`);
    this.take();
    return value;
  }

  /** A number from 0 to 1. */
  share(what: string): number {
    const { offset } = this;
    const value = this.number();
    if (value < 0 || value > 1) throw new TextError(`${what} must be from 0 to 1, not ${value}`, offset);
    return value;
  }
}
