import { plainNotation } from '../formula-tokens.js';
import { GREEK } from '../greek.js';

const GREEK_WORD = new RegExp(
  String.raw`\\?(?:var)?(${Object.values(GREEK)
    .sort((a, b) => b.length - a.length)
    .join('|')})`,
  'g',
);
const LETTER_OF = new Map(Object.entries(GREEK).map(([letter, word]) => [word, letter]));

/** Each way to write a sign, with the one that the parser knows. */
const SIGNS: readonly [RegExp, string][] = [
  [
    /\\(?:begin|end)\{\w+\*?\}|\\[()[\]\\]|[$&~]|\\[,;:! ]|\\(?:q?quad|limits|nolimits|displaystyle|textstyle)(?![a-z])/g,
    ' ',
  ],
  [/\\(?:left|right|[bB]igg?[lrm]?)(?![a-z])\.?/g, ''],
  [/\\(?:operatorname\*?|math[a-z]{2,4}|text(?:rm|it)?|mbox|boldsymbol)\s*\{([^{}]*)\}/g, '$1'],
  [/\\underset\s*(\{[^{}]*\})\s*\{([^{}]*)\}/g, '$2_$1'],
  [/\\[lr]?(?:mid|vert)(?![a-z])|[∣│]/g, '|'],
  [/\\(?:cdot|times)(?![a-z])|[×⋅∙]/g, '·'],
  [/\\(?:star|ast)(?![a-z])|[∗⋆]/g, '*'],
  [/\\(?:gets|leftarrow|doteq|coloneqq)(?![a-z])|<-|:=|[←≐≔]/g, '='],
  [/\\in(?![a-z])|(?<=\s)in(?=\s)/g, '∈'],
  [/\\prime|[′’‘ʹ]/g, "'"],
  [/\^(?:\{\s*('+)\s*\}|('))/g, '$1$2'],
  [/\\\{|\\lbrace|\\lbrack|\[/g, '('],
  [/\\\}|\\rbrace|\\rbrack|\]/g, ')'],
  [/\\Sigma|[Σ∑]/g, 'sum'],
  [/\\[dt]frac/g, '\\frac'],
  [/\\?arg\s*\\?(?=max|min)/g, 'arg'],
  [/\\(?=sum|max|min|exp|ln|log|sqrt)/g, ''],
];

/** Text or TeX in one notation, with Greek letters as letters and no space before or within a script. */
export function plainEquation(text: string): string {
  const signed = SIGNS.reduce((plain, [written, sign]) => plain.replace(written, sign), plainNotation(text));
  return signed
    .replace(/(?:sum|max|min)(?=\s*_)/gi, (operator) => operator.toLowerCase())
    .replace(GREEK_WORD, (_, word: string) => LETTER_OF.get(word)!)
    .replace(/\s*([_^])\s*(\{[^{}]*\})?/g, (_, sign: string, script = '') => sign + script.replace(/\s/g, ''))
    .replace(/\s+'/g, "'")
    .replace(/[\s.,]+$/, '')
    .trim();
}

/** A name as its letter, its script, its primes, and its * or π. */
export function partsOfName(name: string): { stem: string; script: string; primes: string; mark: string } {
  const [, stem, rest] = /^(\p{L}[\p{L}\d]*?)(π?(?:[_^*'].*)?)$/u.exec(name) ?? ['', name, ''];
  const mark = /[*π]/.exec(rest)?.[0] ?? '';
  return { stem, mark, primes: rest.replace(/[^']/g, ''), script: rest.replace(/[_^{}'*π]/g, '') };
}

export const wordForLetter = (letter: string): string | undefined =>
  Object.hasOwn(GREEK, letter) ? GREEK[letter] : undefined;
