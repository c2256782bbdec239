/* What a history tells of the hidden state. */
import { filter, smooth, type Filtered } from '../../../reference/pomdp/filter.js';
import { likeliestPaths, nearestPath } from '../../../reference/pomdp/likeliest-path.js';
import { argmaxAll } from '../../../reference/ties.js';
import { defineKind } from '../kind.js';
import { choice, distribution, list, NUMBER, type Choice } from '../../shapes.js';
import { NEGLIGIBLE } from '../../tolerance.js';
import { MDP_MODELS } from '../mdp/model.js';
import { flagOption } from '../options.js';
import { doubtFirstAction, historyInWords, historyOption, priorAtOption } from './history.js';
import { priorInWords, priorOption } from './prior.js';
import { infer, type Inference } from './steps.js';

const options = { history: historyOption, prior: priorOption, priorAt: priorAtOption };

function conventions(given: Inference & { followed: readonly string[] }): string[] {
  return [...priorInWords(given), ...historyInWords(given)];
}

/** By step of the history. */
function filtered(given: Inference): Filtered[] {
  const steps = infer(given, filter);
  return given.slip === 'observed-first' ? steps.filter((_, t) => t % 2 === 1) : steps;
}

const scaled = (belief: Float64Array, logFactor: number) => belief.map((p) => p * Math.exp(logFactor));

function beliefs(given: Inference): Float64Array[] {
  return filtered(given).map(({ belief, logLikelihood }, t, all) => {
    if (given.slip === 'never-normalized') return scaled(belief, logLikelihood);
    if (given.slip === 'not-normalized') return scaled(belief, logLikelihood - (all[t - 1]?.logLikelihood ?? 0));
    return belief;
  });
}

export const belief = defineKind({
  ask: 'belief',
  models: MDP_MODELS,
  options,
  prompt: () => 'Find the belief over the states that the history leads to.',
  conventions,
  shape: ({ model }) => distribution(model.states),
  solve: (given) => beliefs(given).at(-1)!,
  each: { count: ({ history }) => history.length, solve: beliefs },
  input: ({ prior }) => prior,
  doubt: doubtFirstAction,
});

const logLikelihoodOf = (given: Inference) => filtered(given).at(-1)!.logLikelihood;

export const likelihood = defineKind({
  ask: 'likelihood',
  models: MDP_MODELS,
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
  models: MDP_MODELS,
  options,
  prompt: () => 'For each step, find the distribution of the state reached, given all the observations.',
  conventions,
  shape: ({ model, history }) => list(distribution(model.states), 'step', { length: history.length }),
  solve(given) {
    if (given.slip === 'filtered-for-smoothed') return beliefs(given);
    const answer = infer(given, smooth);
    if (given.slip !== 'not-normalized' && given.slip !== 'never-normalized') return answer;
    const logs = filtered(given).map(({ logLikelihood }) => logLikelihood);
    return answer.map((belief, t) => scaled(belief, logs.at(-1)! - (given.slip === 'not-normalized' ? logs[t] : 0)));
  },
  doubt: doubtFirstAction,
});

const isStepwise = ({ slip }: Inference) => slip === 'stepwise-path' || slip === 'stepwise-filtered';

function pathNearest(given: Inference, guess?: number[]): Choice[] {
  return nearestPath(infer(given, likeliestPaths), guess).map((state) => ({ picks: [state] }));
}

export const likeliestPath = defineKind({
  ask: 'likeliest-path',
  models: MDP_MODELS,
  options,
  prompt: () => 'Find the likeliest sequence of states, given the history.',
  conventions: (given) => [
    ...conventions(given),
    `A path lists the state reached at each step. ${given.priorAt === 'first' ? '' : 'The state before step 1 is summed out. '}Any path that ties is right.`,
  ],
  shape: ({ model, history }) => list(choice(model.states), 'step', { length: history.length }),
  solve(given): Choice[] {
    if (!isStepwise(given)) return pathNearest(given);
    const stepwise = given.slip === 'stepwise-path' ? infer(given, smooth) : beliefs(given);
    return stepwise.map((belief) => ({ picks: argmaxAll(belief) }));
  },
  nearest(given, key, answer) {
    const guess = key.map((_, t) => (answer[t]?.picks.length === 1 ? answer[t].picks[0] : -1));
    return isStepwise(given) || key.every(({ picks }, t) => picks[0] === guess[t]) ? key : pathNearest(given, guess);
  },
  doubt: doubtFirstAction,
});
