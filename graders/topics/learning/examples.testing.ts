import * as fc from 'fast-check';

const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const reward = oneOf(-7, -4, -2, 3, 5, 6, 9);
const step = fc.tuple(oneOf('A', 'B', 'C'), oneOf('stay', 'go'), reward);
const episode = fc.array(step, { minLength: 2, maxLength: 5 }).map((steps) => [...steps.flat(), 'end']);
/** Every state is visited, and one twice, so that the methods differ and no answer is all zeros. */
const tour = fc
  .tuple(reward, reward, reward)
  .map(([a, b, c]) => ['A', 'go', a, 'B', 'stay', b, 'A', 'go', 1.5, 'C', 'go', c, 'end']);
const pull = fc.tuple(oneOf('a', 'b', 'c'), reward);

const features = {
  names: ['bias', 'near'],
  states: { A: [1, 0.5], B: [1, -1], C: { near: 1 } },
  actions: {
    A: { stay: [1, 0], go: [1, 0.5] },
    B: { stay: [1, -1], go: [0, 1] },
    C: { stay: [0.5, 1], go: [1, 1] },
  },
};
const weights = { bias: 1, near: -2 };
const policies = { target: { '*': { stay: 0.2, go: 0.8 } }, behaviour: 'uniform' };
const values = { A: 2, B: -3, C: 1 };

export default fc
  .record({
    tour,
    others: fc.array(episode, { minLength: 1, maxLength: 2 }),
    pulls: fc.array(pull, { minLength: 2, maxLength: 5 }),
    discount: oneOf(0.5, 0.9),
    rate: oneOf(0.2, 0.3, 0.75),
    method: oneOf('td', 'q-learning', 'sarsa'),
    traces: oneOf('accumulating', 'replacing'),
    visits: oneOf('first', 'every'),
    explore: oneOf('all', 'others'),
    each: fc.boolean(),
  })
  .map(({ tour, others, pulls, discount, rate, method, traces, visits, explore, each }) => {
    const onEpisodes = [
      { ask: 'td-values', rate, initial: 1, each },
      { ask: 'td-values', rate: 'average', n: 2 },
      { ask: 'td-values', rate, lambda: 0.5, traces },
      { ask: 'q-learning', rate, initial: { A: { stay: 2 } }, each },
      { ask: 'sarsa', rate },
      { ask: 'expected-sarsa', rate, epsilon: 0.2, explore },
      { ask: 'expected-sarsa', rate, policy: 'uniform' },
      { ask: 'td-errors', method, rate },
      { ask: 'eligibility-traces', method: 'td', lambda: 0.8, traces },
      { ask: 'n-step-returns', n: 2, values },
      { ask: 'lambda-returns', lambda: 0.4, values },
      { ask: 'mc-values', visits },
      { ask: 'batch-td' },
      { ask: 'estimated-outcome-rewards' },
      {
        ask: 'q-learning',
        rate,
        at: [
          ['A', 'go'],
          ['B', 'stay'],
        ],
      },
      { ask: 'importance-ratios', ...policies },
      {
        ask: 'off-policy-values',
        ...policies,
        visits,
        weighting: each ? 'weighted' : rate > 0.5 ? 'per-decision' : 'ordinary',
      },
      { ask: 'softmax-policy', weights },
      { ask: 'reinforce', weights, rate, update: each ? 'step' : 'episode', discounted: each, baseline: values },
      { ask: 'estimated-transitions' },
      { ask: 'estimated-rewards' },
      { ask: 'linear-weights', method, rate, weights, each },
      { ask: 'linear-values', weights },
      { ask: 'linear-q-values', weights },
    ];
    const onBandit = [
      { ask: 'arm-values', rate, each },
      { ask: 'exploring-pulls' },
      { ask: 'regret' },
      { ask: 'arm-odds', epsilon: 0.3, explore },
      { ask: 'ucb-scores', c: 2 },
      { ask: 'ucb-arm', c: 8 },
    ];
    return {
      models: {
        walks: {
          type: 'episodes',
          discount,
          terminal: ['end'],
          actions: ['stay', 'go'],
          episodes: [tour, ...others],
          features,
        },
        slots: {
          type: 'bandit',
          arms: ['a', 'b', 'c'],
          pulls: [['a', 1], ['b', 2], ['c', -1], ...pulls],
          means: { a: 1, b: 3, c: 0 },
        },
      },
      questions: [
        ...onEpisodes.map((question) => ({ ...question, model: 'walks' })),
        ...onBandit.map((question) => ({ ...question, model: 'slots' })),
      ].map((question, i) => ({ id: `${question.ask}-${i}`, ...question })),
    };
  });
