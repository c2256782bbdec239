import { Unsolvable } from '../../../reference/budget.js';
import { valueMismatch, type Rewrite } from '../../../reference/mdp/equivalence.js';
import { movesOf, outcomesOf, type Mdp } from '../../../reference/mdp/mdp.js';
import { chainValues } from '../../../reference/mdp/optimal.js';
import { chainOf, uniformPolicy } from '../../../reference/mdp/policy.js';
import { sumOf } from '../../../common/numbers.js';
import { isRecord, type Data } from '../../../common/data.js';
import { SpecError } from '../../../spec/faults.js';
import { MDP, type MdpModel } from '../../../spec/models/mdp-model.js';
import { mdp as mdpType } from '../../../spec/models/mdp.js';
import { findName } from '../../../spec/names.js';
import { Params } from '../../../spec/params.js';
import { quote } from '../../../common/phrases.js';
import { Reader, SUM_SLACK } from '../../../spec/reader.js';
import { fits } from '../../../spec/validate.js';
import { defineKind } from '../../plugin/kind.js';
import { wordOption } from '../../plugin/options.js';
import { fields, NUMBER, rowsOf, type SetShape } from '../../shapes.js';
import { discountOf } from './model.js';
import { withActionRewards, withStateRewards } from './rewritten-mdp.js';

/** The most transitions in the model to rewrite, and in a student's. */
const MAX_REWRITTEN = { original: 200, answer: 2000 };

function entryCountOf(data: Data): number {
  return typeof data === 'string' ? 1 : sumOf(Object.values(data), entryCountOf) || 1;
}

/** The student's model, or why it cannot be read. */
function compileAnswer(answer: Data): MdpModel | string {
  if (!isRecord(answer)) return 'expected a map with "discount", "transitions" and "rewards"';
  const { type = 'mdp', transitions = '', terminal = [] } = answer as Record<string, Data>;
  if (type !== 'mdp') return 'its type must be mdp';
  if (entryCountOf([transitions, terminal]) > MAX_REWRITTEN.answer) {
    return `it passes the limit of ${MAX_REWRITTEN.answer} transitions and terminals`;
  }
  // Where play starts and what it observes change no value.
  const kept = Object.entries(answer).filter(([field]) => field !== 'start' && field !== 'sensor');
  const spec = { ...Object.fromEntries(kept), type };
  const reader = new Reader(new Params(), [], SUM_SLACK.imported);
  try {
    if (!fits(mdpType.schema, spec, reader)) throw new SpecError(reader.faults);
    const model = mdpType.compile(spec, reader, (_, make) => make());
    reader.settle();
    return model.discount === undefined ? 'it needs a "discount"' : model;
  } catch (error) {
    if (!(error instanceof SpecError)) throw error;
    const [{ path, message }] = error.faults;
    return `${message}${path.length > 0 ? ` (at ${path.join(' → ')})` : ''}`;
  }
}

/** Where each state and move of the original stands in the answer, or what the answer fails to keep. */
function matchUp(original: MdpModel, answer: MdpModel): Rewrite | string {
  const stateFor = original.states.list.map((name) => findName(answer.states, name));
  const moveFor: number[] = [];
  for (const [s, twin] of stateFor.entries()) {
    const name = quote(original.states.list[s]);
    if (twin < 0 || stateFor.indexOf(twin) !== s) return `The state ${name} is missing.`;
    const [before, after] = [original.actionsAt[s], answer.actionsAt[twin]];
    const isForced = before.list.length === 1 && after.list.length === 1;
    const actions = isForced ? [0] : before.list.map((action) => findName(after, action));
    if (actions.includes(-1) || new Set(actions).size !== before.list.length || actions.length !== after.list.length) {
      return `The state ${name} must ${original.terminal[s] ? 'stay terminal' : 'keep its actions'}.`;
    }
    moveFor.push(...actions.map((action) => answer.mdp.firstMove[twin] + action));
  }
  const chooser = answer.states.list.find((_, s) => !stateFor.includes(s) && answer.actionsAt[s].list.length > 1);
  if (chooser !== undefined) return `The new state ${quote(chooser)} must have only one action.`;
  return { mdp: answer.mdp, discount: answer.discount!, stateFor, moveFor };
}

/** Whether no reward depends on the next state, nor with `state` on the action. */
function paysOnlyBy(rewards: 'state' | 'state-action', mdp: Mdp, state: number): boolean {
  const byMove = movesOf(mdp, state).map((move) => outcomesOf(mdp, move).map(({ reward }) => reward));
  return (rewards === 'state' ? [byMove.flat()] : byMove).every((group) => new Set(group).size <= 1);
}

const STATES: SetShape = { form: 'set', noun: 'state' };

const inputsFor = ({ mdp }: MdpModel) =>
  fields({
    discount: NUMBER,
    terminal: STATES,
    ...(mdp.minimizer.some(Boolean) && { minimizer: STATES }),
    transitions: rowsOf('transition', ['state', 'action', 'next state'], 'probability'),
    rewards: rowsOf('reward', ['state', 'action'], 'reward'),
  });

export const equivalentMdp = defineKind({
  ask: 'equivalent-mdp',
  needs: MDP,
  options: { rewards: wordOption(['state-action', 'state'], "What the new model's rewards may depend on") },
  prompt: () => 'Write an equivalent MDP with simpler rewards.',
  conventions: ({ rewards }) => [
    `Its rewards must have the form $R(s${rewards === 'state' ? '' : ', a'})$.`,
    'Keep the states and their actions. You may add states that have one action, and change the discount.',
    'Every policy, random ones too, must keep its values, up to one positive factor for all.',
  ],
  shape: ({ model, rewards }) => ({
    form: 'data',
    inputs: inputsFor(model),
    description: 'an MDP: a map with "discount", "terminal", "transitions" and "rewards"',
    example: {
      discount: '0.5',
      terminal: ['end'],
      transitions: { here: { act: { here: '0.5', end: '0.5' } } },
      rewards: { here: rewards === 'state' ? '1' : { act: '1' } },
    },
  }),
  solve(given): Data {
    const { model, rewards, budget } = given;
    const { mdp } = model;
    if (mdp.next.length > MAX_REWRITTEN.original) {
      throw new Unsolvable(`a model to rewrite may have at most ${MAX_REWRITTEN.original} transitions`);
    }
    // Answers are judged by their policies' values, so these must be finite.
    chainValues(chainOf(mdp, uniformPolicy(mdp)), discountOf(given), budget);
    return (rewards === 'state' ? withStateRewards : withActionRewards)(model, discountOf(given));
  },
  flawIn(written) {
    const answer = compileAnswer(written);
    return typeof answer === 'string' ? `This is not a usable MDP: ${answer}.` : undefined;
  },
  judge(given, _, written, { abs, rel }) {
    const { model, rewards, budget } = given;
    const answer = compileAnswer(written) as MdpModel;
    const rewrite = matchUp(model, answer);
    if (typeof rewrite === 'string') return rewrite;
    const varying = answer.states.list.find((_, s) => !paysOnlyBy(rewards, answer.mdp, s));
    if (varying !== undefined) return `The reward at ${quote(varying)} depends on more than it may.`;
    const mismatch = valueMismatch({ mdp: model.mdp, discount: discountOf(given) }, rewrite, budget);
    return mismatch <= Math.max(abs, rel, 1e-9) || 'Some policy does not keep its values.';
  },
});
