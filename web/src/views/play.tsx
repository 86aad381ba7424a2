import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Legend } from '../board/pegs';
import { boardTitle } from '../board/words';
import type { Match } from '../engine/protocol';
import { say, t } from '../messages';
import { ConfirmButton, DialogButton } from '../parts/dialog';
import { Checkbox } from '../parts/fields';
import { Icon } from '../parts/icons';
import { KeyHelp } from '../parts/key-help';
import { ShareDialog } from '../parts/share';
import { dayOf } from '../state/daily';
import { chosenBoard, giveUp, openSave, refuse, type Game } from '../state/game';
import { changeSettings, settings } from '../state/settings';
import { previousGames } from '../state/saved-games';
import { modeOf, NewGame } from './new-game';
import { DailyCard, dayText } from './play-daily';
import { resultOf } from './play-ending';
import { PlayBoard } from './play-board';

function Scoreboard({ match }: { match: Match }): JSX.Element {
  const { players, maker, round, rounds, over, leader } = match;
  return (
    <div class="scoreboard" role="group" aria-label={t('web.match.score')}>
      <p class="round">{t('web.match.round', { round, rounds })}</p>
      {players.map(({ name, score }, player) => (
        <p class={`player ${player === leader ? 'leader' : ''}`}>
          <b>{say(name)}</b> <span class="points">{score}</span>{' '}
          <small>
            {over
              ? player === leader && <Icon name="cup" />
              : t(player === maker ? 'web.match.maker' : 'web.match.breaker')}
          </small>
        </p>
      ))}
    </div>
  );
}

function Intro({ game: { view, id } }: { game: Game }): JSX.Element {
  const day = dayOf(id);
  return (
    <div class="intro">
      <div class="title">
        <h1>
          {day ? t('web.daily') : boardTitle(chosenBoard(view))}{' '}
          <span class="tag">{day ? dayText(day) : t(`web.mode.${modeOf(view)}`)}</span>
        </h1>
        <DialogButton label={t('web.new_game')} dialog={(onClose) => <NewGame view={view} onClose={onClose} />} />
      </div>
      <p>{say(...view.goal)}</p>
      {view.match && <Scoreboard match={view.match} />}
    </div>
  );
}

export function Play({ game }: { game: Game }): JSX.Element {
  const { view, id } = game;
  const kept = previousGames.value.find(({ over }) => !over);
  const isSharing = useSignal(false);
  const share = (): void => void (isSharing.value = true);
  const question = t(view.match ? 'web.match.give_up_question' : 'web.give_up_question');
  return (
    <div class="layout play">
      <Intro game={game} />
      <PlayBoard key={game.serial} game={game} onShare={share} />
      <div class="side">
        <div class="actions">
          {id !== null && !view.over && (
            <button aria-haspopup="dialog" onClick={share}>
              {t('web.share')}
            </button>
          )}
          {!view.over && <ConfirmButton label={t('web.give_up')} question={question} run={giveUp} />}
          {kept && <button onClick={() => void openSave(kept).catch(refuse)}>{t('web.back_to_game')}</button>}
        </div>
        {view.match && <p class="card">{say(view.match.rule)}</p>}
        <DailyCard game={game} />
        <Legend board={view.board} />
        {view.breaker === 'human' && (
          <section class="card">
            <h2>{t('web.help')}</h2>
            <p>{t('web.help_text')}</p>
            <Checkbox
              label={t('web.warn')}
              checked={settings.value.warn}
              onChange={(warn) => {
                changeSettings({ warn });
              }}
            />
            <KeyHelp board={view.board} withHint />
          </section>
        )}
      </div>
      {isSharing.value && (
        <ShareDialog
          id={id}
          result={view.over ? resultOf(game) : undefined}
          command="play"
          onClose={() => (isSharing.value = false)}
        />
      )}
    </div>
  );
}
