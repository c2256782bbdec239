import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A room may import only those after it. */
const rooms = ['cli', 'reports', 'classroom', 'graders', 'spec', 'reference'];
const runInBrowser = ['graders', 'spec', 'reference'];
const tests = ['**/*.test.{ts,tsx}', '**/*.testing.ts'];

function importRule(room, index) {
  const patterns = rooms.slice(0, index).map((above) => ({
    regex: `^(\\.\\./)+${above}/`,
    message: `Imports run one way: ${rooms.join(' → ')}.`,
  }));
  if (runInBrowser.includes(room)) {
    patterns.push({ regex: `^(node:|(${builtinModules.join('|')})$)`, message: `${room}/ also runs in the browser.` });
  }
  return { files: [`${room}/**`], ignores: tests, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'out'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-non-null-assertion': 'off' } },
  rooms.map(importRule),
);
