/* The options of a question, in sentences for students. An option that holds an earlier answer is never shown. */
import type { Policy } from '../../../reference/mdp/policy.js';
import { addTo } from '../../../common/collections.js';
import type { MdpModel } from '../../../spec/models/mdp-model.js';
import { plural, tidy } from '../../../common/phrases.js';
import { code, inWords } from '../../../common/prose.js';
import { hasChoice, type Choosing } from './model.js';
import type { Plan } from './policy-option.js';

interface Stated {
  readonly model: MdpModel;
  readonly followed: readonly string[];
}

/** Each text with the states that have it. The commonest goes last, for all the others. */
export function byStateInWords(model: Choosing, states: readonly number[], textOf: (state: number) => string): string {
  const groups = new Map<string, string[]>();
  for (const s of states) addTo(groups, textOf(s), code(model.states.list[s]));
  const [commonest, [, ...alike]] = [...groups].reduce((a, b) => (b[1].length > a[1].length ? b : a));
  if (groups.size === 1) return `${commonest} everywhere`;
  if (alike.length > 1) groups.delete(commonest);
  const parts = [...groups].map(([text, names]) => `${text} at ${inWords(names)}`);
  return [...parts, ...(alike.length > 1 ? [`${commonest} everywhere else`] : [])].join('; ');
}

/** What a policy takes, as the end of a sentence. */
export function oddsInWords(model: Choosing, odds: Policy): string {
  const { mdp, actionsAt } = model;
  const choosing = [...actionsAt.keys()].filter((s) => hasChoice(model, s));
  if (choosing.length === 0) return 'the only action';
  return byStateInWords(model, choosing, (s) => {
    const chances = actionsAt[s].list.map((name, i) => ({ name: code(name), chance: odds[mdp.firstMove[s] + i] }));
    const taken = chances.filter(({ chance }) => chance > 0);
    if (taken.length === 1) return taken[0].name;
    if (chances.every(({ chance }) => chance === chances[0].chance)) return 'a uniformly random action';
    return inWords(taken.map(({ name, chance }) => `${name} with probability ${tidy(chance)}`));
  });
}

export function policyInWords({ model, followed, policy }: Stated & { readonly policy?: Plan }): string[] {
  if (!policy || followed.includes('policy') || !model.actionsAt.some((_, s) => hasChoice(model, s))) return [];
  const steps = policy.policies.map((odds) => oddsInWords(model, odds));
  if (policy.horizon === undefined) return [`The policy takes ${steps[0]}.`];
  if (steps.every((step) => step.endsWith('` everywhere'))) {
    const actions = steps.map((step) => step.slice(0, -' everywhere'.length));
    return [`Wherever it is, the agent takes these actions in turn: ${actions.join(', ')}.`];
  }
  return steps.map((step, time) => `At time ${time + 1} the policy takes ${step}.`);
}

export function tableInWords(given: Stated, option: string, subject: string, values?: Float64Array): string[] {
  const { model, followed } = given;
  if (!values || followed.includes(option)) return [];
  return [`${subject} is ${byStateInWords(model, [...model.states.list.keys()], (s) => tidy(values[s]))}.`];
}

interface Swept extends Stated {
  readonly steps?: number;
  readonly initial?: Float64Array;
  readonly inPlace?: boolean;
}

export function sweepsInWords(given: Swept): string[] {
  const { model, steps, initial, inPlace } = given;
  if (steps === undefined) return [];
  const order = model.states.grid ? 'row by row from the top left' : inWords(model.states.list.map(code), 'then');
  const manner = inPlace
    ? `A sweep updates the states in place, in this order: ${order}.`
    : 'A sweep updates every state from the values of the sweep before.';
  return [
    `$V_k$ is the values after $k$ sweeps, and this question takes ${plural(steps, 'step')}. ${manner}`,
    ...(initial ? tableInWords(given, 'initial', '$V_0$', initial) : ['$V_0$ is 0 everywhere, terminals included.']),
  ];
}

export const TIES = 'Where several actions are best, any of them is right.';
