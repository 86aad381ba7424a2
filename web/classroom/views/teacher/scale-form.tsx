import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { figure, language, say, t } from '../../../src/messages';
import { ConfirmButton, Dialog, DialogButton } from '../../../src/parts/dialog';
import { TextField } from '../../../src/parts/fields';
import type { Marks, Scale } from '../../engine/protocol';
import { EntryField } from '../../parts/entry-field';
import { useOnce } from '../../parts/once';
import { notifyOnFailure } from '../../parts/progress';
import { change, held } from '../../state/class';
import { discard, type Field } from '../../state/entries';
import { loadedExercises } from '../../state/exercises';

const written = (value: number): string =>
  value.toLocaleString(language.value, { useGrouping: false, maximumFractionDigits: 6 });

const pointsInWords = (points: number | undefined): string =>
  points
    ? t('classroom.points', { points: figure(points, Number.isInteger(points) ? 0 : 2) })
    : t('classroom.not_marked');

const scaleField = (name: string, changed: (text: string) => Scale): Field => ({
  id: `scale-${name}`,
  pupil: null,
  send: (text) => change('scale', () => changed(text)),
});

/** The criteria as they stand, in the form in which they are sent back. */
const criteria = (): NonNullable<Scale['criteria']> =>
  (held.value?.marks?.criteria ?? []).map((it) => ({ ...it, points: String(it.points) }));

function Criterion({ marks, place }: { marks: Marks; place: number }): JSX.Element | null {
  const criterion = marks.criteria[place];
  if (!criterion) return null;
  const { id, name, points } = criterion;
  const field = (part: 'name' | 'points'): Field =>
    scaleField(`${part}-${id}`, (text) => ({
      criteria: criteria().map((it) => (it.id === id ? { ...it, [part]: text } : it)),
    }));
  const remove = async (): Promise<void> => {
    await change('scale', () => ({ criteria: criteria().filter((it) => it.id !== id) }));
    for (const part of ['name', 'points'] as const) discard(field(part).id);
  };
  const count = marks.pupils.filter((pupil) => pupil.criteria[place]?.by_hand).length;
  const label = t('classroom.criterion.remove');
  return (
    <div class="criterion" role="group" aria-label={name}>
      <EntryField field={field('name')} kind="name" value={name}>
        {t('classroom.criterion.name')}
      </EntryField>
      <EntryField field={field('points')} kind="number" value={written(points)}>
        {t('classroom.criterion.points')}
      </EntryField>
      {count > 0 ? (
        <ConfirmButton label={label} question={t('classroom.criterion.question', { name, count })} run={remove} />
      ) : (
        <button onClick={() => notifyOnFailure(remove())}>{label}</button>
      )}
    </div>
  );
}

function NewCriterion({ onClose }: { onClose: () => void }): JSX.Element {
  const [name, points] = [useSignal(''), useSignal('')];
  const run = useOnce(() =>
    change('scale', () => ({ criteria: [...criteria(), { name: name.value, points: points.value }] })),
  );
  return (
    <Dialog
      title={t('classroom.criterion.add')}
      action={{ label: t('classroom.add'), run }}
      focusesField
      onClose={onClose}
    >
      <p>{t('classroom.criterion.about')}</p>
      <TextField label={t('classroom.criterion.name')} value={name} example={t('classroom.criterion.example')} />
      <TextField label={t('classroom.criterion.points')} value={points} />
    </Dialog>
  );
}

export function ScaleForm({ marks }: { marks: Marks }): JSX.Element {
  const marked = (name: string): Marks['functions'][number] | undefined =>
    marks.functions.find((known) => known.name === name);
  const weighed = loadedExercises().exercises.flatMap(({ functions }) =>
    functions.some(({ name }) => marked(name)) ? functions : [],
  );
  return (
    <section class="card scale">
      <h2>{t('classroom.scale')}</h2>
      <EntryField field={scaleField('out-of', (out_of) => ({ out_of }))} kind="number" value={written(marks.out_of)}>
        {t('classroom.out_of')}
      </EntryField>
      <fieldset>
        <legend>{t('classroom.weights')}</legend>
        {weighed.map(({ name, is_program }) => (
          <EntryField
            key={name}
            field={scaleField(name, (weight) => ({ weights: { [name]: weight } }))}
            kind="number"
            value={written(marked(name)?.weight ?? 0)}
          >
            <code>{is_program ? t('class.game') : name}</code> <small>{pointsInWords(marked(name)?.points)}</small>
          </EntryField>
        ))}
      </fieldset>
      <fieldset>
        <legend>{t('classroom.criteria')}</legend>
        {marks.criteria.map(({ id }, place) => (
          <Criterion key={id} marks={marks} place={place} />
        ))}
        <DialogButton label={t('classroom.criterion.add')} dialog={(onClose) => <NewCriterion onClose={onClose} />} />
      </fieldset>
      <details>
        <summary>{t('classroom.partial_credit')}</summary>
        <p>{say(marks.rule)}</p>
      </details>
    </section>
  );
}
