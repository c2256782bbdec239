import { changeText } from '../graders/edits/hold.js';
import type { Assignment } from '../graders/index.js';
import type { EditNotice } from '../graders/result.js';
import { cached } from '../common/collections.js';
import { plural, quote } from '../common/phrases.js';
import type { Assessment } from './assess.js';
import type { Student } from './class-list.js';
import { TOTAL, type MarkRow } from './marks/read-marks.js';
import type { Attention } from './report.js';

/** Under this share of right answers, new wording may be a new problem. */
const FEW_RIGHT = 0.25;
/** Files with no record are doubted if this many answer a question, and none rightly. */
const MANY_WRONG = 5;
/** The share of a class that must have an unknown id: if their files lack a question, and otherwise. */
const SHARED_ID = { inPlaceOfOne: 0.1, besideAll: 0.5 };

type Sign = EditNotice['edit'] | 'unrecorded' | 'unknown' | 'title';

/** The files that show one sign of an edit. */
interface Group {
  readonly sign: Sign;
  readonly id: string;
  files: number;
  /** Those who may have lost points by it, and whom no mark has settled. */
  readonly students: Student[];
  /** How many earned all the points; for an unknown id, how many lack no question. */
  unharmed: number;
}

const ANSWERED = ['correct', 'partial', 'incorrect', 'invalid'];

/** Gathers the signs of an edit after release, so that the class gets one notice for each, with its way out. */
export class EditWatch {
  private readonly groups = new Map<string, Group>();
  private files = 0;

  constructor(private readonly assignment: Assignment) {}

  add(student: Student, assessment: Assessment, marks?: Map<string, MarkRow[]>): void {
    const isMarked = (id: string) =>
      marks?.get(id)?.some(({ score }) => score?.type === 'points' || score?.type === 'excused');
    const count = (sign: Sign, id: string, isUnharmed = false) => {
      const group = cached(this.groups, `${sign} ${id}`, (): Group => ({
        sign,
        id,
        files: 0,
        students: [],
        unharmed: 0,
      }));
      group.files++;
      if (isUnharmed) group.unharmed++;
      if ((!isUnharmed || sign === 'unknown') && !isMarked(id) && !isMarked(TOTAL)) group.students.push(student);
    };
    if (assessment.status !== 'graded') {
      if (assessment.otherTitle === undefined) return;
      this.files++;
      return count('title', assessment.otherTitle);
    }
    this.files++;
    const { submission, result } = assessment;
    const { questions, edits = [], unknown = [] } = result;
    for (const { id, edit } of edits)
      count(edit, id, questions.find((one) => one.id === id)?.status === 'correct' && edit !== 'lost');
    if (submission.seen) return;
    for (const id of unknown) count('unknown', id, !questions.some(({ status }) => status === 'missing'));
    if (submission.assignment === undefined) return;
    for (const { id, status } of questions)
      if (ANSWERED.includes(status)) count('unrecorded', id, status === 'correct');
  }

  /** `held` are the students whose totals must stay out of the gradebook. */
  finish(): { attention: Attention[]; notes: string[]; held: Student[] } {
    const groups = [...this.groups.values()].filter(({ students }) => students.length > 0);
    const isRegraded = ({ sign, id }: Group) =>
      !['lost', 'unknown', 'title'].includes(sign) && !!this.assignment.edits?.regrade?.includes(id);
    const open = groups.filter((group) => !isRegraded(group) && this.needsPerson(group));
    const told = groups.filter(
      (group) => !open.includes(group) && ['changed', 'stricter', 'added', 'reworded'].includes(group.sign),
    );
    return {
      attention: open.map((group) => ({ kind: 'edited', who: group.id, why: `${whatOf(group)}. ${stepFor(group)}` })),
      notes: told.map((group) => `${group.id}: ${whatOf(group)}; it is graded as it now stands`),
      held: open.flatMap(({ students }) => students),
    };
  }

  private needsPerson({ sign, files, unharmed }: Group): boolean {
    switch (sign) {
      case 'reworded':
        return unharmed < FEW_RIGHT * files;
      case 'unrecorded':
        return unharmed === 0 && files >= MANY_WRONG;
      case 'unknown':
        return (
          files - unharmed >= Math.max(2, SHARED_ID.inPlaceOfOne * this.files) ||
          files >= Math.max(2, SHARED_ID.besideAll * this.files)
        );
      case 'title':
        return files >= Math.max(2, SHARED_ID.besideAll * this.files);
      default:
        return true;
    }
  }
}

function whatOf({ sign, files, students }: Group): string {
  const some = plural(files, 'file');
  if (sign === 'title') return `the name of the assignment in ${some}`;
  if (sign === 'lost' || sign === 'unknown') return `answered in ${some}, but no question has its place`;
  if (sign === 'unrecorded') return `right in none of ${some} that do not say what their kit showed`;
  return `${changeText(sign)}, which may cost ${plural(students.length, 'student')} points`;
}

function stepFor({ sign, id }: Group): string {
  const name = /^[\w.-]+$/.test(id) ? id : quote(id);
  if (sign === 'title') return `If it is this one, add "edits: {titles: [${name}]}" to the assignment`;
  if (sign === 'lost' || sign === 'unknown')
    return `Add "edits: {renamed: {${name}: NEW_ID}}" to the assignment, or "edits: {removed: [${name}]}"`;
  const other =
    { added: 'make it a bonus', stricter: 'undo that' }[sign as string] ?? 'add the old problem under alsoAccept';
  return `To grade it as it now stands, add "edits: {regrade: [${name}]}" to the assignment; or else ${other}`;
}
