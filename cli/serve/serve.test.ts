import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { answers, Course, HOMEWORK } from '../../classroom/course.testing.js';
import { describeInBrowser } from '../../reports/html/browser.testing.js';
import { bellmark } from '../command.testing.js';

const SPEC = HOMEWORK.replace(
  'rubric: A reason.',
  'rubric: [{text: Starts, points: 1.5}, {text: Concludes, points: 0.5}]',
);
const essay = answers({ essay: 'Because.' });
const courseWith = (files) => new Course({ 'hw.yaml': SPEC, ...files }, SPEC);
const shows = (locator, text) => expect.poll(() => locator.innerText(), { timeout: 15_000 }).toMatch(text);

async function served(course: Course, args = ['in', '--out', 'out']) {
  const server = spawn(process.execPath, [resolve('dist/bellmark.js'), 'serve', 'hw.yaml', ...args], {
    cwd: course.folder,
  });
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, 'data');
  const link = String(printed).split('\n')[0];
  const mark = (student: string, score: string, headers = {}) => {
    const marks = [{ student, question: 'essay', ref: '', score, comment: '', ticks: '', replaces: [] }];
    return fetch(`${link}marks`, { method: 'POST', headers, body: JSON.stringify({ marker: 'ta', marks }) });
  };
  return { server, link, mark };
}

test('needs its token, its own host and its own origin', async () => {
  const { link, mark } = await served(courseWith({ 'in/s1.json': essay }));
  const [rebound] = await once(get(link, { headers: { host: 'grades.example' } }), 'response');
  const statuses = [(await fetch(link)).status, (await fetch(new URL('/', link))).status, rebound.statusCode];
  expect([...statuses, (await mark('s1', '1', { origin: 'http://grades.example' })).status]).toEqual([
    200, 404, 403, 403,
  ]);
});

test("serves a student's page as text, from a link that does not hold the token", async () => {
  const { link } = await served(courseWith({ 'in/s1/answers.json': essay, 'in/s1/work.html': '<script>1</script>' }));
  const [, filesAt] = /"filesAt":"([^"]+)"/.exec(await (await fetch(link)).text())!;
  const { headers } = await fetch(new URL(`${filesAt}/files/s1 work.html.txt`, link));
  expect([headers.get('content-type'), headers.get('content-security-policy')]).toEqual([
    'text/plain; charset=utf-8',
    'sandbox',
  ]);
  expect((await fetch(new URL(`${filesAt}/`, link))).status).toBe(404);
});

test('refuses a mark that grade could not read, and writes nothing', async () => {
  const course = courseWith({ 'in/s1.json': essay });
  const { mark } = await served(course);
  expect(await (await mark('s1', '7')).text()).toContain('above the 2 points');
  expect(await (await mark('nobody', '1')).text()).toContain('no student');
  expect((await course.grade()).pendingCount).toBe(1);
});

test.each([3, 11, 24])('a kill after %i marks loses none that was confirmed', async (count) => {
  const ids = Array.from({ length: 40 }, (_, i) => `s${i}`);
  const course = courseWith(Object.fromEntries(ids.map((id) => [`in/${id}.json`, essay])));
  const { server, mark } = await served(course);
  const confirmed: string[] = [];
  await Promise.allSettled(
    ids.map(async (id) => (await mark(id, '2')).ok && confirmed.push(id) === count && server.kill('SIGKILL')),
  );
  expect(course.read('out/.gitignore')).toContain('*');
  await course.grade();
  expect(confirmed.length).toBeGreaterThanOrEqual(count);
  expect(confirmed.filter((id) => course.totals()[id] !== '10')).toEqual([]);
});

describeInBrowser('the desk', (open) => {
  test('marks, overrides, settles a dispute, follows an edit and publishes', async () => {
    const wrong = answers({ a: 0.5, essay: 'Because.' });
    const course = courseWith({
      'in/s1.json': wrong,
      'in/s2.json': wrong,
      'in/s3.json': essay,
      'in/s4.json': '{"a": ',
      'roster.csv': 'id,name\ns1,One\ns2,Two\ns3,Three\ns4,Four\n',
      'out/staff/marks-a.csv': 'student,question,score\ns3,essay,1\n',
      'out/staff/marks-b.csv': 'student,question,score\ns3,essay,2\n',
    });
    const { link } = await served(course, ['in', '--out', 'out', '--roster', 'roster.csv']);
    const page = await open(link);
    await page.getByLabel('Your name').fill('ta');
    await page.getByRole('link', { name: 'Marking' }).click();
    await shows(page.getByRole('article'), 's1 · One');
    for (const key of '12n') await page.keyboard.press(key);
    await shows(page.getByRole('article'), 's2 · Two');
    await page.getByLabel('Hide names').check();
    for (const key of '1n') await page.keyboard.press(key);
    await shows(page.getByRole('article'), /Answer 3[^]*disagree/);
    await page.getByLabel('Use the mark of marks-b.csv:2').click();
    await shows(page.locator('#answers'), '3 of 3');

    await page.getByRole('link', { name: 'Overview' }).click();
    await page.locator('#same a').click();
    const card = page.getByLabel('Question a');
    await shows(card, /Expected\s+0.705/i);
    await card.getByLabel('Mark all who').check();
    await shows(card, 'Also s2');
    await card.getByLabel('Score').fill('3');
    await page.keyboard.press('Tab');
    await shows(page.getByLabel('Total'), '9 / 10');

    await page.getByRole('link', { name: 'Overview' }).click();
    await page.locator('#people').getByRole('link', { name: 's4' }).click();
    await page.getByLabel('Score').fill('EX');
    await page.keyboard.press('Tab');
    await shows(page.getByLabel('Total'), 'excused');

    course.write({
      'hw.yaml': SPEC.replace('1.5', '1.25').replace('points: 0.5', 'points: 0.75').replace('Starts', 'Begins'),
    });
    await shows(page.getByRole('status'), 'changes 1 grade');
    await page.getByRole('button', { name: 'Write grades' }).click();
    await shows(page.getByRole('status'), 'The grades are in');
    const totals = { s1: '9', s2: '8.25', s3: '10', s4: 'excused' };
    expect(course.totals()).toEqual(totals);
    expect(course.read('out/students/s1.html')).not.toContain('Not right');
    const again = bellmark(
      'grade',
      course.at('hw.yaml'),
      course.at('in'),
      '--out',
      course.at('out'),
      '--roster',
      course.at('roster.csv'),
    );
    expect([again.status, course.totals()]).toEqual([0, totals]);
  });

  test('with no submissions, it previews each save', async () => {
    const course = courseWith({});
    const page = await open((await served(course, [])).link);
    await shows(page.frameLocator('[title="The solutions"]').locator('main'), '0.705');
    course.write({ 'hw.yaml': SPEC.replace('ask: manual', 'ask: manul') });
    await shows(page.getByRole('status'), /hw.yaml:\d+:\d+.*manual/);
    course.write({ 'hw.yaml': SPEC.replace('Why?', 'Why not?') });
    await shows(page.frameLocator('[title="The kit"]').locator('main'), 'Why not?');
  });
});
