import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { faultsOf, keyOf, loaded } from '../grading.testing.js';
import { keyAsSubmission, load, solve, SpecError, variantOf } from '../index.js';
import { editorSchema } from '../../scripts/schemas.js';

const SPEC = `params: {gamma: 0.5, pay: 2*gamma}
models:
  m:
    type: mdp
    discount: gamma
    terminal: [T]
    rewards: {A: pay}
    transitions:
      A: {go: {A: 1/2, T: 1/2}, stop: {T: 1}}
questions:
  - {id: q1, ask: values}
`;
const withQuestion = (question) => `${SPEC}  - ${question}\n`;

describe('what is written', () => {
  test('params are formulas over each other, and "with" changes them for one question', () => {
    const key = keyOf(withQuestion('{id: q2, ask: values, at: A, with: {gamma: 1}}'));
    expect(key.q1.A).toBeCloseTo(4 / 3, 10);
    expect(key.q2).toBeCloseTo(4, 10);
  });

  test('names stay as typed, in written order', () => {
    const spec = `models: {m: {type: mdp, transitions: {10: {007: 1}, 007: {no: 1}, no: {2: 1}, 2: {__proto__: 1}, __proto__: {10: 1}}}}
questions: [{id: 17.10, ask: states}, {id: 17.1, ask: given, answer: 1}]`;
    expect(keyOf(spec)).toEqual({ '17.10': ['10', '007', 'no', '2', '__proto__'], 17.1: 1 });
  });

  test('a byte-order mark, UTF-16 and CRLF change nothing', () => {
    const bytes = Buffer.from(`\uFEFF${SPEC.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(solve(load(bytes)).questions[0].solution.value).toEqual(solve(load(SPEC)).questions[0].solution.value);
  });

  test('aliases and merge keys are read', () => {
    const key = keyOf(`questions: [&q {id: a, ask: given, answer: 3}, {<<: *q, id: b}]`);
    expect(key).toEqual({ a: 3, b: 3 });
  });

  test('a prompt quotes params', () => {
    const spec = withQuestion(`{id: q2, ask: values, with: {gamma: 1/3}, prompt: 'Use {{gamma}} and {{ pay }}.'}`);
    expect(solve(loaded(spec)).questions[1].prompt).toBe('Use 1/3 and 2/3.');
  });
});

describe('faults', () => {
  test('one has its place, its line and the nearest name', () => {
    expect(faultsOf(withQuestion('{id: q2, ask: values, stpes: 2}'))).toBe(
      [
        'test.yaml:12:27: question q2: values has no option "stpes"; did you mean "steps"?',
        '  |   - {id: q2, ask: values, stpes: 2}',
        '  |                           ^',
      ].join('\n'),
    );
  });

  test('one run reports those of the envelope, the models and the questions', () => {
    const message = faultsOf(`titel: x\n${withQuestion('{id: q2, ask: valeus}').replace('T: 1/2}', 'T: 0.4}')}`);
    expect(message.match(/^test\.yaml:\d+/gm)).toEqual(['test.yaml:1', 'test.yaml:10', 'test.yaml:13']);
  });

  test.each([
    ['{id: q1, ask: values}', 'used twice'],
    ['{id: total, ask: values}', 'use another id'],
    ['{id: q2, ask: values, model: n}', 'unknown model "n"'],
    ['{id: q2, ask: nash}', 'needs a model of type matrix'],
    ['{id: q2, ask: values, with: {gama: 1}}', 'did you mean "gamma"'],
    ['{id: q2, ask: values, with: {gamma: pay}}', 'circle'],
    ['{id: q2, ask: values, at: T}', 'not graded'],
    ['{id: q2, ask: values, points: -1}', 'at least 0'],
    ['{id: q2, ask: values, tolerance: {}}', 'abs, rel or decimals'],
    ['{id: q2, ask: values, bonus: maybe}', 'true or false'],
    ['{id: q2, ask: values, answer: {A: 7}}', 'disagrees'],
    ['{id: q2, ask: values, mistakes: {no-discont: 1}}', 'did you mean "no-discount"'],
    ['{id: q2, ask: values, prompt: "{{gama}}"}', 'unknown param'],
    ['{id: q2, ask: proper, policy: go, each: true}', 'no "each"'],
    ['{id: q2, ask: improve}', 'missing key "policy"'],
    ['{id: q2, ask: policy, values: {answerTo: q2}}', 'earlier question'],
    ['{id: q2, ask: policy, values: {answerTo: q1}, practice: true}', 'give away'],
    ['{id: q2, ask: policy, alsoAccept: [{values: {answerTo: q1}}], practice: true}', 'give away'],
    ['{id: q2, ask: manual, rubric: [{text: x, points: 2}]}', 'add up to 2'],
    ['{id: q2, ask: given, choices: [a, b], answer: ""}', 'the answer is empty'],
    ['{id: q2, ask: given, answer: 0,5}', 'not 0,5'],
    ['{id: q2, ask: given, answer: {(1,2): 5}}', 'needs quotes'],
    ['{id: q2, ask: given, answer: 1, answer: 2}', 'given twice'],
    ['{id: q2, ask: given, answer: *nowhere}', 'no anchor'],
    ['id: q2\n\task: values', 'Tabs'],
    ['{id: q2, ask: values, prompt: "Use $\\alpha$."}', 'single quotes'],
    ['id:\u00A0q2', 'no-break space'],
    ['{id: q2, ask: states}\n---\na: 1', 'starts another'],
  ])('%s', (question, cause) => {
    const message = faultsOf(withQuestion(question));
    expect(message).toMatch(/^test\.yaml:1[2-3]:\d+: /);
    expect(message).toContain(cause);
  });

  const withGrid = (grid) =>
    `questions: [{id: a, ask: states}]\nmodels:\n m:\n  type: gridworld\n  rewardOn: state\n  grid: ${grid}\n`;

  test.each(['>\n   . 1\n   . .', '\n   . 1\n   . .', '". 1\n   . ."', '. # . 1'])(
    'a grid that YAML would change is refused: %j',
    (grid) => expect(faultsOf(withGrid(grid))).toContain('write "grid: |"'),
  );

  test.each(['| # two rows\n   . 1\n   . .', "'. 1\n\n   . .'", '>\n   . . . 1', '. . . 1 # a corridor'])(
    'but not one that it keeps: %j',
    (grid) => expect(keyOf(withGrid(grid)).a).toHaveLength(4),
  );

  test('a Markdown fence is named', () => {
    expect(faultsOf(`\`\`\`yaml\n${SPEC}\`\`\``)).toContain('test.yaml:1:1: the file starts with a Markdown fence');
  });

  test('a missing model file is named', () => {
    const readFile = () => {
      throw new Error('no such file');
    };
    const spec = 'models: {m: {file: gone.nfg}}\nquestions: [{id: a, ask: nash}]';
    expect(() => loaded(spec, { readFile })).toThrow('test.yaml:1:20: cannot read "gone.nfg": no such file');
  });

  test('an alias bomb and endless nesting pass their limits', () => {
    const levels = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`);
    expect(faultsOf(['a0: &a0 x', ...levels].join('\n'))).toContain('limit of 2000000 values');
    expect(faultsOf(`a: ${'['.repeat(300)}${']'.repeat(300)}`)).toContain('limit of 250 levels');
    expect(faultsOf(`a: ${'['.repeat(100_000)}`)).toMatch(/^test\.yaml:1:\d+: .*nesting/);
  });

  test('any damage to an assignment gives a key or a located fault', async () => {
    const junk = fc.constantFrom(
      '',
      '{}',
      '[]',
      '[[1]]',
      '{a: b}',
      '-1',
      '1e999',
      'x',
      ':',
      '"',
      '\n',
      '*',
      '__proto__',
    );
    const words = withQuestion(
      '{id: q2, ask: policy, values: {answerTo: q1}, at: [A], partial: [{answer: {A: go}, credit: 1}]}',
    ).split(/\b/);
    const property = fc.property(fc.nat(words.length - 1), fc.nat(3), junk, (at, length, text) => {
      try {
        return solve(loaded(words.toSpliced(at, length, text).join(''))).questions.length > 0;
      } catch (error) {
        if (!(error instanceof SpecError)) throw error;
        return /^test\.yaml:\d+:\d+: /.test(error.message);
      }
    });
    await fc.assert(property, { numRuns: 1000 });
  });
});

describe('variants', () => {
  const spec = `seed: secret\n${SPEC.replace('pay: 2*gamma', 'pay: {integer: [1, 1000]}')}  - {id: q2, ask: given, answer: 3}`;

  test('each student gets their own key, and shares the questions that do not vary', () => {
    const assignment = loaded(spec);
    const [first, second] = ['s001', 's002'].map((student) => solve(assignment, student));
    expect(first.questions[0].solution.value).not.toEqual(second.questions[0].solution.value);
    expect(first.questions[1]).toBe(second.questions[1]);
    expect(solve(loaded(spec), 's002').questions[0].solution.value).toEqual(second.questions[0].solution.value);
  });

  test('a question varies with the answer that it follows, though it uses no drawn param itself', () => {
    const assignment = loaded(`seed: secret
params: {worth: {integer: [1, 1000]}}
models: {m: {type: mdp, discount: 0.5, transitions: {A: {A: 1}}}}
questions:
  - {id: first, ask: given, answer: {A: worth}}
  - {id: halved, ask: values, steps: 1, initial: {answerTo: first}, at: A}`);
    for (const student of ['s001', 's002', 's003']) {
      const { first, halved } = keyAsSubmission(solve(assignment, student)).answers;
      expect(halved).toBe(first.A / 2);
    }
  });

  test('a corrected key keeps the name of the variant', () => {
    expect(variantOf(loaded(spec.replace('answer: 3', 'answer: 4')), 's001')).toBe(variantOf(loaded(spec), 's001'));
  });

  test('they need a seed and a student', () => {
    expect(faultsOf(spec.replace('seed: secret\n', ''))).toContain('needs a secret "seed"');
    expect(faultsOf(spec)).toContain('--student');
  });
});

test("the editors' schema takes the shipped assignments, and finds a misspelt option", () => {
  const validate = new Ajv({ strict: false }).compile(editorSchema());
  for (const file of readdirSync('spec/assignments').filter((name) => name.endsWith('.yaml'))) {
    validate(parse(readFileSync(`spec/assignments/${file}`, 'utf8'), { merge: true }));
    expect(validate.errors, file).toBeNull();
  }
  expect(validate(parse(SPEC))).toBe(true);
  expect(validate(parse(withQuestion('{id: q2, ask: values, stpes: 2}')))).toBe(false);
});
