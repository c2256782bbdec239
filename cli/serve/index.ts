import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import open from 'open';
import type { GradeOptions } from '../grade.js';
import { readGivenFile, UsageError, print, warn } from '../io.js';
import { ownPagesOnly } from './guard.js';
import { deskRoutes, fileRoutes } from './routes.js';
import { Session } from './session.js';

interface ServeOptions extends Omit<GradeOptions, 'out'> {
  out?: string;
  port?: string;
  open: boolean;
}

const secret = () => `/${randomBytes(18).toString('base64url')}`;

export async function run(spec: string, paths: string[], options: ServeOptions): Promise<number> {
  const { out = '', port = '0' } = options;
  if (paths.length > 0 && !out) throw new UsageError('give --out DIR, for the marks and the grades');
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) throw new UsageError('--port is a number from 0 to 65535');
  readGivenFile(spec);
  const session = new Session(spec, paths, { ...options, out });
  const fault = await session.inTurn(() => session.fault);
  // An author's faults show in the preview, where they can be mended.
  if (fault !== undefined && paths.length > 0) throw new UsageError(fault);

  const [deskAt, filesAt] = [secret(), secret()];
  const ownPort = () => (server.address() as AddressInfo).port;
  const app = new Hono({ strict: false })
    .use(ownPagesOnly(ownPort))
    .route(deskAt, deskRoutes(session, filesAt))
    .route(filesAt, fileRoutes(session));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(port) });
  await once(server, 'listening');
  const link = `http://127.0.0.1:${ownPort()}${deskAt}/`;
  print(
    `${link}\nWhoever has this link on this computer can read ${session.desk ? 'and change the grades' : 'the key'}. Stop with Ctrl+C.`,
  );
  if (options.open && process.stdout.isTTY) await open(link).catch(() => warn('Open the link in your browser.'));
  return 0;
}
