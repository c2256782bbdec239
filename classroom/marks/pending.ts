import { writeFileSync } from 'node:fs';
import { writeValue } from '../../graders/forms/index.js';
import type { Key, Result } from '../../graders/index.js';
import { drawnText } from '../../graders/solve/key.js';
import { questionView } from '../../graders/view.js';
import type { Student } from '../class-list.js';
import { excerpt } from '../excerpt.js';
import { baseName, safeNames } from '../files/names.js';
import { messageOf } from '../input-error.js';
import type { OutputFolder } from '../output/output-folder.js';
import { MAX_PENDING_SHOWN, type PendingAnswer } from '../report.js';
import { MAX_OTHER_FILES, readOtherFile } from './fingerprint.js';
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

  constructor(private readonly output: OutputFolder) {}

  /** `stem` is the student's safe file name. */
  add(
    student: Student,
    stem: string,
    { key, result }: { key: Key; result: Result },
    fingerprintOf: (id: string) => string,
  ) {
    let files: PendingAnswer['files'] | undefined;
    result.questions.forEach(({ id, status, maxScore, answer }, index) => {
      if (status !== 'pending') return;
      const written = writeValue(key.questions[index].solution.shape, answer) ?? '';
      const text = typeof written === 'string' ? written : JSON.stringify(written);
      const row = { student: student.id, question: id };
      const ref = formatRef({ ...row, answer: fingerprintOf(id) });
      this.rows.push({
        ...row,
        ref,
        points: maxScore,
        answer: excerpt(text, MAX_ANSWER_IN_SHEET).replace(/[\s\p{Cc}\p{Cs}\ufffd]+/gu, ' '),
      });
      if (this.shown.length >= MAX_PENDING_SHOWN) return;
      files ??= this.copyOtherFiles(student, stem);
      const whole =
        text.length > MAX_ANSWER_SHOWN ? [this.copy('The whole answer', `${stem} answer ${index + 1}.txt`, text)] : [];
      const variant =
        key.variant === undefined
          ? undefined
          : {
              params: drawnText(key.drawn),
              prompt: questionView(key.questions[index]).prompt,
              guidance: key.questions[index].guidance,
            };
      this.shown.push({ ...row, ref, variant, answer: excerpt(text, MAX_ANSWER_SHOWN), files: [...whole, ...files] });
    });
  }

  private copyOtherFiles({ id, otherFiles }: Student, stem: string): PendingAnswer['files'] {
    const documentsFirst = otherFiles.toSorted((a, b) => +PASSIVE.test(b.name) - +PASSIVE.test(a.name));
    const uploads = documentsFirst.slice(0, MAX_OTHER_FILES);
    if (uploads.length < otherFiles.length) this.notes.push(`${id}: only ${MAX_OTHER_FILES} of their files are linked`);
    const endings = uploads.map(({ name }) => PASSIVE.exec(name)?.[0]);
    const names = safeNames(uploads.map(({ name }) => baseName(name).replace(PASSIVE, '').slice(0, 24)));
    return uploads.flatMap(({ name, file }, i) => {
      let bytes: Uint8Array;
      try {
        bytes = readOtherFile(file);
      } catch (error) {
        this.notes.push(`${id}: ${baseName(name)} is not linked, since ${messageOf(error)}`);
        return [];
      }
      return [this.copy(baseName(name), `${stem} ${names[i]}${endings[i] ?? '.txt'}`, bytes)];
    });
  }

  private copy(name: string, fileName: string, data: string | Uint8Array) {
    writeFileSync(this.output.reserve(`staff/files/${fileName}`), data);
    return { name, href: `files/${encodeURIComponent(fileName)}` };
  }
}
