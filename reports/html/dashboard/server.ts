import type { News } from './marking-data.js';

/* The calls that a served page makes. */

const POLL_MS = 1000;

/** Throws an error that says what went wrong. */
export async function call<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(path, body && { method: 'POST', body: JSON.stringify(body) }).catch(() => {
    throw new Error('bellmark serve has stopped. Start it again, and open its new link');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Tells of each change to the files after `version`. */
export function watchFiles(version: number, tell: (news: News) => void): void {
  const look = async () => {
    const news = await call<News>('version').catch(() => undefined);
    if (news && news.version !== version) tell(news);
    if (news) watchFiles(news.version, tell);
  };
  setTimeout(look, POLL_MS);
}
