import { useEffect, useState } from 'preact/hooks';
import { toDigits } from '../../../common/numbers.js';
import { describeFlaws, readAnswer } from '../../../graders/answer.js';
import { writeValue } from '../../../graders/forms/index.js';
import type { DataShape, EquationShape, EquationValue, Shape } from '../../../graders/shapes.js';
import { isPlainNumber } from '../../../spec/formula-tokens.js';
import { EquationView } from '../../html/answer/equation.js';
import { PAUSE_MS, useFilling, type Blank } from '../blank.js';
import { parseTyped, typedFrom } from '../json-text.js';
import type { InputProps } from './parts.js';

const AS_TYPED = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

const MOST_CHARACTERS_IN_VIEW = 22;

function useText(blank: Blank) {
  const filling = useFilling(blank);
  return {
    'aria-label': blank.label,
    value: typeof filling === 'string' ? filling : '',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => blank.set(currentTarget.value),
  };
}

/** A number, a formula or a name. It asks for a full keyboard, since a phone's number pad may lack − and /. */
export function LineInput({ shape, blank }: { shape: Shape; blank: Blank }) {
  const text = useText(blank);
  const { value, flaws } = readAnswer(shape, text.value);
  const fault = describeFlaws(flaws);
  const isWorkedOut = typeof value === 'number' && Number.isFinite(value) && !isPlainNumber(text.value.trim());
  const style = { minWidth: `${Math.min(text.value.length, MOST_CHARACTERS_IN_VIEW) + 1.5}ch` };
  return (
    <>
      <input
        type="text"
        class={`line ${shape.form}`}
        style={style}
        aria-invalid={!!fault}
        title={fault}
        {...AS_TYPED}
        {...text}
      />
      {isWorkedOut && <small class="read screen-only">= {toDigits(value, 6)}</small>}
    </>
  );
}

const ROWS = { least: 4, most: 14 };

export function TextArea({ blank, isCode }: { blank: Blank; isCode?: boolean }) {
  const text = useText(blank);
  const rows = Math.max(ROWS.least, text.value.split('\n', ROWS.most).length + 1);
  return (
    <>
      <textarea class={isCode ? 'code screen-only' : 'screen-only'} rows={rows} {...(isCode && AS_TYPED)} {...text} />
      <div class="printed">{text.value}</div>
    </>
  );
}

export function JsonInput({ shape, blank }: InputProps<DataShape>) {
  const text = String(useFilling(blank) ?? '');
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setFault(parseTyped(text).fault), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div class="json">
      <p class="hint">As JSON, write {shape.description}. You may also paste a table from a spreadsheet or NumPy.</p>
      {shape.example !== '' && (
        <details>
          <summary>An example of the form, which is not a right answer</summary>
          <pre>{typedFrom(writeValue(shape, shape.example))}</pre>
        </details>
      )}
      <TextArea blank={blank} isCode />
      <div role="status">{fault && <pre class="callout bad screen-only">{fault}</pre>}</div>
    </div>
  );
}

/** It is typeset as it was read, so that a student sees how far each sum reaches. */
export function EquationInput({ shape, blank }: { shape: EquationShape; blank: Blank }) {
  const text = useText(blank);
  const { value, state } = readAnswer(shape, text.value);
  return (
    <>
      <input type="text" class="line equation screen-only" aria-invalid={state === 'invalid'} {...AS_TYPED} {...text} />
      <EquationView shape={shape} equation={value as EquationValue | undefined} />
    </>
  );
}
