import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { AnswerPad } from '../board/answer-pad';
import { Dock, MainButton } from '../board/dock';
import { SmallCode } from '../board/pegs';
import { Repairs } from '../board/repairs';
import { Line, PendingLine, PlayedLine, BoardFrame } from '../board/rows';
import { SentenceWithPegs } from '../board/sentence';
import { DraftHoles, putInDraft, Tray } from '../board/tray';
import { boardTitle, codeText } from '../board/words';
import type { Advice, AssistantCommand, AssistantView } from '../engine/protocol';
import { say, sentence, t } from '../messages';
import { DialogButton } from '../parts/dialog';
import { Checkbox, Select } from '../parts/fields';
import { ToolButton } from '../parts/icons';
import { Offer, RulesButton } from '../parts/rules-form';
import { FailedWork, useProblem, useWork } from '../parts/work';
import {
  assistantState,
  canUndo,
  runCommand,
  assistantView,
  editRow,
  entryOn,
  ownerOf,
  putRow,
  reopenGuess,
  resumeAssistant,
  confirmGuess,
  resetBoard,
} from '../state/assistant';
import { draftAnswers, useDraft } from '../state/drafts';
import { AdviceCards, remainingText } from './advice';
import { PasteNotes, RowsAsText } from './paste';
import { ReviewOf } from './review';

interface CommandProps {
  /** Runs a command. If the engine refuses it, the reason is shown under the board. */
  command: (given: AssistantCommand) => void;
}

function AdviceSummary({ phase, advice, last_code }: AssistantView): JSX.Element {
  if (advice.contradiction)
    return (
      <p class="note problem">
        <SentenceWithPegs board={advice.board} words={advice.contradiction.words} />
      </p>
    );
  const code = advice.guess ? codeText(advice.board, advice.guess) : '';
  if (advice.winning_row) return <p class="note ending won">{t('hint.solved', { row: advice.winning_row, code })}</p>;
  const lead = phase === 'last-code' ? say(last_code) : `${remainingText(advice)}. ${t('hint.play')}`;
  return (
    <p class="note">
      {lead} {advice.guess && <SmallCode board={advice.board} pegs={advice.guess.pegs} />}
    </p>
  );
}

function Conclusion({ advice, command }: CommandProps & { advice: Advice }): JSX.Element {
  if (!advice.contradiction) {
    return (
      <div class="controls">
        <a class="button" href="#assistant-review">
          {t('web.tab.review')}
        </a>
        <MainButton ignoresEarlyPress onClick={() => command({ type: 'clear' })}>
          {t('web.clear_rows')}
        </MainButton>
      </div>
    );
  }
  return (
    <Repairs
      contradiction={advice.contradiction}
      onRepair={({ row, feedback }) => {
        command({ type: 'repair', row, feedback: feedback.text });
      }}
      onReading={({ feedback, swapped }) => {
        command({ type: 'reading', feedback, swapped });
      }}
    />
  );
}

function Editing({ row, command }: CommandProps & { row: number }): JSX.Element {
  return (
    <p class="note hint editing">
      <span>{t('web.editing', { row })}</span>
      <button onClick={() => command({ type: 'delete', row })}>{t('web.delete_row')}</button>
      <button onClick={() => editRow(null)}>{t('web.cancel')}</button>
    </p>
  );
}

/** The board and its advice. A row is entered, or edited, in two steps: its guess, then its answer. */
function AssistantBoard({ view }: { view: AssistantView }): JSX.Element {
  const { phase, advice } = view;
  const { board, rows } = advice;
  const entry = entryOn(view);
  const { stage = 'next', place = -1, guess = null } = entry ?? {};
  const drafts = {
    next: useDraft(ownerOf('next'), board, { start: advice.guess?.pegs }),
    edit: useDraft(ownerOf('edit'), board, { start: rows[place]?.guess.pegs }),
  };
  const draft = drafts[stage];
  const answer = draftAnswers.of(ownerOf(stage), null).value;
  const problem = useProblem(view.sheet, entry, draft.fingerprint, answer);
  const command = (given: AssistantCommand): void => problem.watch(runCommand(given));
  const reopen = (): void => {
    if (guess) draft.set(guess);
    reopenGuess(stage);
  };
  const pick = (pegs: number[]): void => {
    editRow(null);
    reopenGuess('next');
    putInDraft(board, drafts.next, pegs);
    document.querySelector('.dock')?.scrollIntoView({ block: 'nearest' });
  };

  const enteredLine = guess ? (
    <PendingLine board={board} number={place + 1} pegs={guess} />
  ) : (
    <Line board={board} number={place + 1} variant="active">
      <DraftHoles board={board} draft={draft} />
    </Line>
  );
  const controls = guess ? (
    <AnswerPad
      key={[stage, place].join()}
      board={board}
      guess={guess}
      owner={ownerOf(stage)}
      start={view.entry.answers[place]}
      entry={{ ...view.entry, swapped: view.sheet.swapped ?? false }}
      onSubmit={(feedback) => problem.watch(putRow(stage, place, guess, feedback))}
    >
      <ToolButton icon="back" label={t('web.back')} onClick={reopen} />
    </AnswerPad>
  ) : (
    <Tray
      board={board}
      draft={draft}
      previous={rows[place - 1]?.guess.pegs}
      action={t('web.to_answer')}
      onSubmit={(pegs) => problem.watch(confirmGuess(stage, board, pegs))}
      onUnfinished={() => problem.show(sentence('web.unfinished'))}
    />
  );
  // An error is shown instead of the advice, not above it, so that the controls do not move when the error goes.
  const nextNotes = !(entry && problem.words) && (
    <>
      <PasteNotes {...view} watch={problem.watch} />
      {guess ? <p class="note">{t('web.ask_answer', { row: place + 1 })}</p> : <AdviceSummary {...view} />}
      {!guess && <p class="aside premises">{say(...view.premises)}</p>}
    </>
  );

  return (
    <>
      <BoardFrame board={board} height={8} editable>
        <ol class="lines" aria-label={t('web.board')}>
          {rows.map((row, i) =>
            i === place ? (
              enteredLine
            ) : (
              <PlayedLine
                board={board}
                number={i + 1}
                row={row}
                variant={advice.contradiction?.conflict.includes(i + 1) ? 'conflict' : ''}
                onEdit={() => editRow(i)}
              />
            ),
          )}
          {place === rows.length && enteredLine}
        </ol>
        <Dock
          notes={stage === 'edit' ? <Editing row={place + 1} command={command} /> : nextNotes}
          problem={problem.words}
        >
          {entry ? controls : <Conclusion advice={advice} command={command} />}
        </Dock>
      </BoardFrame>
      <div class="side">
        <Actions {...view} command={command} />
        {(phase === 'guess' || phase === 'last-code') && (
          <AdviceCards advice={advice} tellsProof={view.tells_proof} onPick={pick} />
        )}
        <Options {...view} />
      </div>
    </>
  );
}

function Actions({ command, ...view }: AssistantView & CommandProps): JSX.Element {
  const { advice } = view;
  return (
    <div class="actions paired">
      <RulesButton board={advice.board} apply={(rules) => runCommand({ type: 'rules', rules })} />
      <DialogButton label={t('web.paste_rows')} dialog={(onClose) => <RowsAsText view={view} onClose={onClose} />} />
      <button disabled={!canUndo()} onClick={() => command({ type: 'undo' })}>
        {t('web.undo')}
      </button>
      {!advice.winning_row && (
        <button disabled={advice.rows.length === 0} onClick={() => command({ type: 'clear' })}>
          {t('web.clear_rows')}
        </button>
      )}
    </div>
  );
}

function Options(view: AssistantView): JSX.Element {
  const { strategy, consistent } = view.sheet;
  const problem = useProblem(view.sheet);
  const choose = (change: { strategy: string } | { consistent: boolean }): void =>
    problem.watch(runCommand({ type: 'strategy', strategy, consistent, ...change }));
  return (
    <div class="card">
      <div class="fields" key={problem.words /* a refusal resets the fields to the stored choices */}>
        <Select
          label={t('web.field.strategy')}
          value={strategy}
          choices={useContext(Offer).strategies}
          describe={(name) => t(`web.strategy.${name}`)}
          onChange={(name) => choose({ strategy: name })}
        />
        <Checkbox label={t('web.consistent')} checked={consistent} onChange={(on) => choose({ consistent: on })} />
      </div>
      {problem.words && (
        <p class="note problem" role="alert">
          {say(problem.words)}
        </p>
      )}
    </div>
  );
}

export function Assistant({ reviewing }: { reviewing: boolean }): JSX.Element {
  const failure = useWork(assistantState.value, resumeAssistant);
  const current = failure ? null : assistantView.value;
  if (reviewing && current?.phase === 'solved') {
    const { board, rows } = current.advice;
    return <ReviewOf board={board} rows={rows} subject={current.review_subject} back="#assistant" />;
  }
  return (
    <div class="layout">
      <div class="intro">
        <h1>
          {t('web.tab.assistant')} {current && <span class="tag">{boardTitle(current.advice.board)}</span>}
        </h1>
        <p>{t('web.assistant_text')}</p>
      </div>
      <FailedWork failure={failure}>
        <button onClick={resetBoard}>{t('web.clear_rows')}</button>
      </FailedWork>
      {current && <AssistantBoard view={current} />}
    </div>
  );
}
