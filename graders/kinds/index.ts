import { gameKinds } from './games/index.js';
import type { Kind } from '../kind.js';

export const kinds: readonly Kind[] = [...gameKinds];
