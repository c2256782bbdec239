import { join } from 'node:path';
import { publish } from '../../classroom/grade-class.js';
import type { GivenMark } from '../../classroom/marks/given-mark.js';
import { markableOf } from '../../classroom/marks/markable.js';
import { rowOf } from '../../classroom/review.js';
import { isRecord } from '../../common/data.js';
import { kitOf } from '../../graders/kit/kit.js';
import { lint } from '../../graders/lint/index.js';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { solve } from '../../graders/solve/key.js';
import { deskHtml, overviewHtml } from '../../reports/html/dashboard/dashboard.js';
import type { News, Saved } from '../../reports/html/dashboard/marking-data.js';
import { PAGE_STUDENT, previewHtml } from '../../reports/html/dashboard/preview.js';
import { studentData } from '../../reports/html/dashboard/student-data.js';
import { solutionsHtml } from '../../reports/html/solutions.js';
import { KitPages } from '../../reports/kit/html.js';
import { changeLines, classSummary } from '../../reports/text/class-summary.js';
import { lintText } from '../../reports/text/lint.js';
import { publishing } from '../grade.js';
import { errorText, UsageError } from '../io.js';
import { mathsFaults } from '../lint.js';
import { picturesBeside } from '../pictures.js';
import { headersForFile } from './guard.js';
import { Session } from './session.js';

const MAX_REQUEST_BYTES = 10_000_000;
const TEXT_FIELDS = ['student', 'question', 'ref', 'score', 'comment', 'ticks'];

const isMark = (mark: unknown): mark is GivenMark =>
  isRecord(mark) && TEXT_FIELDS.every((field) => typeof mark[field] === 'string') && Array.isArray(mark.replaces);

function previewOf(session: Session): string {
  const { spec, assignment, fault, version } = session;
  const findings = () => lintText(spec, lint(assignment!, mathsFaults));
  return previewHtml(assignment?.title ?? spec, fault ?? findings(), { version, isSound: fault === undefined });
}

function saveMarks(session: Session, body: unknown): Saved {
  const { marker, marks } = isRecord(body) ? body : ({} as Record<string, unknown>);
  if (typeof marker !== 'string' || marker.trim() === '' || !Array.isArray(marks) || !marks.every(isMark))
    throw new UsageError('expected a marker and marks');
  const desk = session.soundDesk();
  const affected = desk.mark(marks, marker.trim());
  session.noteWritten();
  return {
    rows: affected.map(rowOf),
    marked: marks.map(({ student, question }) => markableOf(desk.review(student), question)),
  };
}

async function publishFrom(session: Session): Promise<string> {
  const desk = session.soundDesk();
  const report = await publish(desk.opened, await publishing(desk.opened.assignment, session.options));
  desk.refresh();
  session.noteWritten();
  return `${classSummary(report, { limit: 20 })}\nThe grades are in ${join(session.options.out, 'staff')}`;
}

/** What lies below the secret link. Students' files lie below `filesAt`, so that none can learn that link from its own. */
export function deskRoutes(session: Session, filesAt: string): Hono {
  const app = new Hono().use(bodyLimit({ maxSize: MAX_REQUEST_BYTES }));
  const variant = () => solve(session.assignment!, PAGE_STUDENT);
  app.use((_, next) => session.inTurn(next));
  app.get('/', (c) => {
    const { desk, version, changes, fault } = session;
    return c.html(
      desk ? deskHtml(desk.report(), desk.opened.assignment, { version, changes, fault, filesAt }) : previewOf(session),
    );
  });
  app.get('/version', (c) =>
    c.json({
      version: session.version,
      fault: session.fault,
      changes: session.changes && changeLines(session.changes),
    } satisfies News),
  );
  app.get('/overview', (c) => c.json(overviewHtml(session.soundDesk().report(), session.assignment!)));
  app.get('/kit', (c) =>
    c.html(new KitPages(session.assignment!, picturesBeside(session.spec)).forVariant(variant(), kitOf(variant()))),
  );
  app.get('/solutions', (c) => c.html(solutionsHtml(variant(), picturesBeside(session.spec))));
  app.get('/student', (c) => c.json(studentData(session.soundDesk(), c.req.query('id') ?? '')));
  app.get('/same', (c) =>
    c.json(session.soundDesk().sameWrong(c.req.query('id') ?? '', c.req.query('question') ?? '')),
  );
  app.post('/marks', async (c) => c.json(saveMarks(session, await c.req.json().catch(() => undefined))));
  app.post('/publish', async (c) => c.json(await publishFrom(session)));
  return app.onError((error, c) => c.text(errorText(error), 400));
}

export function fileRoutes(session: Session): Hono {
  const app = new Hono().get('/files/:name', (c) => {
    const name = c.req.param('name');
    const read = session.desk?.files.get(name);
    return read ? c.body(read() as Uint8Array<ArrayBuffer>, 200, headersForFile(name)) : c.notFound();
  });
  return app.onError((error, c) => c.text(`This file cannot be shown, since ${error.message}.`, 400));
}
