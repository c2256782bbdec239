import { columnsOf } from '../sheet.js';
import { gradeColumnsOf, matchPart, pointsIn, type Claim, type Platform } from './platform.js';

/** Name, user id, then an attachment's id and name, or typed text. */
const NAMED = /^([^\s.]*?)_(LATE_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
const UPLOAD = new RegExp(`${ANONYMOUS.source}|${NAMED.source}`);

export const canvas: Platform = {
  name: 'Canvas',
  privateIds: true,
  exportsPrivateIds: true,

  claim(files) {
    const claims: Claim[] = [];
    const uploads = new Set<string>();
    const attachments = new Set<string>();
    for (const file of files) {
      const found = matchPart(file.path, UPLOAD);
      if (!found) continue;
      const part = found.match[0];
      const [late, id, attachment, upload, typed] = ANONYMOUS.exec(part)?.slice(1) ?? NAMED.exec(part)!.slice(2);
      const claim: Claim = { people: [{ id }], file, name: (upload ?? typed) + found.below, late: late !== undefined };
      if (upload) {
        uploads.add(found.match[0]);
        attachments.add(attachment);
        claim.feedbackPrefix = part.slice(0, -upload.length);
      }
      claims.push(claim);
    }
    // Each attachment has its own id, which tells a download from names such as `hw_3_2026_s001.json`.
    return attachments.size < uploads.size * 0.75 ? [] : claims;
  },

  exports: (headings) =>
    ['id', 'section'].every((heading) => headings.includes(heading)) &&
    (headings.includes('student') || headings.join().startsWith('lastname,firstname,id,')),

  layout(sheet) {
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
      newColumn: (title) => title,
      pointsRow: '    Points Possible',
      excused: 'EX',
    };
  },
};
