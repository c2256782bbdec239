/** A name inside a sentence of Markdown, so that `a*b` or `$5` shows as it was typed. */
export function plain(name: string): string {
  return name.replace(/[\\`*_$[\]<>&~]/g, '\\$&');
}
