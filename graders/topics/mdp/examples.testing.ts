import * as fc from 'fast-check';

export const world = {
  type: 'gridworld',
  grid: '. . . +1\n. # . -1\nS . . .',
  noise: 0.2,
  stepReward: -0.04,
  rewardOn: 'state',
  discount: 1,
};

const pick = <T>(...values: T[]) => fc.noBias(fc.constantFrom(...values));
const reward = pick(-7, -3, -2, 1, 2, 5, 8);
const discount = pick(0.5, 0.8, 0.9);

const grid = fc.record({
  type: fc.constant('gridworld'),
  grid: pick(world.grid, '. -2 +3\n. . .\nS # .', '. . +5\nS . .'),
  noise: pick(0.1, 0.2, 0.3),
  stepReward: pick(-0.1, -0.3),
  rewardOn: pick('state', 'entry'),
  discount,
});

const factory = fc
  .tuple(discount, pick(0.25, 0.6), fc.tuple(reward, reward, reward, reward))
  .map(([discount, p, r]) => ({
    type: 'mdp',
    discount,
    start: 'new',
    terminal: ['sold'],
    transitions: {
      new: { run: { new: p, worn: 1 - p }, rest: { new: 0.9, sold: 0.1 } },
      worn: { run: { worn: 0.5, sold: 0.5 }, rest: { new: p, worn: 1 - p } },
    },
    rewards: { new: { run: { new: r[0], worn: r[1] + 0.5 }, rest: 0.3 }, worn: { run: r[2], rest: -1.1 }, sold: r[3] },
  }));

const windy = {
  type: 'gridworld',
  grid: '. . . .\n. . . +4\nS C . .',
  legend: { C: { reward: -9, reset: '(1,1)' } },
  wind: [0, 0, 1, 0],
  gusts: 0.4,
  stepReward: -1,
  rewardOn: 'entry',
  discount: 0.9,
};

const patience = {
  type: 'mdp',
  discount: 'gamma',
  terminal: ['end'],
  transitions: { now: { take: { end: 1 }, wait: { later: 1 } }, later: { take: { end: 1 } } },
  rewards: { now: { take: 3 }, later: { take: 5 } },
};

const lake = { type: 'environment', name: 'frozen-lake', discount: 0.9 };
const cliff = { type: 'environment', name: 'cliff-walking', discount: 0.8 };

const plan = ['up', 'right', 'right'];
const onGrid = [
  { ask: 'states' },
  { ask: 'transitions' },
  { ask: 'transitions', policy: 'up' },
  { ask: 'rewards' },
  { ask: 'occupancy', policy: plan, each: true },
  { ask: 'long-run', policy: 'uniform' },
  { ask: 'values' },
  { ask: 'values', policy: 'right' },
  { ask: 'values', policy: plan, each: true },
  { ask: 'q-values', steps: 3 },
  { ask: 'policy' },
  { ask: 'improve', policy: plan },
  { ask: 'return', policy: 'right' },
  { ask: 'bellman-error', steps: 3, each: true, norm: 'l2' },
  { ask: 'proper', policy: 'left' },
];
const onFactory = [
  { ask: 'values', steps: 2 },
  { ask: 'values', steps: 2, inPlace: true, initial: { new: 4 } },
  { ask: 'policy', values: { new: 10, worn: -20 } },
  { ask: 'improve', policy: 'rest' },
  { ask: 'return', policy: 'run', steps: 4, samples: 100_000_000 },
  { ask: 'policy-iteration', policy: 'rest' },
  { ask: 'contraction', first: { new: 8 }, second: { worn: 2 } },
  { ask: 'equivalent-mdp', rewards: 'state' },
  { ask: 'equivalent-mdp', rewards: 'state-action' },
];

export default fc.tuple(grid, factory, pick('max', 'min')).map(([grid, factory, utility]) => ({
  params: { gamma: 0.5 },
  models: { patience, grid, factory, windy, lake, cliff, duel: { ...factory, minimizer: ['worn'] } },
  questions: [
    ...onGrid.map((question) => ({ ...question, model: 'grid' })),
    ...onFactory.map((question) => ({ ...question, model: 'factory' })),
    { ask: 'q-values', model: 'windy' },
    { ask: 'least-squares', model: 'windy', features: { bias: 1, across: 'x', up: 'y^2' } },
    { ask: 'policy', model: 'patience', choose: { gamma: [0, 0.99] }, goal: { now: 'wait' } },
    { ask: 'values', model: 'cliff', stopAt: 0.0001 },
    { ask: 'learned-policy', model: 'lake', zeroAt: 0.05 },
    { ask: 'values', model: 'duel' },
    { ask: 'policy', model: 'duel' },
    { ask: 'nonstationary', utility },
  ].map((question, i) => ({ id: `${question.ask}-${i}`, ...question })),
}));
