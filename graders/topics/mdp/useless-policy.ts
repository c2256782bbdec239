import { Unsolvable } from '../../../reference/budget.js';
import { qValue } from '../../../reference/mdp/backup.js';
import { ENDLESS } from '../../../reference/mdp/evaluate.js';
import { movesOf, statesWhere } from '../../../reference/mdp/mdp.js';
import { optimalStrategy } from '../../../reference/mdp/optimal.js';
import { chainOf, policyOf, STOP, uniformPolicy, type Policy } from '../../../reference/mdp/policy.js';
import { endlessReturn } from '../../../reference/mdp/returns.js';
import { blameByState } from '../../../reference/mdp/shortfall.js';
import type { Doubt } from '../../plugin/kind.js';
import { MOST_ENTRIES } from '../../tolerance.js';
import { discountOf, hasChoice } from './model.js';
import { valuesOf, type Valued } from './values.js';

/** With fewer states, each is a fair share of the work. */
const FEWEST_STATES = 30;

/** For a program's homework: whether a policy that is no better than a random one would earn most of the credit by state. */
export function doubtCreditByState(given: Valued): Doubt | undefined {
  const { model, budget } = given;
  const { mdp, start } = model;
  const choosing = statesWhere(mdp, (s) => hasChoice(model, s));
  if (!('table' in model) || !start || choosing.length < FEWEST_STATES || mdp.minimizer.includes(1)) return undefined;
  const discount = discountOf(given);
  const returnOf = (policy: Policy) => endlessReturn(chainOf(mdp, policy), discount, start, budget).mean;
  try {
    const values = valuesOf(given);
    const best = optimalStrategy(mdp, discount, values, budget);
    const worthOf = (move: number) => qValue(mdp, discount, values, move);
    const worst = best.map((move, s) => movesOf(mdp, s).reduce((a, b) => (worthOf(b) < worthOf(a) ? b : a), move));
    const losses = values.map((value, s) => (worst[s] === STOP ? 0 : value - worthOf(worst[s])));
    const blame = blameByState(chainOf(mdp, policyOf(mdp, best)), losses, start, discount);
    const spoilt = new Set(choosing.sort((a, b) => blame[b] - blame[a]).slice(0, (1 - MOST_ENTRIES) * choosing.length));
    const useless = policyOf(
      mdp,
      best.map((move, s) => (spoilt.has(s) ? worst[s] : move)),
    );
    if (returnOf(useless) > returnOf(uniformPolicy(mdp))) return undefined;
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    if (error.message !== ENDLESS) return undefined;
  }
  return {
    message: `credit goes by state, so a policy that does no better than a random one can earn ${100 * MOST_ENTRIES}% of the points`,
    fix: 'Ask for learned-policy, which judges its return, or set credit: all-or-nothing.',
    byEntry: true,
  };
}
