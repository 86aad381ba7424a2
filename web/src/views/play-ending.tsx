import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MainButton } from '../board/dock';
import { boardTitle } from '../board/words';
import { figure, t } from '../messages';
import { dayOf, isTodaysGame } from '../state/daily';
import { play, playAgain, rateGame, refuse, type Game } from '../state/game';
import { tallyName, tallyOf } from '../state/statistics';
import { dayText, NextDaily } from './play-daily';

const resultKeys = ['·', '◇', '●']; // these are not emoji, which some systems cannot draw

/** The text for sharing a game's result. It shows only the key pegs, so it gives nothing of the code away. */
export function resultOf({ view, hints, id }: Game): string {
  const day = dayOf(id);
  const headline = [
    'Mastermind',
    day ? `${t('web.daily')}, ${dayText(day)}` : boardTitle(view.board),
    view.winning_row ? t('web.result.won', { guesses: view.winning_row }) : t('web.result.lost'),
    ...(hints > 0 ? [t('web.result.hints', { hints })] : []),
  ];
  const rows = view.rows.map((row) => row.feedback.keys.map((mark) => resultKeys[mark]).join(''));
  return [headline.join(' · '), ...rows].join('\n');
}

const confettiPieces = 24;

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: confettiPieces }, (_, i) => (
        <span
          class={`hue-${String(i % 6)}`}
          style={{ '--across': i / confettiPieces, '--lift': ((i * 7) % 11) / 11 }}
        />
      ))}
    </div>
  );
}

function Achievements({ game, guesses }: { game: Game; guesses: number }): JSX.Element {
  const { view, id, skill, save } = game;
  useEffect(rateGame, [save]);
  const streak = id === null ? 0 : tallyOf(tallyName(view)).streak;
  const tiles = [
    [t('web.win.guesses', { count: guesses }), figure(guesses)],
    ...(streak > 0 ? [[t('web.win.streak'), figure(streak)]] : []),
    ...(view.reviewable ? [[t('web.win.skill'), skill === undefined ? '…' : figure(skill)]] : []),
  ];
  return (
    <dl class="tiles achievements" aria-busy={view.reviewable && skill === undefined}>
      {tiles.map(([what, value]) => (
        <div>
          <dt>{what}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The figures and the buttons that are shown once a game or a round is over. */
export function Ending({ game, onShare }: { game: Game; onShare: () => void }): JSX.Element {
  const { view, over } = game;
  const guesses = view.breaker === 'human' && !view.match ? view.winning_row : null;
  const hasWinner = view.match ? over && view.match.leader !== null : guesses !== null;
  const goOn = (): void => void (over ? playAgain(view).catch(refuse) : play('next-round', {}));
  return (
    <>
      {hasWinner && <Confetti />}
      {guesses !== null && <Achievements game={game} guesses={guesses} />}
      {isTodaysGame(game.id) && (
        <p class="next-daily">
          <NextDaily />
        </p>
      )}
      <div class="controls">
        {!view.match && (
          <button class="button" aria-haspopup="dialog" onClick={onShare}>
            {t('web.share')}
          </button>
        )}
        {view.reviewable && (
          <a class="button" href="#review">
            {t('web.tab.review')}
          </a>
        )}
        <MainButton ignoresEarlyPress onClick={goOn}>
          {t(over ? 'web.play_again' : 'web.match.next')}
        </MainButton>
      </div>
    </>
  );
}
