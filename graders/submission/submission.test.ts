import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASH } from '../forms/form.js';
import { MAX_SUBMISSION_BYTES, readSubmission, Unreadable } from './index.js';
import { parseLenientJson } from './lenient-json.js';
import { parseStrictJson } from './strict-json.js';

const CLEAN = '{"answers": {"a": 0.5, "b": ["↑"]}}';
const utf16 = Buffer.from(`\uFEFF${CLEAN}`, 'utf16le');

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${CLEAN.replaceAll(' ', '\r\n')}`)],
  ['UTF-16', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
  ['comments, single quotes and trailing commas', "// mine\n{'answers': {a: .5, /* up */ 'b': ['↑',],},}"],
  ['the answers alone', '{"student": "s001", "a": 0.5, "b": ["↑"]}'],
  ['an answer that slipped out of "answers"', '{"Answers": {"a": 0.5}, "b": ["↑"]}'],
  ['a key given twice with one value', '{"answers": {"a": 0.5, "b": ["↑"], "a": 0.5, "b": ["↑"]}}'],
  ["the template's blank, left beside the answer", '{"answers": {"a": null, "a": 0.5, "b": ["↑"], "b": ""}}'],
  ['an answer outside "answers", whose blank is inside', '{"answers": {"a": 0.5, "b": null}, "b": ["↑"]}'],
])('%s is read as meant', (_, source) => {
  expect({ ...readSubmission(source).answers }).toEqual({ a: 0.5, b: ['↑'] });
});

test.each([
  ['', '1:1', 'empty'],
  ['%PDF-1.7', '1:1', 'PDF'],
  ['{\\rtf1 x}', '1:1', 'RTF'],
  ['{"cells": [], "nbformat": 4}', '1:1', 'notebook'],
  ['[1, 2]', '1:1', 'not a list'],
  ['{"answers": {"a": 1}, "answers": {"a": 2}}', '1:1', 'twice'],
  ['{"answers":\n {"a": 0.5', '2:11', 'cut short'],
  ["{'a':\n True}", '2:2', 'json.dump'],
  ["{'a': {(1, 2): 3}}", '1:8', 'tuples'],
  ["{'a': {1: 3}}", '1:8', 'needs quotes'],
  ['{"a": np.float64(3)}', '1:7', 'NumPy'],
  ['{“a”: 1}', '1:2', 'curly quote'],
  ['{"a": 1/3}', '1:9', 'in quotes'],
  ['{"a": 0,5}', '1:9', 'decimal point'],
  ['{"a": 1\n "b": 2}', '2:2', 'comma'],
  ['{"a": "two\nlines"}', '1:11', 'over lines'],
  ['{"a": "\\underline x"}', '1:9', 'doubled'],
  ['{"a": up}', '1:7', 'needs quotes'],
  ['{"a": −1}', '1:7', 'minus'],
  ['\u200B{"a": 1}', '1:1', 'invisible'],
  ['{"a": 1} // end\n}', '2:1', 'one too many'],
  ['{\n<<<<<<< HEAD', '2:1', 'merge conflict'],
  ['answers = {}', '1:1', 'starts with a word'],
  ['['.repeat(100_000), '1:65', 'limit of 64'],
  [`{"a": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`, '1:70', 'limit of 64'],
  [`{a: [${'1,'.repeat(300_000)}]}`, '1:1', 'must be strict JSON'],
  ['['.repeat(2_000_000), '1:1', 'limit of 1000000 keys, lists and maps'],
  [JSON.stringify({ answers: { ...Array(20_000).fill(1) } }), '1:1', 'limit of 10000 questions'],
  [' '.repeat(MAX_SUBMISSION_BYTES + 1), '1:1', 'limit of 20 MB'],
])('unreadable file %#', (text, place, cause) => {
  expect(() => readSubmission(text, 'f.json')).toThrow(new RegExp(`^f\\.json:${place}: .*${cause}`));
});

test('a key with two values is caught, however it is hidden', () => {
  for (const text of ['{"a": 1, "a": 2}', '{"a": 1, "\\u0061": "\\u003a"}', '{"a": "x:", "a": "::"}']) {
    expect(readSubmission(text).answers.a).toBe(CLASH);
  }
});

test('the fast parser agrees with the lenient one wherever it answers', async () => {
  const pair = fc.tuple(fc.constantFrom('a', 'b', 'a:', '__proto__', '1'), fc.json({ maxDepth: 2 }));
  const objects = fc.array(pair).map((pairs) => `{${pairs.map(([key, value]) => `"${key}": ${value}`)}}`);
  let answered = 0;
  const property = fc.property(objects, (text) => {
    const fast = parseStrictJson(text);
    if (fast === undefined) return;
    answered++;
    expect(JSON.parse(JSON.stringify(parseLenientJson(text, 'f')))).toEqual(JSON.parse(JSON.stringify(fast)));
  });
  await fc.assert(property, { numRuns: 500 });
  expect(answered).toBeGreaterThan(100);
});

test('any bytes give answers or a located cause', async () => {
  const damaged = fc.tuple(fc.nat(CLEAN.length), fc.nat(4), fc.string({ maxLength: 3 }));
  const texts = damaged.map(([at, length, junk]) => CLEAN.slice(0, at) + junk + CLEAN.slice(at + length));
  const property = fc.property(fc.oneof(texts, fc.uint8Array()), (source) => {
    try {
      return typeof readSubmission(source, 'f').answers === 'object';
    } catch (error) {
      return error instanceof Unreadable && /^f:\d+:\d+: /.test(error.message);
    }
  });
  await fc.assert(property, { numRuns: 2000 });
});
