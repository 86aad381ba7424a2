import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Dock, MainButton } from '../board/dock';
import { Legend } from '../board/pegs';
import { Line, PlayedLine, SecretLine, BoardFrame } from '../board/rows';
import { SentenceWithPegs } from '../board/sentence';
import { DraftHoles, Tray } from '../board/tray';
import { boardTitle, codeText } from '../board/words';
import { ask } from '../engine/client';
import { askedRows, type Puzzle, type Verdict } from '../engine/protocol';
import { say, sentence, t } from '../messages';
import { Offer, RulesButton } from '../parts/rules-form';
import { ShareButton } from '../parts/share';
import { FailedWork, useProblem, useScopedState, useWork } from '../parts/work';
import { useDraft } from '../state/drafts';
import { causeOf, actionError } from '../state/notices';
import {
  recordProgress,
  choosePuzzle,
  current,
  firstPuzzle,
  openPuzzle,
  ownerOf,
  resumePuzzle,
  shownPuzzle,
  type Progress,
} from '../state/puzzle';
import { Reasoning } from './reasoning';

type ShownPuzzle = Progress & { puzzle: Puzzle };

function attempt(work: Promise<void>): void {
  actionError.value = null;
  work.catch((error: unknown) => (actionError.value = causeOf(error)));
}

const openAnother = ({ board, level }: Puzzle): void => attempt(openPuzzle({ rules: board.rules, level }));

function PuzzleBoard({ puzzle, solved, steps }: ShownPuzzle): JSX.Element {
  const { board, clues } = puzzle;
  const draft = useDraft(ownerOf(puzzle), board);
  const [objection, setObjection] = useScopedState<Verdict>(puzzle.game_id, draft.fingerprint);
  const problem = useProblem(puzzle.game_id, draft.fingerprint);
  const check = async (code: number[]): Promise<void> => {
    const verdict = await ask('why', { rules: board.rules, rows: askedRows(clues), code });
    if (verdict.possible) recordProgress({ solved: true });
    else setObjection(verdict);
  };
  const cited = puzzle.steps[steps - 1]?.rows ?? [];
  const classOf = (row: number): string =>
    objection?.against.includes(row) ? 'conflict' : cited.includes(row) && !solved ? 'cited' : '';
  const notes = solved ? (
    <p class="note ending won">{t('web.puzzle_solved', { code: codeText(puzzle.board, puzzle.solution) })}</p>
  ) : (
    !problem.words && (
      <p class={`note steady ${objection ? 'problem' : ''}`}>
        {objection ? <SentenceWithPegs board={board} words={objection.words} /> : t('web.puzzle_prompt')}
      </p>
    )
  );
  return (
    <BoardFrame board={board} height={8}>
      <ol class="lines" aria-label={t('web.board')}>
        {solved && <SecretLine board={board} pegs={puzzle.solution.pegs} />}
        {clues.map((row, i) => (
          <PlayedLine key={i} board={board} number={i + 1} row={row} variant={classOf(i + 1)} />
        ))}
        {!solved && (
          <Line board={board} variant="active">
            <DraftHoles board={board} draft={draft} />
          </Line>
        )}
      </ol>
      <Dock notes={notes} problem={problem.words}>
        {solved ? (
          <div class="controls">
            <MainButton ignoresEarlyPress onClick={() => openAnother(puzzle)}>
              {t('web.next_puzzle')}
            </MainButton>
          </div>
        ) : (
          <Tray
            board={board}
            draft={draft}
            previous={clues.at(-1)?.guess.pegs}
            action={t('web.check')}
            onSubmit={(code) => problem.watch(check(code))}
            onUnfinished={() => problem.show(sentence('web.unfinished'))}
          />
        )}
      </Dock>
    </BoardFrame>
  );
}

function PuzzleSide({ puzzle, solved, steps }: ShownPuzzle): JSX.Element {
  const { board } = puzzle;
  return (
    <div class="side">
      <div class="actions">
        <div class="segments" role="group" aria-label={t('web.puzzle_level')}>
          {useContext(Offer).levels.map((level) => (
            <button aria-pressed={level === puzzle.level} onClick={() => attempt(choosePuzzle(board.rules, level))}>
              {t(`web.level.${level}`)}
            </button>
          ))}
        </div>
        <RulesButton board={board} apply={(rules) => choosePuzzle(rules, puzzle.level)} />
        <ShareButton id={puzzle.game_id} command="puzzle" />
        {!solved && <button onClick={() => openAnother(puzzle)}>{t('web.next_puzzle')}</button>}
      </div>
      {puzzle.reached !== puzzle.level && (
        <p class="aside">{t('web.other_level', { level: t(`web.level.${puzzle.reached}`) })}</p>
      )}
      <Legend board={board} />
      <Reasoning puzzle={puzzle} shown={steps} onNext={recordProgress.bind(null, { steps: steps + 1 })} />
    </div>
  );
}

export function Puzzles(): JSX.Element {
  const failure = useWork(current.value?.id, resumePuzzle);
  const shown = shownPuzzle.value;
  const board = shown?.puzzle.board;
  return (
    <div class="layout">
      <div class="intro">
        <h1>
          {t('web.tab.puzzle')} {board && <span class="tag">{boardTitle(board)}</span>}
        </h1>
        <p>
          {t('web.puzzle_text')} {board && say(...board.goal.slice(0, 2))}
        </p>
      </div>
      <FailedWork failure={failure}>
        <button onClick={() => attempt(openPuzzle(firstPuzzle))}>{t('web.next_puzzle')}</button>
      </FailedWork>
      {shown && <PuzzleBoard key={shown.puzzle.game_id} {...shown} />}
      {shown && <PuzzleSide {...shown} />}
    </div>
  );
}
