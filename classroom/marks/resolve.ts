import { addTo, distinct } from '../../common/collections.js';

/**
 * The `ref` cell of a row that Bellmark adds. Spreadsheets leave it alone, so it still says whose row it is
 * after they have turned `007` into 7 and `17.10` into 17.1.
 */
interface Ref {
  student: string;
  question: string;
  /** The fingerprint of the answer. */
  answer: string;
  /** The score that it had without a mark, where a page recorded that. */
  automatic?: string;
}

export const formatRef = ({ student, question, answer, automatic }: Ref): string =>
  ['ref', student, question, answer, ...(automatic ? [automatic] : [])]
    .map((part) => Buffer.from(part).toString())
    .map(encodeURIComponent)
    .join(':');

export function parseRef(text: string): Ref | undefined {
  try {
    const [label, student, question, answer, automatic] = text.split(':').map(decodeURIComponent);
    return label === 'ref' && answer ? { student, question, answer, automatic } : undefined;
  } catch {
    return undefined;
  }
}

const NUMBER = /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;
const SHORTENED = /^\d(?:[.,](\d+))?E\+\d+$/;
const DATE_OR_TIME = /^\d+(?:[-/.: ]+(?:\d+|\p{L}{3,4})){1,3}(?: [AP]M)?$|^\p{L}{3}[- ]\d+$/u;
/** Ids such as `3-1`, `1.2` and `1a`, which a spreadsheet may take for a date or a time. */
const DATE_PRONE = /^\d+(?:[-/.:]\d+){1,2}$|^\d\d? ?[ap]$/i;

const numberIn = (text: string) => Number(text.replace(',', '.'));

/** What is left of an id whatever a spreadsheet or a typist does to it. Long numbers keep every digit. */
function essence(text: string): string {
  if (/^\d+$/.test(text)) return text.replace(/^0+(?=.)/, '');
  return NUMBER.test(text) ? String(numberIn(text)) : text.normalize().toLowerCase();
}

function mayHaveBecome(id: string, text: string): boolean {
  const shortened = SHORTENED.exec(text);
  if (shortened && NUMBER.test(id))
    return +numberIn(id).toExponential(Math.min(shortened[1]?.length ?? 0, 20)) === numberIn(text);
  return NUMBER.test(text) && essence(id) === essence(text);
}

/** Finds the student or the question that a cell means. */
export class Resolver {
  private index?: Map<string, string[]>;

  constructor(private readonly known: readonly { id: string; aliases: readonly string[] }[]) {}

  /** One id, none, or several if the cell is unclear. `original` is what Bellmark wrote in that cell. */
  find(text: string, original?: string): string[] {
    const alike = this.alike(text);
    if (original !== undefined && original !== text) {
      const becameDate = alike.length === 0 && DATE_PRONE.test(original) && DATE_OR_TIME.test(text);
      if (becameDate || mayHaveBecome(original, text)) return this.alike(original).filter((id) => id === original);
    }
    if (alike.includes(text)) return [text];
    if (original === text) return [];
    return SHORTENED.test(text) ? this.known.map(({ id }) => id).filter((id) => mayHaveBecome(id, text)) : alike;
  }

  private alike(text: string): string[] {
    if (!this.index) {
      this.index = new Map();
      for (const { id, aliases } of this.known) {
        for (const key of distinct([id, ...aliases].map(essence))) addTo(this.index, key, id);
      }
    }
    return this.index.get(essence(text)) ?? [];
  }
}
