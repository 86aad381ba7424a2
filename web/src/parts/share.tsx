import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../messages';
import { linkTo } from '../state/route';
import { Dialog, DialogButton } from './dialog';

/**
 * A button that copies a text. The text is also shown, so that it can be copied by hand if the browser refuses access
 * to the clipboard.
 */
function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = t('web.copied');
    } catch {
      box.current?.select();
      outcome.value = t('web.copy_by_hand');
    }
  };
  return (
    <div class="copyable">
      <label class="field">
        {label}
        <textarea ref={box} readOnly rows={Math.min(text.split('\n').length, 12)} value={text} />
      </label>
      <button type="button" aria-label={t('web.copy_what', { what: label })} onClick={() => void copy()}>
        {t('web.copy')}
      </button>
      <p role="status">{outcome.value}</p>
    </div>
  );
}

interface ShareProps {
  /** The game's ID, or null if its secret was not drawn from a seed. */
  id: string | null;
  result?: string | undefined;
  command: 'play' | 'puzzle';
}

export function ShareDialog({ id, result, command, onClose }: ShareProps & { onClose: () => void }): JSX.Element {
  const link = id === null ? null : linkTo(id);
  return (
    <Dialog title={t('web.share')} onClose={onClose}>
      {result && <Copyable label={t('web.result')} text={[result, link ?? id].filter(Boolean).join('\n')} />}
      {link && <Copyable label={t('web.link')} text={link} />}
      {id && <Copyable label={t('web.game_id')} text={id} />}
      {id && (
        <p class="aside">
          {t('web.id_use')} <code>{`mastermind ${command} --game ${id}`}</code>
        </p>
      )}
    </Dialog>
  );
}

export function ShareButton(props: ShareProps): JSX.Element {
  return <DialogButton label={t('web.share')} dialog={(onClose) => <ShareDialog {...props} onClose={onClose} />} />;
}
