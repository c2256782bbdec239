import { describe, expect, test } from 'vitest';
import { grade } from '../../../graders/grade/index.js';
import { ask, builtIn, faultsOf, loaded } from '../../../graders/grading.testing.js';
import { checkWithKit } from '../../../graders/kit/index.js';
import { readKit, writeKit } from '../../../graders/kit/kit-file.js';
import { kitOf } from '../../../graders/kit/kit.js';
import { problemsText } from '../../../graders/kit/problems.js';
import { keyAsSubmission, solve } from '../../../graders/solve/key.js';

const seed = 'amber lantern';
const MODELS = {
  machine: { type: 'mdp', discount: 1, generate: { states: 3, actions: 2, rewards: [-5, 5] } },
  room: {
    type: 'gridworld',
    noise: 0.2,
    stepReward: -0.1,
    rewardOn: 'state',
    discount: 1,
    generate: { width: 4, height: 3, walls: 2, terminals: [5, -5] },
  },
  duel: { type: 'tree', generate: { branching: [2, 2, 2], leaves: [0, 30], levels: ['max', 'chance', 'min'] } },
  trio: { type: 'tree', players: ['A', 'B'], generate: { branching: [2, 2], leaves: [0, 9] } },
  game: { type: 'matrix', rows: ['a', 'b'], generate: { payoffs: [-5, 5], mixed: true } },
  log: { type: 'episodes', generate: { from: 'room', episodes: 2, steps: 3 } },
};
const ASKED = {
  machine: { ask: 'values' },
  room: { ask: 'policy' },
  duel: { ask: 'node-values' },
  trio: { ask: 'subgame-perfect' },
  game: { ask: 'nash', mixed: true },
  log: { ask: 'sarsa', rate: 0.5 },
};
const spec = {
  seed,
  models: MODELS,
  questions: Object.entries(ASKED).map(([model, question]) => ({ id: model, model, ...question })),
};
const modelsOf = (key) => key.questions.map(({ solution }) => solution.problem.model);

test('draws are the same in every release', () => {
  const [machine, room, duel, trio, game, log] = modelsOf(solve(loaded(spec), 's001'));
  const drawn = [
    machine.transitions.s1,
    machine.rewards.s3,
    room.grid,
    duel.root,
    trio.root,
    game.payoffs,
    log.episodes,
  ];
  expect(drawn.map((part) => JSON.stringify(part).replaceAll('"', ''))).toMatchInlineSnapshot(`
    [
      "{a1:{s1:0.1,s2:0.8,end:0.1},a2:{s1:0.6,s3:0.3,end:0.1}}",
      "{a1:1,a2:3}",
      "# # S .\\n. . . +5\\n-5 . . .",
      "{max:[{chance:[{min:[8,3]},{min:[16,29]}],probs:[0.6,0.4]},{chance:[{min:[7,5]},{min:[26,11]}],probs:[0.5,0.5]}]}",
      "{A:[{B:[[4,9],[6,1]]},{B:[[0,6],[1,2]]}]}",
      "[[[0,0],[4,4]],[[-3,2],[5,-3]]]",
      "[[(3,3),right,-0.1,(3,3),left,-0.1,(3,3),right,-0.1,(3,3),up],[(3,3),up,-0.1,(3,3),up,-0.1,(3,3),right,-0.1,(4,3),up]]",
    ]
  `);
});

test('every draw has a key, and students get different ones', () => {
  const assignment = loaded(spec);
  const keys = Array.from({ length: 200 }, (_, student) => solve(assignment, `s${student}`));
  expect(new Set(keys.map((key) => JSON.stringify(modelsOf(key)[0].transitions))).size).toBe(200);
});

test('another model or question changes no draw', () => {
  const fewer = { seed, models: { duel: MODELS.duel }, questions: [spec.questions[2]] };
  expect(modelsOf(solve(loaded(fewer), 'a'))[0].root).toEqual(modelsOf(solve(loaded(spec), 'a'))[2].root);
});

test.each([
  [{ ...MODELS.machine, transitions: {} }, 'stands in place of "transitions"'],
  [{ ...MODELS.machine, discont: 1 }, 'did you mean "discount"'],
  [{ type: 'mdp', generate: { states: 3, actions: 2, rewards: [5] } }, 'a range is [least, greatest]'],
  [{ type: 'bandit', generate: {} }, 'cannot be generated'],
  [MODELS.log, 'unknown earlier model "room"'],
  [{ ...MODELS.game, rows: ['a'] }, 'each such game has a pure equilibrium'],
])('fault %# has its cause', (model, cause) => {
  expect(faultsOf({ seed, models: { model }, questions: [{ id: 'q', ask: 'given', answer: 1 }] })).toContain(cause);
});

describe('instances', () => {
  const values = { id: 'v', ask: 'values', instances: 2, points: 3 };
  const questions = [
    values,
    { id: 'p', ask: 'policy', instances: 2, values: { answerTo: 'v' } },
    { ...values, id: 'try', practice: true },
  ];
  const withThese = (more) => ({ seed, models: { machine: MODELS.machine }, questions: more });
  const key = solve(loaded(withThese(questions)), 'a');

  test('share the points, and follow their own instance', () => {
    expect(
      key.questions.map(({ question: { id, points, follows } }) => `${id} ${points} ${follows.values ?? ''}`.trim()),
    ).toEqual(['v.1 1.5', 'v.2 1.5', 'p.1 0.5 v.1', 'p.2 0.5 v.2', 'try.1 1.5', 'try.2 1.5']);
  });

  test('have draws of their own, which practice does not share or give away', () => {
    const [v1, v2, p1, p2, ...tries] = modelsOf(key).map(({ drawn }) => drawn);
    expect([p1, p2, new Set([v1, v2, ...tries]).size]).toEqual([v1, v2, 4]);
    const kit = writeKit(kitOf(key));
    expect([v1, v2, seed].filter((secret) => kit.includes(secret.split(' ').at(-1)))).toEqual([]);
    expect(checkWithKit(readKit(kit), keyAsSubmission(key), builtIn).score).toBe(3);
  });

  test('need something drawn, a seed, and a like question to follow', () => {
    expect(faultsOf({ questions: [{ id: 'q', ask: 'given', answer: 1, instances: 2 }] })).toContain(
      'needs a drawn param',
    );
    expect(faultsOf({ ...withThese([values]), seed: undefined })).toContain('needs a secret "seed"');
    expect(faultsOf(withThese([values, { ...questions[1], instances: 3 }]))).toContain('the same "instances"');
  });
});

describe('problems.json', () => {
  const world = { type: 'gridworld', grid: '. . +1\nS # -1', noise: 0.2, rewardOn: 'state', discount: 0.9 };
  const textFor = (...questions) => problemsText(solve(loaded({ models: { world }, questions })));

  test('holds a table that gives the same key as an environment', () => {
    const content = JSON.stringify(JSON.parse(textFor({ id: 'q', ask: 'q-values' })).q);
    const again = {
      models: { m: { type: 'environment', file: 'p.json', discount: 0.9 } },
      questions: [{ id: 'q', ask: 'q-values' }],
    };
    const key = solve(loaded(again, { readFile: () => ({ name: 'p.json', content }) }));
    const ends = { '(3,2)': [1, 1, 1, 1], '(3,1)': [-1, -1, -1, -1] };
    expect(grade(key, { answers: { q: { ...ask(world, { ask: 'q-values' }).key(), ...ends } } }).score).toBe(1);
  });

  test('leaves out a model that is hidden, or that would answer a question', () => {
    expect(textFor({ id: 'q', ask: 'values', hide: ['figure'] })).toBeUndefined();
    expect(textFor({ id: 'q', ask: 'values' }, { id: 't', ask: 'transitions' })).toBeUndefined();
  });
});
