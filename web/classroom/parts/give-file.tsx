import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../src/messages';
import { Dialog, DialogButton } from '../../src/parts/dialog';
import { Select, TextField } from '../../src/parts/fields';
import { held } from '../state/class';
import { giveFile } from '../state/teacher';
import { useOnce } from './once';

interface GiveProps {
  path: string;
  /** The pupil who has the file now, if any. */
  owner?: number;
}

function GiveDialog({ path, owner, onClose }: GiveProps & { onClose: () => void }): JSX.Element {
  const pupils = held.value?.marks?.pupils ?? [];
  const choice = useSignal(String(owner ?? 'new'));
  const name = useSignal('');
  const give = useOnce(() => {
    const to = { new: { name: name.value }, nobody: {} }[choice.value] ?? { pupil: Number(choice.value) };
    return giveFile({ path, ...to });
  });
  return (
    <Dialog
      title={t('classroom.give.title')}
      action={{ label: t('classroom.give.do'), run: give }}
      focusesField
      onClose={onClose}
    >
      <code>{path}</code>
      <Select
        label={t('classroom.give.to')}
        value={choice.value}
        choices={['new', ...(owner === undefined ? [] : ['nobody']), ...pupils.map(({ id }) => String(id))]}
        describe={(chosen) => pupils.find(({ id }) => String(id) === chosen)?.name ?? t(`classroom.give.${chosen}`)}
        onChange={(chosen) => (choice.value = chosen)}
      />
      {choice.value === 'new' && <TextField label={t('classroom.give.name')} value={name} />}
    </Dialog>
  );
}

export function GiveButton(props: GiveProps): JSX.Element {
  return <DialogButton label={t('classroom.give')} dialog={(onClose) => <GiveDialog {...props} onClose={onClose} />} />;
}
