import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** What a case works with. */
export interface Bench {
  /** An empty folder. */
  readonly work: string;
  /** A seeded whole number, both ends included. */
  between(from: number, to: number): number;
}

export type Command = readonly (string | number)[];

export const bellmark = (...args: Command): Command => [process.execPath, 'dist/bellmark.js', ...args];

export function save({ work }: Bench, name: string, content: unknown): string {
  const path = join(work, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

/** Exit code 1 only says that someone's answers were wrong. */
export function output([program, ...args]: Command): string {
  const run = spawnSync(String(program), args.map(String), { encoding: 'utf8', maxBuffer: 1 << 30 });
  if (run.error || run.status! > 1)
    throw new Error(`${program} ${args.slice(0, 3).join(' ')}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export function timed<T>(work: () => T): [seconds: number, result: T] {
  const start = performance.now();
  const result = work();
  return [(performance.now() - start) / 1000, result];
}

/** Runs whole processes in turn, so that a busy moment slows all alike. Each has its median seconds and last output. */
export function race(
  rounds: number,
  commandsFor: (round: number) => Command[],
): { seconds: number; printed: string }[] {
  const runs = Array.from({ length: rounds }, (_, round) =>
    commandsFor(round).map((command) => timed(() => output(command))),
  );
  return runs.at(-1)!.map(([, printed], i) => ({ seconds: median(runs.map((round) => round[i][0])), printed }));
}

export const inSeconds = (seconds: number) =>
  seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toFixed(2)} s`;

type Timing = { seconds: number };

export function report(name: string, ours: Timing, otherName?: string, other?: Timing): void {
  const ratio = other && ours.seconds / other.seconds;
  const verdict = ratio && (ratio < 1 ? `${(1 / ratio).toFixed(2)}x as fast as` : `${ratio.toFixed(2)}x the time of`);
  console.log(
    `${name}: ${inSeconds(ours.seconds)}${other ? `, ${verdict} ${otherName} (${inSeconds(other.seconds)})` : ''}`,
  );
}

export function mustAgree(what: string, agree: boolean): void {
  if (!agree) throw new Error(`the two sides differ on ${what}`);
}
