import { isScalar, Scalar } from 'yaml';

/* Sound YAML that says something else than its author meant. */

/** In double quotes, `\beta` is a backspace and "eta". */
const EATEN_COMMAND = /[^\P{Cc}\n][a-z]|\n(?:u|eq|abla)\b/u;

function gridSlip({ type, source = '', range }: Scalar, text: string): string | undefined {
  const lines = text.slice(range![0], range![1]).trim().split('\n');
  const rowsTyped = lines.length - Number(type === Scalar.BLOCK_FOLDED);
  if (type !== Scalar.BLOCK_LITERAL && rowsTyped > 1 && !source.trim().includes('\n')) {
    return 'YAML joins these rows into one; write "grid: |" above them';
  }
  const after = text.slice(range![1], range![2]).split('\n')[0];
  return type === Scalar.PLAIN && after.includes('#') && !/\p{L}{2}/u.test(after)
    ? 'YAML takes this wall for the start of a comment; write "grid: |" above the rows'
    : undefined;
}

/** What is wrong with the value under `key`, in a file that holds `text`. */
export function slipIn(key: string, value: unknown, text: string): string | undefined {
  if (!isScalar(value)) return undefined;
  if (key === 'grid') return gridSlip(value, text);
  const { type, source = '' } = value;
  return type === Scalar.QUOTE_DOUBLE && source.includes('$') && EATEN_COMMAND.test(source)
    ? 'in double quotes, a backslash starts an escape. Put text with backslashes in single quotes'
    : undefined;
}
