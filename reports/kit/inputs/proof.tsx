import { useRef } from 'preact/hooks';
import type { ProofShape } from '../../../graders/shapes.js';
import { Prose } from '../../html/parts.js';
import { focusOn, useFilling } from '../blank.js';
import { partsOf } from '../filling.js';
import { RemoveButton, type InputProps } from './parts.js';

/** Lines are moved by their buttons, or dragged. Their text is HTML by now. */
export function ProofInput({ shape: { lines }, blank }: InputProps<ProofShape>) {
  const order = partsOf(useFilling(blank)) as string[];
  const dragged = useRef<string | undefined>(undefined);
  const unused = lines.map(({ label }) => label).filter((label) => !order.includes(label));
  const nameOf = (label: string) => `${blank.label} ${label}`;
  const without = (label: string) => order.filter((other) => other !== label);
  const place = (label: string, position: number) =>
    blank.set(without(label).toSpliced(Math.max(0, position), 0, label));

  const dropZone = (drop: (label: string) => void) => ({
    onDragOver: (event: DragEvent) => dragged.current && event.preventDefault(),
    onDrop(event: DragEvent) {
      event.preventDefault();
      event.stopPropagation();
      if (dragged.current) drop(dragged.current);
    },
  });
  const draggable = (label: string) => ({
    draggable: true,
    onDragStart: () => (dragged.current = label),
    onDragEnd: () => (dragged.current = undefined),
  });
  const text = (label: string) => (
    <>
      <b>{label}</b>
      <Prose html={lines.find((line) => line.label === label)!.text} />
    </>
  );
  const mover = (label: string, position: number, way: string, sign: string) => {
    const name = `Move ${nameOf(label)} ${way}`;
    const move = () => {
      place(label, position);
      focusOn(name);
    };
    return (
      <button class="quiet screen-only" aria-label={name} title={`Move ${way}`} onClick={move}>
        {sign}
      </button>
    );
  };
  const use = (label: string, index: number) => {
    place(label, order.length);
    const next = unused[index + 1] ?? unused[index - 1];
    focusOn(next ? `Use ${nameOf(next)}` : `Remove ${nameOf(label)}`);
  };
  const remove = (label: string) => {
    blank.set(without(label));
    focusOn(`Use ${nameOf(label)}`);
  };

  return (
    <div class="proof">
      <div {...dropZone((label) => blank.set(without(label)))}>
        <h3>Lines to choose from</h3>
        <ul>
          {unused.map((label, index) => (
            <li key={label} {...draggable(label)}>
              {text(label)}
              <button
                class="add screen-only"
                aria-label={`Use ${nameOf(label)}`}
                data-once
                onClick={() => use(label, index)}
              >
                Use
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div {...dropZone((label) => place(label, order.length))}>
        <h3>Your proof</h3>
        <ol>
          {order.map((label, position) => (
            <li key={label} {...draggable(label)} {...dropZone((other) => place(other, position))}>
              {text(label)}
              {mover(label, position - 1, 'up', '↑')}
              {mover(label, position + 1, 'down', '↓')}
              <RemoveButton label={nameOf(label)} remove={() => remove(label)} />
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
