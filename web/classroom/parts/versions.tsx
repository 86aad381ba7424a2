import type { JSX } from 'preact';
import { language, t } from '../../src/messages';
import { ConfirmButton } from '../../src/parts/dialog';
import { earlierVersions, forgetVersions, replaceCode, type Version } from '../state/pupil';

function Earlier({ code, replaced }: Version): JSX.Element {
  const time = new Date(replaced).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <span>{t('classroom.versions.replaced', { time })}</span>
      <button onClick={() => replaceCode(code)}>{t('classroom.versions.restore')}</button>
      <pre tabIndex={0}>{code}</pre>
    </li>
  );
}

/** Lists the code that has been replaced in the editor, with buttons to restore it. */
export function Versions(): JSX.Element | null {
  const versions = earlierVersions();
  if (versions.length === 0) return null;
  return (
    <details class="card versions">
      <summary>{t('classroom.versions', { count: versions.length })}</summary>
      <ul>
        {versions.map((version) => (
          <Earlier {...version} />
        ))}
      </ul>
      <ConfirmButton
        label={t('classroom.versions.delete')}
        question={t('classroom.versions.delete_question')}
        run={() => Promise.resolve().then(forgetVersions)}
      />
    </details>
  );
}
