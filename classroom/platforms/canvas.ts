import { distinct } from '../../common/collections.js';
import { columnsOf, type Sheet } from '../sheet.js';
import { gradeColumnsOf, matchPart, pointsIn, type Claim, type Platform, type RosterLayout } from './platform.js';

/** An attachment's id and name, or typed text. */
const WORK = /(?:(?<attachment>\d+)_(?<upload>.+)|(?<typed>(?:text|link)\.html))$/.source;
const NAMED = new RegExp(`^(?<name>[^\\s.]*?)_(?<late>LATE_)?(?<id>\\d+)_${WORK}`);
/** A name that ends as `pair_1` does. Canvas takes such a number out of the middle of a name, but not off its end. */
const NUMBERED = new RegExp(`^(?<name>[^\\s.]*?_\\d+)_(?<id>\\d+)_${WORK}`);
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<id>[A-Za-z\\d]{5})_${WORK}`);
const UPLOAD = new RegExp(`${ANONYMOUS.source}|${NAMED.source}`.replace(/\?<\w+>/g, '?:'));
const LONGEST_GROUP_NUMBER = 2;

type Parts = { id: string } & Partial<Record<'name' | 'late' | 'attachment' | 'upload' | 'typed', string>>;

/** A third number in a row belongs to the group's name or to the student's file. The roster tells, or else its size. */
function partsOf(text: string, isKnown: (id: string) => boolean): Parts {
  const first = (ANONYMOUS.exec(text) ?? NAMED.exec(text))!.groups as Parts;
  const second = NUMBERED.exec(text)?.groups as Parts | undefined;
  if (!second || second.name !== `${first.name}_${first.id}`) return first;
  if (isKnown(first.id) !== isKnown(second.id)) return isKnown(first.id) ? first : second;
  return first.id.length <= LONGEST_GROUP_NUMBER && second.id.length > LONGEST_GROUP_NUMBER ? second : first;
}

/** A re-upload takes the first two parts that are all digits for the ids, so the name must hold none. */
function feedbackPrefixOf({ name, late = '', id, attachment }: Parts): string {
  const lead = name === undefined ? `${late}anon_` : `${name.replace(/(?<=^|_)(?=\d+(?:_|$))/g, 'n')}_${late}`;
  return `${lead}${id}_${attachment}_`;
}

/** Whether `number` nearly always goes with one `text`. */
function determines(all: Parts[], number: keyof Parts, text: keyof Parts): boolean {
  const pairs = distinct(all.map((parts) => `${parts[number]}_${parts[text]}`));
  return distinct(all.map((parts) => parts[number])).length >= pairs.length * 0.75;
}

const ANY_IMPORT = { newColumn: (title: string) => title, pointsRow: '    Points Possible', excused: 'EX' };

/** What the gradebook calls the columns of a group set's export. */
const GRADEBOOK_HEADERS = new Map([
  ['name', 'Student'],
  ['canvas user id', 'ID'],
  ['user id', 'SIS User ID'],
  ['login id', 'SIS Login ID'],
  ['sections', 'Section'],
]);
const listsGroups = (headings: string[]) =>
  ['name', 'canvas user id', 'group name'].every((heading) => headings.includes(heading));

const groupsLayout = (sheet: Sheet): RosterLayout => ({
  ...ANY_IMPORT,
  ids: columnsOf(sheet, 'canvas user id', 'user id', 'login id'),
  names: columnsOf(sheet, 'name'),
  group: sheet.headings.indexOf('group name'),
  gradeColumns: [],
  keep: columnsOf(sheet, 'sections'),
  header: sheet.headings.map((heading) => GRADEBOOK_HEADERS.get(heading) ?? heading),
});

export const canvas: Platform = {
  name: 'Canvas',
  privateIds: true,
  exportsPrivateIds: true,

  claim(files, isKnown) {
    const claims: Claim[] = [];
    const uploads: Parts[] = [];
    for (const file of files) {
      const found = matchPart(file.path, UPLOAD);
      if (!found) continue;
      const parts = partsOf(found.match[0], isKnown);
      const { id, name, late, upload, typed } = parts;
      const reply = upload && { feedbackPrefix: feedbackPrefixOf(parts), returnedAs: upload };
      claims.push({
        people: [{ id, team: name }],
        file,
        name: (upload ?? typed) + found.below,
        late: !!late,
        ...reply,
      });
      if (upload) uploads.push(parts);
    }
    // This tells a download from names such as `hw_3_2026_s001.json`. Partners may share an attachment.
    return determines(uploads, 'attachment', 'upload') && determines(uploads, 'id', 'name') ? claims : [];
  },

  exports: (headings) =>
    listsGroups(headings) ||
    (['id', 'section'].every((heading) => headings.includes(heading)) &&
      (headings.includes('student') || headings.join().startsWith('lastname,firstname,id,'))),

  layout(sheet) {
    if (listsGroups(sheet.headings)) return groupsLayout(sheet);
    const names = columnsOf(sheet, 'student', 'lastname', 'firstname');
    const [id] = columnsOf(sheet, 'id');
    const nameIn = (cells: string[]) => names.map((column) => cells[column].trim()).join(', ');
    const points = sheet.rows.find(({ cells }) => cells[names[0]].trim() === 'Points Possible');
    return {
      ids: columnsOf(sheet, 'id', 'sis user id', 'sis login id', 'integration id'),
      names,
      isStudent: (cells) => cells[id].trim() !== '' && nameIn(cells) !== 'Student, Test',
      gradeColumns: gradeColumnsOf(sheet, /^(.*) \(\d+\)$/).map((column) => ({
        ...column,
        points: pointsIn(points?.cells[column.index]),
      })),
      keep: columnsOf(sheet, 'root account', 'section'),
      ...ANY_IMPORT,
    };
  },
};
