import { toDigits } from '../../common/numbers.js';
import { asData, mapRecord, type Data } from '../../common/data.js';
import { suggestion } from '../../spec/names.js';
import { Params, type ParamFormulas } from '../../spec/params.js';
import { quote } from '../../common/phrases.js';
import { Reader } from '../../spec/reader.js';
import { versionsOf, type Question, type RubricItem, type Version } from '../assignment.js';
import { readAuthored } from '../plugin/options.js';
import { Registry } from '../plugin/registry.js';
import type { Shape, Value } from '../shapes.js';
import { asFollowed } from './last-step.js';
import { askingOf, freeParams, type Problem } from '../pose/problem.js';
import { accepts, freshSolving, printed, solveProblem, verdictOn, type Solution } from './solution.js';

/** A version of a question, solved. */
export interface SolvedVersion {
  readonly solution: Solution;
  /** By option, the earlier question that it follows. */
  readonly earlier: Readonly<Record<string, QuestionKey>>;
}

/** What a marker is told, with its params filled in. */
export interface Guidance {
  readonly modelAnswer?: string;
  readonly rubric: readonly RubricItem[];
}

/** All that is needed to grade one question of one variant. */
export interface QuestionKey extends SolvedVersion {
  readonly question: Question;
  /** The author's prompt, with its params filled in. */
  readonly prompt?: string;
  readonly alsoAccept: readonly SolvedVersion[];
  readonly partial: readonly { readonly value: Value; readonly credit: number; readonly note?: string }[];
  /** The params that it depends on. */
  readonly used: ReadonlySet<string>;
  /** The questions on the same model whose answers a handout must not show. Filled by `solveQuestions`. */
  gradedOnModel?: readonly QuestionKey[];
  readonly guidance: Guidance;
  /** Kept apart from `used`, since a practice kit holds those. */
  readonly usedByGuidance: readonly string[];
}

/** An answer as a later question's option: as `solve` prints it, but with the entries that `at` left out. */
export function asOption(shape: Shape, value: Value): Data {
  return asData(printed(shape.form === 'table' ? { ...shape, only: undefined } : shape, value));
}

function solveVersion(
  version: Version,
  question: Question,
  registry: Registry,
  drawn: ParamFormulas,
  keys: ReadonlyMap<string, QuestionKey>,
) {
  const earlier = mapRecord(version.follows, (id) => keys.get(id)!);
  const answers = mapRecord(earlier, ({ solution }) => {
    const { shape, value } = asFollowed(solution);
    return asOption(shape, value);
  });
  const { params, options, path, modelPath } = version.problem;
  const generating = new Params({ ...drawn, ...params });
  const model = version.problem.model && registry.generate(version.problem.model, generating, modelPath);
  // With every field there from the start, the many changed copies of a problem are quick to make.
  const problem: Problem = {
    ...askingOf(version.problem),
    questionId: question.id,
    params: { ...drawn, ...params },
    model,
    options: { ...options, ...answers },
    twist: undefined,
    followed: Object.keys(answers),
    path,
    modelPath,
  } satisfies Record<keyof Problem, unknown>;
  return {
    solution: solveProblem(problem, freshSolving(registry), question.tolerance),
    earlier,
    usedToGenerate: generating.used,
  };
}

/** Fills in each `{{param}}`. A param that is left free stays a name. */
export function quoteParams(text: string, reader: Reader, free: readonly string[] = []): string {
  return text.replace(/\{\{\s*([\p{L}_][\p{L}\d_]*)\s*\}\}/gu, (whole, name: string) => {
    const { params } = reader;
    if (params.names.includes(name)) return free.includes(name) ? name : params.show(name);
    reader.fault(`unknown param ${quote(name)} in ${whole}${suggestion(name, params.names)}`);
    return whole;
  });
}

/** Braces around anything but a param stay as they are: they may be TeX, and no student has to work from them. */
function guidanceFor({ rubric = [] }: Question, { problem, shape }: Solution) {
  const reader = new Reader(new Params(problem.params), problem.path);
  const { answer } = problem;
  const guidance: Guidance = {
    modelAnswer: shape.form === 'text' && typeof answer === 'string' ? quoteParams(answer, reader) : undefined,
    rubric: rubric.map((item) => ({ ...item, text: quoteParams(item.text, reader) })),
  };
  return { guidance, usedByGuidance: reader.params.used };
}

function brief(written: unknown): string {
  const text = JSON.stringify(written, (_, value) => (typeof value === 'number' ? toDigits(value, 6) : value));
  return text.length > 400 ? `${text.slice(0, 400)}...` : text;
}

function checkAuthorsAnswer(solution: Solution, reader: Reader): void {
  const { problem, shape, value } = solution;
  if (problem.answer === undefined || shape.form === 'text') return;
  const answer = readAuthored(shape, problem.answer, reader);
  if (answer !== undefined && accepts(solution, answer)) return;
  if (problem.choose) return reader.fault(`this answer does not meet the goal. ${verdictOn(solution, answer).reason}`);
  const solvers = problem.over ? '' : `\n  the solver's: ${brief(printed(shape, value))}`;
  reader.fault(`the answer disagrees with the solver\n  yours:        ${brief(printed(shape, answer))}${solvers}`);
}

/** Throws a SpecError. `keys` holds those of the questions that it follows. */
export function solveQuestion(
  question: Question,
  registry: Registry,
  drawn: ParamFormulas,
  keys: ReadonlyMap<string, QuestionKey>,
): QuestionKey {
  const versions = versionsOf(question).map((version) => solveVersion(version, question, registry, drawn, keys));
  const [{ solution, earlier }, ...alsoAccept] = versions;
  const { problem, shape } = solution;
  const reader = new Reader(new Params(problem.params), problem.path);
  const prompt = question.prompt && quoteParams(question.prompt, reader.at('prompt'), freeParams(problem));
  const own = solution.posed.score && verdictOn(solution, solution.value);
  if (own && own.share < 1)
    reader.fault(`its own key would not earn all the points, so allow a wider shortfall. ${own.reason}`);
  checkAuthorsAnswer(solution, reader.at('answer'));
  const partial = question.partial.map(({ answer, credit, note }, i) => ({
    value: readAuthored(shape, answer, reader.at('partial', i, 'answer')),
    credit,
    note: note && quoteParams(note, reader.at('partial', i, 'note')),
  }));
  reader.settle();
  const used = versions.flatMap((version) => [
    ...version.solution.posed.params.used,
    ...version.usedToGenerate,
    ...Object.values(version.earlier).flatMap((key) => [...key.used]),
  ]);
  return {
    question,
    prompt,
    solution,
    earlier,
    alsoAccept,
    partial,
    used: new Set([...used, ...reader.params.used]),
    ...guidanceFor(question, solution),
  };
}
