import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import { readRoster, type Roster } from '../classroom/roster/roster.js';
import { maxScoreOf } from '../graders/assignment.js';
import { load, type Assignment } from '../graders/index.js';
import { shownScore } from '../graders/result.js';
import { autograderZip, SETTINGS_FILE } from '../reports/gradescope/archive.js';
import type { Visibility } from '../reports/gradescope/results.js';
import { safeText } from '../reports/text/safe.js';
import { plural } from '../spec/phrases.js';
import { ignoreInGit } from './git-ignore.js';
import { print, readGivenFile, readModelFile, UsageError, warn } from './io.js';
import { commandFiles } from './own-files.js';
import { guardAnswers, warnOfSeed } from './release.js';

interface ExportOptions {
  out: string;
  roster?: string;
  visibility: Visibility;
}

/** A key that cannot be made is found now, and not when a student submits. */
function solveAll(assignment: Assignment, roster?: Roster): void {
  if (!assignment.hasVariants) return guardAnswers(assignment);
  if (!roster) throw new UsageError('each student has a variant, so give --roster CSV: the one that made the kits');
  guardAnswers(
    assignment,
    roster.entries.map(({ variantId }) => variantId),
  );
  warnOfSeed(assignment);
  const unreachable = roster.entries.filter(({ ids }) => !ids.some((id) => id.includes('@')));
  if (unreachable.length === 0) return;
  warn(
    `The roster has no email address for ${plural(unreachable.length, 'student')}. ` +
      'They are found only if their id is their student id in Gradescope; an "email" column is surer.',
  );
}

function nextSteps({ questions }: Assignment): string[] {
  const manual = questions.filter(({ problem }) => problem.ask === 'manual');
  const total = maxScoreOf(questions.filter((question) => !manual.includes(question)));
  const outline = manual.map(({ id, points }) => `${id} (${plural(shownScore(points), 'point')})`);
  return [
    `Set the autograder's points to ${shownScore(total, 6)}.`,
    ...(manual.length > 0 ? [`Enable manual grading, and add to the outline: ${outline.join(', ')}.`] : []),
  ];
}

export async function run(_platform: 'gradescope', file: string, options: ExportOptions): Promise<number> {
  const { out, visibility } = options;
  const spec = readGivenFile(file);
  const models = new Map<string, Uint8Array>();
  const assignment = load(spec, {
    file,
    readFile(path) {
      const model = readModelFile(file, path);
      models.set(path, model.content);
      return model;
    },
  });
  solveAll(assignment, options.roster === undefined ? undefined : readRoster(options.roster, assignment));
  if (existsSync(out) && !Buffer.from(readGivenFile(out, Infinity)).includes(SETTINGS_FILE))
    throw new UsageError(`${out}: this file is not an earlier export; move it, or change --out`);

  const roster = options.roster === undefined ? undefined : readFileSync(options.roster);
  const zip = await autograderZip({ name: basename(file), spec, models, roster, visibility, command: commandFiles() });
  mkdirSync(dirname(out), { recursive: true });
  ignoreInGit(out);
  writeFileSync(out, zip);
  print(safeText([`Wrote ${out}. It gives the key: keep it from students.`, ...nextSteps(assignment)].join('\n')));
  return 0;
}
