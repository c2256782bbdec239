import { writeValue } from '../graders/forms/index.js';
import { NUMBER } from '../graders/shapes.js';
import { solve } from '../graders/solve/key.js';
import { questionView } from '../graders/view.js';
import { workingOf } from '../graders/working/index.js';
import { drawKey } from '../reports/text/key.js';
import { labelled } from '../reports/text/layout.js';
import { safeJson, safeText } from '../reports/text/safe.js';
import { workingLines } from '../reports/text/working.js';
import { findName, unknownName } from '../spec/names.js';
import { loadAssignment, print, printReport, UsageError } from './io.js';

export async function run(spec: string, id: string, options: { student?: string; json?: boolean }): Promise<number> {
  const { questions } = solve(loadAssignment(spec), options.student);
  const ids = { noun: 'question', list: questions.map(({ question }) => question.id) };
  const key = questions[findName(ids, id)];
  if (!key) throw new UsageError(`${spec}: ${unknownName(ids, id)}`);
  const working = workingOf(key);
  if (options.json) {
    // JSON has no infinity, and an answer may give one as text.
    const steps = working.steps.map(({ text, formula, value }) => ({
      text,
      formula,
      value: value === undefined ? value : writeValue(NUMBER, value),
    }));
    print(safeJson({ steps }));
  } else {
    const { prompt, notes } = questionView(key);
    printReport(
      safeText(
        [prompt.trim(), ...notes, '', ...workingLines(working), '', ...labelled('Answer', drawKey(key))].join('\n'),
      ),
    );
  }
  return 0;
}
