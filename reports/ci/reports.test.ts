import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { annotations, stepSummary } from './github.js';
import { junitXml } from './junit.js';
import type { Suite } from './suite.js';

const PIECES = ['`', '``', '|', '\\', '\n', '\r', '<b>', '[a](b)', '*', '::', '##[', '%0A', ',', ']]>', '&', '"', ' '];
const texts = fc.array(fc.constantFrom(...PIECES, '\0', '\x1b', '\ud800', '\uffff', 'x')).map((some) => some.join(''));
const suitesOf = (text: string): Suite[] => [
  { file: text, cases: (['failed', 'error'] as const).map((outcome) => ({ name: text, outcome, message: text })) },
];

test("users' text cannot start a command or add a property", async () => {
  await fc.assert(
    fc.property(texts, (text) => {
      const [line] = annotations(suitesOf(text), (file) => file);
      expect(line).toMatch(/^::error file=[^:,\p{Cc}]*,title=[^:,\p{Cc}]*::\P{Cc}*$/u);
      expect(line).not.toContain('##[');
    }),
  );
  expect(annotations(suitesOf('5%,\nb'), (file) => file)[0]).toBe(
    '::error file=5%25%2C%0Ab,title=5%25%2C%0Ab::5%25,%0Ab',
  );
});

test("users' text stays in its cell of the summary, as code", async () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  await fc.assert(
    fc.property(texts, (text) => {
      const cells = markdown.render(stepSummary('lint', suitesOf(text))).match(/<td><code>[^<]*<\/code><\/td>/g);
      expect(cells).toHaveLength(6);
    }),
  );
});

test('a summary stays below the size that GitHub takes', () => {
  const summary = stepSummary('lint', Array(500).fill(suitesOf('é'.repeat(5000))[0]));
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/\d+ more are in the log/);
});

test("users' text stays text in XML, and cases keep apart", async () => {
  await fc.assert(
    fc.property(texts, (text) => {
      const xml = junitXml(suitesOf(text));
      expect(xml).not.toMatch(/[^\P{Cc}\n]|\p{Cs}|\uffff/u);
      const tags = xml.replace(/<!\[CDATA\[.*?\]\]>/gs, '').match(/<\w+/g);
      expect(tags).toEqual(['<testsuites', '<testsuite', '<testcase', '<failure', '<testcase', '<error']);
      expect(xml).toContain('(2)"');
    }),
  );
});

test('says so when there are more failures than GitHub annotates', () => {
  const linesFor = (pairs: number) => annotations(Array(pairs).fill(suitesOf('x')).flat(), (file) => file);
  expect(linesFor(5)).toHaveLength(10);
  expect(linesFor(6).at(-1)).toMatch(/^::warning .*10 of these 12 failures/);
});
