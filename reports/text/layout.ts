/** Follows a wrong entry, so that no meaning rests on colour. */
export const WRONG = '✗';

/** Pads each column to its widest cell. Columns from `firstRight` on are aligned right. */
export function columns(rows: readonly (readonly string[])[], firstRight = Infinity): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
  const pad = (cell: string, i: number) => (i < firstRight ? cell.padEnd(widths[i]) : cell.padStart(widths[i]));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

export function indent(lines: readonly string[], by = '  '): string[] {
  return lines.map((line) => (line === '' ? line : by + line));
}

/** A label, with one line beside it or several below it. */
export function labelled(label: string, lines: readonly string[]): string[] {
  return lines.length === 1 ? [`${label}: ${lines[0]}`] : [`${label}:`, ...indent(lines)];
}

const WIDTH = 110;

/** Labelled blocks next to each other, or one below the other if they are too wide. */
export function sideBySide(blocks: readonly (readonly [label: string, lines: readonly string[]])[]): string[] {
  const height = Math.max(...blocks.map(([, lines]) => lines.length));
  const rows = Array.from({ length: height }, (_, i) => blocks.map(([, lines]) => `${lines[i] ?? ''}    `));
  const joined = columns([blocks.map(([label]) => `${label}    `), ...rows]);
  return joined.every((line) => line.length <= WIDTH)
    ? joined
    : blocks.flatMap(([label, lines]) => labelled(label, lines));
}
