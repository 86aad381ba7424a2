// The messages above the controls of a game. Their area has a fixed height and shows one message at a time, so that the
// rows do not move.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Draft } from '../board/draft';
import { KeyMeanings, marksEachPeg } from '../board/pegs';
import { SentenceWithPegs } from '../board/sentence';
import { putInDraft } from '../board/tray';
import type { View } from '../engine/protocol';
import { say, t } from '../messages';
import { refusal, type Game } from '../state/game';

interface NotesProps {
  game: Game;
  draft: Draft;
  /** The number of the row whose answer is being corrected, counted from 1. */
  correcting: number | null;
  isNoteMode: boolean;
}

function Hints({ game: { shown, view }, draft }: NotesProps): JSX.Element {
  const place = useSignal(shown.length - 1);
  const hint = shown[place.value];
  const guess = hint?.guess;
  return (
    <div class="hints">
      <p class="note hint">
        {hint && <SentenceWithPegs board={view.board} words={hint.words} />}{' '}
        {guess && <button onClick={putInDraft.bind(null, view.board, draft, guess.pegs)}>{t('web.use')}</button>}
      </p>
      {shown.length > 1 && (
        <button onClick={() => (place.value = (place.value + shown.length - 1) % shown.length)}>
          <span class="unseen">{t('web.earlier_hint')}</span> ‹&nbsp;{place.value + 1}/{shown.length}
        </button>
      )}
    </div>
  );
}

/** The first line of the guidance: the last answer or, before the first guess, how to begin. */
function leadOf({ rows, status, instructions, maker, board }: View): string {
  const last = rows.at(-1);
  if (last) return t('board.latest', { row: rows.length, answer: last.feedback.words });
  const [first] = [...status, ...instructions];
  return first ? say(first) : t(maker === 'human' ? 'play.hand_over' : 'web.first_guess', { noun: board.noun });
}

function Guidance({ view }: { view: View }): JSX.Element {
  const { phase, status, instructions, proof } = view;
  if (phase === 'guess') {
    return (
      // Once there are rows, this is hidden from screen readers, to which the last row has already been announced.
      <div class="guidance" aria-hidden={view.rows.length > 0}>
        <p>{leadOf(view)}</p>
        <KeyMeanings board={view.board} />
      </div>
    );
  }
  const hasRows = view.rows.length > 0;
  const isUnexplained = phase === 'secret' && instructions.length + status.length === 0;
  return (
    <div class="guidance">
      {isUnexplained && <p>{t('web.enter_secret')}</p>}
      {status.length > 0 && (
        <p>
          {say(...status)} {proof && (hasRows || instructions.length === 0) && say(proof)}
        </p>
      )}
      {hasRows && marksEachPeg(view.board) && <KeyMeanings board={view.board} />}
      {instructions.length > 0 && !hasRows && <p class="instructions">{say(...instructions)}</p>}
    </div>
  );
}

export function Notes(props: NotesProps): JSX.Element | null {
  const { game, correcting, isNoteMode } = props;
  const { view, shown } = game;
  if (correcting !== null) return <p class="note">{t('web.new_answer', { row: correcting })}</p>;
  if (view.contradiction) {
    return (
      <p class="note problem">
        <SentenceWithPegs board={view.board} words={view.contradiction.words} />
      </p>
    );
  }
  if (view.over) return <p class={`note ending ${view.phase}`}>{say(...view.status)}</p>;
  if (refusal.value) return null;
  if (isNoteMode) return <p class="note">{t('web.notes_text', { noun: view.board.noun })}</p>;
  return shown.length > 0 ? <Hints key={shown.length} {...props} /> : <Guidance view={view} />;
}
