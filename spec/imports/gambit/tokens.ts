import { TextError } from '../../faults.js';
import { quote } from '../../../common/phrases.js';

interface Token {
  /** A `word` is a number, a keyword or a mistake. A `string` has lost its quotes and escapes. */
  type: '{' | '}' | ',' | 'string' | 'word' | 'end';
  text: string;
  offset: number;
}

/** Reads a file one token at a time, so that a fault is found without reading the rest. */
export class Tokens {
  next: Token;
  private readonly pattern = /[{},"]|[^\s{},"]+/g;

  constructor(private readonly text: string) {
    this.next = this.scan();
  }

  take(): Token {
    const taken = this.next;
    this.next = this.scan();
    return taken;
  }

  accept(type: Token['type']): Token | undefined {
    return this.next.type === type ? this.take() : undefined;
  }

  expect(type: Token['type'], wanted: string): Token {
    if (this.next.type !== type) throw unexpected(this.next, wanted);
    return this.take();
  }

  private scan(): Token {
    const match = this.pattern.exec(this.text);
    if (!match) return { type: 'end', text: '', offset: this.text.trimEnd().length };
    const { 0: text, index: offset } = match;
    if (text === '"') return { type: 'string', text: this.restOfString(offset), offset };
    return { type: text === '{' || text === '}' || text === ',' ? text : 'word', text, offset };
  }

  private restOfString(opening: number): string {
    let end = opening + 1;
    while (end < this.text.length && this.text[end] !== '"') end += this.text[end] === '\\' ? 2 : 1;
    if (end >= this.text.length) throw new TextError('this quote is never closed', opening);
    this.pattern.lastIndex = end + 1;
    return this.text.slice(opening + 1, end).replace(/\\(["\\])/g, '$1');
  }
}

export function unexpected(token: Token, wanted: string): TextError {
  const shown = quote(token.text);
  const found = token.type === 'end' ? 'the file ends' : `found ${token.type === 'string' ? 'the text ' : ''}${shown}`;
  return new TextError(`expected ${wanted}, but ${found}`, token.offset);
}
