import { createWriteStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { grade, keyAsSubmission, load, readSubmission, solve } from '../graders/index.js';
import { isRecord, mapRecord } from '../common/data.js';
import {
  bellmark,
  inSeconds,
  median,
  mustAgree,
  output,
  race,
  report,
  save,
  timed,
  type Bench,
  type Command,
} from './measure.js';

export const HOMEWORK = 'bench/homework.yaml';

/** Rounded as a student might, or else wrong in every entry. */
function asHandedIn(answer: unknown, wrong: boolean, bench: Bench): unknown {
  if (Array.isArray(answer)) return answer.map((item) => asHandedIn(item, wrong, bench));
  if (isRecord(answer)) return mapRecord(answer, (entry) => asHandedIn(entry, wrong, bench));
  if (typeof answer !== 'number') return wrong ? 'down' : answer;
  return Number((answer + (wrong ? bench.between(1000, 30_000) / 1e5 : 0)).toFixed(bench.between(4, 8)));
}

/** One answer in four is wrong. */
export function writeClass(bench: Bench, name: string, size: number, spec = HOMEWORK): string {
  const assignment = load(readFileSync(spec));
  for (let i = 0; i < size; i++) {
    const student = `s${String(i).padStart(6, '0')}`;
    const key = keyAsSubmission(solve(assignment, student)).answers;
    const answers = mapRecord(key, (answer) => asHandedIn(answer, bench.between(1, 4) === 1, bench));
    save(bench, `${name}/${student}.json`, JSON.stringify({ answers }, null, 1));
  }
  return join(bench.work, name);
}

let runs = 0;
export const freshOut = ({ work }: Bench) => join(work, `out-${runs++}`);
export const gradeCommand = (bench: Bench, folder: string, feedback: string, spec = HOMEWORK, out = freshOut(bench)) =>
  bellmark('grade', spec, folder, '--out', out, '--feedback', feedback);

export async function wholeClass(bench: Bench): Promise<void> {
  const folder = writeClass(bench, 'class', 10_000);
  const key = save(bench, 'key.json', output(bellmark('solve', HOMEWORK, '--json')));
  const zip = new ZipFile();
  for (const file of readdirSync(folder)) zip.addFile(join(folder, file), file);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(`${folder}.zip`));

  let out = '';
  const [text, script, html, zipped] = race(5, () => [
    gradeCommand(bench, folder, 'text', HOMEWORK, (out = freshOut(bench))),
    ['python3', 'bench/baselines/grade_class.py', key, folder, freshOut(bench)],
    gradeCommand(bench, folder, 'html'),
    gradeCommand(bench, `${folder}.zip`, 'text'),
  ]);
  const correct = readFileSync(join(out, 'staff/results.jsonl'), 'utf8').split('"status":"correct"').length - 1;
  mustAgree('how many answers are right', correct === Number(script.printed));
  report('10,000 students, HTML feedback', html, 'a NumPy script with the key', script);
  report('10,000 students, text feedback', text, 'a NumPy script with the key', script);
  report('10,000 students from a zip', zipped, 'a folder', text);
}

/** Through the library, where the list of mistakes can be emptied. */
export function namingMistakes(bench: Bench): void {
  const folder = writeClass(bench, 'class', 10_000);
  const files = readdirSync(folder).map((file) => readFileSync(join(folder, file)));
  const gradeAll = (namesMistakes: boolean) => {
    const assignment = load(readFileSync(HOMEWORK));
    if (!namesMistakes) assignment.registry.mistakes.length = 0;
    const key = solve(assignment);
    for (const file of files) grade(key, readSubmission(file));
  };
  const rounds = Array.from({ length: 5 }, () => [true, false].map((names) => timed(() => gradeAll(names))[0]));
  const [named, plain] = [0, 1].map((side) => ({ seconds: median(rounds.map((round) => round[side])) }));
  report('library, 10,000 submissions', named, 'the same with no mistakes to name', plain);
}

export function variants(bench: Bench): void {
  const drawn = readFileSync(HOMEWORK, 'utf8').replace('prize: 5', 'prize: {integer: [1, 100000]}');
  const spec = save(bench, 'variants.yaml', `seed: bench\n${drawn}`);
  const [own, shared] = [writeClass(bench, 'own', 1000, spec), writeClass(bench, 'shared', 1000)];
  for (const feedback of ['text', 'html']) {
    const [varied, plain] = race(5, () => [
      gradeCommand(bench, own, feedback, spec),
      gradeCommand(bench, shared, feedback),
    ]);
    report(`1,000 students, a variant each, ${feedback} feedback`, varied, 'one shared key', plain);
  }
}

/** The command, made to print what it used as its last line. */
export function probed(bench: Bench, command: Command): Command {
  const script = "process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));";
  return command.toSpliced(1, 0, '-r', save(bench, 'usage.cjs', script));
}

export function usageIn(printed: string) {
  const usage = JSON.parse(printed.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  return { megabytes: Math.round(usage.maxRSS / 1000), cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6 };
}

/** One attempt, as Ruby writes it. */
function attemptLines(student: number, bench: Bench): string[] {
  const tests = Array.from({ length: 35 }, (_, i) => [
    `  - name: Question ${i + 1}`,
    `    score: ${bench.between(0, 4)}.0`,
    '    max_score: 4.0',
    '    status: failed',
    '    output: |-',
    `      ✗ Partly right: ${bench.between(1, 10)} of 11 values are right.`,
    '      Possible mistake: one step too few.',
    '    visibility: after_published',
  ]);
  const submitter = [`- :name: Student ${student}`, `  :sid: '${student}'`, `  :email: s${student}@example.edu`];
  const time = `:created_at: 2026-03-05 21:07:${bench.between(10, 59)}.000000000 -08:00`;
  return [':submitters:', ...submitter, time, ':score: 7.0', ':results:', '  tests:', ...tests.flat()];
}

export function gradescopeExport(bench: Bench): void {
  const plain = writeClass(bench, 'class', 600);
  const lines = readdirSync(plain).flatMap((file, student) => {
    save(bench, `export/submission_${student}/answers.json`, readFileSync(join(plain, file), 'utf8'));
    const [latest, ...earlier] = Array.from({ length: 7 }, () => attemptLines(student, bench));
    const history = earlier.flatMap((attempt) => attempt.map((line, i) => (i === 0 ? '- ' : '  ') + line));
    return [`submission_${student}:`, ...[...latest, ':history:', ...history].map((line) => `  ${line}`)];
  });
  const size = Math.round(statSync(save(bench, 'export/submission_metadata.yml', lines.join('\n'))).size / 1e6);
  const [exported, folder] = race(3, () =>
    [join(bench.work, 'export'), plain].map((path) => probed(bench, gradeCommand(bench, path, 'html'))),
  );
  const { megabytes, cpu } = usageIn(exported.printed);
  const name = `600 students from Gradescope, ${size} MB of metadata, ${inSeconds(cpu)} of CPU, ${megabytes} MB`;
  report(name, exported, 'a plain folder', folder);
}

export function scale(bench: Bench): void {
  const folders = [100_000, 10_000].map((size) => writeClass(bench, `class-${size}`, size));
  for (const feedback of ['text', 'html']) {
    const [large, small] = race(1, () => folders.map((folder) => probed(bench, gradeCommand(bench, folder, feedback))));
    const { megabytes } = usageIn(large.printed);
    report(`100,000 students, ${feedback} feedback, ${megabytes} MB`, large, '10,000', small);
  }
}
