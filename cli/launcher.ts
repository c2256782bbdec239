import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/*
 * Starts the bundled command from V8's code cache, which the build fills by running it.
 * Compiling would take as long as a whole `check`. V8 ignores a cache that another version of it made.
 */

const filename = join(__dirname, 'command.js');
const cacheFile = join(__dirname, 'command.cache');

const script = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});
if (process.env.BELLMARK_FILL_CACHE) process.on('exit', () => writeFileSync(cacheFile, script.createCachedData()));
script.runInThisContext()(require, __dirname);
