/* What a history tells of the hidden state. */
import { filter, ImpossibleStep, smooth } from '../../../reference/pomdp/filter.js';
import { likeliestPaths, nearestPath } from '../../../reference/pomdp/likeliest-path.js';
import { MDP } from '../../../spec/models/mdp-model.js';
import { defineKind } from '../../plugin/kind.js';
import { choice, distribution, list, NUMBER, type Choice } from '../../shapes.js';
import { NEGLIGIBLE } from '../../tolerance.js';
import { flagOption } from '../../plugin/options.js';
import { MOVES, ONE_STEP_ODDS } from '../mdp/facts.js';
import { doubtFirstAction, historyInWords, historyOption, priorAtOption } from './history.js';
import { priorInWords, priorOption } from './prior.js';
import { FILTER, infer, stepsOf, type Inference } from './steps.js';

const options = { history: historyOption, prior: priorOption, priorAt: priorAtOption };

function conventions(given: Inference & { followed: readonly string[] }): string[] {
  return [...priorInWords(given), ...historyInWords(given)];
}

const filtered = (given: Inference) => given.use(FILTER)(given);
const beliefs = (given: Inference) => filtered(given).map(({ belief }) => belief);

/** What each belief would be, from the student's one before. */
function beliefsFrom(given: Inference, own: readonly Float64Array[]): (Float64Array | undefined)[] {
  return stepsOf(given).map((step, t) => {
    const before = t > 0 && Float64Array.from(own[t - 1]);
    if (!before || before.some((p) => p < 0)) return undefined;
    try {
      return filter(before, [step], given.budget)[0].belief;
    } catch (error) {
      if (error instanceof ImpossibleStep) return undefined;
      throw error;
    }
  });
}

export const belief = defineKind({
  ask: 'belief',
  needs: MDP,
  dependsOn: [MOVES, ONE_STEP_ODDS],
  options,
  prompt: () => 'Find the belief over the states that the history leads to.',
  conventions,
  shape: ({ model }) => distribution(model.states),
  solve: (given) => beliefs(given).at(-1)!,
  each: { count: ({ history }) => history.length, solve: beliefs, follow: beliefsFrom },
  input: ({ prior }) => prior,
  doubt: doubtFirstAction,
});

const logLikelihoodOf = (given: Inference) => filtered(given).at(-1)!.logLikelihood;

export const likelihood = defineKind({
  ask: 'likelihood',
  needs: MDP,
  dependsOn: [MOVES],
  options: { ...options, log: flagOption('Ask for the natural logarithm, as a long history needs') },
  prompt: ({ log }) => `Find the ${log ? 'natural logarithm of the ' : ''}probability of the history's observations.`,
  conventions: (given) => [...conventions(given), ...(given.log ? ['Give the natural logarithm.'] : [])],
  shape: () => NUMBER,
  solve: (given) => (given.log ? logLikelihoodOf(given) : Math.exp(logLikelihoodOf(given))),
  doubt(given) {
    if (given.log || logLikelihoodOf(given) >= Math.log(NEGLIGIBLE)) return doubtFirstAction(given);
    return { message: `the likelihood is below ${NEGLIGIBLE}, so it counts as 0`, fix: 'Set log: true.' };
  },
});

export const smoothed = defineKind({
  ask: 'smoothed',
  needs: MDP,
  dependsOn: [MOVES],
  options,
  prompt: () => 'For each step, find the distribution of the state reached, given all the observations.',
  conventions,
  shape: ({ model, history }) => list(distribution(model.states), 'step', { length: history.length }),
  solve: (given) => infer(given, smooth),
  doubt: doubtFirstAction,
});

function pathNearest(given: Inference, guess?: number[]): Choice[] {
  return nearestPath(infer(given, likeliestPaths), guess).map((state) => ({ picks: [state] }));
}

export const likeliestPath = defineKind({
  ask: 'likeliest-path',
  needs: MDP,
  dependsOn: [MOVES],
  options,
  prompt: () => 'Find the likeliest sequence of states, given the history.',
  conventions: (given) => [
    ...conventions(given),
    `A path lists the state reached at each step. ${given.priorAt === 'first' ? '' : 'The state before step 1 is summed out. '}Any path that ties is right.`,
  ],
  shape: ({ model, history }) => list(choice(model.states), 'step', { length: history.length }),
  solve: (given) => pathNearest(given),
  nearest(given, key, answer) {
    const guess = key.map((_, t) => (answer[t]?.picks.length === 1 ? answer[t].picks[0] : -1));
    return key.every(({ picks }, t) => picks[0] === guess[t]) ? key : pathNearest(given, guess);
  },
  doubt: doubtFirstAction,
});
