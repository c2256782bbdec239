import { writeValue } from '../../graders/forms/index.js';
import { drawnText } from '../../graders/solve/key.js';
import { questionView } from '../../graders/view.js';
import { leadsTeam, type Student } from '../class-list.js';
import { excerpt } from '../excerpt.js';
import { baseName, safeNames } from '../files/names.js';
import { messageOf } from '../input-error.js';
import { MAX_PENDING_SHOWN, type PendingAnswer } from '../report.js';
import type { Reviewed } from '../review.js';
import { isPending } from './apply-marks.js';
import { MAX_OTHER_FILES, readOtherFile } from './fingerprint.js';
import { markableOf } from './markable.js';
import type { OpenRow } from './marks-sheet.js';
import { formatRef } from './resolve.js';

const MAX_ANSWER_SHOWN = 5000;
const MAX_ANSWER_IN_SHEET = 200;
/** A click on any other kind of file, such as a web page, might run it. Those are copied as text. */
const PASSIVE = /\.(?:pdf|png|jpe?g|gif|webp|heic|txt|md|tex|docx|odt|rtf|ipynb)$/i;

/** Collects the answers that wait for a mark, for the marks sheet and the dashboard. */
export class PendingAnswers {
  readonly rows: OpenRow[] = [];
  readonly shown: PendingAnswer[] = [];
  readonly notes: string[] = [];

  /** With `isWhole`, essays that have their marks are shown too. `keep` is given each file that an answer links to. */
  constructor(
    private readonly keep: (name: string, read: () => string | Uint8Array) => void,
    private readonly isWhole = false,
  ) {}

  /** `stem` is the student's safe file name. */
  add(reviewed: Reviewed, stem: string): void {
    const { student, assessment, standing, watches, fingerprintOf } = reviewed;
    if (!standing.graded || !leadsTeam(student)) return;
    const { key, result } = standing.graded;
    let files: PendingAnswer['files'] | undefined;
    result.questions.forEach(({ id, status, maxScore, answer }, index) => {
      const isEssay = assessment.status === 'graded' && isPending(assessment.result.questions[index]);
      const isAgain = isEssay && (this.isWhole || watches.some((watch) => watch.id === id && watch.stale));
      if (status !== 'pending' && !isAgain) return;
      const written = writeValue(key.questions[index].solution.shape, answer) ?? '';
      const text = typeof written === 'string' ? written : JSON.stringify(written);
      if (status === 'pending') {
        const row = { student: student.id, question: id };
        const start = excerpt(text, MAX_ANSWER_IN_SHEET).replace(/[\s\p{Cc}\p{Cs}\ufffd]+/gu, ' ');
        this.rows.push({
          ...row,
          ref: formatRef({ ...row, answer: fingerprintOf(id) }),
          points: maxScore,
          answer: start,
        });
      }
      if (this.shown.length >= MAX_PENDING_SHOWN && !this.isWhole) return;
      files ??= this.linkFiles(student, stem);
      const whole =
        text.length > MAX_ANSWER_SHOWN
          ? [this.link('The whole answer', `${stem} answer ${index + 1}.txt`, () => text)]
          : [];
      const { guidance } = key.questions[index];
      const variant =
        key.variant === undefined
          ? undefined
          : { params: drawnText(key.drawn), prompt: questionView(key.questions[index]).prompt, guidance };
      this.shown.push({
        ...markableOf(reviewed, id),
        variant,
        answer: excerpt(text, MAX_ANSWER_SHOWN),
        files: [...whole, ...files],
      });
    });
  }

  linkFiles({ id, otherFiles }: Student, stem: string): PendingAnswer['files'] {
    const documentsFirst = otherFiles.toSorted((a, b) => +PASSIVE.test(b.name) - +PASSIVE.test(a.name));
    const uploads = documentsFirst.slice(0, MAX_OTHER_FILES);
    if (uploads.length < otherFiles.length) this.notes.push(`${id}: only ${MAX_OTHER_FILES} of their files are linked`);
    const endings = uploads.map(({ name }) => PASSIVE.exec(name)?.[0]);
    const names = safeNames(uploads.map(({ name }) => baseName(name).replace(PASSIVE, '').slice(0, 24)));
    return uploads.flatMap(({ name, file }, i) => {
      try {
        return [this.link(baseName(name), `${stem} ${names[i]}${endings[i] ?? '.txt'}`, () => readOtherFile(file))];
      } catch (error) {
        // A full disk is no fault of the student's file.
        if ((error as NodeJS.ErrnoException).syscall === 'write') throw error;
        this.notes.push(`${id}: ${baseName(name)} is not linked, since ${messageOf(error)}`);
        return [];
      }
    });
  }

  private link(name: string, fileName: string, read: () => string | Uint8Array) {
    this.keep(fileName, read);
    return { name, href: `files/${encodeURIComponent(fileName)}` };
  }
}
