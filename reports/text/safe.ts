/* Control characters, and those that turn the direction of text. */
const UNSAFE = /[^\P{Cc}\n]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Text that stays text in a terminal and in a CI log, whose runner obeys `::` at the start of a line and `##[` anywhere. */
export function safeText(text: string): string {
  const visible = text.replace(UNSAFE, (character) =>
    character === '\t' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return visible.includes('::') || visible.includes('##')
    ? visible.replace(/^(\s*):(?=:)/gm, '$1\\:').replace(/##(?=\w*\[)/g, '#\\#')
    : visible;
}
