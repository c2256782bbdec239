import { Unsolvable } from '../../../reference/budget.js';
import { firstOf } from '../../../reference/mdp/greedy.js';
import { movesWhere } from '../../../reference/mdp/mdp.js';
import { chainValues } from '../../../reference/mdp/optimal.js';
import { chainOf, policyOf, STOP, type Strategy } from '../../../reference/mdp/policy.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { fields, list } from '../../shapes.js';
import { defineKind, type Draft } from '../../plugin/kind.js';
import { commonestNumber } from '../../solve/effort.js';
import { MOST_ENTRIES, type Tolerance } from '../../tolerance.js';
import { choicesOf, greedyChoices, isAmong, type Choices } from './choices.js';
import { BEST_ACTIONS, BY_BACKUPS } from './facts.js';
import { byState, discountOf, hasChoice, policyShape } from './model.js';
import { policyOption, type Plan } from './policy-option.js';
import { valuesOf, type Valued } from './values.js';
import { policyInWords, TIES } from './wording.js';

const MAX_ROUNDS = 1000;

export interface Round {
  readonly policy: Choices;
  readonly values: Float64Array;
}

type Iterated = Valued & { readonly policy: Plan };

const isRandom = ({ policies }: Plan) => policies[0].some((chance) => chance > 0 && chance < 1);

/** What may come first: the given policy, or if that is random, any improvement of it. */
function firstChoices(given: Iterated): Choices {
  const { model, policy } = given;
  if (isRandom(policy)) return greedyChoices(given, valuesOf(given));
  const taken = movesWhere(model.mdp, (move) => policy.policies[0][move] > 0);
  return choicesOf(model, taken, firstOf(model.mdp, taken));
}

/** A tie keeps the action that is held, unless the `answer` breaks it another way. */
function rounds(given: Iterated, answer: Draft<Round[]> = []): Round[] {
  const { model, budget } = given;
  const { mdp } = model;
  const strategyOf = (best: Choices, wanted?: Draft<Choices>): Strategy =>
    new Int32Array(mdp.stateCount).map((_, s) => {
      const choice = isAmong(wanted?.[s], best[s]) ? wanted[s] : best[s];
      return choice ? mdp.firstMove[s] + choice.picks[0] : STOP;
    });
  const done: Round[] = [];
  const seen = new Set<string>();
  for (let best = firstChoices(given), held = ''; done.length < MAX_ROUNDS;) {
    const wanted = answer[done.length]?.policy;
    const strategy = [strategyOf(best, wanted), strategyOf(best)].find((moves) => !seen.has(moves.join()));
    if (!strategy && strategyOf(best).join() === held) return done;
    if (!strategy) throw new Unsolvable('policy iteration goes in a circle');
    seen.add((held = strategy.join()));
    const values = chainValues(chainOf(mdp, policyOf(mdp, strategy)), discountOf(given), budget);
    done.push({ policy: best, values });
    best = greedyChoices(given, values, strategy);
  }
  throw new Unsolvable(`policy iteration passes the limit of ${MAX_ROUNDS} rounds`);
}

function hasTies(key: readonly Round[], given: Iterated): boolean {
  const policies = [...key.map((round) => round.policy), greedyChoices(given, key.at(-1)!.values)];
  return policies.some((policy) => policy.some((choice) => choice && choice.picks.length > 1));
}

/** A student's policy, if it has one action wherever there is a choice. */
function strategyIn({ model }: Iterated, policy?: Draft<Choices>): Strategy | undefined {
  const { mdp, terminal } = model;
  if (terminal.some((_, s) => hasChoice(model, s) && policy?.[s]?.picks.length !== 1)) return undefined;
  return Int32Array.from(terminal, (ends, s) =>
    ends ? STOP : mdp.firstMove[s] + (hasChoice(model, s) ? policy![s]!.picks[0] : 0),
  );
}

/**
 * A round's values follow if they are those of its own policy, and its policy if that is new, and greedy for the
 * student's values before. The list may be shorter than the key's only if it ends on a policy that really is stable.
 */
function carriedRounds(given: Iterated, key: readonly Round[], answer: Draft<Round[]>, tolerance: Tolerance): Round[] {
  const { model, budget } = given;
  const { mdp, terminal } = model;
  const seen = new Set<string>();
  const isStable: boolean[] = [];
  const rounds = Array.from(answer, (round, i): Round | undefined => {
    const strategy = strategyIn(given, round?.policy);
    if (!strategy || seen.has(strategy.join()) || i >= MAX_ROUNDS) return key[i];
    seen.add(strategy.join());
    const values = chainValues(chainOf(mdp, policyOf(mdp, strategy)), discountOf(given), budget);
    isStable[i] = greedyChoices(given, values).every(
      (best, s) => !best || best.picks.includes(strategy[s] - mdp.firstMove[s]),
    );
    const before = answer[i - 1]?.values;
    const numbers = before && terminal.flatMap((ends, s) => (ends ? [] : [before[s] ?? 0]));
    const showsWork =
      numbers && (numbers.length < 2 || commonestNumber(numbers, tolerance).count <= MOST_ENTRIES * numbers.length);
    const own =
      showsWork &&
      greedyChoices(
        given,
        mdp.terminalValue.map((worth, s) => (terminal[s] ? worth : (before[s] ?? 0))),
      );
    const follows = own && own.every((best, s) => !hasChoice(model, s) || isAmong(round!.policy![s], best));
    const policy = follows ? own : key[i]?.policy;
    return policy && { policy, values };
  });
  const known = rounds.slice(0, rounds.includes(undefined) ? rounds.indexOf(undefined) : undefined) as Round[];
  const last = known.findIndex((_, i) => i > 0 && isStable[i]);
  if (last > 0) return known.slice(0, last + 1);
  return [...known, ...key.slice(known.length)];
}

export const policyIteration = defineKind({
  ask: 'policy-iteration',
  needs: MDP,
  dependsOn: BY_BACKUPS,
  reveals: [BEST_ACTIONS, 'rounds'],
  endsAlike: true,
  options: { policy: policyOption },
  prompt: () => 'Run policy iteration from the policy. Give each policy and its values, until the policy is stable.',
  conventions: (given) => [
    ...policyInWords(given),
    `List each policy once, starting with ${isRandom(given.policy) ? 'the first improvement' : 'the given one'}.`,
    TIES,
  ],
  shape: (given) => list(fields({ policy: policyShape(given), values: byState(given.model) }), 'round'),
  solve: (given) => rounds(given),
  carry: carriedRounds,
  nearest(given, key, answer) {
    try {
      return hasTies(key, given) ? rounds(given, answer) : key;
    } catch (error) {
      // Broken that way, a tie leads to a policy with no finite values.
      if (error instanceof Unsolvable) return key;
      throw error;
    }
  },
});
