import { extname } from 'node:path';
import type { MiddlewareHandler } from 'hono';

/** Refuses what another site could make a browser send: a request under another name, or from another origin. */
export const ownPagesOnly =
  (port: () => number): MiddlewareHandler =>
  async (context, next) => {
    const host = `127.0.0.1:${port()}`;
    const origin = context.req.header('origin');
    if (context.req.header('host') !== host || (origin !== undefined && origin !== `http://${host}`))
      return context.text('Open the link that bellmark serve printed.', 403);
    await next();
    context.header('Cache-Control', 'no-store');
    context.header('Referrer-Policy', 'same-origin');
    context.header('X-Content-Type-Options', 'nosniff');
    context.header('X-Frame-Options', 'SAMEORIGIN');
    return undefined;
  };

const SHOWN_AS: Record<string, string> = {
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

/** A student's file is a PDF, a picture, plain text or a download, and never a page. */
export function headersForFile(name: string): Record<string, string> {
  const ending = extname(name).toLowerCase();
  const type =
    SHOWN_AS[ending] ??
    (/^\.(?:txt|md|tex|ipynb)$/.test(ending) ? 'text/plain; charset=utf-8' : 'application/octet-stream');
  // A browser's PDF viewer will not start in a sandbox, and has an origin of its own.
  return { 'Content-Type': type, ...(ending !== '.pdf' && { 'Content-Security-Policy': 'sandbox' }) };
}
