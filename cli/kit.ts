import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { writeFileSync } from 'atomically';
import { safeNames } from '../classroom/files/names.js';
import { readRoster } from '../classroom/roster/roster.js';
import { solve, Unreadable, variantOf, type Assignment } from '../graders/index.js';
import { blankAnswersText, kitOf, readKit, writeKit, type Kit } from '../graders/kit/index.js';
import { problemsText } from '../graders/kit/problems.js';
import { checkSeed } from '../graders/lint/seed.js';
import type { Key } from '../graders/solve/key.js';
import { KitPages, PAGE_MARK } from '../reports/kit/html.js';
import { safeText } from '../reports/text/safe.js';
import { plural, quote } from '../common/phrases.js';
import { fold } from '../spec/spellings.js';
import { isKit, loadAssignment, print, UsageError, warn } from './io.js';
import { picturesBeside } from './pictures.js';
import { guardAnswers, refuse, warnOfSeed } from './release.js';

interface KitOptions {
  out: string;
  roster?: string;
  student?: string;
  oneFile?: boolean;
}

/** A folder to write, and the id that its variant is drawn with. */
interface Target {
  folder: string;
  variantId?: string;
}

function targetsFor({ hasVariants, groups }: Assignment, { out, roster, student }: KitOptions): Target[] {
  if (!hasVariants) return [{ folder: out }];
  if (roster === undefined) {
    if (student) return [{ folder: join(out, safeNames([student])[0]), variantId: student }];
    throw new UsageError('each student has a variant of this assignment, so give --roster CSV or --student ID');
  }
  const { entries } = readRoster(roster, { groups });
  const folders = safeNames(entries.map(({ id }) => id));
  const targets = entries.map(({ id, variantId }, i) => ({ id, variantId, folder: join(out, folders[i]) }));
  const wanted = targets.filter(({ id }) => student === undefined || id === student);
  if (wanted.length === 0) throw new UsageError(`${roster}: no student has the id ${quote(student!)}`);
  for (const { id, folder } of wanted) if (folder !== join(out, id)) warn(`The kit of ${quote(id)} is ${folder}`);
  return wanted;
}

const OWN_FILES: Record<string, (content: Buffer) => boolean> = {
  'index.html': (content) => content.includes(PAGE_MARK),
  'kit.json': isKit,
  'problems.json': (content) => /^\{\r?\n".*": \{"ask":/.test(content.toString('utf8', 0, 1000)),
};

function refuseForeignFiles(folder: string): void {
  for (const [name, isOwn] of Object.entries(OWN_FILES)) {
    const path = join(folder, name);
    if (existsSync(path) && !isOwn(readFileSync(path)))
      throw new UsageError(`${path}: this file is not part of a kit; move it, or change --out`);
  }
}

/** The kit that is in the folder now. */
function earlierKit(folder: string): Kit | undefined {
  const path = join(folder, 'kit.json');
  try {
    return existsSync(path) ? readKit(readFileSync(path)) : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function earlierBlank(folder: string): string | undefined {
  const kit = earlierKit(folder);
  return kit && blankAnswersText(kit);
}

/** Whether `out` holds a kit that this seed drew. */
function isReleased(assignment: Assignment, out: string, targets: Target[]): boolean {
  const others = existsSync(out) ? readdirSync(out).map((name) => ({ folder: join(out, name), variantId: name })) : [];
  return [...targets, ...others].some(
    ({ folder, variantId }) => earlierKit(folder)?.variant === variantOf(assignment, variantId!),
  );
}

function guardSeed(assignment: Assignment, out: string, targets: Target[]): void {
  const findings = [...checkSeed(assignment)];
  if (findings.length === 0) return;
  if (isReleased(assignment, out, targets)) return warnOfSeed(assignment);
  const orElse = 'If they are, give their folder as --out.';
  refuse(
    findings.map((finding) => ({ ...finding, fix: `${finding.fix} ${orElse}` })),
    assignment,
  );
}

function writeFolder({ folder, variantId }: Target, key: Key, pages: KitPages): void {
  const kit = kitOf(key);
  mkdirSync(folder, { recursive: true });
  // A kit can be made again, so nothing waits for the disk.
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text, { fsync: false });
  const answers = join(folder, 'answers.json');
  const blank = blankAnswersText(kit);
  const found = existsSync(answers) ? readFileSync(answers, 'utf8').replaceAll('\r\n', '\n') : blank;
  if (found === blank || found === earlierBlank(folder)) write('answers.json', blank);
  else warn(`${answers} has been changed, so it was kept. Delete it and run again before you hand this folder out.`);
  write('index.html', pages.forVariant(key, kit, variantId));
  write('kit.json', writeKit(kit));
  const problems = problemsText(key);
  if (problems) write('problems.json', problems);
  else rmSync(join(folder, 'problems.json'), { force: true });
}

function writeClassPage(assignment: Assignment, pages: KitPages, { out, roster }: KitOptions): number {
  if (roster === undefined) throw new UsageError('--one-file needs --roster CSV, to know whose variants to hold');
  const { entries } = readRoster(roster, { groups: assignment.groups });
  const twin = [...Map.groupBy(entries, ({ id }) => fold(id)).values()].find(({ length }) => length > 1);
  if (twin)
    throw new UsageError(
      `${roster}: a student could type ${quote(twin[0].id)} for ${quote(twin[1].id)}; give each their own folder`,
    );
  const path = join(out, 'index.html');
  refuseForeignFiles(out);
  if (existsSync(path)) warnOfSeed(assignment);
  else guardSeed(assignment, out, []);
  guardAnswers(
    assignment,
    entries.map(({ variantId }) => variantId),
  );
  mkdirSync(out, { recursive: true });
  writeFileSync(path, pages.forClass(entries));
  print(safeText(`Wrote ${path} for ${plural(entries.length, 'student')}. Give this one file to the whole class.`));
  return 0;
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

export async function run(spec: string, options: KitOptions): Promise<number> {
  const { out } = options;
  const assignment = loadAssignment(spec);
  if (isWithin(out, spec))
    throw new UsageError(`${out}: this folder holds the assignment, which students must not get; change --out`);
  const pages = new KitPages(assignment, picturesBeside(spec));
  if (options.oneFile && assignment.hasVariants) return writeClassPage(assignment, pages, options);
  const targets = targetsFor(assignment, options);
  // Whatever can be refused is refused before the first file is written.
  for (const { folder } of targets) refuseForeignFiles(folder);
  guardSeed(assignment, out, targets);
  guardAnswers(
    assignment,
    targets.map(({ variantId }) => variantId),
  );
  for (const target of targets) writeFolder(target, solve(assignment, target.variantId), pages);
  const summary =
    targets.length > 1
      ? `Wrote ${plural(targets.length, 'kit')} in ${out}. Give each student only their own folder.`
      : `Wrote the kit in ${targets[0].folder}`;
  print(safeText(summary));
  return 0;
}
