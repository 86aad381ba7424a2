import type { JSX } from 'preact';
import { t } from '../src/messages';
import { Icon } from '../src/parts/icons';
import { Announcer, Header, Notices } from '../src/parts/frame';
import { UndoBar } from '../src/parts/undo-bar';
import { exerciseList } from './state/exercises';
import { Pupil } from './views/pupil';
import { Teacher } from './views/teacher';
import { Worksheets } from './views/worksheets';

const tabs = [
  { name: 'pupil', icon: 'pencil', View: Pupil },
  { name: 'teacher', icon: 'scoring', View: Teacher },
  { name: 'worksheets', icon: 'puzzle', View: Worksheets },
] as const;

/** The classroom page. `ending` is the end of its address, which names the tab to show. */
export function App({ ending }: { ending: string }): JSX.Element {
  const tab = tabs.find(({ name }) => `#${name}` === ending.split('/')[0]) ?? tabs[0];
  document.title = `${t(`classroom.tab.${tab.name}`)} · ${t('classroom.title')}`;
  return (
    <>
      <Header>
        {tabs.map(({ name, icon }) => (
          <a href={`#${name}`} aria-current={name === tab.name && 'page'}>
            <Icon name={icon} />
            {t(`classroom.tab.${name}`)}
          </a>
        ))}
      </Header>
      <main>
        <Notices />
        <UndoBar />
        {exerciseList.value && <tab.View />}
        <Announcer />
      </main>
    </>
  );
}
