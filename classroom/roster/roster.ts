import { InputError } from '../input-error.js';
import { platforms } from '../platforms/index.js';
import { gradeColumnsOf, type Platform, type RosterLayout } from '../platforms/platform.js';
import { columnsOf, faultAt, readSheet, type Row, type Sheet } from '../sheet.js';

export interface RosterEntry {
  id: string;
  /** Every id that the row holds, `id` first. */
  ids: string[];
  name: string;
  group?: string;
  /** The id to draw this student's variant with: the group's name if groups share, or else `id`. */
  variantId: string;
  row: Row;
}

export interface Roster {
  sheet: Sheet;
  /** Absent for a plain CSV. */
  platform?: Platform;
  layout: RosterLayout;
  entries: RosterEntry[];
  /** Whether a group is a team. The column may just as well hold tutorial slots. */
  groupsShare: boolean;
}

const ID_HEADINGS = ['id', 'student id', 'sid', 'id number', 'username', 'login', 'email', 'email address'];
/** Moodle puts students who have no group into this one. */
const NO_GROUP = /^(?:|-|n\/?a|none|default group|no group)$/i;
/** How a spreadsheet shortens a long number, losing digits. */
const SHORTENED = /^\d[.,]\d+E\+\d+$/;

/** Without unseen marks, or the `="007"` and `'007` that keep a spreadsheet from making it a number. */
const bare = (id: string) => id.replace(/\p{Cf}/gu, '').replace(/^="(.*)"$|^'(?=\d)/, '$1');
/** How pandas writes a column of whole numbers that has a blank. */
const WITH_POINT = /^\d+\.0$/;

function plainLayout(sheet: Sheet): RosterLayout {
  const whole = columnsOf(sheet, 'name', 'full name', 'student').slice(0, 1);
  const ids = columnsOf(sheet, ...ID_HEADINGS);
  const names = whole.length > 0 ? whole : columnsOf(sheet, 'first name', 'last name', 'surname');
  const taken = [...ids, ...names, ...columnsOf(sheet, 'group', 'section', '')];
  return {
    ids,
    names,
    gradeColumns: gradeColumnsOf(sheet, /^(.+)$/).filter(({ index }) => !taken.includes(index)),
    keep: sheet.header.map((_, index) => index),
    newColumn: (title) => title,
    excused: 'EX',
  };
}

/** Reads a platform's export, or any CSV with an `id` column. */
export function readRoster(file: string, { groups: groupsShare = false }: { groups?: boolean } = {}): Roster {
  const platformOf = (headings: string[], below: string[] = []) =>
    platforms.find((platform) => platform.exports?.(headings, below));
  const isHeader = (headings: string[], below?: string[]) =>
    !!platformOf(headings, below) || ID_HEADINGS.some((id) => headings.includes(id));
  const sheet = readSheet(file, isHeader, 'an "id" column, or the columns of a platform\'s export');
  const platform = platformOf(sheet.headings, sheet.rows[0]?.cells);
  const layout = platform?.layout?.(sheet) ?? plainLayout(sheet);
  const groupColumn = layout.group ?? columnsOf(sheet, 'group')[0];
  const lines = new Map<string, number>();
  const groups = new Map<string, string>();

  const entries = sheet.rows
    .filter(({ cells }) => /[\p{L}\p{N}]/u.test(cells.join('')) && (layout.isStudent?.(cells) ?? true))
    .map((row): RosterEntry => {
      const fault = (cause: string, column = layout.ids[0] ?? 0) =>
        new InputError(faultAt(file, row.line, column, cause));
      const cell = (column: number) => row.cells[column]?.trim() ?? '';
      const ids = layout.ids
        .map((column) => layout.idIn?.(bare(cell(column)), column) ?? bare(cell(column)))
        .filter(Boolean);
      const [id] = ids;
      if (id === undefined) throw fault('this row has no id');
      if (SHORTENED.test(id)) throw fault(`a spreadsheet has shortened this id to ${id}; format the column as text`);
      if (WITH_POINT.test(id))
        throw fault(`a program has turned this id into the number ${id}; save the column as text`);
      if (lines.has(id)) throw fault(`the id ${id} is on line ${lines.get(id)} too${zerosHint(id)}`);
      lines.set(id, row.line);
      const group = NO_GROUP.test(cell(groupColumn)) ? undefined : cell(groupColumn).normalize();
      if (group && groupsShare) {
        const spelt = groups.get(looseName(group)) ?? group;
        if (spelt !== group)
          throw fault(`is the group "${group}" the same as "${spelt}"? Spell them alike, or apart`, groupColumn);
        groups.set(looseName(group), group);
      }
      return {
        id,
        ids,
        name: layout.names.map(cell).join(' ').trim(),
        group,
        variantId: (groupsShare && group) || id,
        row,
      };
    });
  if (entries.length === 0) throw new InputError(`${file}:1:1: the roster lists no students`);
  return { sheet, platform, layout, entries, groupsShare };
}

const looseName = (group: string) =>
  group
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|\.$/g, '');
const zerosHint = (id: string) => (/^[1-9]\d*$/.test(id) ? '; a spreadsheet may have stripped leading zeros' : '');
