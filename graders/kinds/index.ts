import { beliefKinds } from './beliefs/index.js';
import { gameKinds } from './games/index.js';
import type { Kind } from './kind.js';
import { treeKinds } from './trees/index.js';
import { learningKinds } from './learning/index.js';
import { mdpKinds } from './mdp/index.js';
import { writtenKinds } from './written/index.js';

export const kinds: readonly Kind[] = [
  ...mdpKinds,
  ...treeKinds,
  ...gameKinds,
  ...writtenKinds,
  ...beliefKinds,
  ...learningKinds,
];
