import { textOf } from '../../spec/text.js';
import { Unreadable } from '../submission/index.js';
import type { Kit } from './kit.js';
import { pack, unpack, type Packed } from './pack.js';

/** Raise it whenever a kit's data, a shape or a problem changes its meaning. */
export const KIT_FORMAT = 1;

/** The text of `kit.json`. */
export function writeKit(kit: Kit): string {
  return `${JSON.stringify({ bellmarkKit: KIT_FORMAT, ...pack(kit) })}\n`;
}

/** Throws Unreadable. */
export function readKit(source: string | Uint8Array, file = 'kit.json'): Kit {
  let format: unknown;
  try {
    const json = JSON.parse(textOf(source)) as Packed & { bellmarkKit: unknown };
    format = json.bellmarkKit;
    const kit = unpack(json) as Kit;
    const isWhole = typeof kit.assignment === 'string' && Array.isArray(kit.practice);
    if (format === KIT_FORMAT && isWhole && kit.questions.every(({ id, shape }) => id && shape.form)) return kit;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  }
  const cause =
    typeof format === 'number' && format !== KIT_FORMAT
      ? `this kit has format ${format}, and this Bellmark reads format ${KIT_FORMAT}; use the version that made the kit`
      : 'this is not a kit, or it is damaged; get a fresh copy from your course';
  throw new Unreadable(`${file}:1:1: ${cause}`);
}
