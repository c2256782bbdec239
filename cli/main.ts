import { Argument, Command, CommanderError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { causeOf, errorText, UsageError, warn } from './io.js';

type Runner = { run(...args: never[]): Promise<number> };

const examplesText = (examples: string[]) =>
  `\nExamples:\n${examples.map((example) => `  bellmark ${example}`).join('\n')}`;

const program = new Command('bellmark')
  .description('Grades reinforcement-learning and game homework from the problem, not from a typed-in key.')
  .version(manifest.version)
  .addHelpText(
    'after',
    examplesText(['init', 'solve hw3.yaml', 'grade hw3.yaml submissions/ --out graded', 'help grade']),
  )
  .exitOverride()
  .hook('preAction', (_, action) => {
    // An unset shell variable would otherwise pick the wrong folder, or nobody's variant.
    const empty = Object.entries(action.opts()).find(([, value]) => value === '');
    if (empty) throw new UsageError(`--${empty[0]} is empty`);
  });

/** A command's code is loaded only when it runs, which keeps the start quick. */
function command(usage: string, summary: string, examples: string[], loadRunner: () => Promise<Runner>): Command {
  return program
    .command(usage)
    .description(summary)
    .addHelpText('after', examplesText(examples))
    .action(async (...args) => {
      process.exitCode = await (await loadRunner()).run(...(args.slice(0, -1) as never[]));
    });
}

function withCiReports(checker: Command): Command {
  return checker
    .option('--junit <xml>', 'write a JUnit report')
    .addOption(new Option('--github', 'write annotations and a step summary for GitHub Actions').conflicts('json'));
}

command(
  'init [dir]',
  'start an assignment from an example',
  ['init', 'init hw1', 'init --course cs101'],
  () => import('./init.js'),
).option('--course', "start a course's repository, with a workflow that checks its assignments");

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
  'explain <spec> <question>',
  "print the working behind a question's key",
  ['explain hw3.yaml 3b', 'explain hw3.yaml 3b --student s001 --json'],
  () => import('./explain.js'),
)
  .option('--student <id>', "explain this student's variant")
  .option('--json', 'print each step as {text, formula, value}');

const check = command(
  'check <spec-or-kit> <file>',
  'grade one submission',
  ['check hw3.yaml answers.json', 'check hw3.yaml s001.json --student s001 --reveal'],
  () => import('./check.js'),
)
  .option('--student <id>', "grade against this student's variant")
  .option('--question <id>', 'show only this question')
  .option('--json', 'print the result as JSON')
  .option('--reveal', 'show the answer, the key and the tolerance side by side');
withCiReports(check);

const withClassOptions = (grader: Command) =>
  grader
    .addOption(
      new Option('--feedback <form>', "each student's feedback").choices(['html', 'text', 'none']).default('html'),
    )
    .option('--roster <csv>', "the platform's export, or any CSV with an id column")
    .option('--column <title>', "the gradebook's column to fill, if its title is not the assignment's")
    .option('--reveal', 'put the expected answers in the feedback');

const grade = command(
  'grade <spec> <paths...>',
  "grade a class, from folders, zips or a platform's download",
  ['grade hw3.yaml submissions/ --out graded', 'grade hw3.yaml submissions.zip late/ --roster export.csv --out graded'],
  () => import('./grade.js'),
).requiredOption('--out <dir>', 'where to write; use the same folder to grade again');
withClassOptions(grade);

const serve = command(
  'serve <spec> [paths...]',
  'mark a class in the browser or, with no submissions, preview an assignment as you write it',
  ['serve hw3.yaml submissions.zip --roster export.csv --out graded', 'serve hw3.yaml'],
  () => import('./serve/index.js'),
)
  .option('--out <dir>', 'where marks and grades go, as for grade')
  .option('--port <number>', 'listen here, not on any free port')
  .option('--no-open', 'only print the link');
withClassOptions(serve);

const lint = command(
  'lint <spec...>',
  'check assignments before release',
  ['lint hw3.yaml', 'lint assignments/*.yaml'],
  () => import('./lint.js'),
);
withCiReports(lint);

const examples = command(
  'examples <spec...>',
  'check that the submissions in NAME.examples/ still get their recorded grades',
  ['examples assignments/*.yaml', 'examples hw3.yaml --record'],
  () => import('./examples.js'),
).addOption(new Option('--record', 'record the grades that they get now').conflicts(['junit', 'github']));
withCiReports(examples);

command(
  'kit <spec>',
  'write what students get: a page to answer on, a blank answers.json, and kit.json for `check`',
  ['kit hw3.yaml --out kit', 'kit hw3.yaml --roster export.csv --out kits'],
  () => import('./kit.js'),
)
  .requiredOption('--out <dir>', 'where to write; with variants, it gets a folder for each student')
  .option('--roster <csv>', "the platform's export, or any CSV with an id column")
  .option('--student <id>', "write only this student's variant")
  .addOption(
    new Option('--one-file', "with variants, write one page that asks for the student's id").conflicts('student'),
  );

command(
  'export',
  'write an autograder to upload',
  ['export gradescope hw3.yaml --out hw3.zip', 'export gradescope hw3.yaml --roster export.csv --out hw3.zip'],
  () => import('./export.js'),
)
  .addArgument(new Argument('<platform>', 'where it will run').choices(['gradescope']))
  .argument('<spec>', 'the assignment')
  .requiredOption('--out <zip>', 'where to write')
  .option('--roster <csv>', 'the roster that made the kits; needed with variants')
  .addOption(
    new Option('--visibility <when>', 'when students see their scores and feedback')
      .choices(['after_published', 'after_due_date', 'visible'])
      .default('after_published'),
  );

program.command('autograde <root>', { hidden: true }).action(async (root: string) => {
  process.exitCode = await (await import('./autograde.js')).run(root);
});

function exitCodeAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  warn(errorText(error));
  return 2;
}

// A reader such as `head` may close the pipe early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    process.exitCode = 2;
    if (stream === process.stdout) warn(`cannot write the output: ${causeOf(error)}`);
  });
}

program.parseAsync().catch((error) => (process.exitCode = exitCodeAfter(error)));
