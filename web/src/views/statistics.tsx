import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { figure, t } from '../messages';
import { ConfirmButton } from '../parts/dialog';
import { Offer } from '../parts/rules-form';
import { clearStatistics, tallyOf, type Tally } from '../state/statistics';

/** The histogram has a line for each number of guesses up to this one. Beyond it, lines with no game are hidden. */
const usualLengths = 8;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

function TallyCard({ name, tally }: { name: string; tally: Tally }): JSX.Element {
  const won = sum(tally.wins);
  const figures = {
    played: figure(tally.played),
    won: figure(won),
    average: won > 0 ? figure(sum(tally.wins.map((games, i) => games * (i + 1))) / won, 2) : '–',
    streak: figure(tally.streak),
    best_streak: figure(tally.best_streak),
  };
  return (
    <section class="card">
      <h2>{t(`web.preset.${name}`)}</h2>
      <dl class="tiles">
        {Object.entries(figures).map(([what, value]) => (
          <div>
            <dt>{t(`web.tally.${what}`, { count: what === 'won' ? won : tally.played })}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {won > 0 && <h3>{t('web.tally.lengths')}</h3>}
      <ol class="histogram">
        {tally.wins.map((games, i) => (
          <li hidden={games === 0 && i >= usualLengths} style={{ '--share': games / Math.max(...tally.wins) }}>
            <span class="unseen">{t('web.tally.length', { games, guesses: i + 1 })}</span>
            <span aria-hidden="true">{i + 1}</span>
            <span class="bar" />
            <span aria-hidden="true">{games > 0 && figure(games)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Statistics(): JSX.Element {
  const names = [...useContext(Offer).presets.map((board) => board.rules.preset), 'custom'];
  const cards = names.flatMap((name) => {
    const tally = tallyOf(name);
    return tally.played > 0 ? [<TallyCard name={name} tally={tally} />] : [];
  });
  const clear = (): Promise<void> => {
    clearStatistics();
    return Promise.resolve();
  };
  return (
    <div class="page">
      <div class="page-head">
        <h1>{t('web.statistics_title')}</h1>
        {cards.length > 0 && (
          <ConfirmButton label={t('web.tally.clear')} question={t('web.tally.clear_question')} run={clear} />
        )}
      </div>
      <p>{t(cards.length > 0 ? 'web.tally.text' : 'web.tally.none')}</p>
      <div class="tallies">{cards}</div>
    </div>
  );
}
