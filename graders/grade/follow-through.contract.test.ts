import { describe, expect, test } from 'vitest';
import { sameShape } from '../answer.js';
import { builtIn, loaded } from '../grading.testing.js';
import { SpecError } from '../index.js';
import { mistakeKeysOf } from '../mistakes/keys.js';
import { solve } from '../solve/key.js';
import { asFollowed, followedPart } from '../solve/last-step.js';
import { withOptions } from '../pose/problem.js';
import { asOption } from '../solve/question-key.js';
import { accepts, printed, solveChanged } from '../solve/solution.js';
import { leavesOf, mapLeaves } from '../walk.js';
import { gradeQuestion } from './question.js';
import { inputsOf } from '../solve/effort.js';
import { sampledSpecs } from '../topics/sampled.testing.js';

/* Both sides of follow-through, on each pair of generated questions of which one can follow the other. */

const followers = (ask) =>
  Object.entries(builtIn.kinds.get(ask).options).flatMap(([name, { follows }]) => (follows ? [name] : []));

function chainOf(spec, earlier, later, option) {
  const questions = [
    { ...earlier, id: 'first' },
    { ...later, id: 'next', [option]: { answerTo: 'first' } },
  ];
  try {
    const [first, next] = solve(loaded({ ...spec, questions })).questions;
    return first.solution.shape.form === 'number' ? [] : [{ first, next, option }];
  } catch (error) {
    if (error instanceof SpecError) return [];
    throw error;
  }
}

const chains = (await sampledSpecs(4)).flatMap((spec) =>
  spec.questions.flatMap((later) =>
    spec.questions
      .filter((earlier) => (earlier.model === later.model || earlier.ask === 'payoffs') && !earlier.over && !later.over)
      .map((earlier) => ({ ...earlier, model: later.model }))
      .flatMap((earlier) => followers(later.ask).flatMap((option) => chainOf(spec, earlier, later, option))),
  ),
);

/** A student who gives this first answer, and works on from it without a slip. */
function workedFrom({ first, next, option }, answer) {
  const before = asFollowed(first.solution);
  const part = followedPart(first.solution, answer);
  const problem = withOptions(next.solution.problem, { [option]: asOption(before.shape, part) });
  const own = solveChanged(next.solution, problem);
  if (!own || accepts(before, part)) return [];
  const written = JSON.parse(JSON.stringify(printed(own.shape, own.value)));
  const result = gradeQuestion(next, written, { answerTo: () => answer, hasOtherFiles: false });
  return [{ own, result, label: JSON.stringify([first.solution.problem, problem.ask, problem.options]) }];
}

/** The share of a value's entries that its commonest number or name fills. */
function sameness({ shape, value }) {
  const leaves = leavesOf(shape, value);
  const entries = leaves.flatMap(({ leaf, shape }) => leaf.picks?.map((pick) => shape.names.list[pick]) ?? [leaf]);
  const alike = (entry) => entries.filter((other) => other === entry || Math.abs(other - entry) <= 0.002).length;
  return Math.max(...entries.map(alike)) / leaves.length;
}

/** A plainer test than the grader's, so that the two do not share a fault. */
function takesWork(solution) {
  const leaves = leavesOf(solution.shape, solution.value);
  const isTied = ({ leaf, shape }) => leaf.picks && leaf.picks.length === shape.names.list.length;
  if (leaves.length < 2) return !leaves.some(isTied);
  const written = JSON.stringify(printed(solution.shape, solution.value));
  const areOdds = [solution.shape, solution.shape.entry].flat().some((shape) => shape?.distribution);
  const hasSureThing = /"(row|column)":\{[^}]*:1[,}]/.test(written) || (areOdds && /:(1|0\.9999\d*)[,}]/.test(written));
  return !hasSureThing && sameness(solution) <= 0.85;
}

const isItsInput = (solution) => inputsOf(solution).some((input) => accepts(solution, input));

const isUnchanged = (before, own) => sameShape(before.shape, own.shape) && accepts(own, before.value);

/** One number or action everywhere, or with a second one in the first entry. */
function junkFor({ shape, value }) {
  const steps = shape.form === 'list' ? value.length : 1;
  const entries = leavesOf(shape, value).length / steps;
  return (entries > 7 ? [0, 1] : [0]).map((odd) => {
    const fill = (part, whole) => {
      const graded = new Set(leavesOf(part, whole).map(({ leaf }) => leaf));
      let count = 0;
      return mapLeaves(part, whole, (leaf) => {
        const pick = graded.has(leaf) && count++ === 0 ? odd : 0;
        return typeof leaf === 'number' ? 77 + pick : leaf.picks ? { picks: [pick] } : leaf;
      });
    };
    return shape.form === 'list' ? Array.from(value, (step) => fill(shape.item, step)) : fill(shape, value);
  });
}

describe.each([...new Set(chains.map(({ next }) => next.solution.problem.ask))])('into %s', (ask) => {
  const own = chains.filter(({ next }) => next.solution.problem.ask === ask);

  test('each named mistake, followed soundly, earns the next question unless it leaves no work', () => {
    const worked = own.flatMap((chain) =>
      mistakeKeysOf(chain.first)
        .filter(({ mistake, readsAlike }) => readsAlike && mistake.code !== 'grid-flipped')
        // A student rounds only the entries that they hand in.
        .filter(({ mistake }) => !(mistake.changeKey && chain.first.solution.problem.at))
        .flatMap(({ mistake, solution }) =>
          workedFrom(chain, solution.value).map((work) => ({ ...work, mistake, before: asFollowed(solution) })),
        ),
    );
    const hard = worked.filter(
      ({ before, own }) => takesWork(before) && takesWork(own) && !isUnchanged(before, own) && !isItsInput(before),
    );
    for (const { result, mistake, label } of hard) expect(result.status, `${mistake.code} ${label}`).toBe('correct');
    // Swapping the players, the one mistake in a table of payoffs, leaves a symmetric game as it is.
    expect(worked.length > 0).toBe(ask !== 'stable-strategies');
  });

  test('near-constant junk earns no follow-through', () => {
    const worked = own
      .filter(({ first }) => sameness(asFollowed(first.solution)) <= 0.85)
      .flatMap((chain) => junkFor(chain.first.solution).flatMap((junk) => workedFrom(chain, junk)));
    for (const { result, label } of worked) expect(result.followed, label).toBeUndefined();
    expect(worked.length).toBeGreaterThan(0);
  });
});
