import { recordAsTable } from '../../../graders/forms/record.js';
import { rangesAsTable } from '../filling.js';
import { BooleanInput, ChoiceInput } from './choice.js';
import { RowsInput } from './growing.js';
import { ListInput } from './list.js';
import type { InputProps } from './parts.js';
import { ProofInput } from './proof.js';
import { SetInput } from './set.js';
import { Entries, TableInput } from './table.js';
import { EquationInput, JsonInput, LineInput, TextArea } from './typed.js';
import { TypedEntries } from './unlisted.js';

export function AnswerInput({ shape, ...rest }: InputProps) {
  switch (shape.form) {
    case 'number':
    case 'formula':
      return <LineInput shape={shape} blank={rest.blank} />;
    case 'equation':
      return <EquationInput shape={shape} blank={rest.blank} />;
    case 'text':
      return <TextArea blank={rest.blank} />;
    case 'data':
      if (shape.inputs) return <AnswerInput shape={shape.inputs} {...rest} />;
      if (shape.rows) return <RowsInput shape={shape} {...rest} />;
      return shape.entries ? <TypedEntries shape={shape} {...rest} /> : <JsonInput shape={shape} {...rest} />;
    case 'boolean':
      return <BooleanInput blank={rest.blank} />;
    case 'choice':
      return <ChoiceInput shape={shape} {...rest} />;
    case 'set':
      return <SetInput shape={shape} {...rest} />;
    case 'table':
      return <TableInput shape={shape} {...rest} />;
    case 'record':
      return <Entries shape={recordAsTable(shape)} {...rest} />;
    case 'ranges':
      return <Entries shape={rangesAsTable(shape)} {...rest} />;
    case 'list':
      return <ListInput shape={shape} {...rest} />;
    case 'proof':
      return <ProofInput shape={shape} {...rest} />;
  }
}
