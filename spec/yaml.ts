import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  type Document,
  type ErrorCode,
  type Node,
  type YAMLMap,
} from 'yaml';
import { isRecord, record, type Data } from '../common/data.js';
import { placeAt, SpecError, type Fault } from './faults.js';
import { quote } from '../common/phrases.js';
import { hasMoreThan, WRAPPINGS } from '../common/text.js';
import { slipIn } from './yaml-slips.js';

const MAX_SPEC_CHARACTERS = 5_000_000;
/** Line ends, commas, colons and brackets. The parser takes up to a kilobyte for each. */
const MAX_SPEC_SEPARATORS = 1_000_000;
const MAX_SPEC_DEPTH = 250;
/** Counted with every alias written out. */
const MAX_SPEC_VALUES = 2_000_000;

/** A YAML file as data, and the way back from a path in the data to a line and column. */
export interface Source {
  readonly data: Data;
  locate(fault: Fault): Fault;
}

const UNTYPED_CHARACTERS: [RegExp, string][] = [
  [/[\0\uFFFD]/, 'the file is not UTF-8 text; save it as UTF-8'],
  [
    /\u00A0(?<=^ *(?:(?:- )*[\w-]+:)?\u00A0)/m,
    'this is a no-break space, as word processors and web pages give; type a plain one',
  ],
];

const PLAINER: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'a file holds one assignment, but "---" starts another',
  RESOURCE_EXHAUSTION: `the file passes the limit of ${MAX_SPEC_DEPTH} levels of nesting`,
};

function hintFor(code: ErrorCode): string {
  if (code === 'BAD_DQ_ESCAPE') return '. Put text with backslashes in single quotes';
  return code === 'BLOCK_AS_IMPLICIT_KEY' ? '. Put text that holds ": " in quotes' : '';
}

/** The parser makes an Error for each stray bracket, and their stacks would take most of its time. */
function parseQuickly(text: string): Document.Parsed {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function parseYaml(written: string, file: string): Source {
  const text = written.replace(/\r\n?/g, '\n');
  const faultAt = (offset: number, message: string): Fault => ({
    message,
    path: [],
    place: placeAt(file, text, offset),
  });
  if (text.length > MAX_SPEC_CHARACTERS) {
    throw new SpecError([faultAt(0, `the file is too large: the limit is ${MAX_SPEC_CHARACTERS} characters`)]);
  }
  if (hasMoreThan(MAX_SPEC_SEPARATORS, /[\n,:[\]{}]|- /g, text)) {
    const limit = `${MAX_SPEC_SEPARATORS} lines, commas, colons and brackets`;
    throw new SpecError([faultAt(0, `the file is too large: the limit is ${limit}`)]);
  }
  for (const [pattern, message] of /[\0\uFFFD\u00A0]/.test(text) ? UNTYPED_CHARACTERS : []) {
    const offset = text.search(pattern);
    if (offset >= 0) throw new SpecError([faultAt(offset, message)]);
  }
  const wrapping = WRAPPINGS.find(([pattern]) => pattern.test(text));
  if (wrapping) throw new SpecError([faultAt(0, wrapping[1])]);
  const document = parseQuickly(text);
  // The errors after the first mostly follow from it.
  const [error] = document.errors;
  if (error)
    throw new SpecError([
      faultAt(error.pos[0], PLAINER[error.code] ?? `broken YAML: ${error.message}${hintFor(error.code)}`),
    ]);
  const data = new Converter(text, faultAt).whole(document.contents);
  return {
    data,
    locate: (fault) => ({ ...fault, place: fault.place ?? placeAt(file, text, offsetOf(document, fault)) }),
  };
}

/** The start of the deepest node on the fault's path that exists. */
function offsetOf(document: Document, { path, atKey }: Fault): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const [depth, key] of path.entries()) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && item.key.value === String(key))
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const isBlock = (isMap(node) || isSeq(node)) && !node.flow;
    const pointed = pair && (isBlock || (atKey && depth === path.length - 1)) ? pair.key : node;
    if (!isNode(pointed)) break;
    offset = pointed.range![0];
  }
  return offset;
}

class Converter {
  private readonly faults: Fault[] = [];
  private readonly anchors = new Map<string, { data: Data; size: number; height: number }>();
  private size = 0;
  private deepest = 0;

  constructor(
    private readonly text: string,
    private readonly faultAt: (offset: number, message: string) => Fault,
  ) {}

  whole(root: unknown): Data {
    const data = this.convert(root, 0);
    if (this.faults.length > 0) throw new SpecError(this.faults);
    return data;
  }

  private fault(node: Node, message: string): void {
    if (this.faults.length < 20) this.faults.push(this.faultAt(node.range![0], message));
  }

  private grow(node: Node, size: number, depth: number): void {
    this.size += size;
    this.deepest = Math.max(this.deepest, depth);
    if (this.size <= MAX_SPEC_VALUES && depth <= MAX_SPEC_DEPTH) return;
    const limit = depth > MAX_SPEC_DEPTH ? `${MAX_SPEC_DEPTH} levels of nesting` : `${MAX_SPEC_VALUES} values`;
    throw new SpecError([
      this.faultAt(node.range![0], `the file passes the limit of ${limit}, with its aliases written out`),
    ]);
  }

  private convert(node: unknown, depth: number): Data {
    if (!isNode(node)) return '';
    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source);
      if (anchor) this.grow(node, anchor.size, depth + anchor.height);
      else this.fault(node, `*${node.source} is an alias, but no anchor &${node.source} ends before it`);
      return anchor?.data ?? '';
    }
    const [sizeBefore, deepestBefore] = [this.size, this.deepest];
    this.deepest = depth;
    this.grow(node, 1, depth);
    let data: Data;
    if (isMap(node)) data = this.convertMap(node, depth);
    else data = isSeq(node) ? node.items.map((item) => this.convert(item, depth + 1)) : String(node.source ?? '');
    if (node.anchor)
      this.anchors.set(node.anchor, { data, size: this.size - sizeBefore, height: this.deepest - depth });
    this.deepest = Math.max(this.deepest, deepestBefore);
    return data;
  }

  private convertMap(map: YAMLMap, depth: number): Data {
    const entries = new Map<string, Data>();
    const merged: [string, Data][] = [];
    for (const pair of map.items) {
      const place = isNode(pair.key) ? pair.key : map;
      const [key, value] = [this.convert(pair.key, depth + 1), this.convert(pair.value, depth + 1)];
      const slip = typeof key === 'string' && slipIn(key, pair.value, this.text);
      if (slip) this.fault(pair.value as Node, slip);
      if (typeof key !== 'string') this.fault(place, 'a key must be text: put it in quotes');
      else if (pair.value === null) this.fault(place, keyWithoutValue(key));
      else if (key === '<<' && [value].flat().every(isRecord))
        merged.push(...[value].flat().reverse().flatMap(Object.entries));
      else if (entries.has(key)) this.fault(place, `the key ${quote(key)} is given twice`);
      else entries.set(key, value);
    }
    return record([...merged, ...entries]);
  }
}

function keyWithoutValue(key: string): string {
  if (key.includes(':')) return `${quote(key)} needs a space after its colon`;
  if (key.startsWith('(')) return 'inside { }, a cell needs quotes, as in "(1,2)"';
  return `${quote(key)} has no value. Inside { }, a comma ends an entry: write 0.5, not 0,5, and put text with commas in quotes`;
}
