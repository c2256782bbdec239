import type { AttentionKind } from '../../../classroom/report.js';

export const NEEDS: Record<AttentionKind, string> = {
  gradebook: 'gradebook',
  conflict: 'conflict',
  edited: 'edited after release',
  unreadable: 'unreadable',
  'off-roster': 'not on the roster',
  'stray-file': 'stray file',
  disagreement: 'marks differ',
  'stale-mark': 'stale mark',
  'unread-marks': 'not read',
  blank: 'blank',
  missing: 'missing',
  pending: 'to mark',
};

export const studentLink = (id: string, question?: string): string =>
  `#${new URLSearchParams({ student: id, ...(question && { question }) })}`;
