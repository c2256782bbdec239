import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A room may import only those after it. */
const rooms = ['cli', 'reports', 'classroom', 'graders', 'spec', 'reference', 'common'];
const runInBrowser = ['graders', 'spec', 'reference', 'common'];
const tests = ['**/*.test.{ts,tsx}', '**/*.testing.ts'];

/** The library's entry and the topics themselves are the only parts of `graders/` that may know a topic. */
const knowTopics = ['graders/index.ts', 'graders/topics/**'];
const topicImports = {
  regex: '/topics/|/spec/(models|imports)/|/reference/.*/',
  message: 'The engine knows no topic. Add to the interface in graders/plugin/ instead.',
};

function importRule(room, index, more = [], ignores = []) {
  const patterns = rooms.slice(0, index).map((above) => ({
    regex: `^(\\.\\./)+${above}/`,
    message: `Imports run one way: ${rooms.join(' → ')}.`,
  }));
  if (runInBrowser.includes(room)) {
    patterns.push({ regex: `^(node:|(${builtinModules.join('|')})$)`, message: `${room}/ also runs in the browser.` });
  }
  return {
    files: [`${room}/**`],
    ignores: [...tests, ...ignores],
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, ...more] }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'out'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or its test passes whatever it finds.',
        },
      ],
    },
  },
  rooms.map((room, index) => importRule(room, index)),
  importRule('graders', rooms.indexOf('graders'), [topicImports], knowTopics),
);
