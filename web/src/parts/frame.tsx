import type { ComponentChildren, JSX } from 'preact';
import type { Sentence } from '../engine/protocol';
import { language, say, t } from '../messages';
import { IconButton } from './icons';
import { announcement, notices, actionError } from '../state/notices';
import { changeSettings, theme } from '../state/settings';

export function Header({ children }: { children: ComponentChildren }): JSX.Element {
  const otherLanguage = language.value === 'en' ? 'fr' : 'en';
  const otherTheme = theme() === 'light' ? 'dark' : 'light';
  return (
    <header>
      <span class="brand">
        <span class="logo" aria-hidden="true">
          {[1, 4, 0, 2].map((hue) => (
            <span class={`peg hue-${String(hue)}`} />
          ))}
        </span>
        Mastermind
      </span>
      <nav>{children}</nav>
      <span class="switches">
        <button lang={otherLanguage} onClick={changeSettings.bind(null, { language: otherLanguage })}>
          {t('web.other_language')}
        </button>
        <IconButton
          icon={otherTheme}
          label={t(`web.theme.${otherTheme}`)}
          onClick={changeSettings.bind(null, { theme: otherTheme })}
        />
      </span>
    </header>
  );
}

function Notice({ words, onClose }: { words: Sentence; onClose: () => void }): JSX.Element {
  return (
    <div class="note problem">
      <p>{say(words)}</p>
      <IconButton icon="close" label={t('web.close')} onClick={onClose} />
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.value.map((words) => (
        <Notice words={words} onClose={() => (notices.value = notices.value.filter((other) => other !== words))} />
      ))}
      {actionError.value && <Notice words={actionError.value} onClose={() => (actionError.value = null)} />}
    </div>
  );
}

export function Announcer(): JSX.Element {
  return (
    <p class="unseen" role="status">
      {announcement.value}
    </p>
  );
}
