import { bellmark, race, report, save, type Bench } from './measure.js';

type Case = [name: string, model: object, questions: object[]];

const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, i) => make(i));

function maze({ between }: Bench): Case {
  const size = 100;
  const cell = (x: number, y: number) => (x + y === 0 ? '+1' : x % 2 === 1 && y % 2 === 1 && between(0, 1) ? '#' : '.');
  const grid = times(size, (y) => times(size, (x) => cell(x, y)).join(' ')).join('\n');
  const model = {
    type: 'gridworld',
    grid,
    noise: 0.2,
    stepReward: -0.04,
    rewardOn: 'state',
    discount: 1,
    start: 'uniform',
  };
  const walk = { policy: 'uniform' };
  const questions = [
    { ask: 'policy' },
    { ask: 'q-values' },
    { ask: 'values', ...walk },
    { ask: 'values', steps: 500 },
    { ask: 'occupancy', steps: 500, ...walk },
    { ask: 'long-run', ...walk },
    { ask: 'return', ...walk },
    { ask: 'proper', ...walk },
    { ask: 'bellman-error', steps: 200, each: true },
  ];
  return ['a 100x100 maze at discount 1', model, questions];
}

function hmm({ between }: Bench): Case {
  const size = 50;
  const byState = (row: (s: number) => object) => Object.fromEntries(times(size, (s) => [`s${s}`, row(s)]));
  const model = {
    type: 'mdp',
    start: 'uniform',
    transitions: byState((s) => ({ [`s${s}`]: 0.5, [`s${(s + between(1, size - 1)) % size}`]: 0.5 })),
    sensor: byState((s) => ({ hot: `${s + 1}/${size + 1}`, cold: `${size - s}/${size + 1}` })),
  };
  const history = times(5000, () => ({ observation: between(0, 1) ? 'hot' : 'cold' }));
  return [
    'an HMM of 50 states, 5,000 steps',
    model,
    ['belief', 'smoothed', 'likeliest-path'].map((ask) => ({ ask, history })),
  ];
}

function tree({ between }: Bench): Case {
  const node = (depth: number): unknown =>
    depth === 0 ? between(0, 999) : { [depth % 2 ? 'max' : 'min']: times(4, () => node(depth - 1)) };
  const questions = [
    { ask: 'node-values' },
    { ask: 'pruned' },
    { ask: 'cutoffs' },
    { ask: 'pruned', order: 'optimal' },
  ];
  return ['a tree of 16,384 leaves', { type: 'tree', root: node(7) }, questions];
}

function matrix({ between }: Bench): Case {
  const size = 60;
  const model = {
    type: 'matrix',
    rows: times(size, (i) => `a${i}`),
    payoffs: times(size, () => times(size, () => between(-99, 99))),
  };
  const questions = [{ ask: 'nash' }, { ask: 'game-value' }, { ask: 'undominated', mixed: true }, { ask: 'pareto' }];
  return ['a 60x60 zero-sum game', model, questions];
}

function episodes({ between }: Bench): Case {
  const step = () => [`s${between(1, 200)}`, `a${between(1, 3)}`, between(-5, 5)];
  const model = {
    type: 'episodes',
    discount: 0.9,
    terminal: ['end'],
    actions: ['a1', 'a2', 'a3'],
    episodes: times(100, () => [...times(100, step).flat(), 'end']),
  };
  const learners = ['td-values', 'q-learning', 'sarsa'].map((ask) => ({ ask, rate: 0.1 }));
  return [
    '10,000 steps of experience',
    model,
    [...learners, { ask: 'mc-values', visits: 'first' }, { ask: 'batch-td' }],
  ];
}

/** Each topic's main kinds, one at a time, on a model far larger than homework has. */
export function largeModels(bench: Bench): void {
  for (const [name, model, questions] of [maze, hmm, tree, matrix, episodes].map((make) => make(bench))) {
    for (const question of questions) {
      const spec = save(bench, 'large.yaml', { models: { model }, questions: [{ id: 'q', ...question }] });
      const [timing] = race(3, () => [bellmark('solve', spec, '--json')]);
      report(
        `${name}, ${Object.values(question)
          .filter((value) => typeof value !== 'object')
          .join(' ')}`,
        timing,
      );
    }
  }
}
