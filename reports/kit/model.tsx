import { useState } from 'preact/hooks';
import type { Figure } from '../../spec/figures.js';
import { PlainFigure } from '../html/figures/figure.js';
import { Notes } from '../html/parts.js';

const MOST_REPEATED_CELLS = 30;

/** A small grid or payoff matrix is worth having in view at each question. */
const isRepeated = (figure: Figure) =>
  (figure.type === 'grid' || figure.type === 'matrix') && figure.cells.flat().length <= MOST_REPEATED_CELLS;

function Figures({ figures }: { figures: readonly Figure[] }) {
  if (figures.length === 0) return null;
  return (
    <div class="beside">
      {figures.map((figure) => (
        <PlainFigure figure={figure} />
      ))}
    </div>
  );
}

interface ModelProps {
  figures: readonly Figure[];
  notes: readonly string[];
  /** The earlier question that shows the same model. It is then folded away, and drawn only when it is opened. */
  shownAt?: string;
}

export function Model({ figures, notes, shownAt }: ModelProps) {
  const [isOpen, setOpen] = useState(false);
  const folded = shownAt === undefined ? [] : figures.filter((figure) => !isRepeated(figure));
  return (
    <>
      <div class={shownAt && 'screen-only'}>
        <Figures figures={figures.filter((figure) => !folded.includes(figure))} />
      </div>
      {shownAt === undefined ? (
        <Notes notes={notes} />
      ) : (
        folded.length + notes.length > 0 && (
          <details class="screen-only" onToggle={(event) => setOpen(event.currentTarget.open)}>
            <summary>The model is as in question {shownAt}</summary>
            {isOpen && <Figures figures={folded} />}
            <Notes notes={notes} />
          </details>
        )
      )}
    </>
  );
}
