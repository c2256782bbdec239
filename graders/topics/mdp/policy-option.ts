import type { Mdp } from '../../../reference/mdp/mdp.js';
import { chainOf, uniformPolicy, type Policy } from '../../../reference/mdp/policy.js';
import { cached } from '../../../common/collections.js';
import { isRecord, record, type Data } from '../../../common/data.js';
import type { MdpModel } from '../../../spec/models/mdp-model.js';
import { indexOfName, type Names } from '../../../spec/names.js';
import { quote } from '../../../common/phrases.js';
import type { Reader } from '../../../spec/reader.js';
import { Anything } from '../../../spec/schema.js';
import { option } from '../../plugin/options.js';
import { hasChoice, type Choosing } from './model.js';

/** The most steps of a list policy, times the moves of the model. */
const MAX_PLAN_MOVES = 10_000_000;

/** A policy for all time, or one for each step. */
export interface Plan {
  readonly policies: readonly Policy[];
  /** How many steps a list has. */
  readonly horizon?: number;
  /** The chain that play follows at this time, from 0. */
  chainAt(time: number): Mdp;
}

export function policyAt({ policies, horizon }: Plan, time: number): Policy {
  return policies[horizon === undefined ? 0 : time];
}

function planOf({ mdp }: MdpModel, policies: readonly Policy[], horizon?: number): Plan {
  const chains = new Map<Policy, Mdp>();
  const plan: Plan = {
    policies,
    horizon,
    chainAt(time) {
      const policy = policyAt(plan, time);
      return cached(chains, policy, () => chainOf(mdp, policy));
    },
  };
  return plan;
}

export const ONE_POLICY = 'An action, uniform, or {state: action or {action: p}} with "*" for all other states';

/** A model with no choices has only one policy, so it needs none to be written. */
const traits = {
  follows: true,
  absent(model: MdpModel, reader: Reader): Plan {
    if (model.actionsAt.some((_, s) => hasChoice(model, s))) reader.fault(`missing key "policy". ${ONE_POLICY}`, true);
    return planOf(model, [uniformPolicy(model.mdp)]);
  },
};

export const planOption = option(Anything(`${ONE_POLICY}; or a list of those, one for each step`), readPlan, traits);

export const policyOption = option(
  Anything(ONE_POLICY),
  (written, reader, model: MdpModel) => {
    const plan = readPlan(written, reader, model);
    if (plan.horizon !== undefined) reader.fault('this question needs one policy for all time, not a list');
    return plan;
  },
  traits,
);

/** Whether a policy, as written, is a list with one for each step. */
export function isStepList(written: Data): written is Data[] {
  return Array.isArray(written) && !isRows(written);
}

function readPlan(written: Data, reader: Reader, model: MdpModel): Plan {
  if (!isStepList(written)) return planOf(model, [readPolicy(written, reader, model)]);
  const longest = Math.floor(MAX_PLAN_MOVES / model.mdp.expectedReward.length);
  if (written.length === 0) reader.stop('the list has no steps');
  if (written.length > longest) reader.stop(`the list has ${written.length} steps; this model's limit is ${longest}`);
  const known = new Map<Data, Policy>();
  const policies = written.map((step: Data, time) =>
    cached(known, step, () => readPolicy(step, reader.at(time), model)),
  );
  return planOf(model, policies, policies.length);
}

function isRows(written: Data): boolean {
  return Array.isArray(written) && written.length > 0 && written.every((row) => Array.isArray(row) && !isRows(row));
}

export function readPolicy(written: Data, reader: Reader, model: Choosing): Policy {
  const { mdp, states, actionsAt } = model;
  const policy = uniformPolicy(mdp);
  const given = new Set<number>();
  const byName = typeof written === 'string' ? { '*': written } : asMap(written, states, reader);
  const { '*': others, ...named } = byName;
  for (const [s, entry, here] of reader.entries(named, states)) {
    if (model.terminal[s] || entry === '') continue;
    policy.set(readOdds(entry, actionsAt[s], here), mdp.firstMove[s]);
    given.add(s);
  }
  const left = [...states.list.keys()].filter((s) => !given.has(s) && hasChoice(model, s));
  if (others === undefined) {
    const isClean = reader.faults.length === 0;
    if (left.length > 0 && isClean) reader.fault(`the policy has no action for ${quote(states.list[left[0]])}`, true);
    return policy;
  }
  const here = typeof written === 'string' ? reader : reader.at('*');
  const known = new Map<Names, number[]>();
  for (const s of left) {
    const actions = actionsAt[s];
    const odds = cached(known, actions, () => readOdds(others, actions, here, states.list[s]));
    policy.set(odds, mdp.firstMove[s]);
    here.settle();
  }
  return policy;
}

/** A grid's policy may be drawn as rows. */
function asMap(written: Data, { list, grid }: Names, reader: Reader): Readonly<Record<string, Data>> {
  if (isRecord(written)) return written as Record<string, Data>;
  if (!grid || !isRows(written)) return reader.stop(`expected one policy here. ${ONE_POLICY}`);
  const rows = written as Data[][];
  if (rows.length !== grid.height || rows.some((row) => row.length !== grid.width)) {
    reader.stop(`a policy in rows needs ${grid.height} of ${grid.width} cells each`);
  }
  return record(rows.flat().flatMap((entry, i) => (grid.cells[i] < 0 ? [] : [[list[grid.cells[i]], entry]])));
}

/** By action. Several actions in a list are equally likely. */
function readOdds(entry: Data, actions: Names, reader: Reader, defaultFor?: string): number[] {
  const odds = actions.list.map(() => 0);
  if (entry === 'uniform' && !actions.list.includes(entry)) return odds.fill(1 / odds.length);
  const parts = typeof entry === 'string' ? [entry] : Object.values(entry);
  if (parts.length === 0 || parts.some((part) => typeof part !== 'string')) {
    reader.fault('expected an action, or {action: probability}');
  } else if (isRecord(entry)) {
    for (const [action, chance] of reader.distribution(entry as Record<string, string>, actions)) odds[action] = chance;
  } else {
    for (const name of parts as string[]) {
      if (defaultFor !== undefined && indexOfName(actions, name) < 0) {
        reader.fault(`${quote(defaultFor)} has no action ${quote(name)}; it has ${actions.list.join(', ')}`);
      } else odds[reader.index(actions, name)] += 1 / parts.length;
    }
  }
  return odds;
}
