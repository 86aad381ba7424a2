import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AnswerPad } from '../board/answer-pad';
import { Dock, MainButton } from '../board/dock';
import type { Draft } from '../board/draft';
import { useKeys } from '../board/keyboard';
import { Repairs } from '../board/repairs';
import { Holes, Line, PendingLine, PlayedLine, SecretLine, BoardFrame } from '../board/rows';
import { DraftHoles, Tray } from '../board/tray';
import { isInPalette } from '../board/words';
import type { View } from '../engine/protocol';
import { sentence, t } from '../messages';
import { ToolButton } from '../parts/icons';
import { corrections, forgetEntry, useDraft } from '../state/drafts';
import { askHint, warningAbout, ownerOf, play, refusal, refuse, type Game } from '../state/game';
import { PlayerNotes } from '../state/player-notes';
import { settings } from '../state/settings';
import type { Cell } from '../state/stored';
import { Ending } from './play-ending';
import { Notes } from './play-notes';

/**
 * How many rows are drawn at first if there is no turn limit. With a limit, there is one row for each turn, up to
 * `mostRows`. The board grows when it needs more.
 */
const usualRows = 6;
const mostRows = 12;
const fadingRows = 2;

const heightOf = ({ board: { rules } }: View): number =>
  rules.turns > 0 ? Math.min(rules.turns, mostRows) : usualRows;

interface Parts {
  game: Game;
  draft: Draft;
  playerNotes: PlayerNotes;
  /** Whether taps hold pegs and cross out colours, instead of editing the row. */
  isNoteMode: Signal<boolean>;
  /** The number of the row whose answer is being corrected, counted from 1. */
  correcting: Cell<number | null>;
  onShare: () => void;
}

/**
 * The empty rows under the current one. With no turn limit, they fade out and have no numbers, so that they do not
 * suggest a limit. The invisible ones still take up room, so that the dock does not move.
 */
function RowsToCome({ view }: { view: View }): JSX.Element {
  const { board } = view;
  const { turns } = board.rules;
  const used = view.rows.length + (view.phase === 'guess' || view.pending ? 1 : 0);
  const undrawn = turns - Math.max(heightOf(view), used);
  const rows = Array.from({ length: heightOf(view) - used }, (_, i) => (
    <Line board={board} {...(turns > 0 ? { number: used + i + 1, variant: 'empty' } : { variant: 'empty endless' })}>
      <Holes board={board} />
    </Line>
  ));
  if (turns === 0) rows.splice(fadingRows, 0, <li class="beyond">{t('web.no_limit')}</li>);
  if (undrawn > 0) rows.push(<li class="beyond">{t('web.more_turns', { count: undrawn })}</li>);
  return <>{rows}</>;
}

function Lines({ game: { view }, draft, playerNotes, isNoteMode, correcting }: Parts): JSX.Element {
  const { board, rows, phase } = view;
  const turn = rows.length + 1;
  const classOf = (row: number): string => {
    if (row === correcting.value) return 'active';
    if (row === view.winning_row) return 'winning';
    return view.contradiction?.conflict.includes(row) ? 'conflict' : '';
  };
  const canCorrect = view.maker === 'manual' && phase !== 'given-up';
  const holds = {
    has: playerNotes.isHeld,
    toggle: (peg: number) => playerNotes.toggleHold(peg, rows.at(-1)?.guess.pegs[peg]),
    byTap: isNoteMode.value,
  };
  return (
    <ol class="lines" aria-label={t('web.board')}>
      {phase === 'secret' ? (
        <Line board={board} variant="secret active">
          <DraftHoles board={board} draft={draft} masked />
        </Line>
      ) : (
        <SecretLine board={board} pegs={view.secret?.pegs} />
      )}
      {rows.map((row, i) => (
        <PlayedLine
          board={board}
          number={i + 1}
          row={row}
          variant={classOf(i + 1)}
          onEdit={canCorrect ? () => (correcting.value = i + 1) : undefined}
        />
      ))}
      {view.pending && <PendingLine board={board} number={turn} pegs={view.pending.pegs} />}
      {phase === 'guess' && (
        <Line board={board} number={turn} variant="active">
          <DraftHoles board={board} draft={draft} marks={holds} />
        </Line>
      )}
      {!view.over && !view.contradiction && <RowsToCome view={view} />}
    </ol>
  );
}

function Guessing({ game: { view }, draft, playerNotes, isNoteMode }: Parts): JSX.Element {
  const warnedOf = useRef('');
  const isSecret = view.phase === 'secret';
  // A refusal applies to the row as it was submitted, so it is cleared when the row changes.
  const refusedRow = useRef<unknown>(null);
  useLayoutEffect(() => {
    if (refusedRow.current !== draft.fingerprint) refusal.value = null;
  }, [draft.fingerprint]);

  const submit = async (code: number[]): Promise<void> => {
    isNoteMode.value = false;
    // A refused secret that was entered by taps is not restored, because its pegs are masked and could not be
    // corrected.
    const bringBack = isSecret && !draft.line.reading ? undefined : draft.bookmark();
    playerNotes.nextRow(); // done before the engine replies, for players who are already typing the next row
    const untouched = draft.fingerprint;
    const warns = settings.value.warn && !isSecret && !view.consistent && warnedOf.current !== code.join();
    const objection = warns ? await warningAbout(code) : null;
    warnedOf.current = objection ? code.join() : '';
    if (objection) refusal.value = objection;
    else if (await play(isSecret ? 'secret' : 'guess', { code })) return;
    if (draft.fingerprint === untouched) bringBack?.();
    refusedRow.current = draft.fingerprint;
  };
  const hint = (): void => {
    isNoteMode.value = false;
    void askHint();
  };
  const toggleNotes = (): void => {
    isNoteMode.value = !isNoteMode.value;
    refusal.value = null;
  };
  useKeys((event) => {
    const wantsHint = event.key === '?' && !isSecret && !isInPalette(view.board, '?');
    if (wantsHint) hint();
    return wantsHint;
  });
  return (
    <Tray
      board={view.board}
      draft={draft}
      marks={
        isSecret ? undefined : { has: playerNotes.isCrossed, toggle: playerNotes.toggleCross, byTap: isNoteMode.value }
      }
      masked={isSecret}
      previous={view.rows.at(-1)?.guess.pegs}
      action={t(isSecret ? 'web.hide_secret' : 'web.submit')}
      onSubmit={(code) => void submit(code).catch(refuse)}
      onUnfinished={() => (refusal.value = sentence('web.unfinished'))}
    >
      {!isSecret && (
        <ToolButton icon="pencil" label={t('web.notes')} pressed={isNoteMode.value} onClick={toggleNotes} />
      )}
      {!isSecret && <ToolButton icon="hint" label={t('web.hint')} onClick={hint} />}
    </Tray>
  );
}

function Controls(parts: Parts): JSX.Element {
  const { game, correcting, onShare } = parts;
  const { view } = game;
  const row = correcting.value;
  const corrected = row === null ? undefined : view.rows[row - 1];
  const undo = (
    <ToolButton icon="undo" label={t('web.undo')} word={t('web.tool.undo')} onClick={() => void play('undo', {})} />
  );
  if (row !== null && corrected) {
    const owner = [ownerOf(game), row, 'corrected'].join(' ');
    const stop = (): void => {
      correcting.value = null;
      forgetEntry(owner);
    };
    const correct = async (feedback: string): Promise<void> => {
      if (await play('correct', { row, feedback })) stop();
    };
    return (
      <AnswerPad
        key={owner}
        owner={owner}
        board={view.board}
        guess={corrected.guess.pegs}
        start={corrected.feedback.text}
        onSubmit={(feedback) => void correct(feedback)}
      >
        <ToolButton icon="close" label={t('web.cancel')} onClick={stop} />
      </AnswerPad>
    );
  }
  if (view.contradiction) {
    return (
      <Repairs
        contradiction={view.contradiction}
        onRepair={({ row, feedback }) => void play('correct', { row, feedback: feedback.text })}
      />
    );
  }
  if (view.over) return <Ending game={game} onShare={onShare} />;
  if (view.pending) {
    const owner = [ownerOf(game), view.rows.length, view.pending.text].join(' ');
    const answer = async (feedback: string): Promise<void> => {
      if (await play('answer', { feedback })) forgetEntry(owner);
    };
    return (
      <AnswerPad
        key={owner}
        owner={owner}
        board={view.board}
        guess={view.pending.pegs}
        onSubmit={(feedback) => void answer(feedback)}
      >
        {undo}
      </AnswerPad>
    );
  }
  if (view.phase !== 'thinking') return <Guessing key={view.phase} {...parts} />;
  return (
    <div class="controls">
      {refusal.value && <MainButton onClick={() => void play('think', {})}>{t('web.go_on')}</MainButton>}
    </div>
  );
}

/**
 * The pause before each of the computer's guesses, so that a person can follow a game that waits for no answer from
 * them.
 */
const thinkingPauseMs = 700;

export function PlayBoard({ game, onShare }: { game: Game; onShare: () => void }): JSX.Element {
  const { view } = game;
  useLayoutEffect(() => {
    if (view.phase !== 'thinking' || refusal.value) return undefined;
    const timer = setTimeout(() => void play('think', {}), view.maker === 'manual' ? 0 : thinkingPauseMs);
    return () => clearTimeout(timer);
  }, [view]);
  const draft = useDraft(ownerOf(game), view.board, { secret: view.phase === 'secret' });
  const correcting = corrections.of(ownerOf(game), null);
  const isNoteMode = useSignal(false);
  const parts = { game, draft, playerNotes: new PlayerNotes(ownerOf(game), draft), isNoteMode, correcting, onShare };
  const notes = <Notes game={game} draft={draft} correcting={correcting.value} isNoteMode={isNoteMode.value} />;
  return (
    <BoardFrame
      board={view.board}
      height={Math.max(heightOf(view), usualRows + 1) + 1}
      editable={view.maker === 'manual'}
    >
      <Lines {...parts} />
      <Dock notes={notes} problem={refusal.value}>
        <Controls {...parts} />
      </Dock>
    </BoardFrame>
  );
}
