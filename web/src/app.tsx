import type { JSX } from 'preact';
import { t } from './messages';
import { Announcer, Header, Notices } from './parts/frame';
import { Icon } from './parts/icons';
import { UndoBar } from './parts/undo-bar';
import { WorkBar } from './parts/work';
import { chosenBoard, game, type Game } from './state/game';
import { route, type Route } from './state/route';
import { Assistant } from './views/assistant';
import { Play } from './views/play';
import { Puzzles } from './views/puzzle';
import { ReviewOf } from './views/review';
import { Scoring } from './views/scoring';
import { Statistics } from './views/statistics';

const tabs = ['play', 'assistant', 'puzzle', 'scoring', 'statistics'] as const;
const tabOf = (name: Route | null): Route | null =>
  name === 'review' ? 'play' : name === 'assistant-review' ? 'assistant' : name;

/**
 * Whether classroom.html is next to this page. The page may make no request to find out, so it goes by its own
 * location: the classroom is there in the web site, in an installed copy and in a clone's build.
 */
const hasClassroomBeside = (): boolean =>
  document.querySelector('link[rel=manifest]') !== null ||
  /\/(share\/mastermind|build\/web)\/mastermind\.html$/.test(location.pathname);

function Page({ name, current }: { name: Route; current: Game }): JSX.Element {
  const { view } = current;
  if (name === 'review' && view.reviewable) {
    return <ReviewOf board={view.board} rows={view.rows} subject={{}} back="#play" />;
  }
  if (tabOf(name) === 'assistant') return <Assistant reviewing={name === 'assistant-review'} />;
  if (name === 'puzzle') return <Puzzles />;
  if (name === 'scoring') return <Scoring ofGame={chosenBoard(view)} />;
  return name === 'statistics' ? <Statistics /> : <Play game={current} />;
}

export function App(): JSX.Element {
  const tab = tabOf(route.value) ?? 'play';
  document.title = tab === 'play' ? 'Mastermind' : `${t(`web.tab.${tab}`)} · Mastermind`;
  return (
    <>
      <Header>
        {tabs.map((name) => (
          <a href={`#${name}`} aria-current={name === tabOf(route.value) && 'page'}>
            <Icon name={name} />
            {t(`web.tab.${name}`)}
          </a>
        ))}
      </Header>
      <main>
        <Notices />
        <UndoBar />
        {route.value && game.value && <Page name={route.value} current={game.value} />}
        <WorkBar />
        <Announcer />
        {hasClassroomBeside() && (
          <p class="for-teachers">
            <a href="classroom.html">{t('web.for_teachers')}</a>
          </p>
        )}
      </main>
    </>
  );
}
