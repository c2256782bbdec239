import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { readRoster, type Roster } from '../classroom/roster/roster.js';
import { maxScoreOf } from '../graders/assignment.js';
import { load, type Assignment } from '../graders/index.js';
import { shownScore } from '../graders/result.js';
import { autograderZip, modelFile, SETTINGS_FILE } from '../reports/gradescope/archive.js';
import type { Visibility } from '../reports/gradescope/results.js';
import { safeText } from '../reports/text/safe.js';
import { plural } from '../common/phrases.js';
import { ignoreInGit } from './git-ignore.js';
import { print, readGivenFile, readModelFile, runModule, UsageError, warn } from './io.js';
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

/** As Gradescope will run it, with no other file beside it. */
function runAlone(path: string, content: Uint8Array): unknown {
  const folder = mkdtempSync(join(tmpdir(), 'bellmark-'));
  try {
    const copy = join(folder, basename(modelFile(0, path)));
    writeFileSync(copy, content);
    return runModule(copy);
  } catch (error) {
    if (!/MODULE_NOT_FOUND/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new Error('it imports another file or a package, which the zip would lack; make it one file', {
      cause: error,
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function nextSteps({ questions }: Assignment): string[] {
  const manual = questions.filter(({ byHand }) => byHand);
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
  function readFile(path: string) {
    const model = readModelFile(file, path);
    models.set(path, model.content);
    return model;
  }
  const assignment = load(spec, { file, readFile, importModule: (path) => runAlone(path, readFile(path).content) });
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
