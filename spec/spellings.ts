/** A name without its letter case and outer spaces. */
export function fold(name: string): string {
  return name.trim().normalize('NFC').toLowerCase();
}

const CELL = /^[([]?\s*(\d+)\s*(?:,|\s)\s*(\d+)\s*[)\]]?$/;

function cell(name: string): string | undefined {
  const match = CELL.exec(name.trim());
  return match ? `(${Number(match[1])},${Number(match[2])})` : undefined;
}

const MOVES = new Map(
  Object.entries({
    up: 'u north n ↑ ⬆ ⇧ ▲ ^',
    down: 'd south s ↓ ⬇ ⇩ ▼ v',
    left: 'l west w ← ⬅ ⇦ ◀ < <-',
    right: 'r east e → ➡ ⮕ ⇨ ▶ > ->',
  }).flatMap(([move, aliases]) => [move, ...aliases.split(' ')].map((alias) => [alias, move] as const)),
);

function move(name: string): string | undefined {
  return MOVES.get(fold(name).replace('\uFE0F', ''));
}

/** Each turns every way to write a name into one text, or gives undefined for what is no such name. */
export const spellings = { cell, move } satisfies Record<string, (name: string) => string | undefined>;

export type Spelling = keyof typeof spellings;
