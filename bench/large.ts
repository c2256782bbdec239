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
    [
      ...learners,
      { ask: 'mc-values', visits: 'first' },
      { ask: 'batch-td' },
      { ask: 'off-policy-values', target: 'a1', behaviour: 'uniform', weighting: 'per-decision', visits: 'every' },
    ],
  ];
}

function signals({ between }: Bench): Case {
  const size = 10;
  const cell = () => [between(0, 99), between(0, 99)];
  const model = { type: 'matrix', rows: times(size, (i) => `a${i}`), payoffs: times(size, () => times(size, cell)) };
  const questions = [
    { ask: 'correlated-equilibrium', best: true },
    { ask: 'weak-elimination' },
    { ask: 'fictitious-play', rounds: 1000 },
    { ask: 'folk-region' },
    { ask: 'equilibrium', rounds: 2, perfect: true },
  ];
  return ['a 10x10 game', model, questions];
}

function cards({ between }: Bench): Case {
  const size = 4;
  const bet = (mine: number, theirs: number) => {
    const win = Math.sign(mine - theirs) * between(1, 3);
    const reply = { B: { call: [2 * win, -2 * win], fold: [1, -1] }, set: `holding${theirs}` };
    return { A: { raise: reply, show: [win, -win] }, set: `dealt${mine}` };
  };
  const root = { chance: times(size, (mine) => times(size, (theirs) => bet(mine, theirs))).flat() };
  const questions = ['equilibrium', 'pure-equilibria', 'normal-form', 'subgames'].map((ask) => ({ ask }));
  return ['poker with four cards', { type: 'tree', players: ['A', 'B'], root }, questions];
}

function crowd({ between }: Bench): Case {
  const count = 3;
  const payoffs = (depth: number): unknown =>
    depth === count ? times(count, () => between(0, 99)) : times(3, () => payoffs(depth + 1));
  const players = Object.fromEntries(times(count, (i) => [`p${i}`, ['x', 'y', 'z']]));
  const questions = [{ ask: 'pure-equilibria' }, { ask: 'equilibrium', mixed: true }];
  return ['three players with three actions', { type: 'normal-form', players, payoffs: payoffs(0) }, questions];
}

function duel({ between }: Bench): Case {
  const size = 100;
  const square = <T>(make: () => T) => times(4, () => times(4, make));
  const stage = () => ({
    rows: ['a', 'b', 'c', 'd'],
    payoffs: square(() => between(-9, 9)),
    next: square(() => `s${between(0, size - 1)}`),
  });
  const states = Object.fromEntries(times(size, (s) => [`s${s}`, stage()]));
  return [
    'a stochastic game of 100 states',
    { type: 'stochastic-game', discount: 0.9, states },
    [{ ask: 'stochastic-values' }],
  ];
}

function market({ between }: Bench): Case {
  const firms = times(6, (i) => `q${i}`);
  const firm = (q: string) => [q, { range: [0, 100], payoff: `${q} (${between(90, 100)} - ${firms.join(' - ')})` }];
  const model = { type: 'continuous-game', choices: Object.fromEntries(firms.map(firm)) };
  return ['six firms', model, [{ ask: 'continuous-nash' }]];
}

function environment(name: string): Case {
  return [name, { type: 'environment', name, discount: 0.9 }, [{ ask: 'values' }, { ask: 'learned-policy' }]];
}

const LARGE = [maze, hmm, tree, matrix, episodes, signals, cards, crowd, duel, market];

/** Each topic's main kinds, one at a time, on a model far larger than homework has. */
export function largeModels(bench: Bench): void {
  const cases = [...LARGE.map((make) => make(bench)), ...['taxi', 'car-rental'].map(environment)];
  for (const [name, model, questions] of cases) {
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
