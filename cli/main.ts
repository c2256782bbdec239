import { Command, CommanderError, Option } from 'commander';
import { InputError } from '../classroom/input-error.js';
import { SpecError, Unreadable } from '../graders/index.js';
import manifest from '../package.json' with { type: 'json' };
import { causeOf, UsageError, warn } from './io.js';

type Runner = { run(...args: never[]): Promise<number> };

const program = new Command('bellmark')
  .description('Grades reinforcement-learning and game homework from the problem, not from a typed-in key.')
  .version(manifest.version)
  .exitOverride();

/** A command's code is loaded only when it runs, which keeps the start quick. */
function command(usage: string, summary: string, examples: string[], loadRunner: () => Promise<Runner>): Command {
  return program
    .command(usage)
    .description(summary)
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  bellmark ${example}`).join('\n')}`)
    .action(async (...args) => {
      process.exitCode = await (await loadRunner()).run(...(args.slice(0, -1) as never[]));
    });
}

command('init [dir]', 'start an assignment from an example', ['init', 'init hw1'], () => import('./init.js'));

command(
  'solve <spec>',
  'print the key',
  ['solve hw3.yaml', 'solve hw3.yaml --student s001 --json', 'solve hw3.yaml --html > solutions.html'],
  () => import('./solve.js'),
)
  .option('--student <id>', "solve this student's variant")
  .option('--json', 'print a submission that earns every automatic point')
  .addOption(new Option('--html', 'print the solutions as a page').conflicts('json'));

command(
  'check <spec-or-kit> <file>',
  'grade one submission',
  ['check hw3.yaml answers.json', 'check hw3.yaml s001.json --student s001 --reveal'],
  () => import('./check.js'),
)
  .option('--student <id>', "grade against this student's variant")
  .option('--json', 'print the result as JSON')
  .option('--reveal', 'show the answer, the key and the tolerance side by side');

command(
  'grade <spec> <paths...>',
  "grade a class, from folders, zips or a platform's download",
  ['grade hw3.yaml submissions/ --out graded', 'grade hw3.yaml submissions.zip late/ --roster export.csv --out graded'],
  () => import('./grade.js'),
)
  .requiredOption('--out <dir>', 'where to write; use the same folder to grade again')
  .addOption(
    new Option('--feedback <form>', "each student's feedback").choices(['html', 'text', 'none']).default('html'),
  )
  .option('--roster <csv>', "the platform's export, or any CSV with an id column")
  .option('--column <title>', "the gradebook's column to fill, if its title is not the assignment's")
  .option('--reveal', 'put the expected answers in the feedback');

command(
  'lint <spec...>',
  'check assignments before release',
  ['lint hw3.yaml', 'lint assignments/*.yaml'],
  () => import('./lint.js'),
);

command(
  'kit <spec>',
  'write what students get: a page to answer on, a blank answers.json, and kit.json for `check`',
  ['kit hw3.yaml --out kit', 'kit hw3.yaml --roster export.csv --out kits'],
  () => import('./kit.js'),
)
  .requiredOption('--out <dir>', 'where to write; with variants, it gets a folder for each student')
  .option('--roster <csv>', "the platform's export, or any CSV with an id column")
  .option('--student <id>', "write only this student's variant");

function exitCodeAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { syscall, path, message } = error as NodeJS.ErrnoException;
  if ([SpecError, Unreadable, UsageError, InputError].some((type) => error instanceof type)) warn(message);
  else if (syscall) warn(`${path ?? syscall}: ${causeOf(error)}`);
  else warn(`internal error, please report it: ${process.env.BELLMARK_DEBUG ? (error as Error).stack : message}`);
  return 2;
}

// A reader such as `head` may close the pipe early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 2;
  });
}

program.parseAsync().catch((error) => (process.exitCode = exitCodeAfter(error)));
