/* Kinds that ask for the parts of the model itself. */
import { distinct } from '../../../common/collections.js';
import { tidy } from '../../../common/phrases.js';
import { code } from '../../../common/prose.js';
import { type Mdp, type Outcome, outcomesOf } from '../../../reference/mdp/mdp.js';
import { EXPECTED_REWARDS, STATES, TRANSITIONS } from '../../../spec/models/facts.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import type { Names } from '../../../spec/names.js';
import { defineKind } from '../../plugin/kind.js';
import { distribution } from '../../shapes.js';
import { optional } from '../../plugin/options.js';
import { found, say } from '../../working/step.js';
import { MOVES, ONE_STEP_ODDS, REWARDS } from './facts.js';
import { type Asked, byMove, byState, tableOfMoves } from './model.js';
import { policyOption } from './policy-option.js';
import { policyInWords } from './wording.js';

export const states = defineKind({
  ask: 'states',
  needs: MDP,
  reveals: [STATES],
  options: {},
  prompt: () => 'List all the states, terminals included.',
  shape: ({ model }) => ({
    form: 'set',
    noun: model.states.noun,
    spelling: model.states.spelling,
    takesSink: model.states.takesSink,
  }),
  solve: ({ model }) => model.states.list,
});

function nextOdds(mdp: Mdp, move: number): Float64Array {
  const odds = new Float64Array(mdp.stateCount);
  for (const { next, probability } of outcomesOf(mdp, move)) odds[next] += probability;
  return odds;
}

export const transitions = defineKind({
  ask: 'transitions',
  needs: MDP,
  dependsOn: [MOVES, ONE_STEP_ODDS],
  reveals: [TRANSITIONS],
  options: { policy: optional(policyOption) },
  prompt: ({ model, policy }) =>
    `Find $P(s' \\mid s${model.actions && !policy ? ', a' : ''})$${policy ? ' under the policy' : ''}.`,
  conventions: policyInWords,
  shape: ({ model, policy }) =>
    (model.actions && !policy ? byMove : byState)(model, distribution(model.states, { sparse: true })),
  solve({ model, policy }) {
    if (model.actions && !policy) return tableOfMoves(model, (move) => nextOdds(model.mdp, move));
    const chain = policy?.chainAt(0) ?? model.mdp;
    return model.terminal.map((ends, s) => (ends ? undefined : nextOdds(chain, chain.firstMove[s])));
  },
});

export const rewards = defineKind({
  ask: 'rewards',
  needs: MDP,
  dependsOn: [MOVES, REWARDS],
  reveals: [EXPECTED_REWARDS],
  options: {},
  prompt: ({ model }) => `Find the expected reward of one step, $R(s${model.actions ? ', a' : ''})$.`,
  shape: ({ model }) => (model.actions ? byMove(model) : byState(model)),
  solve({ model }) {
    const byAction = tableOfMoves(model, (move) => model.mdp.expectedReward[move]);
    return model.actions ? byAction : byAction.map((only) => only?.[0]);
  },
});

const MAX_OUTCOMES = 2000;

/** Every pair of a state and a reward that the model pays anywhere, so that the blank tells nothing of one move. */
function outcomeNames({ model: { mdp, states }, reader }: Asked) {
  const rewards = distinct(mdp.reward).sort((a, b) => a - b);
  if (rewards.length * states.list.length > MAX_OUTCOMES)
    reader.stop(`there are more than ${MAX_OUTCOMES} pairs of a state and a reward`);
  const names: Names = {
    noun: 'outcome',
    spelling: 'outcome',
    list: states.list.flatMap((state) => rewards.map((reward) => `(${state},${tidy(reward)})`)),
  };
  return { names, indexOf: ({ next, reward }: Outcome) => next * rewards.length + rewards.indexOf(reward) };
}

export const dynamics = defineKind({
  ask: 'dynamics',
  needs: MDP,
  reveals: [TRANSITIONS],
  options: {},
  prompt: () => "Find $p(s', r \\mid s, a)$.",
  conventions: () => ["Name an outcome as `(s',r)`."],
  shape(given) {
    if (!given.model.actions) given.reader.stop('this model has no actions');
    return byMove(given.model, distribution(outcomeNames(given).names, { sparse: true }));
  },
  solve(given) {
    const { names, indexOf } = outcomeNames(given);
    return tableOfMoves(given.model, (move) => {
      const odds = new Float64Array(names.list.length);
      for (const outcome of outcomesOf(given.model.mdp, move)) odds[indexOf(outcome)] += outcome.probability;
      return odds;
    });
  },
  *explain(given, key) {
    const { states, actionsAt } = given.model;
    const { list } = outcomeNames(given).names;
    yield say('Add up the ways in which an action leads to each state with each reward.');
    for (const [s, moves] of key.entries())
      for (const [action, odds] of moves?.entries() ?? [])
        for (const [i, chance] of odds.entries())
          if (chance > 0)
            yield found(
              `${code(actionsAt[s].list[action])} in ${code(states.list[s])} gives ${code(list[i])}`,
              chance,
              [s, action, i],
            );
  },
});
