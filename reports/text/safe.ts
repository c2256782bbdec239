/* Control characters, and those that turn the direction of text. */
const UNSAFE = /[^\n -~\u00A0-\u2027\u202F-\u2065\u206A-\uFFFF]/g;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text that stays text in a terminal and in a CI log, whose runner obeys `::` at the start of a line and `##[` anywhere. */
export function safeText(text: string): string {
  const visible = text.replace(UNSAFE, (character) => (character === '\t' ? ' ' : escaped(character)));
  return visible.includes('::') || visible.includes('##')
    ? visible.replace(/^([^\S\n]*):(?=:)/gm, '$1\\:').replace(/##(?=\w*\[)/g, '#\\#')
    : visible;
}

/** One line of someone's text. */
export function safeLine(text: string): string {
  return safeText(text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)));
}

/** JSON that is as safe to print as `safeText`, and parses to the same value. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\x7F-\x9F\u2028\u2029\u202A-\u202E\u2066-\u2069]|#(?=#)/g, escaped);
}
