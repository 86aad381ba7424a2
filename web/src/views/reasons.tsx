import type { JSX } from 'preact';
import { SentenceWithPegs } from '../board/sentence';
import type { Board, ReviewedMove, Split } from '../engine/protocol';
import { figure, t } from '../messages';

/** A group with a smaller share of the bar than this is too narrow to be labelled with its size. */
const leastLabelledShare = 0.085;

/**
 * A bar that shows how a guess splits the codes. It has a segment for each answer, whose width is the share of codes
 * that give it.
 */
function SplitBar({ name, groups, codes }: Split & { name: string; codes: number }): JSX.Element {
  const label = t('web.split', { name, count: groups.length, largest: figure(groups[0] ?? 0) });
  // The groups leave out the code that would win.
  const canWin = groups.reduce((left, size) => left - size, codes) === 1;
  return (
    <>
      <span aria-hidden="true">{name}</span>
      <span class="split" role="img" aria-label={label}>
        {groups.map((size) => (
          <span style={{ '--share': size / codes }}>{size / codes >= leastLabelledShare && figure(size)}</span>
        ))}
        {canWin && (
          <span class="win" style={{ '--share': 1 / codes }}>
            {1 / codes >= leastLabelledShare && '✓'}
          </span>
        )}
      </span>
    </>
  );
}

export function Reasons({ board, move }: { board: Board; move: ReviewedMove }): JSX.Element {
  const { reasons, example, splits, before } = move;
  return (
    <div class="reasons">
      {[...reasons, ...(example ? [example] : [])].map((words) => (
        <p>
          <SentenceWithPegs board={board} words={words} />
        </p>
      ))}
      {splits && (
        <figure>
          <figcaption>{t('web.splits', { codes: figure(before) })}</figcaption>
          <SplitBar name={t('review.column.played')} codes={before} {...splits[0]} />
          <SplitBar name={t('review.column.best')} codes={before} {...splits[1]} />
        </figure>
      )}
    </div>
  );
}
