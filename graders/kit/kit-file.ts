import { hashOf } from '../../common/hash.js';
import { textOf } from '../../common/text.js';
import { Unreadable } from '../submission/index.js';
import type { Kit } from './kit.js';
import { pack, unpack, type Packed } from './pack.js';

/** Raise it whenever a kit's data, a shape or a problem changes its meaning. */
const KIT_FORMAT = 1;

/** Tells a kit that was changed from one that was only laid out anew. */
const checksumOf = ({ data, parts }: Packed) => hashOf(JSON.stringify([data, parts])).slice(0, 12);

/** The text of `kit.json`. */
export function writeKit(kit: Kit): string {
  const packed = pack(kit);
  return `${JSON.stringify({ bellmarkKit: KIT_FORMAT, checksum: checksumOf(packed), ...packed })}\n`;
}

/** Throws Unreadable. */
export function readKit(source: string | Uint8Array, file = 'kit.json'): Kit {
  let format: unknown;
  try {
    const json = JSON.parse(textOf(source)) as Packed & { bellmarkKit: unknown; checksum: unknown };
    format = json.bellmarkKit;
    if (format === KIT_FORMAT && json.checksum === checksumOf(json)) return unpack(json) as Kit;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  }
  const cause =
    typeof format === 'number' && format !== KIT_FORMAT
      ? `this kit has format ${format}, and this Bellmark reads format ${KIT_FORMAT}; use the version that made the kit`
      : 'this is not a kit, or it is damaged; get a fresh copy from your course';
  throw new Unreadable(`${file}:1:1: ${cause}`);
}
