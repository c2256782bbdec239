import { gameKinds } from './games/index.js';
import type { Kind } from '../kind.js';
import { writtenKinds } from './written/index.js';

export const kinds: readonly Kind[] = [...gameKinds, ...writtenKinds];
