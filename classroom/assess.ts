import {
  conflictIn,
  grade,
  MAX_SUBMISSION_BYTES,
  readSubmission,
  solve,
  Unreadable,
  variantOf,
} from '../graders/index.js';
import type { Assignment, Key, Result, Submission } from '../graders/index.js';
import { isForAssignment } from '../graders/edits/conflict.js';
import { addTo, distinct } from '../common/collections.js';
import { record } from '../common/data.js';
import { teamOf, type Student, type Upload } from './class-list.js';
import { baseName, isGenericStem, stemOf } from './files/names.js';
import { messageOf } from './input-error.js';
import { withEarlierAnswers } from './later-file.js';

/** What a student's files earn before any mark. */
export type Assessment =
  | { status: 'graded'; key: Key; submission: Submission; result: Result; staffNotes?: string[] }
  /** `variantOwner` is a student who has the `variant` that the file names. */
  | {
      status: 'unreadable' | 'missing' | 'conflict';
      why: string;
      variant?: string;
      variantOwner?: string;
      otherTitle?: string;
    };

/** More than this many JSON files from one student are not compared. */
const MAX_CANDIDATES = 50;

const variantIdOf = ({ entry, id }: Student): string => entry?.variantId ?? id;

const shownName = ({ name }: Upload) => name.replace(/^\//, '');
const listed = (uploads: readonly Upload[]) =>
  uploads.slice(0, 5).map(shownName).join(', ') + (uploads.length > 5 ? ', ...' : '');

export const answersNothing = ({ questions }: Result): boolean =>
  questions.every(({ status, answer }) => answer === undefined || status === 'missing' || status === 'invalid');

export class Assessor {
  private byId?: Map<string, Student[]>;
  private byVariant?: Map<string | undefined, string>;

  constructor(
    private readonly assignment: Assignment,
    private readonly students: Student[],
  ) {}

  keyFor(student: Student): Key {
    return solve(this.assignment, this.assignment.hasVariants ? variantIdOf(student) : undefined);
  }

  assess(student: Student): Assessment {
    const latest = this.assessAttempt(student);
    if (latest.status !== 'graded' || student.earlier.length === 0) return latest;
    const earlier = student.earlier.map((candidates) => () => this.assessAttempt({ ...student, candidates }));
    return withEarlierAnswers(latest, earlier, (submission) => this.assessSubmission(student, submission));
  }

  private assessAttempt(student: Student): Assessment {
    const { candidates, otherFiles } = student;
    if (candidates.length === 1) return this.assessFile(student, candidates[0]);
    if (candidates.length > 1) return this.choose(student);
    if (!student.handedIn) return { status: 'missing', why: 'no file was handed in' };
    if (otherFiles.length === 0) return { status: 'missing', why: 'the download names them, but holds no file' };
    if (this.assignment.questions.every(({ byHand }) => byHand)) {
      return this.assessSubmission(student, { answers: record([]) });
    }
    return {
      status: 'unreadable',
      why: `no answers file (.json) was handed in, only ${listed(otherFiles)}`,
    };
  }

  /** Copies count as one file. A blank template, or data that answers nothing, gives way to a file that does. */
  private choose(student: Student): Assessment {
    const { candidates } = student;
    const all = candidates.length > MAX_CANDIDATES ? candidates.filter(isNamedAsAnswers) : candidates;
    if (all.length === 0 || all.length > MAX_CANDIDATES) {
      return {
        status: 'conflict',
        why: `more than ${MAX_CANDIDATES} JSON files were handed in: ${listed(candidates)}`,
      };
    }
    const assessed = all.map((upload) => ({ upload, assessment: this.assessFile(student, upload) }));
    const contenders = assessed.filter(({ upload, assessment }) =>
      assessment.status === 'graded'
        ? !answersNothing(assessment.result)
        : assessment.status === 'conflict' || mayBeAnswers(upload, student),
    );
    const contents = contenders.map(({ assessment }) =>
      assessment.status === 'graded' ? contentOf(assessment.result) : assessment.status,
    );
    if (distinct(contents).length <= 1) {
      return (contenders[0] ?? assessed.find(({ upload }) => isNamedAsAnswers(upload)) ?? assessed[0]).assessment;
    }
    return { status: 'conflict', why: `the answer files differ: ${listed(contenders.map(({ upload }) => upload))}` };
  }

  private assessFile(student: Student, upload: Upload): Assessment {
    let bytes: Uint8Array;
    try {
      bytes = upload.file.read(MAX_SUBMISSION_BYTES);
    } catch (error) {
      return { status: 'unreadable', why: `${shownName(upload)}: ${messageOf(error)}` };
    }
    try {
      return this.assessSubmission(student, readSubmission(bytes, shownName(upload)));
    } catch (error) {
      if (error instanceof Unreadable) return { status: 'unreadable', why: error.message };
      throw error;
    }
  }

  private assessSubmission(student: Student, submission: Submission): Assessment {
    const other = submission.student === undefined ? undefined : this.otherNamed(submission.student, student);
    if (other) return { status: 'conflict', why: `the file names another student, ${other.id}` };

    // Their id may be a platform's own number, or a slip, for which no kit was made.
    if (this.assignment.hasVariants && student.offRoster && submission.variant === undefined) {
      return { status: 'conflict', why: 'neither the roster nor the file says which variant it answers' };
    }
    const owner = this.assignment.hasVariants ? this.variantHolder(student, submission) : student;
    if (!owner) return { status: 'conflict', why: "the file does not say which partner's variant it answers" };
    const key = this.keyFor(owner);
    const why = conflictIn(submission, key);
    if (why) {
      const variantOwner = submission.variant === key.variant ? undefined : this.ownerOf(submission.variant);
      const otherTitle = isForAssignment(submission, key.edition) ? undefined : submission.assignment;
      return { status: 'conflict', why, variant: submission.variant, variantOwner, otherTitle };
    }
    return {
      status: 'graded',
      key,
      submission,
      result: grade(key, submission, { hasOtherFiles: student.otherFiles.length > 0, remember: true }),
    };
  }

  /** Partners who are no group on the roster have a variant each, and may have answered either. */
  private variantHolder(student: Student, { variant }: Submission): Student | undefined {
    if (student.partners.length === 0) return student;
    const team = teamOf(student);
    const variants = team.map((member) => variantOf(this.assignment, variantIdOf(member)));
    if (variant === undefined) return distinct(variants).length === 1 ? student : undefined;
    return team[variants.indexOf(variant)] ?? student;
  }

  private otherNamed(name: string, student: Student): Student | undefined {
    const id = name.trim();
    const isOwn = (member: Student) => [member.id, variantIdOf(member), ...member.aliases].includes(id);
    if (id === student.id || teamOf(student).some(isOwn)) return undefined;
    if (!this.byId) {
      this.byId = new Map();
      for (const one of this.students) for (const known of [one.id, ...one.aliases]) addTo(this.byId, known, one);
    }
    return this.byId.get(id)?.[0];
  }

  private ownerOf(variant?: string): string | undefined {
    if (variant === undefined || !this.assignment.hasVariants) return undefined;
    this.byVariant ??= new Map(this.students.map((one) => [variantOf(this.assignment, variantIdOf(one)), one.id]));
    return this.byVariant.get(variant);
  }
}

const isNamedAsAnswers = ({ name }: Upload) => isGenericStem(stemOf(baseName(name))) || /answer/i.test(baseName(name));

/** Whether a file that cannot be read was meant as the answers, and is not some program's data. */
function mayBeAnswers(upload: Upload, { id }: Student): boolean {
  if (isNamedAsAnswers(upload) || stemOf(baseName(upload.name)) === id) return true;
  try {
    return upload.file.read(MAX_SUBMISSION_BYTES).includes('answers');
  } catch {
    return false;
  }
}

const contentOf = ({ questions }: Result) => JSON.stringify(questions.map(({ answer, score }) => [answer, score]));
