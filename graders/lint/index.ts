import { addTo } from '../../common/collections.js';
import type { Path } from '../../common/data.js';
import { SpecError, type Fault } from '../../spec/faults.js';
import { PARAM_NAME } from '../../spec/formula-tokens.js';
import type { ParamFormulas } from '../../spec/params.js';
import { plural, quote } from '../../common/phrases.js';
import { versionsOf, type Assignment, type Question } from '../assignment.js';
import { collectFaults } from '../faults.js';
import { solveVariant, type Key } from '../solve/key.js';
import type { QuestionKey } from '../solve/question-key.js';
import { checkFairness } from './fairness.js';
import { findingIn, type Finding } from './finding.js';
import { checkLeaks, withheldNotes } from './leaks.js';
import { checkSeed } from './seed.js';
import { checkModel } from './models.js';
import { answersAlike, variantCount, variantsToLint } from './variants.js';

export type { Finding };

export interface LintReport {
  readonly findings: readonly Finding[];
  /** What was checked, and what is worth knowing but no fault. */
  readonly notes: readonly string[];
}

/** A generated model gives an easy or a close problem now and then, which no author can mend. */
const UNLUCKY_SHARE = 0.1;

/** Lists what is broken in the `$maths$` of some Markdown. */
type MathsChecker = (markdown: string) => string[];

function* checkUnused({ models, params, draws, questions }: Assignment, used: ReadonlySet<string>): Generator<Finding> {
  const unused = (path: Path, noun: string): Finding => ({
    code: 'unused',
    message: `no question uses the ${noun} ${quote(String(path[1]))}`,
    fix: 'Use it or remove it.',
    path,
    atKey: true,
  });
  const asked = new Set(questions.flatMap(versionsOf).map(({ modelName }) => modelName));
  const sources = new Set(Object.values(models).map(({ source }) => source));
  for (const [name, model] of Object.entries(models))
    if (!asked.has(name) && !sources.has(model)) yield unused(['models', name], 'model');
  for (const name of [...Object.keys(params), ...Object.keys(draws).filter((name) => PARAM_NAME.test(name))]) {
    if (!used.has(name)) yield unused(['params', name], 'param');
  }
}

function* checkWith({ question, used }: QuestionKey, { params }: Assignment): Generator<Finding> {
  for (const [name, formula] of Object.entries(question.problem.params)) {
    if (formula === params[name] || used.has(name)) continue;
    const fix = 'Use the param in the model or an option, or remove it here.';
    yield findingIn(question, 'unused', `"with" sets ${name}, which this question does not use`, fix, ['with', name]);
  }
}

function* checkMaths({ intro, sections, questions }: Key, brokenMaths: MathsChecker): Generator<Finding> {
  const fix = 'Mend the TeX, or write \\$ for a dollar sign. In YAML, put TeX in single quotes or after |.';
  for (const message of brokenMaths(intro ?? '')) yield { code: 'broken-maths', message, fix, path: ['intro'] };
  for (const { text = '', index } of new Set(sections.values()))
    for (const message of brokenMaths(text))
      yield { code: 'broken-maths', message, fix, path: ['questions', index, 'text'] };
  for (const { question, prompt, solution } of questions) {
    const lines = solution.shape.form === 'proof' ? solution.shape.lines.map(({ text }) => text) : [];
    for (const [field, texts] of Object.entries({ prompt: [prompt ?? ''], lines })) {
      for (const message of texts.flatMap(brokenMaths))
        yield findingIn(question, 'broken-maths', message, fix, [field]);
    }
  }
}

/** Solves every variant that is linted. It throws if none has a key. */
function* solvedVariants(assignment: Assignment, variants: ParamFormulas[], failures: Fault[][]): Generator<Key> {
  for (const drawn of variants) {
    const faults: Fault[] = [];
    const key = collectFaults(faults, () => solveVariant(assignment, drawn));
    if (key) yield key;
    else failures.push(faults);
  }
  if (failures.length === variants.length) throw new SpecError(failures[0]);
}

function* checkSameness(
  first: Key,
  varied: ReadonlySet<Question>,
  { draws }: Assignment,
  notes: string[],
): Generator<Finding> {
  const fixed: string[] = [];
  for (const { question, used, solution } of first.questions) {
    if (varied.has(question) || solution.shape.form === 'text') continue;
    const drawn = Object.keys(draws).filter((name) => used.has(name) && !(name in question.problem.params));
    const fix = 'Draw values that change it, or pin the param with "with" if that is meant.';
    const message = `the answer is the same in all variants, whatever ${drawn.join(' and ')} may be`;
    if (drawn.length > 0) yield findingIn(question, 'same-in-all-variants', message, fix);
    else fixed.push(question.id);
  }
  if (fixed.length > 0)
    notes.push(`The answer is the same in all variants for ${fixed.join(', ')}: no drawn param is used.`);
}

/** Checks an assignment before release. Throws a SpecError if it cannot be solved at all. */
export function lint(assignment: Assignment, brokenMaths: MathsChecker = () => []): LintReport {
  const variants = variantsToLint(assignment);
  const findings: Finding[] = [];
  const failures: Fault[][] = [];
  const checked = new WeakSet<QuestionKey>();
  const byLuck = new Map<string, Finding[]>();
  const varied = new Set<Question>();
  const used = new Set<string>();
  let first: Key | undefined;
  for (const key of solvedVariants(assignment, variants, failures)) {
    // A practice question may meet another's params in only some variants.
    if (!first || key.questions.some(({ question }) => question.practice)) findings.push(...checkLeaks(key.questions));
    first ??= key;
    for (const [i, questionKey] of key.questions.entries()) {
      if (checked.has(questionKey)) continue;
      checked.add(questionKey);
      const unfair = [...checkFairness(questionKey)];
      if (questionKey.solution.problem.model?.drawn)
        for (const finding of unfair) addTo(byLuck, `${finding.code} ${finding.path}`, finding);
      else findings.push(...unfair);
      findings.push(...checkModel(questionKey), ...checkWith(questionKey, assignment));
      for (const name of [...questionKey.used, ...questionKey.usedByGuidance]) used.add(name);
      if (!answersAlike(first.questions[i], questionKey)) varied.add(questionKey.question);
    }
  }
  for (const name of first!.usedByIntro) used.add(name);
  findings.push(...checkSeed(assignment), ...checkUnused(assignment, used), ...checkMaths(first!, brokenMaths));
  const fix = `Draw only values that can be solved: ${failures.length} of ${variants.length} variants cannot.`;
  findings.push(...failures.flat().map((fault): Finding => ({ ...fault, code: 'unsolvable-variant', fix })));

  const notes = withheldNotes(first!.questions);
  for (const alike of byLuck.values()) {
    if (alike.length > UNLUCKY_SHARE * variants.length) findings.push(alike[0]);
    else notes.push(`In ${plural(alike.length, 'draw')} of a generated model, ${alike[0].message}.`);
  }
  if (assignment.hasVariants) {
    const count = variantCount(assignment);
    notes.push(
      count > variants.length
        ? `Solved a sample of ${variants.length} of the ${count} variants.`
        : `Solved all ${plural(count, 'variant')}.`,
    );
    findings.push(...checkSameness(first!, varied, assignment, notes));
  }
  // Variants repeat a finding with other numbers, so each is told once for its place.
  const label = ({ code, path, message }: Finding) =>
    `${code} ${path} ${['gives-away', 'broken-maths'].includes(code) ? message : ''}`;
  const distinct = [...new Map(findings.toReversed().map((finding) => [label(finding), finding])).values()].reverse();
  const placed = distinct.map((finding) => ({ ...finding, ...assignment.locate(finding) }));
  return { findings: placed.sort((a, b) => a.place!.line - b.place!.line), notes };
}
