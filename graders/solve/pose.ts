import type { Budget } from '../../reference/budget.js';
import { sumOf } from '../../reference/numbers.js';
import type { Figure } from '../../spec/figures.js';
import { compileModel, typeOfModel } from '../../spec/models/compile.js';
import { Params } from '../../spec/params.js';
import { Reader, SUM_SLACK } from '../../spec/reader.js';
import { kinds } from '../kinds/index.js';
import type { Doubt, Given, Judgement, Kind } from '../kinds/kind.js';
import type { Option } from '../kinds/options.js';
import { poseOver } from '../over/pose-over.js';
import { entryShape, list, type Shape, type Value } from '../shapes.js';
import type { Tolerance } from '../tolerance.js';
import { focusOn } from './at.js';
import type { Problem } from './problem.js';

/** The most numbers or names that one answer may hold. */
const MAX_ENTRIES = 5_000_000;

/** How a problem states itself to a student. */
export interface Statement {
  readonly prompt: string;
  /** About this question: its options and, in a view, what it follows and its tolerance. */
  readonly notes: readonly string[];
  readonly figures: readonly Figure[];
  /** About the model. Questions on the same model with the same params have the same ones. */
  readonly modelNotes: readonly string[];
}

/** A problem with its model compiled and its options read: its kind's methods, with `at`, `each` and `over` applied. */
export interface Posed {
  readonly shape: Shape;
  readonly params: Params;
  readonly model: unknown;
  statement(): Statement;
  solve(): Value;
  nearest?(key: Value, answer: Value, tolerance: Tolerance): Value;
  judge?(key: Value, answer: Value, tolerance: Tolerance): Judgement;
  slack?(): number;
  ties?(): number;
  input?(): Value;
  doubt?(): Doubt | undefined;
}

type AnyGiven = Given<unknown, Record<string, Option<unknown, unknown>>>;

function readGiven(kind: Kind, problem: Problem, budget: Budget): AnyGiven {
  const params = new Params(problem.params);
  const model = problem.model && compileModel(problem.model, params, problem.modelPath);
  const reader = new Reader(params, problem.path);
  const given: Record<string, unknown> = {
    model,
    budget,
    reader,
    questionId: problem.questionId ?? '',
    slip: problem.slip,
    approximate: problem.approximate ?? false,
    followed: problem.followed ?? [],
  };
  for (const [name, option] of Object.entries(kind.options)) {
    const written = problem.options[name];
    if (written === undefined) given[name] = option.absent?.(model, reader);
    else {
      const slack = problem.followed?.includes(name) ? SUM_SLACK.any : SUM_SLACK.typed;
      given[name] = option.read(written, new Reader(params, [...problem.path, name], slack, reader.faults), model);
    }
  }
  reader.settle();
  return given as AnyGiven;
}

export function entryCount(shape: Shape): number {
  if (shape.form === 'list') return (shape.length ?? 1) * entryCount(shape.item);
  if (shape.form !== 'table') return 1;
  const { names, entry } = shape;
  if ('form' in entry) return names.list.length * entryCount(entry);
  return sumOf(names.list.keys(), (i) => entryCount(entryShape(shape, i)));
}

/** Throws a SpecError if the problem is faulty. */
export function pose(problem: Problem, budget: Budget): Posed {
  if (problem.over) return poseOver(problem, budget);
  const kind = kinds.find(({ ask }) => ask === problem.ask)!;
  const given = readGiven(kind, problem, budget);
  const { reader, model } = given;
  const each = problem.each ? kind.each : undefined;
  const whole = each ? list(kind.shape(given), 'step', { length: each.count(given) }) : kind.shape(given);
  reader.settle();
  if (entryCount(whole) > MAX_ENTRIES) {
    reader.stop(
      `the answer would have ${entryCount(whole)} entries, and the limit is ${MAX_ENTRIES}; ask for fewer steps or states`,
    );
  }
  if (problem.at !== undefined && kind.judge)
    reader.at('at').stop(`${kind.ask} is judged as a whole, so it takes no "at"`);
  const focus = focusOn(problem.at, whole, reader.at('at'));
  const { nearest, judge, slack, ties, input, doubt } = kind;
  let wholeKey: Value;
  return {
    shape: focus.shape,
    params: reader.params,
    model,
    statement() {
      const type = problem.model && typeOfModel(problem.model);
      return {
        prompt: kind.prompt(given),
        notes: kind.conventions?.(given) ?? [],
        figures: type?.figures(model) ?? [],
        modelNotes: type?.conventions(model) ?? [],
      };
    },
    solve() {
      wholeKey = each ? each.solve(given) : kind.solve(given);
      reader.settle();
      return focus.narrow(wholeKey) ?? reader.at('at').stop(`the answer has no entry for ${problem.at}`);
    },
    nearest:
      nearest &&
      ((_, answer, tolerance) =>
        focus.narrow(nearest(renewed(given), wholeKey, focus.widen(answer) as never, tolerance))),
    judge: judge && ((key, answer, tolerance) => judge(renewed(given), key, answer, tolerance)),
    slack: slack && (() => slack(given)),
    doubt: doubt && (() => doubt(renewed(given))),
    ties: ties && (() => ties(given)),
    input: input && !each ? () => focus.narrow(input(given)) : undefined,
  };
}

/** Each answer gets a budget of its own, so that one student's never changes another's grade. */
function renewed(given: AnyGiven): AnyGiven {
  return { ...given, budget: given.budget.forRelatedWork() };
}
