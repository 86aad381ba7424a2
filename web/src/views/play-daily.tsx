import type { JSX } from 'preact';
import { language, t } from '../messages';
import { Icon } from '../parts/icons';
import { clock, isTodaysGame, timeToNextDay, todaysGame } from '../state/daily';
import { refuse, type Game } from '../state/game';
import { openId } from '../state/route';
import { previousGames } from '../state/saved-games';

/** Formats a date in the page's language, following the conventions of the reader's country. */
export function dayText(day: Date): string {
  const locale = navigator.languages.find((tag) => tag.split('-')[0] === language.value) ?? language.value;
  return day.toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}

export function NextDaily(): JSX.Element {
  return <>{t('web.daily_next', timeToNextDay(clock.value))}</>;
}

export function DailyCard({ game }: { game: Game }): JSX.Element {
  const now = clock.value;
  const isDone = [game, ...previousGames.value].some(({ id, over }) => over && isTodaysGame(id));
  return (
    <section class={`card daily ${isDone ? 'done' : ''}`}>
      <span class="leaf" aria-hidden="true">
        {isDone ? <Icon name="check" /> : now.getUTCDate()}
      </span>
      <p>
        <b>
          {dayText(now)}
          {isDone && ` · ${t('web.daily_done')}`}
        </b>{' '}
        <small>{isDone ? <NextDaily /> : t('web.daily_text')}</small>
      </p>
      <button onClick={() => void openId(todaysGame()).catch(refuse)}>{t('web.daily')}</button>
    </section>
  );
}
