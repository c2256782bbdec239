import { record } from '../../common/data.js';
import { drawFor, tagOf, type Draws } from '../../spec/draws.js';
import type { ModelSpec } from '../../spec/model-spec.js';
import { versionsOf, type Assignment, type Question, type Version } from '../assignment.js';
import { collectFaults } from '../faults.js';
import { checkFairness } from '../lint/fairness.js';
import { Registry } from '../plugin/registry.js';
import { solveQuestions, type Key } from '../solve/key.js';
import type { QuestionKey } from '../solve/question-key.js';
import { practiceQuestion } from './kit.js';

/** A practice question with its numbers left to be drawn again. */
export interface Renewable {
  readonly question: Question;
  readonly draws: Draws;
}

/** The model, or the one that it is generated from. */
const writtenModelsIn = (spec?: ModelSpec): ModelSpec[] =>
  !spec ? [] : spec.generate === undefined ? [spec] : writtenModelsIn(spec.source);

/**
 * The practice questions that can be drawn again. One whose written model a graded question shares cannot, since a
 * fresh draw could be that question's numbers. Nor can one that needs the student's answer to another.
 */
export function renewablesIn({ draws }: Assignment, { questions }: Key): Renewable[] {
  const graded = questions.flatMap(({ question }) => (question.practice ? [] : versionsOf(question)));
  const secret = new Set(graded.flatMap(({ problem }) => writtenModelsIn(problem.model)));
  return questions.flatMap((key) => {
    const { question: written, used } = key;
    const own = Object.keys(draws).filter((name) => used.has(name) && !Object.hasOwn(written.problem.params, name));
    const isApart = ({ problem: { model }, follows }: Version) =>
      Object.keys(follows).length === 0 && writtenModelsIn(model).every((spec) => !secret.has(spec));
    if (!written.practice || written.byHand || own.length === 0 || !versionsOf(written).every(isApart)) return [];
    const kept = practiceQuestion(key);
    const undrawn = <V extends Version>(version: V, { problem }: Version): V => ({
      ...version,
      problem: {
        ...version.problem,
        params: record(Object.entries(version.problem.params).filter(([name]) => !own.includes(name))),
        model: problem.model,
      },
    });
    const alsoAccept = kept.alsoAccept.map((version, i) => undrawn(version, written.alsoAccept[i]));
    const question = { ...undrawn(kept, written), alsoAccept, prompt: written.prompt };
    return [{ question, draws: record(own.map((name) => [name, draws[name]])) }];
  });
}

const MOST_TRIES = 40;

/** A new problem that passes lint's tests of fairness, and repeats none that is `seen` while others are left. */
export function renewed(
  { question, draws }: Renewable,
  registry: Registry,
  luck: string,
  seen: Set<string>,
): QuestionKey | undefined {
  let repeat: QuestionKey | undefined;
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const drawn = drawFor(draws, luck, String(attempt));
    const tag = tagOf(drawn, '');
    if (repeat && seen.has(tag)) continue;
    const key = collectFaults([], () => solveQuestions([question], registry, drawn)[0]);
    if (!key || !checkFairness(key).next().done) continue;
    if (seen.has(tag)) repeat = key;
    else return seen.add(tag) && key;
  }
  return repeat;
}
