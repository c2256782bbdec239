/* Kinds that follow a given policy forwards. */
import { noiseFilter } from '../../../reference/mdp/backup.js';
import { longRunShare } from '../../../reference/mdp/long-run.js';
import { sweepCost } from '../../../reference/mdp/mdp.js';
import { stepOccupancy } from '../../../reference/mdp/occupancy.js';
import { isProper } from '../../../reference/mdp/reach.js';
import { endlessReturn, returnOver, type Return } from '../../../reference/mdp/returns.js';
import { plural } from '../../../common/phrases.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind } from '../../plugin/kind.js';
import { BOOLEAN, distribution, NUMBER } from '../../shapes.js';
import { numberOption, optional } from '../../plugin/options.js';
import { BY_BACKUPS, MOVES, ONE_STEP_ODDS, TIME_ORDER } from './facts.js';
import { discountOf, startOf } from './model.js';
import { horizonOf, stepCount, stepsOption } from './options.js';
import { planOption, policyAt, policyOption, type Plan } from './policy-option.js';
import type { Valued } from './values.js';
import { policyInWords } from './wording.js';

/** A Monte Carlo mean is right within so many standard errors. */
const STANDARD_ERRORS = 4;
const TERMINALS_KEEP = 'An agent that reaches a terminal stays there.';

type Played = Valued & { readonly policy: Plan };

function stepsOf(given: Played): number {
  return horizonOf(given) ?? given.reader.stop('this question needs "steps", or a list policy');
}

/** Where the agent is after the last step. `visit` sees each step's. */
function walk(given: Played, visit?: (occupancy: Float64Array) => void): Float64Array {
  const { model, policy, budget } = given;
  const steps = stepsOf(given);
  budget.spend(steps * sweepCost(model.mdp), `following ${steps} steps`);
  let occupancy = startOf(given);
  for (let time = 0; time < steps; time++) {
    occupancy = stepOccupancy(model.mdp, policyAt(policy, time), occupancy);
    visit?.(occupancy);
  }
  return occupancy;
}

function walkInWords(given: Parameters<typeof policyInWords>[0]): string[] {
  return [...policyInWords(given), ...(given.model.terminal.includes(true) ? [TERMINALS_KEEP] : [])];
}

export const occupancy = defineKind({
  ask: 'occupancy',
  needs: MDP,
  dependsOn: [MOVES, ONE_STEP_ODDS, TIME_ORDER],
  options: { policy: planOption, steps: stepsOption },
  prompt: () => 'Find the probability of being in each state.',
  conventions: (given) => [`The agent takes ${plural(stepsOf(given), 'step')} from the start.`, ...walkInWords(given)],
  shape: ({ model }) => distribution(model.states),
  solve: (given) => walk(given),
  each: {
    count: stepCount,
    solve(given) {
      const tables: Float64Array[] = [];
      walk(given, (table) => tables.push(table));
      return tables;
    },
    follow: ({ model, policy }, tables) =>
      tables.map(
        (_, time) =>
          tables[time - 1] && stepOccupancy(model.mdp, policyAt(policy, time), Float64Array.from(tables[time - 1])),
      ),
  },
});

export const longRun = defineKind({
  ask: 'long-run',
  needs: MDP,
  dependsOn: [MOVES],
  options: { policy: policyOption },
  prompt: () => 'From the start, what share of its time does the agent spend in each state in the long run?',
  conventions: walkInWords,
  shape: ({ model }) => distribution(model.states),
  solve: (given) => longRunShare(given.policy.chainAt(0), startOf(given), given.budget),
});

function returnOf(given: Played): Return {
  const { policy, budget } = given;
  const steps = horizonOf(given);
  const [discount, start] = [discountOf(given), startOf(given)];
  if (steps === undefined) return endlessReturn(policy.chainAt(0), discount, start, budget);
  return returnOver(steps, policy.chainAt, discount, start, budget);
}

export const expectedReturn = defineKind({
  ask: 'return',
  needs: MDP,
  dependsOn: BY_BACKUPS,
  options: {
    policy: planOption,
    steps: stepsOption,
    samples: optional(numberOption('How many episodes a Monte Carlo mean is taken over', { min: 1, whole: true })),
  },
  prompt: ({ samples }) => `${samples ? 'Estimate' : 'Find'} the expected discounted return from the start.`,
  conventions(given) {
    const { model, samples } = given;
    const steps = horizonOf(given);
    const lateTerminal = model.mdp.terminalValue.some((value) => value !== 0)
      ? " A terminal's worth is collected in the step after it is reached."
      : '';
    return [
      ...policyInWords(given),
      ...(steps === undefined ? [] : [`Count the rewards of the first ${plural(steps, 'step')}.${lateTerminal}`]),
      ...(samples ? [`Average ${samples} sampled episodes. Within ${STANDARD_ERRORS} standard errors is right.`] : []),
    ];
  },
  shape: () => NUMBER,
  solve: (given) => noiseFilter(given.model.mdp, given.model.mdp.terminalValue)(returnOf(given).mean),
  slack: (given) => (given.samples ? STANDARD_ERRORS * Math.sqrt(returnOf(given).variance() / given.samples) : 0),
});

export const proper = defineKind({
  ask: 'proper',
  needs: MDP,
  dependsOn: [MOVES],
  options: { policy: policyOption },
  prompt: () => 'Is the policy proper: does it surely reach a terminal, from every state?',
  conventions: policyInWords,
  shape: () => BOOLEAN,
  solve: ({ policy }) => isProper(policy.chainAt(0)),
});
