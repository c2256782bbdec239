import type { Spelling } from '../../spec/spellings.js';

export const EMPTY_BOARD = '.../.../...';
export const BOARD = /^[XO.]{3}\/[XO.]{3}\/[XO.]{3}$/;

export const spellsBoards = (spelling?: Spelling) => spelling === 'board' || spelling === 'symmetricBoard';
