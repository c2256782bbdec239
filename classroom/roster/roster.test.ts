import { describe, expect, test } from 'vitest';
import { fileWith } from '../files.testing.js';
import { chooseTarget, gradebookOf } from './gradebook.js';
import { readRoster } from './roster.js';

const rosterOf = (data: string | Uint8Array) => readRoster(fileWith('roster.csv', data), { groups: true });

describe('a roster', () => {
  test.each([
    ['clean', 'id,name\n007,Student É\n8,"B, Student"\n'],
    ['semicolons', '\ufeffID;Name\r\n007;Student É\r\n8;B, Student\r\n'],
    ['a title and blank rows', 'sep=,\nCourse 1,\n\n,\nname, id \nStudent É, 007\n,\n "B, Student",8,,\n\n'],
    ['UTF-16 with tabs', Buffer.from('\ufeffid\tname\r\n007\tStudent É\r\n8\tB, Student', 'utf16le')],
  ])('%s', (_, data) => {
    expect(rosterOf(data).entries).toMatchObject([
      { id: '007', name: 'Student É' },
      { id: '8', name: 'B, Student' },
    ]);
  });

  test.each([
    ['name\nStudent A', /roster.csv:1:1: found no header row with an "id" column/],
    ['id\n7\n7', /:3:1: the id 7 is on line 2 too.*leading zeros/],
    ['id,group\n1,Team 1\n2,team1', /:3:2: is the group "team1" the same as "Team 1"/],
    ['id,name\n,Student A', /:2:1: this row has no id/],
    ['id\n1.23457E+11', /:2:1: a spreadsheet has shortened/],
    ['id\n1001.0', /:2:1: a program has turned this id into the number 1001.0/],
    ['id,name\n1,A, Student', /:2:3: this row has more cells/],
    ['id,name\n1,"A', /:2:1: Quote Not Closed/],
    [Buffer.from('id\né', 'latin1'), /:2:1: .*CSV UTF-8/],
    ['PK\x03\x04', /this is a workbook/],
  ])('is refused: %s', (data, message) => expect(() => rosterOf(data)).toThrow(message));

  test("reads Canvas's export with last and first names apart", () => {
    const header = 'LastName,FirstName,ID,Section,HW 3 (9001)\n    Points Possible,,,,10\n';
    const roster = rosterOf(`${header}A,Student,1001,S1,\nStudent,Test,1099,S1,\n`);
    expect(roster.entries).toMatchObject([{ id: '1001', name: 'A Student' }]);
    const { text } = gradebookOf(roster, chooseTarget(roster, 'HW 3', 10), new Map([[roster.entries[0], 7.5]]));
    expect(text).toBe(`${header}A,Student,1001,S1,7.5\n`);
  });

  test("reads Moodle's worksheet in another language", () => {
    const roster = rosterOf(
      'ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in2001,Student A,,"10,00",-',
    );
    const [entry] = roster.entries;
    expect(entry.id).toBe('2001');
    expect(gradebookOf(roster, chooseTarget(roster, 'HW', 10), new Map([[entry, 7.5]])).text).toContain(
      'A,"7,5","10,00",-',
    );
  });
});

describe("the gradebook's column", () => {
  const canvas = (columns: string, cells: string, points = '') =>
    rosterOf(`Student,ID,Section,${columns}\n    Points Possible,,,${points}\nA,1,,${cells}`);

  test.each([
    ['HW 2 (1),HW 3 (2),HW 13 (3)', '5,,', 'Homework 3: MDPs', 'HW 3 (2)'],
    ['Planning (1)', '', 'Homework 3', 'Planning (1)'],
    ['Planning (1)', '5', 'Homework 3', 'Homework 3'],
    ['HW 2 (1)', '', 'Homework 3', 'Homework 3'],
    ['HW 3: A (1),HW 3: B (2)', ',', 'Homework 3', 'Homework 3'],
  ])('among %s holding "%s", for %s, is %s', (columns, cells, title, header) => {
    expect(chooseTarget(canvas(columns, cells), title, 10).header).toBe(header);
  });

  test('of a plain roster is filled, not added again', () => {
    expect(chooseTarget(rosterOf('id,notes,HW 3\n1,,5'), 'Homework 3', 10).index).toBe(2);
  });

  test('can be named, and must then exist', () => {
    expect(chooseTarget(canvas('A (1),B (2)', ','), 'HW', 10, 'B').index).toBe(4);
    expect(() => chooseTarget(canvas('A (1),B (2)', ','), 'HW', 10, 'C')).toThrow(/it has "A", "B"/);
  });

  test('draws a warning if its points differ', () => {
    expect(chooseTarget(canvas('HW (1)', '', '100.00'), 'HW', 10).warning).toMatch(/out of 100 .* out of 10/);
  });
});
