import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { answers, Course, WITHOUT_ESSAY } from '../classroom/course.testing.js';
import { run, type GradeOptions } from './grade.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function grade(files: Record<string, string>, feedback: GradeOptions['feedback'], ci = '') {
  const course = new Course({ 'hw.yaml': WITHOUT_ESSAY, ...files });
  vi.stubEnv('GITHUB_ACTIONS', '').stubEnv('CI', ci);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const code = await run(course.at('hw.yaml'), [course.at('in')], { out: course.at('out'), feedback });
  return { course, code, printed: write.mock.calls.map(([text]) => text).join('') };
}

test('exits 0 if everyone is graded, and keeps the key out of the feedback', async () => {
  const { course, code } = await grade({ 'in/s001.json': answers({ a: 0.1 }) }, 'text');
  expect(code).toBe(0);
  expect(course.read('out/students/s001.txt')).not.toContain('0.705');
});

test('exits 1 if someone needs a person, and tells them why too', async () => {
  const { course, code, printed } = await grade({ 'in/s001.json': answers(), 'in/s002.json': '%PDF-1.7' }, 'html');
  expect(code).toBe(1);
  expect(printed).toMatch(/s002: unreadable: .*PDF/);
  expect(readdirSync(course.at('out/students'))).toEqual(['s001.html', 's002.html']);
  expect(course.read('out/students/s002.html')).toContain('PDF');
});

test('keeps students out of a CI log', async () => {
  const { course, printed } = await grade({ 'in/s002.json': '' }, 'none', 'true');
  expect(printed).not.toContain('s002');
  expect(course.read('out/staff/summary.txt')).toContain('s002');
});
