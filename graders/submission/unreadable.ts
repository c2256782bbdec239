import { formatFault, placeAt } from '../../spec/faults.js';
import { WRAPPINGS } from '../../common/text.js';

/** A file that holds no answers that we can read. It gets no score. */
export class Unreadable extends Error {}

export function unreadableAt(file: string, text: string, offset: number, message: string): Unreadable {
  const place = placeAt(file, text, offset);
  const isBinary = /[\0\uFFFD]/.test(place.source) || place.source === '';
  return new Unreadable(
    isBinary ? `${file}:${place.line}:${place.column}: ${message}` : formatFault({ message, path: [], place }),
  );
}

const OTHER_FORMATS: [RegExp, string][] = [
  [/^\s*$/, 'the file is empty'],
  [/^%PDF/, 'this is a PDF, not JSON'],
  ...WRAPPINGS,
  [/^PK[^\w\s]/, 'this is a zip or an Office document, not JSON'],
  [/^.PNG|^.{6}(JFIF|Exif)/s, 'this is an image, not JSON'],
  [/^\s*</, 'this is a web page or XML, not JSON'],
  [/^version \S+git-lfs/, 'this is a Git LFS pointer, not the file itself'],
  [/^(\0[^\0]|[^\0]\0){2}/, 'this seems to be UTF-16 without a byte-order mark; save it as UTF-8'],
  [/\0/, 'this is a binary file, not JSON'],
  [/^\s*[a-z]/i, 'the file starts with a word, and JSON starts with {'],
];

/** What a file seems to be, if that is plainly not JSON. */
export function otherFormat(text: string): string | undefined {
  const start = text.slice(0, 1000);
  return OTHER_FORMATS.find(([pattern], i) => pattern.test(i === 0 ? text : start))?.[1];
}

/** Each is tried on the text from the start of the word where parsing stopped. */
const SLIPS: [RegExp, string][] = [
  [/^(True|False|None)\b/, "this is Python's spelling; write true, false or null, or save the file with json.dump"],
  [/^(nan|inf)\b/, 'this is not a JSON number; write it in quotes, or save the file with json.dump'],
  [/^(np\.|array\(|tensor\()/, 'this is a printed NumPy value; use float(x) or x.tolist(), and json.dump'],
  [/^\(/, 'JSON has no tuples; write a cell in quotes, as "(1,2)", and a list in [ ]'],
  [/^[“”‘’„]/, 'this is a curly quote from a word processor; type a straight " in a plain text editor'],
  [/^#/, 'a comment starts with //, not #'],
  [/^[-\d.]+\s*:/, 'a key needs quotes, as "1"'],
  [/^−/, 'this is a typeset minus; type a plain -'],
  [/^<{7}/, 'this is an unresolved Git merge conflict'],
  [/^[-\d.]*\s*[/*^%−!]/, 'put a fraction or a formula in quotes, as "1/3"'],
  [/^["']/, 'a comma or a closing quote seems to be missing before this'],
  [/^\p{L}/u, 'a name needs quotes, and a quote inside text needs a backslash before it'],
  [/^(?!\s)[\p{Cf}\p{Cc}]/u, 'an invisible character stands here; delete it'],
];

export function likelySlip(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - 40), offset);
  const word = text.slice(offset - /[\w./-]*$/.exec(before)![0].length, offset + 40);
  if (/\d,$/.test(before) && /^\d+\s*[,}\n]/.test(word)) return 'write a decimal point, as 0.5, not a comma';
  if (/^[\r\n]/.test(text[offset] ?? ''))
    return 'text cannot run over lines; close its quote, or write \\n for a line break';
  if (/\\[ux]?$/.test(before)) return 'a backslash in text must be doubled, as \\\\';
  return SLIPS.find(([pattern]) => pattern.test(word))?.[1];
}
