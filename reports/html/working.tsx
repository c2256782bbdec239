import { plural } from '../../common/phrases.js';
import { shown } from '../../graders/working/arithmetic.js';
import type { Working } from '../../graders/working/index.js';
import type { Step } from '../../graders/working/step.js';

/** Longer working shows about this many steps, and folds the rest. */
const STEPS_IN_VIEW = 12;

interface WorkingProps {
  working: Working;
  /** Turns a step's Markdown into HTML. */
  typeset(text: string): string;
}

function Steps({ steps, typeset }: { steps: readonly Step[] } & Pick<WorkingProps, 'typeset'>) {
  return (
    <>
      {steps.map((step) => (
        <p class={step.isHeading ? 'part' : step.value === undefined ? undefined : 'sum'}>
          <span dangerouslySetInnerHTML={{ __html: typeset(step.text) + (step.value === undefined ? '' : ':') }} />{' '}
          {step.value !== undefined && (
            <samp>
              {step.formula !== undefined && `${step.formula} = `}
              <b>{shown(step.value)}</b>
            </samp>
          )}
        </p>
      ))}
    </>
  );
}

/** The fold comes between two entries, so that none is cut in half. */
function foldAt(steps: readonly Step[]): number {
  const isBreak = (step: Step, i: number) =>
    i >= STEPS_IN_VIEW && !steps[i - 1].isHeading && (!step.at || `${step.at}` !== `${steps[i - 1].at}`);
  const fold = steps.findIndex(isBreak);
  return fold < 0 || steps.length - fold < STEPS_IN_VIEW / 2 ? steps.length : fold;
}

export function WorkingView({ working: { steps }, typeset }: WorkingProps) {
  const fold = foldAt(steps);
  return (
    <div class="working">
      <Steps steps={steps.slice(0, fold)} typeset={typeset} />
      {fold < steps.length && (
        <details>
          <summary>{plural(steps.length - fold, 'more step')}</summary>
          <Steps steps={steps.slice(fold)} typeset={typeset} />
        </details>
      )}
    </div>
  );
}
