import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { SmallCode } from '../board/pegs';
import { SentenceWithPegs } from '../board/sentence';
import type { Board, Puzzle, WorkedStep } from '../engine/protocol';
import { say, t } from '../messages';

/** A step of the worked answer. If it is a supposition, `supposed` holds the steps that depend on it. */
interface Paragraph {
  first: WorkedStep;
  supposed: WorkedStep[];
}

function paragraphsOf(steps: WorkedStep[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const step of steps) {
    if (step.supposed) paragraphs.at(-1)?.supposed.push(step);
    else paragraphs.push({ first: step, supposed: [] });
  }
  return paragraphs;
}

/**
 * Repeats the puzzle's rows above the steps, since the board may have scrolled out of sight. Screen readers skip this
 * copy.
 */
function Clues({ puzzle, cited }: { puzzle: Puzzle; cited: number[] }): JSX.Element {
  return (
    <ol class="clues" aria-hidden="true">
      {puzzle.clues.map(({ guess, feedback }, i) => (
        <li class={cited.includes(i + 1) ? 'cited' : ''}>
          <b>{i + 1}</b>
          <SmallCode board={puzzle.board} pegs={guess.pegs} />
          <span>{puzzle.board.counts.length > 0 ? say(feedback.words).replace(', ', ',\n') : feedback.text}</span>
        </li>
      ))}
    </ol>
  );
}

function Step({ board, step, last }: { board: Board; step: WorkedStep; last: WorkedStep | undefined }): JSX.Element {
  return (
    <p aria-current={step === last && 'step'}>
      <SentenceWithPegs board={board} words={step} />
    </p>
  );
}

interface ReasoningProps {
  puzzle: Puzzle;
  /** How many steps of the worked answer are shown. */
  shown: number;
  onNext: () => void;
}

export function Reasoning({ puzzle, shown, onNext }: ReasoningProps): JSX.Element {
  const { board } = puzzle;
  const steps = puzzle.steps.slice(0, shown);
  const last = steps.at(-1);
  const next = useRef<HTMLButtonElement>(null);
  const wasAsked = useRef(false);
  useEffect(() => {
    if (wasAsked.current) next.current?.scrollIntoView({ block: 'nearest' });
    wasAsked.current = false;
  }, [shown]);
  const ask = (): void => {
    wasAsked.current = true;
    onNext();
  };
  return (
    <section class="card worked">
      <h2>{t('web.reasoning')}</h2>
      {last && <p class="aside">{t('web.steps_vocabulary')}</p>}
      {last && <Clues puzzle={puzzle} cited={last.rows} />}
      <ol class="reasoning" aria-live="polite">
        {paragraphsOf(steps).map(({ first, supposed }) => (
          <li>
            <Step board={board} step={first} last={last} />
            {supposed.length > 0 && (
              <div class="supposed">
                {supposed.map((step) => (
                  <Step board={board} step={step} last={last} />
                ))}
              </div>
            )}
          </li>
        ))}
      </ol>
      <button ref={next} disabled={shown >= puzzle.steps.length} onClick={ask}>
        {t('web.next_step')}
      </button>
    </section>
  );
}
