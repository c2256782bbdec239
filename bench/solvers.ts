import { HOMEWORK } from './classes.js';
import { bellmark, mustAgree, output, race, report, save, type Bench } from './measure.js';

const solveOne = (bench: Bench, name: string, model: object, question: object) =>
  bellmark(
    'solve',
    save(bench, `${name}.yaml`, { models: { model }, questions: [{ id: 'q', ...question }] }),
    '--json',
  );

const answerIn = ({ printed }: { printed: string }) => JSON.parse(printed).answers.q;

export function oneCheck(bench: Bench): void {
  const key = save(bench, 'key.json', output(bellmark('solve', HOMEWORK, '--json')));
  const [check, bare] = race(21, () => [bellmark('check', HOMEWORK, key), [process.execPath, '-e', '0']]);
  report('one check', check, "Node's start", bare);
}

export function grid(bench: Bench): void {
  const [width, height, noise] = [bench.between(285, 315), bench.between(285, 315), bench.between(1, 3) / 10];
  const rows = [`.*${width - 1} 1`, ...Array(height - 1).fill(`.*${width}`)].join('\n');
  const model = { type: 'gridworld', grid: rows, noise, stepReward: -0.04, rewardOn: 'state', discount: 0.99 };
  const command = solveOne(bench, 'grid', model, { ask: 'values', tolerance: { decimals: 6 } });
  const [ours, scipy] = race(5, () => [command, ['python3', 'bench/baselines/grid_values.py', width, height, noise]]);
  mustAgree('a value', Math.abs(answerIn(ours).at(-1)[0] - Number(scipy.printed)) < 2e-6);
  report(`a ${width}x${height} gridworld`, ours, 'SciPy', scipy);
}

export function allNash(bench: Bench): void {
  const rows = Array.from({ length: 15 }, (_, i) => `s${i}`);
  const payoffs = rows.map(() => rows.map(() => [bench.between(0, 999), bench.between(0, 999)]));
  const tables = [0, 1].flatMap((player) => payoffs.map((row) => row.map((pair) => pair[player]).join(' ')));
  const commands = [
    solveOne(bench, 'game', { type: 'matrix', rows, payoffs }, { ask: 'all-nash' }),
    ['lrsnash', save(bench, 'game.txt', ['15 15', ...tables, ''].join('\n'))],
  ];
  const [ours, lrs] = race(3, () => commands);
  mustAgree('the count of equilibria', new RegExp(`equilibria found: *${answerIn(ours).length}\\b`).test(lrs.printed));
  report('all equilibria of a 15x15 game', ours, 'lrsnash', lrs);
}

/** Each beside a question that takes no solving, so that the difference is the solver's time. */
export function searches(bench: Bench): void {
  const again = { left: 0.5, right: 0.5 };
  const byAction = (heard: object) => ({ listen: heard, 'open-left': again, 'open-right': again });
  const tiger = {
    type: 'mdp',
    discount: 0.95,
    start: 'uniform',
    transitions: { left: byAction({ left: 1 }), right: byAction({ right: 1 }) },
    sensor: { left: byAction({ left: 0.85, right: 0.15 }), right: byAction({ left: 0.15, right: 0.85 }) },
    rewards: {
      left: { listen: -1, 'open-left': -100, 'open-right': 10 },
      right: { listen: -1, 'open-left': 10, 'open-right': -100 },
    },
  };
  const commands = [
    solveOne(bench, 'easy', tiger, { ask: 'states' }),
    solveOne(bench, 'count', { type: 'tictactoe' }, { ask: 'count', of: 'games' }),
    solveOne(bench, 'horizon', tiger, { ask: 'belief-value', steps: 20 }),
    solveOne(bench, 'converged', tiger, { ask: 'belief-value' }),
  ];
  const [easy, ...others] = race(11, () => commands);
  ['all games of tic-tac-toe', 'the tiger at horizon 20', 'the tiger, converged'].forEach((name, i) =>
    report(name, others[i], 'a trivial solve', easy),
  );
}
