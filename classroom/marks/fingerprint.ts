import { createHash } from 'node:crypto';
import { writeValue } from '../../graders/forms/index.js';
import type { Shape, Value } from '../../graders/shapes.js';
import { distinct } from '../../common/collections.js';
import type { Assessment } from '../assess.js';
import type { Student, Upload } from '../class-list.js';
import { checkExpansion, MB, roomToUnpack, type HandedFile } from '../files/handed-file.js';

export const MAX_OTHER_FILES = 20;
const MAX_OTHER_FILE_BYTES = 100 * MB;

/** Throws an error that names the cause. */
export function readOtherFile(file: HandedFile): Buffer {
  checkExpansion(file.size ?? 0, roomToUnpack(file.packedSize ?? 0));
  return file.read(MAX_OTHER_FILE_BYTES);
}

export const digest = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex').slice(0, 10);

function digestsOf(uploads: readonly Upload[]): string[] {
  const digests = uploads.slice(0, MAX_OTHER_FILES).map(({ file }) => {
    try {
      return digest(readOtherFile(file));
    } catch {
      return 'unreadable';
    }
  });
  return distinct(digests).sort();
}

/** A proof's lines go by id, which no rewording changes. Marks stored by release 0.1.0 went by its labels. */
function spelled(shape: Shape, answer: Value, asFormerly: boolean) {
  if (shape.form !== 'proof' || answer === undefined) return writeValue(shape, answer);
  const names = asFormerly ? shape.formerLabels! : shape.ids!;
  return (answer as number[]).map((line) => names[line]);
}

export type Fingerprinter = (id: string, asFormerly?: boolean) => string;

/**
 * Gives a short text for an answer that changes when the answer does. An essay includes the student's other files,
 * where it may stand. Any id that is no question's, such as the total's, covers all the work.
 */
export function fingerprinter(student: Student, assessment: Assessment): Fingerprinter {
  let files: string[] | undefined;
  return (id, asFormerly = false) => {
    if (assessment.status !== 'graded') return digest(digestsOf([...student.candidates, ...student.otherFiles]).join());
    const { key, result } = assessment;
    const at = result.questions.findIndex((question) => question.id === id);
    const parts = (at < 0 ? [...result.questions.keys()] : [at]).map((index) => {
      const { shape } = key.questions[index].solution;
      const written = spelled(shape, result.questions[index].answer, asFormerly);
      return shape.form === 'text' ? [written, (files ??= digestsOf(student.otherFiles))] : written;
    });
    return digest(JSON.stringify(parts));
  };
}
