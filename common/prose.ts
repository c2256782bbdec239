/* Pieces of the Markdown that prompts and conventions are written in. */

/** A name as a code span, so that no character of it is read as markup. */
export function code(name: string): string {
  const longestRun = (name.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return `${fence}${padding}${name.replace(/\s+/g, ' ')}${padding}${fence}`;
}

/** "a, b and c". */
export function inWords(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** A name inside a sentence of Markdown, so that `a*b` or `$5` shows as it was typed. */
export function plain(name: string): string {
  return name.replace(/[\\`*_$[\]<>&~]/g, '\\$&');
}
