import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assessFolder, type Outcome, type Submitter } from '../classroom/one-submission.js';
import { readRoster } from '../classroom/roster/roster.js';
import { load } from '../graders/index.js';
import { modelFile, ROSTER_FILE, SETTINGS_FILE, SPEC_FILE, type Settings } from '../reports/gradescope/archive.js';
import { gradedResults, ungradedResults } from '../reports/gradescope/results.js';
import { print, runModule } from './io.js';

const ADVICE: Record<Exclude<Outcome['status'], 'graded'>, string> = {
  unreadable: 'Mend this and submit again.',
  missing: 'Submit your answers.json.',
  conflict: 'Submit one answers.json, saved from your own kit for this assignment.',
  'off-roster': 'Your submission is saved. Please tell the course staff.',
};

const jsonIn = <T>(file: string): T => JSON.parse(readFileSync(file, 'utf8'));

/** Prints `results.json` for the submission in Gradescope's folder. An exported `run_autograder` calls it. */
export async function run(root: string): Promise<number> {
  const source = (file: string) => join(root, 'source', file);
  const { name, models, visibility } = jsonIn<Settings>(source(SETTINGS_FILE));
  const stored = (path: string) => source(modelFile(models.indexOf(path), path));
  const assignment = load(readFileSync(source(SPEC_FILE)), {
    file: name,
    readFile: (path) => ({ name: path, content: readFileSync(stored(path)) }),
    importModule: (path) => runModule(stored(path)),
  });
  const roster = existsSync(source(ROSTER_FILE)) ? readRoster(source(ROSTER_FILE), assignment) : undefined;
  // A run in Gradescope's Docker image on one's own machine has no metadata.
  const metadata = join(root, 'submission_metadata.json');
  const { users } = existsSync(metadata) ? jsonIn<{ users?: Submitter[] }>(metadata) : {};

  const outcome = await assessFolder(assignment, join(root, 'submission'), users ?? [], roster);
  const results =
    outcome.status === 'graded'
      ? gradedResults(outcome.key, outcome.submission, outcome.result, visibility)
      : ungradedResults(`The cause: ${outcome.why}`, ADVICE[outcome.status]);
  print(JSON.stringify(results));
  return 0;
}
