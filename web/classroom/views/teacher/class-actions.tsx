// What acts on the whole class: adding to it, saving it, and closing it.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../../src/messages';
import { Dialog } from '../../../src/parts/dialog';
import { Checkbox } from '../../../src/parts/fields';
import { Icon } from '../../../src/parts/icons';
import type { Class } from '../../engine/protocol';
import { FileButton } from '../../parts/file-input';
import { useOnce } from '../../parts/once';
import { notifyOnFailure } from '../../parts/progress';
import { useShortcuts } from '../../parts/shortcuts';
import { isGrading } from '../../state/class';
import { hasUnsavedWork, isAllKept, isKept, keepInBrowser, saveClass } from '../../state/saving';
import { closeClass, openFiles, takeBack } from '../../state/teacher';

interface LeaveProps {
  title: string;
  leave: () => Promise<void>;
  /** Adds the other class to the open one, where that can be done. */
  join?: (() => Promise<void>) | undefined;
  onClose: () => void;
}

/** Asks before the open class is lost. */
export function LeaveDialog({ title, leave, join, onClose }: LeaveProps): JSX.Element {
  const isUnsaved = hasUnsavedWork();
  const run = useOnce(isUnsaved ? () => saveClass().then(leave) : leave);
  return (
    <Dialog title={title} action={{ label: isUnsaved ? t('classroom.leave.save') : title, run }} onClose={onClose}>
      {(closeAfter) => (
        <>
          {join && <p>{t('classroom.leave.other')}</p>}
          {isUnsaved && <p>{t('classroom.leave.unsaved')}</p>}
          {isKept.value && <p>{t('classroom.leave.kept')}</p>}
          {isUnsaved && (
            <button type="button" onClick={() => closeAfter(leave())}>
              {t('classroom.leave.lose')}
            </button>
          )}
          {join && (
            <button type="button" onClick={() => closeAfter(join())}>
              {t('classroom.leave.join')}
            </button>
          )}
        </>
      )}
    </Dialog>
  );
}

export function ClassActions({ added }: Pick<Class, 'added'>): JSX.Element | null {
  const isAsking = useSignal(false);
  const undo = useOnce(takeBack);
  const close = (): void => {
    if (hasUnsavedWork() || isKept.value) isAsking.value = true;
    else notifyOnFailure(closeClass());
  };
  if (isGrading.value) return null;
  return (
    <div class="actions">
      <FileButton label={t('classroom.add_work')} take={openFiles} />
      {added !== null && (
        <button onClick={() => notifyOnFailure(undo())}>{t('classroom.take_back', { files: added })}</button>
      )}
      <button onClick={close}>{t('classroom.close_class')}</button>
      {isAsking.value && (
        <LeaveDialog title={t('classroom.close_class')} leave={closeClass} onClose={() => (isAsking.value = false)} />
      )}
    </div>
  );
}

export function KeepBox(): JSX.Element {
  return <Checkbox label={t('classroom.keep')} checked={isKept.value} onChange={keepInBrowser} />;
}

export function Saving(): JSX.Element {
  const saveOnce = useOnce(saveClass);
  const save = (): void => notifyOnFailure(saveOnce());
  useShortcuts({ 'ctrl+s': save });
  const state = !hasUnsavedWork() ? 'saved' : isAllKept() ? 'kept' : 'unsaved';
  return (
    <div class="saving">
      <button aria-keyshortcuts="Control+S" onClick={save}>
        {t('classroom.save_class')}
      </button>
      <p class={state}>
        <Icon name={state === 'unsaved' ? 'pencil' : 'check'} />
        {t(`classroom.saving.${state}`)}
      </p>
      <div>
        <KeepBox />
        <p class="aside">{t('classroom.keep.shared')}</p>
      </div>
    </div>
  );
}
