import { GREEK } from './greek.js';
import { images, isReachable, type Board } from '../reference/trees/tictactoe.js';
import { readBoard } from './boards.js';

const PRINTABLE_ASCII = /^[ -~]*$/;

export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** What NumPy prints before the bracket of `np.int64(1)`. */
export const NUMPY_TYPE = /\b(?:np|numpy)\.(?:u?int\d*|float\d*|str_)(?=\()/g;
const NUMPY_SCALAR = new RegExp(String.raw`${NUMPY_TYPE.source}\(('?)([^()]*)\1\)`, 'g');

export const withoutNumpy = (text: string) => text.replace(NUMPY_SCALAR, '$2');

/** `3`, `+3` and `3.0` give one text. A padded `03` is a code, not a number. */
export function wholeNumber(name: string): string | undefined {
  const match = /^(?:\+|(-))?(0|[1-9]\d*)(?:\.0+)?$/.exec(fold(name));
  return match ? (match[1] && match[2] !== '0' ? '-' : '') + match[2] : undefined;
}

/** What keyboards and word processors make of plain text: wide letters, curly primes, long dashes, unseen marks. */
function asTyped(name: string): string {
  return name.normalize('NFKC').replace(/[‘’′]/g, "'").replace(/[−–‐]/g, '-').replace(INVISIBLE, '');
}

/** A name without its letter case, its outer spaces and its typography. */
export function fold(name: string): string {
  return (PRINTABLE_ASCII.test(name) ? name : asTyped(name)).trim().toLowerCase();
}

/** A name without the quotes that a prompt or a program put around it. */
export const unquoted = (name: string): string => name.replace(/^\s*["'“‘`]([^]+)["'”’`]\s*$/, '$1');

const CELL = /^[([]?\s*(\d+)(?:\.0)?(?:\s*,\s*|\s+)(\d+)(?:\.0)?\s*[)\]]?$/;

function cell(name: string): string | undefined {
  const match = CELL.exec(fold(name));
  return match ? `(${Number(match[1])},${Number(match[2])})` : undefined;
}

const TRUTHS: Record<string, string> = { true: '1', false: '0' };

/** A state of several parts, as Python or JSON prints it. */
function tuple(name: string): string {
  const parts = fold(withoutNumpy(name))
    .replace(/^[([](.*?),?[)\]]$/s, '$1')
    .split(',');
  const plain = (part: string) =>
    part
      .trim()
      .replace(/^(['"])(.*)\1$/s, '$2')
      .replace(/^np\.(true|false)_$/, '$1');
  return `(${parts
    .map(plain)
    .map((part) => (Object.hasOwn(TRUTHS, part) ? TRUTHS[part] : (wholeNumber(part) ?? part)))
    .join()})`;
}

/** A state and a reward, which may be a fraction or have three decimals. */
function outcome(name: string): string | undefined {
  const [, state, reward, divisor = 1] =
    /^\((.*),([-+]?[\d.]+(?:e-?\d+)?)(?:\s*\/\s*(\d+))?\)$/s.exec(tuple(name)) ?? [];
  return state && `${tuple(state)} ${Math.round((1000 * Number(reward)) / Number(divisor))}`;
}

/** The parts of a state such as `(3,4)`, if each can index an array. */
export function indicesIn(name: string): number[] | undefined {
  const text = tuple(name);
  return /^\(\d+(?:,\d+)+\)$/.test(text) ? text.slice(1, -1).split(',').map(Number) : undefined;
}

const MOVES = new Map(
  Object.entries({
    up: 'u north n ↑ ⬆ ⇧ ▲ ^',
    down: 'd south s ↓ ⬇ ⇩ ▼ v',
    left: 'l west w ← ⬅ ⇦ ◀ < <-',
    right: 'r east e → ➡ ⮕ ⇨ ▶ > ->',
    'up-left': 'ul nw ↖ ⬉',
    'up-right': 'ur ne ↗ ⬈',
    'down-left': 'dl sw ↙ ⬋',
    'down-right': 'dr se ↘ ⬊',
    stay: 'noop no-op ○ • ●',
  }).flatMap(([move, aliases]) => [move, ...aliases.split(' ')].map((alias) => [alias, move] as const)),
);

const WAY = '(up|down|left|right|north|south|east|west)';
const DIAGONAL = new RegExp(`^${WAY}[-_ ]?${WAY}$`);

function move(name: string): string | undefined {
  const folded = fold(name);
  const parts = MOVES.has(folded) ? null : DIAGONAL.exec(folded);
  if (!parts) return MOVES.get(folded);
  const [first, second] = [MOVES.get(parts[1]), MOVES.get(parts[2])];
  return MOVES.get(`${first}-${second}`) ?? MOVES.get(`${second}-${first}`);
}

/** A tree's node, whose path may also start at the root. */
function path(name: string): string {
  return name.trim().replace(/^root\./i, '');
}

/** A move in a tree, which may also be written as the path of the node that it leads to. */
function lastMove(name: string): string {
  return fold(name.slice(name.lastIndexOf('.') + 1));
}

function bound(name: string): string | undefined {
  const word = fold(name).replace(/[-_ ]?cut([-_ ]?off)?$/, '');
  return word === 'alpha' || word === 'α' ? 'alpha' : word === 'beta' || word === 'β' ? 'beta' : undefined;
}

const greek = (name: string) => (Object.hasOwn(GREEK, name) ? GREEK[name] : name);

function reachableBoard(name: string): Board | undefined {
  const found = readBoard(name);
  return found !== undefined && isReachable(found) ? found : undefined;
}

const board = (name: string) => reachableBoard(name)?.toString();

function symmetricBoard(name: string): string | undefined {
  const found = reachableBoard(name);
  return found === undefined ? undefined : String(Math.min(...images(found)));
}

/** Each turns every way to write a name into one text, or gives undefined for what is no such name. */
export const spellings = {
  cell,
  tuple,
  outcome,
  move,
  someMoves: move,
  path,
  lastMove,
  bound,
  greek,
  board,
  symmetricBoard,
} satisfies Record<string, (name: string) => string | undefined>;

export type Spelling = keyof typeof spellings;

export const spellsBoards = (spelling?: Spelling) => spelling === 'board' || spelling === 'symmetricBoard';

export const spellsPaths = (spelling?: Spelling) => spelling === 'path' || spelling === 'lastMove';
