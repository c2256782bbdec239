const JUNK = /^(?:\.|~\$|(?:__MACOSX|node_modules|__pycache__|site-packages|Thumbs\.db|desktop\.ini)$)/i;
/** Canvas numbers a second upload before its last ending: `answers.json-1.txt`. */
const JSON_ENDING = /(?:\.json[5c]?(?:-[\da-f-]+(?=\.))?)+(?:\.txt)?$/i;
const TOOL_FILE = /(?:^|\/)(?:kit|package|package-lock|tsconfig)\.json$/i;
const COPY_MARK = /(?: ?\(\d+\)| - copy| copy(?: \d+)?)+$/i;

/** What systems and tools leave behind. `part` is one part of a path. */
export const isJunk = (part: string): boolean => JUNK.test(part);

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

export const isWorkbook = (name: string): boolean => /\.(?:xls[xmb]?|f?ods|numbers|gsheet)$/i.test(name);

export const isJson = (name: string): boolean => JSON_ENDING.test(name) && !TOOL_FILE.test(name);

export const isPlainText = (name: string): boolean => /\.txt$|(?:^|\/)[^./]+$/i.test(name);

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** `s001 (2).json.txt` has the stem `s001`. */
export function stemOf(name: string): string {
  const ending = JSON_ENDING.exec(name) ?? /\.[a-z][a-z\d]{0,4}$/i.exec(name);
  const stem = ending?.index ? name.slice(0, ending.index) : name;
  return stem.replace(COPY_MARK, '') || stem;
}

/** A name that says what the file is, and not whose. */
export const isGenericStem = (stem: string): boolean =>
  /^(?:my[ _-]?)?(?:answers?|solutions?|submission|hw|homework|assignment)(?:[ _-]?\d{1,2})?$/i.test(stem);

const UNSAFE = /[^\p{L}\p{N}\p{M}_@+.-]|^[.-]|\.$/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?:\.|$)/i;
/** At four bytes a character, this leaves room for a second name within the usual 255 bytes. */
const MAX_NAME_LENGTH = 40;

/**
 * A file name for each text, in order: the text itself where that is safe on every system.
 * The names stay apart on a disk that ignores letter case or the composition of accents.
 */
export function safeNames(texts: readonly string[]): string[] {
  const uses = new Map<string, number>();
  return texts.map((text) => {
    let name = text.replace(UNSAFE, '_') || '_';
    if (name.length > MAX_NAME_LENGTH) name = [...name].slice(0, MAX_NAME_LENGTH).join('');
    if (WINDOWS_DEVICE.test(name)) name = `_${name}`;
    const folded = name.normalize().toUpperCase().toLowerCase();
    const use = (uses.get(folded) ?? 0) + 1;
    uses.set(folded, use);
    return use === 1 ? name : `${name}~${use}`;
  });
}
