import type { Budget } from '../../reference/budget.js';
import { sumOf } from '../../common/numbers.js';
import type { Figure } from '../../spec/figures.js';
import { Params } from '../../spec/params.js';
import { Reader, SUM_SLACK } from '../../spec/reader.js';
import { Worked, worked, type Doubt, type Given, type Judgement, type Kind, type Score } from '../plugin/kind.js';
import type { Step } from '../working/step.js';
import type { Option } from '../plugin/options.js';
import { Registry } from '../plugin/registry.js';
import type { Rule } from '../plugin/rule.js';
import { entryShape, list, type Shape, type Value } from '../shapes.js';
import type { Tolerance } from '../tolerance.js';
import { focusOn } from './at.js';
import type { Problem } from './problem.js';
import { selfChecks } from './self-checks.js';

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

/** What the solves behind one key share. */
export interface Solving {
  readonly registry: Registry;
  readonly budget: Budget;
  /** Those that the solver has used so far. Only a mistake in one of them can change the key. */
  readonly rules: Set<Rule<unknown>>;
}

/** For a job like the one that is done: a mistake's key, or a student's own numbers. */
export const relatedTo = ({ registry, budget }: Solving): Solving => ({
  registry,
  budget: budget.forRelatedWork(),
  rules: new Set(),
});

/** A key, with what its poser keeps of the work behind it. */
export interface Solved {
  readonly value: Value;
  readonly work: unknown;
}

/** A problem with its model compiled and its options read: its kind's methods, with `at`, `each` and `over` applied. */
export interface Posed {
  readonly kind: Kind;
  readonly shape: Shape;
  /** The kind's own shape, before those are applied. */
  readonly whole: Shape;
  readonly params: Params;
  readonly model: unknown;
  statement(): Statement;
  solve(): Solved;
  nearest?(solved: Solved, answer: Value, tolerance: Tolerance): Value;
  judge?(key: Value, answer: Value, tolerance: Tolerance): Judgement;
  score?(solved: Solved, answer: Value, tolerance: Tolerance): Score;
  /** The key as it follows from the answer's own parts. */
  carry?(solved: Solved, answer: Value, tolerance: Tolerance): Value;
  diagnose?(solved: Solved, answer: Value, tolerance: Tolerance): string | undefined;
  explain?(solved: Solved): Iterable<Step>;
  allowance?(): number;
  slack?(): number;
  ties?(): number;
  input?(): Value;
  doubt?(tolerance: Tolerance): Doubt | undefined;
}

export type AnyGiven = Given<unknown, Record<string, Option<unknown, unknown>>>;

function kindFor({ ask, twist }: Problem, { kinds }: Registry): Kind {
  const kind = kinds.get(ask)!;
  return twist && 'parts' in twist ? { ...kind, nearest: undefined, judge: undefined, ...twist.parts } : kind;
}

function readGiven(kind: Kind, problem: Problem, { registry, budget, rules }: Solving): AnyGiven {
  const { twist } = problem;
  const params = new Params(problem.params);
  const compiled = problem.model && registry.compile(problem.model, params, problem.modelPath);
  const model = twist && 'changeModel' in twist ? (twist.changeModel(compiled) ?? compiled) : compiled;
  const reader = new Reader(params, problem.path);
  const given: Record<string, unknown> = {
    model,
    budget,
    reader,
    questionId: problem.questionId ?? '',
    approximate: problem.approximate ?? false,
    followed: problem.followed ?? [],
    use(rule: Rule<unknown>) {
      rules.add(rule);
      return twist && 'rule' in twist && twist.rule === rule ? twist.by : rule.right;
    },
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

/** For a problem with no free params. Throws a SpecError if it is faulty. */
export function pose(problem: Problem, solving: Solving): Posed {
  const kind = kindFor(problem, solving.registry);
  const given = readGiven(kind, problem, solving);
  const { reader, model } = given;
  const each = problem.each ? kind.each : undefined;
  const own = kind.shape(given);
  const whole = each ? list(own, 'step', { length: each.count(given) }) : own;
  reader.settle();
  if (entryCount(whole) > MAX_ENTRIES) {
    reader.stop(
      `the answer would have ${entryCount(whole)} entries, and the limit is ${MAX_ENTRIES}; ask for fewer steps or states`,
    );
  }
  if (problem.at !== undefined && (kind.judge ?? kind.score))
    reader.at('at').stop(`${kind.ask} is judged as a whole, so it takes no "at"`);
  const focus = focusOn(problem.at, whole, reader.at('at'));
  const { nearest, judge, score, explain, allowance, slack, ties, input, doubt } = kind;
  return {
    kind,
    shape: focus.shape,
    whole: own,
    params: reader.params,
    model,
    statement() {
      const type = problem.model && solving.registry.models.get(problem.model.type);
      return {
        prompt: kind.prompt(given),
        notes: kind.conventions?.(given) ?? [],
        figures: type?.figures?.(model) ?? [],
        modelNotes: type?.conventions?.(model) ?? [],
      };
    },
    solve() {
      const found = each ? each.solve(given) : kind.solve(given);
      reader.settle();
      const work = found instanceof Worked ? found : worked(found, undefined);
      const value = focus.narrow(work.value) ?? reader.at('at').stop(`the answer has no entry for ${problem.at}`);
      return { value, work };
    },
    nearest:
      nearest &&
      ((solved, answer, tolerance) => {
        const { value, work } = solved.work as Worked<Value, unknown>;
        return focus.narrow(nearest(renewed(given), value, focus.widen(answer) as never, tolerance, work));
      }),
    judge:
      judge &&
      ((key, answer, tolerance) => {
        const invalid = kind.flawIn?.(answer);
        return invalid ? { invalid } : judge(renewed(given), key, answer, tolerance);
      }),
    score:
      score &&
      ((solved, answer, tolerance) =>
        score(renewed(given), answer as never, tolerance, (solved.work as Worked<Value, unknown>).work)),
    ...(problem.at === undefined && selfChecks(kind, () => renewed(given), own, !!each)),
    explain:
      explain &&
      function* (solved) {
        const { value } = solved.work as Worked<Value, unknown>;
        for (const step of explain(renewed(given), each ? Array.from(value as Value[]).at(-1) : value, !!each)) {
          const at = step.at && focus.place(step.at);
          // A step of a series is needed by those after it, even where its entry is not asked for.
          if (at || !step.at || each) yield { ...step, at };
        }
      },
    allowance: allowance && (() => allowance(given)),
    slack: slack && (() => slack(given)),
    doubt: doubt && ((tolerance) => doubt(renewed(given), tolerance)),
    ties: ties && (() => ties(given)),
    input: input && !each ? () => focus.narrow(input(given)) : undefined,
  };
}

/** Each answer gets a budget of its own, so that one student's never changes another's grade. */
function renewed(given: AnyGiven): AnyGiven {
  return { ...given, budget: given.budget.forRelatedWork() };
}
