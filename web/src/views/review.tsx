import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dock } from '../board/dock';
import { marksEachPeg, SmallCode } from '../board/pegs';
import { Line, PlayedLine, BoardFrame } from '../board/rows';
import { SentenceWithPegs } from '../board/sentence';
import { DraftHoles, Tray } from '../board/tray';
import { ask, Refusal } from '../engine/client';
import {
  askedRows,
  type Board,
  type Challenge,
  type Review,
  type ReviewedMove,
  type Row,
  type ReviewSubject,
} from '../engine/protocol';
import { figure, say, sentence, t } from '../messages';
import { FailedWork, useProblem, useWork } from '../parts/work';
import { attempts, noAttempt, useDraft, type Attempt } from '../state/drafts';
import { Reasons } from './reasons';

interface ReviewProps {
  board: Board;
  rows: Row[];
  subject: ReviewSubject;
  back: string;
}

interface ReviewBodyProps {
  board: Board;
  review: Review;
  /** The key under which the player's attempt is stored. It is made from the game's rules and rows. */
  owner: string;
  /** Tries `retry` in place of the worst move. If `retry` is omitted, it reveals the best move. */
  attemptMove: (retry?: number[]) => Promise<void>;
}

function Retry({
  board,
  review,
  owner,
  attemptMove,
  challenge,
}: ReviewBodyProps & { challenge: Challenge }): JSX.Element {
  const { moves } = review;
  const { move: number, verdict, answer } = challenge;
  const draft = useDraft(owner, board);
  const problem = useProblem(draft.fingerprint);
  const submit = (code?: number[]): void => problem.watch(attemptMove(code));
  const isJudged = attempts.of(owner, noAttempt).value.retry?.join() === draft.code?.join();
  const notes = (
    <>
      <p class="note">
        <SentenceWithPegs board={board} words={challenge.played} />
      </p>
      {verdict && isJudged && <p class="note hint">{say(verdict)}</p>}
      {answer && (
        <p class="note">
          <SentenceWithPegs board={board} words={answer} />
        </p>
      )}
    </>
  );
  return (
    <section class="retry">
      <h2>{say(challenge.offer)}</h2>
      <BoardFrame board={board} height={8}>
        <ol class="lines" aria-label={t('web.board')}>
          {moves.slice(0, number - 1).map((row, i) => (
            <PlayedLine board={board} number={i + 1} row={row} />
          ))}
          <Line board={board} number={number} variant="active">
            <DraftHoles board={board} draft={draft} />
          </Line>
        </ol>
        <Dock notes={notes} problem={problem.words} secondary>
          <Tray
            board={board}
            draft={draft}
            previous={moves[number - 2]?.guess.pegs}
            action={t('web.try')}
            onSubmit={submit}
            onUnfinished={() => problem.show(sentence('web.unfinished'))}
          />
        </Dock>
      </BoardFrame>
      {!answer && <button onClick={submit.bind(null, undefined)}>{t('web.show_best')}</button>}
    </section>
  );
}

function Moves({ board, review }: ReviewBodyProps): JSX.Element {
  return (
    <ol class="moves">
      {review.moves.map((move, i) => (
        <li class={i + 1 === review.worst ? 'worst' : ''}>
          <span class="move-played">
            <SmallCode board={board} pegs={move.guess.pegs} />{' '}
            <small>{marksEachPeg(board) ? move.feedback.text : say(move.feedback.words).replace(', ', ',\n')}</small>
          </span>
          {move.verdict && <b class={`verdict ${move.loss === 0 ? 'best' : ''}`}>{say(move.verdict)}</b>}
          {move.reasons.length > 0 && <Reasons board={board} move={move} />}
          {move.loss > 0 && (
            <span class="best-move">
              {t('review.best_is')} {move.best ? <SmallCode board={board} pegs={move.best.pegs} /> : '?'}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** A bar chart of the codes left at the start and after each move, on a logarithmic scale. */
function CodesChart({ moves }: { moves: ReviewedMove[] }): JSX.Element {
  const counts = [moves[0]?.before ?? 1, ...moves.map((move) => move.after)];
  const scale = (count: number): number => Math.log(2 * count) / Math.log(2 * (counts[0] ?? 1));
  const labelledEvery = Math.ceil(counts.length / 10);
  const label = t('web.chart', { counts: counts.map((count) => figure(count)).join(' → ') });
  return (
    <div class="chart" role="img" aria-label={label}>
      {counts.map((count, move) => (
        <div class="column">
          <span class="count">
            {move % labelledEvery === 0 && count !== counts[move - labelledEvery] && figure(count)}
          </span>
          <span class="bar" style={{ '--share': scale(count) }} />
          <span class="move">{move % labelledEvery === 0 && (move === 0 ? t('web.chart_start') : move)}</span>
        </div>
      ))}
    </div>
  );
}

function Details({ review }: ReviewBodyProps): JSX.Element {
  return (
    <details class="review-details">
      <summary>{t('review.details_title')}</summary>
      <h3>{t('web.codes_left')}</h3>
      <CodesChart moves={review.moves} />
      <ol>
        {review.moves.map(({ before, after, figures }) => (
          <li>{t('review.figures', { codes: `${figure(before)} → ${figure(after)}`, ...figures })}</li>
        ))}
      </ol>
      {review.details.map((words) => (
        <p>{say(words)}</p>
      ))}
    </details>
  );
}

function ReviewBody(props: ReviewBodyProps): JSX.Element {
  const { review } = props;
  return (
    <div class="review reasoned">
      <section class="card">
        <meter min={0} max={100} value={review.skill} aria-hidden="true" />
        {review.summary.map((words) => (
          <p class="score">{say(words)}</p>
        ))}
        <h2>{t('web.moves')}</h2>
        <Moves {...props} />
      </section>
      {review.challenge && <Retry {...props} challenge={review.challenge} />}
      <section class="card">
        <Details {...props} />
      </section>
    </div>
  );
}

export function ReviewOf({ board, rows, subject, back }: ReviewProps): JSX.Element {
  const owner = `review ${JSON.stringify([board.rules, askedRows(rows), subject.consistent])}`;
  const attempt = attempts.of(owner, noAttempt);
  const found = useSignal<{ owner: string; attempt: string; review: Review } | null>(null);
  const review = found.value?.owner === owner ? found.value.review : null;
  const load = async (tried: Attempt): Promise<void> => {
    if (review && found.value?.attempt === JSON.stringify(tried)) return;
    const reply = await ask('game-review', {
      ...subject,
      ...(tried.retry && { retry: tried.retry }),
      reveal: tried.reveal,
    });
    found.value = { owner, attempt: JSON.stringify(tried), review: reply };
  };
  const attemptMove = async (retry?: number[]): Promise<void> => {
    const tried = { retry: retry ?? null, reveal: !retry || Boolean(review?.challenge?.answer) };
    await load(tried);
    attempt.value = tried;
  };
  const failure = useWork([owner, attempt.value], () =>
    load(attempt.value).catch((error: unknown) => {
      // If the engine refuses the stored attempt, it is dropped, so that the review can still open.
      if (!(error instanceof Refusal) || attempt.value === noAttempt) throw error;
      attempt.value = noAttempt;
    }),
  );
  return (
    <div class="page">
      <div class="page-head">
        <h1>{t('web.tab.review')}</h1>
        <a class="button" href={back}>
          {t('web.back')}
        </a>
      </div>
      <FailedWork failure={failure} />
      {review && <ReviewBody board={board} review={review} owner={owner} attemptMove={attemptMove} />}
    </div>
  );
}
