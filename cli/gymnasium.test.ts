import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, writeFiles } from '../classroom/files.testing.js';
import { mapRecord } from '../common/data.js';
import { bellmarkIn } from './command.testing.js';
import { blocksIn } from './markdown.testing.js';

/** `.ci/run` sets this to a Python that has Gymnasium. */
const PYTHON = process.env.BELLMARK_PYTHON ?? 'python3';
const hasGymnasium = spawnSync(PYTHON, ['-c', 'import gymnasium; gymnasium.make("Taxi-v4")']).status === 0;
const SPEC = resolve('spec/assignments/programming.yaml');

function python(folder: string, ...args: string[]): void {
  const { status, stderr } = spawnSync(PYTHON, args, { cwd: folder, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
}

describe.skipIf(!hasGymnasium)('with real Gymnasium', () => {
  test("the tutorial's program earns every point", () => {
    const program = blocksIn('docs/programming.md').find(({ language }) => language.startsWith('python'));
    const folder = folderWith({ 'solution.py': program.text });
    bellmarkIn(folder, 'kit', SPEC, '--out', 'kit');
    python(folder, 'solution.py');
    expect(bellmarkIn(folder, 'check', 'kit', 'answers.json').status).toBe(0);
    expect(bellmarkIn(folder, 'check', SPEC, 'answers.json').stdout).toContain('Score: 16 / 16');
  });

  test.each([
    ['FrozenLake-v1', { name: 'frozen-lake' }],
    ['FrozenLake8x8-v1', { name: 'frozen-lake', args: { map: '8x8' } }],
    ['CliffWalking-v1', { name: 'cliff-walking' }],
    ['Taxi-v4', { name: 'taxi' }],
  ])('a dump of %s has the Q-values of our own', (id, own) => {
    const folder = folderWith();
    const table = `{"P": env.P, "start": env.initial_state_distrib.tolist()}`;
    python(
      folder,
      '-c',
      `import gymnasium, json; env = gymnasium.make("${id}").unwrapped; json.dump(${table}, open("P.json", "w"), default=lambda x: x.item())`,
    );
    const models = mapRecord({ own, dump: { file: 'P.json' } }, (source) => ({
      type: 'environment',
      discount: 0.9,
      ...source,
    }));
    writeFiles(folder, {
      'hw.yaml': JSON.stringify({
        models,
        questions: Object.keys(models).map((model) => ({ id: model, ask: 'q-values', model })),
      }),
    });
    const { answers } = JSON.parse(bellmarkIn(folder, 'solve', 'hw.yaml', '--json').stdout, (_, x) =>
      typeof x === 'number' ? +x.toFixed(8) : x,
    );
    expect(answers.dump).toEqual(answers.own);
  });
});
