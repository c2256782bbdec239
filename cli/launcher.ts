import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/*
 * Starts the bundled command from V8's code cache, which the build fills by running it.
 * Compiling would take as long as a whole `check`. V8 ignores a cache that another version of it made.
 */

const filename = join(__dirname, 'command.js');
const source = readFileSync(filename);
// V8 checks only the length of the source.
const cacheFile = join(__dirname, `command-${crc32(source)}.cache`);

const script = new Script(source.toString(), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});
if (process.env.BELLMARK_FILL_CACHE) process.on('exit', () => writeFileSync(cacheFile, script.createCachedData()));
script.runInThisContext()(require, __dirname);
