/* Kinds that ask for the parts of the model itself. */
import { outcomesOf, type Mdp } from '../../../reference/mdp/mdp.js';
import { EXPECTED_REWARDS, STATES, TRANSITIONS } from '../../../spec/models/facts.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind } from '../../plugin/kind.js';
import { distribution } from '../../shapes.js';
import { optional } from '../../plugin/options.js';
import { MOVES, ONE_STEP_ODDS, REWARDS } from './facts.js';
import { byMove, byState, tableOfMoves } from './model.js';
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
