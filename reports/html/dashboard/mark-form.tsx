import { useRef, useState } from 'preact/hooks';
import { distinct } from '../../../common/collections.js';
import { sumOf } from '../../../common/numbers.js';
import { SHOWN_SCORE_ERROR, shownScore } from '../../../graders/result.js';
import { useWatched } from '../signal.js';
import type { MarkingTarget } from './marking-data.js';
import { isSettled, type Marked, NO_MARK, type Store } from './store.js';

/** The total takes penalties too, which the server reads. */
export function faultIn({ score }: Marked, { question, points }: MarkingTarget): string | undefined {
  if (score.trim() === '' || question === 'total') return undefined;
  const fits =
    /^\s*(?:\d+[.,]?\d*|[.,]\d+)\s*$/.test(score) && Number(score.replace(',', '.')) <= points + SHOWN_SCORE_ERROR;
  return fits ? undefined : `Type a number from 0 to ${shownScore(points)}`;
}

const byTicks = ({ ticked }: Marked, { rubric }: MarkingTarget) =>
  ticked.length > 0 ? String(shownScore(sumOf(ticked, (i) => rubric[i]?.points ?? 0))) : '';

export interface Marker {
  readonly name: string;
  readonly store: Store;
}

interface Props {
  target: MarkingTarget;
  marker: Marker;
  /** Others who get the same mark. */
  along?: readonly MarkingTarget[];
  onSaved?(): void;
}

function Others({ target, adopt }: { target: MarkingTarget; adopt(mark: Marked): void }) {
  return (
    <div class="callout warn">
      {target.doubt}
      {target.marks.map((mark) => (
        <p class="row">
          <span>
            {mark.by}: <b>{mark.score || byTicks(mark, target) || 'no score'}</b> {mark.comment}
          </span>
          <button class="end" aria-label={`Use the mark of ${mark.by}`} onClick={() => adopt(mark)}>
            Use this
          </button>
        </p>
      ))}
    </div>
  );
}

/** The rubric, a score and a comment. A tick is saved at once, and text when its box is left. */
export function MarkForm({ target: first, marker: { name, store }, along = [], onSaved }: Props) {
  useWatched(store.changed, () => JSON.stringify(store.now(first, name).marks));
  const target = store.now(first, name);
  const [edited, setEdited] = useState<Marked>();
  const [failure, setFailure] = useState<string>();
  const standing = target.doubt
    ? NO_MARK
    : (target.marks.findLast(({ score, ticked }) => score || ticked.length > 0) ?? NO_MARK);
  const comment = target.doubt ? '' : distinct(target.marks.map((one) => one.comment).filter(Boolean)).join('\n');
  // Keys may come faster than the page is drawn.
  const latest = useRef(NO_MARK);
  const mark = (latest.current = edited ?? { score: standing.score, ticked: standing.ticked, comment });
  const fault = faultIn(mark, target) ?? failure;

  function edit(change: Partial<Marked>): Marked {
    setFailure(undefined);
    setEdited((latest.current = { ...latest.current, ...change }));
    return latest.current;
  }

  async function save(change: Partial<Marked>): Promise<void> {
    const next = edit(change);
    if (faultIn(next, target)) return;
    try {
      await store.save([first, ...along], next, name);
      setEdited((now) => (now === next ? undefined : now));
      onSaved?.();
    } catch (error) {
      setFailure(`Not saved: ${(error as Error).message}`);
    }
  }

  const toggle = (item: number) => {
    const { ticked } = latest.current;
    return save({ ticked: ticked.includes(item) ? ticked.filter((other) => other !== item) : [...ticked, item] });
  };
  const isTyped = mark.score.trim() !== '' && mark.ticked.length > 0;
  return (
    <fieldset class="mark" disabled={name === ''} data-unsaved={edited && ''}>
      {target.doubt && (
        <Others target={target} adopt={({ score, comment, ticked }) => save({ score, comment, ticked })} />
      )}
      {target.rubric.map(
        ({ html, points }, i) =>
          points !== undefined && (
            <label class="tick">
              <input type="checkbox" data-key={i + 1} checked={mark.ticked.includes(i)} onChange={() => toggle(i)} />
              <kbd>{i + 1}</kbd>
              <span dangerouslySetInnerHTML={{ __html: html }} />
              <span class="end soft">{shownScore(points)}</span>
            </label>
          ),
      )}
      <p class="row">
        <label>
          Score{' '}
          <input
            size={5}
            data-key="s"
            value={mark.score}
            placeholder={byTicks(mark, target)}
            aria-invalid={!!fault}
            onInput={({ currentTarget }) => edit({ score: currentTarget.value })}
            onChange={() => save({})}
          />{' '}
          / {shownScore(target.points)}
        </label>
        <button data-key="0" title="No points" onClick={() => save({ score: '0', ticked: [] })}>
          0
        </button>
        {along.length > 0 && (
          <button class="primary" onClick={() => save({})}>
            Give to all {along.length + 1}
          </button>
        )}
        {!edited && isSettled(target) && <span class="badge good">✓ Marked by {target.marks.at(-1)!.by}</span>}
        {isTyped && (
          <span class="soft">The typed score stands. Clear it to use the ticks' {byTicks(mark, target)}.</span>
        )}
      </p>
      {fault && (
        <p class="callout bad" role="alert">
          {fault}
        </p>
      )}
      <textarea
        rows={2}
        data-key="c"
        aria-label="Comment"
        placeholder="A comment for the student"
        value={mark.comment}
        onInput={({ currentTarget }) => edit({ comment: currentTarget.value })}
        onChange={() => save({})}
      />
    </fieldset>
  );
}
