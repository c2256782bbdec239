import type { Written } from '../../graders/forms/form.js';
import { isPlainNumber } from '../../spec/formula-tokens.js';
import { unquoted, withoutNumpy } from '../../spec/spellings.js';

const PRINTED_ARRAY = /^(?:(?:np\.|torch\.)?(?:array|tensor)\()?(\[[^]*\])(?:,?\s*(?:dtype|shape)=[^[\]]*)?\)?$/;
const MOST_NESTING = 8;

const cellOf = (text: string): Written =>
  text === '' || /^nan$/i.test(text) ? null : isPlainNumber(text) ? Number(text) : unquoted(text);

/** Lists as NumPy prints them, with or without commas. */
function nestedLists(text: string): Written[] | undefined {
  const open: Written[][] = [[]];
  for (const [token] of withoutNumpy(text).matchAll(/[[\]]|'[^']*'|[^\s,[\]]+/g)) {
    if (token === '[') open.push([]);
    else if (token !== ']') open.at(-1)!.push(cellOf(token));
    else if (open.length > 1) open.at(-2)!.push(open.pop());
    else return undefined;
    if (open.length > MOST_NESTING || token === '...' || /^[-+*/]$/.test(token)) return undefined;
  }
  return open.length === 1 && open[0].length === 1 ? (open[0][0] as Written[]) : undefined;
}

/** The entries of a table copied from a spreadsheet or printed by NumPy. Undefined for any other text. */
export function parsePasted(pasted: string): Written[] | undefined {
  const printed = PRINTED_ARRAY.exec(pasted.trim())?.[1];
  if (printed) return nestedLists(printed);
  const lines = pasted
    .replace(/[\r\n]+$/, '')
    .replaceAll('−', '-')
    .split(/\r\n?|\n/);
  const hasTabs = pasted.includes('\t');
  const rows = lines.map((line) => (hasTabs ? line.split('\t') : line.trim().split(/\s+/)).map((cell) => cell.trim()));
  const cells = rows.flat();
  if (cells.length < 2 || !(hasTabs || cells.every(isPlainNumber))) return undefined;
  const table = rows.map((row) => row.map(cellOf));
  return table.length === 1 ? table[0] : table;
}
