/* What `kit` and `export` check before anything goes to students. */
import { solve, SpecError, type Assignment } from '../graders/index.js';
import type { Finding } from '../graders/lint/finding.js';
import { checkLeaks, withheldNotes } from '../graders/lint/leaks.js';
import { checkSeed } from '../graders/lint/seed.js';
import { warn } from './io.js';

export function refuse(findings: readonly Finding[], { locate }: Assignment): void {
  const faults = findings.map(({ message, fix, path }) => locate({ message: `${message}. ${fix}`, path }));
  if (faults.length > 0) throw new SpecError(faults);
}

/** Throws a SpecError if a variant has no key or would show a graded answer, and otherwise says what is left out to prevent that. */
export function guardAnswers(assignment: Assignment, variantIds: readonly (string | undefined)[] = [undefined]): void {
  const notes = new Set<string>();
  for (const id of variantIds) {
    const { questions } = solve(assignment, id);
    refuse([...checkLeaks(questions)], assignment);
    for (const note of withheldNotes(questions)) notes.add(note);
  }
  for (const note of notes) warn(note);
}

/** For an assignment that is already out, where a new seed would void every student's file. */
export function warnOfSeed(assignment: Assignment): void {
  for (const { message } of checkSeed(assignment))
    warn(`Keep the seed until this assignment is graded, and then change it: ${message}.`);
}
