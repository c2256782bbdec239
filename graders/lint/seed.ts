import { fold } from '../../spec/spellings.js';
import type { Assignment } from '../assignment.js';
import type { Finding } from './finding.js';

const PLACEHOLDER = 'replace this with a secret of your own';

/** Anyone who has read the docs could draw every student's variant. */
export function* checkSeed({ hasVariants, seed }: Assignment): Generator<Finding> {
  if (!hasVariants || fold(seed!) !== fold(PLACEHOLDER)) return;
  yield {
    code: 'public-seed',
    message: 'this seed is the placeholder from the docs, so it is no secret',
    fix: 'Type some random words in its place, unless kits that were drawn with it are already out.',
    path: ['seed'],
  };
}
